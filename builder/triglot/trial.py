"""`triglot show`: one row straight from the seeds, and the score of a trial reply."""

from pathlib import Path
from typing import Any

from triglot.expand import one_row
from triglot.locales import canonical_tag
from triglot.scoring.scorer import Score, Scorer
from triglot.seeds import Triplet, load_seeds


def try_item(
    root: Path, item_id: str, languages: list[str], response: str | None
) -> tuple[dict[str, Any], Score | None]:
    triplet = Triplet(*map(canonical_tag, languages))
    seeds = load_seeds(root, triplet)
    row = one_row(seeds, item_id, triplet)
    return row, None if response is None else Scorer.from_seeds(seeds).score(row, response)
