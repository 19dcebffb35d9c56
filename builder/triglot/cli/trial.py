"""`triglot show`: one row straight from the seeds, and the score of a trial reply."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from triglot.authoring.validate.fact_rules import fact_findings
from triglot.authoring.validate.text_rules import shape_findings
from triglot.building.expand import one_row, variant_row
from triglot.evaluation.scoring.scorer import Score, Scorer
from triglot.seeds import Triplet, load_seeds
from triglot.seeds.items import Item
from triglot.seeds.settings import read_settings
from triglot.support.errors import Problem, raise_errors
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
    raise_errors(_unfit(item))
    if variant:
        row = variant_row(seeds, item_id, variant, shots)
    else:
        row = one_row(seeds, item_id, Triplet(*tags or [item.source.language] * 3), layout)
    return row, None if response is None else Scorer.from_seeds(seeds).score(row, response)


def _unfit(item: Item) -> Iterator[Problem]:
    """Faults with which no row can be made. An author may try replies on an item with others."""
    for text in filter(lambda text: item.is_ready(text.language), item.texts.values()):
        faults = list(fact_findings(item)) if text is item.source else []
        for fault in faults or shape_findings(item, text):
            message = f"{item.id}: {fault.field}: {fault.message}"
            yield text.place.problem(fault.rule, message, fault.field)
