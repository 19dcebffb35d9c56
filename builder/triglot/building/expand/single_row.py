"""One row straight from the seeds, as every config that has it holds it."""

from typing import Any

import numpy as np

from triglot.authoring.validate.coverage import layout_faults, shot_faults, unready_problem
from triglot.building.expand.triplets import TripletColumns
from triglot.building.expand.variants import variant_batches
from triglot.dataset.columns import record_batch
from triglot.dataset.designs import VARIANTS
from triglot.dataset.layouts import LAYOUTS
from triglot.seeds import Config, Seeds, Triplet
from triglot.seeds.items import Item
from triglot.support.errors import TriglotError, raise_errors


def one_row(seeds: Seeds, item_id: str, triplet: Triplet, layout: str = "") -> dict[str, Any]:
    item = seeds.item(item_id)
    _check_ready(seeds, [item], triplet)
    if fault := next(layout_faults(seeds, [layout] if layout else [], triplet), None):
        raise TriglotError(f"this prompt {fault}")
    instruction, content, response = np.arange(3).reshape(3, 1)
    maker = TripletColumns(seeds, [item], triplet, LAYOUTS.get(layout))
    columns = maker.columns(np.array([0]), (instruction, content, response))
    return dict(record_batch(maker.schema, columns).to_pylist()[0])


def variant_row(seeds: Seeds, item_id: str, variant: str, shots: int) -> dict[str, Any]:
    item, triplet = seeds.item(item_id), seeds.settings.variant(variant)
    kin = [other for other in seeds.items.values() if other.core and other.family == item.family]
    items = [item, *(other for other in kin if shots and other is not item)]
    _check_ready(seeds, items, triplet)
    if fault := next(shot_faults(items, shots), None):
        raise TriglotError(f"this prompt {fault}")
    config = Config("", VARIANTS.name, triplet, False, variants={variant: triplet}, shots=(shots,))
    return dict(next(variant_batches(seeds, items, config)).slice(0, 1).to_pylist()[0])


def _check_ready(seeds: Seeds, items: list[Item], triplet: Triplet) -> None:
    for language in triplet:
        seeds.pack(language)
    lacking = ((item, tag) for item in items for tag in set(triplet) if not item.is_ready(tag))
    raise_errors(unready_problem(seeds, item, tag) for item, tag in lacking)
