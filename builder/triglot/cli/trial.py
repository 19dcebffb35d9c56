"""`triglot show`: one row straight from the seeds, and the score of a trial reply."""

from pathlib import Path
from typing import Any

from triglot.authoring.validate.rules import unfit_problems
from triglot.building.expand import one_row, variant_row
from triglot.evaluation.scoring.scorer import Score, Scorer
from triglot.seeds import Triplet, load_seeds
from triglot.seeds.settings import read_settings
from triglot.support.errors import raise_errors
from triglot.text.locales import canonical_tag


def try_item(
    root: Path,
    item_id: str,
    languages: list[str],
    response: str | None,
    layout: str = "",
    variant: str | None = None,
    shots: int = 0,
) -> tuple[dict[str, Any], Score | None]:
    """The row of a variant, or of three languages, or else of the item's source language."""
    tags = read_settings(root).variant(variant) if variant else list(map(canonical_tag, languages))
    seeds = load_seeds(root, tags)
    item = seeds.item(item_id)
    raise_errors(unfit_problems(item))
    if variant:
        row = variant_row(seeds, item_id, variant, shots)
    else:
        row = one_row(seeds, item_id, Triplet(*tags or [item.source.language] * 3), layout)
    return row, None if response is None else Scorer.from_seeds(seeds).score(row, response)
