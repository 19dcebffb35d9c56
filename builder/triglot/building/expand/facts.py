"""The columns that depend on the item alone."""

import json
from collections.abc import Sequence
from operator import attrgetter

import pyarrow as pa

from triglot.dataset.arrays import Lookup, integers, repeated, string_lists
from triglot.dataset.designs import Indices
from triglot.seeds import Settings
from triglot.seeds.items import Item


class Facts:
    def __init__(self, settings: Settings, items: Sequence[Item]) -> None:
        self._constants = {"version": settings.version, "canary": settings.canary}
        self._lookups = {
            name: Lookup(attrgetter(name), items) for name in ("family", "difficulty", "phenomenon")
        } | {
            "item_id": Lookup(attrgetter("id"), items),
            "source_lang": Lookup(attrgetter("source.language"), items),
            "wording": Lookup(attrgetter("wording"), items, array=integers),
            "constraints": Lookup(attrgetter("kind.constraints"), items, array=string_lists),
            "gold": Lookup(lambda item: json.dumps(item.gold, ensure_ascii=False), items),
        }

    def columns(self, item: Indices) -> dict[str, pa.Array]:
        constants = {name: repeated(text, len(item)) for name, text in self._constants.items()}
        return constants | {name: lookup.take(item) for name, lookup in self._lookups.items()}
