"""A config's items, and its rows by its design."""

from collections.abc import Sequence

from triglot.building.expand.parallel_texts import text_batches
from triglot.building.expand.triplets import triplet_batches
from triglot.building.expand.variants import variant_batches
from triglot.dataset.columns import (
    CHAT_SCHEMA,
    TEXT_SCHEMA,
    TRIPLET_SCHEMA,
    VARIANT_SCHEMA,
    ConfigRows,
)
from triglot.dataset.designs import DESIGNS
from triglot.dataset.layouts import LAYOUTS
from triglot.seeds import Config, Seeds
from triglot.seeds.families import FAMILIES
from triglot.seeds.items import Item
from triglot.support import limits
from triglot.support.errors import TriglotError


def expand(seeds: Seeds, configs: Sequence[Config]) -> list[ConfigRows]:
    """Refuses at once what is empty or too large. Rows are made only as their batches are read."""
    expanded = [_expand(seeds, config) for config in configs]
    total = sum(
        rows.items * _rows_per_item(config) for rows, config in zip(expanded, configs, strict=True)
    )
    if total > limits.BUILD_ROWS:
        raise TriglotError(
            f"the build would have {total:,} rows, and the limit is {limits.BUILD_ROWS:,}; "
            "take fewer languages or configs, or use --design balanced"
        )
    return expanded


def _rows_per_item(config: Config) -> int:
    if cross := DESIGNS[config.design].cross:
        return cross(len(config.languages)).rows_per_item * max(1, len(config.layouts))
    if DESIGNS[config.design].has_variants:
        return len(config.variants) * len(config.shots)
    return len(config.languages)


def _expand(seeds: Seeds, config: Config) -> ConfigRows:
    items, left_out = _choose_items(seeds, config)
    if not seeds.items:
        raise TriglotError(
            f"config {config.name} would be empty, as {seeds.root} has no items; "
            "write one, or bring some in with `triglot import FILE`"
        )
    if not items:
        which = "core item" if config.core_only else "item"
        raise TriglotError(
            f"config {config.name} would be empty, as no {which} is ready "
            f"in all of {', '.join(config.languages)}; `triglot validate` says what they lack"
        )
    design = DESIGNS[config.design]
    if design.cross:
        cross = design.cross(len(config.languages))
        layouts = [LAYOUTS[name] for name in config.layouts]
        schema = CHAT_SCHEMA if layouts else TRIPLET_SCHEMA
        batches = triplet_batches(seeds, items, config.languages, cross, layouts)
    elif design.has_variants:
        schema, batches = VARIANT_SCHEMA, variant_batches(seeds, items, config)
    else:
        schema, batches = TEXT_SCHEMA, text_batches(seeds, items, config.languages)
    return ConfigRows(
        name=config.name,
        schema=schema,
        batches=batches,
        design=config.design,
        languages=list(config.languages),
        items=len(items),
        description=config.description,
        left_out=left_out,
        layouts=list(config.layouts),
        item_ids=tuple(item.id for item in items),
    )


def _choose_items(seeds: Seeds, config: Config) -> tuple[list[Item], dict[str, str]]:
    """Core items come first, so that others do not shift their offsets in a balanced design."""
    wanted = [item for item in seeds.items.values() if item.core or not config.core_only]
    wanted.sort(key=lambda item: (not item.core, list(FAMILIES).index(item.family), item.id))
    # The parallel texts cross nothing, so one language is enough for them.
    needed = len(config.languages) if DESIGNS[config.design].has_prompts else 1
    left_out = {}
    for item in wanted:
        lacking = [tag for tag in config.languages if not item.is_ready(tag)]
        ready = len(config.languages) - len(lacking)
        if ready < needed:
            left_out[item.id] = ", ".join(f"{item.state(tag)} in {tag}" for tag in lacking)
    return [item for item in wanted if item.id not in left_out], left_out
