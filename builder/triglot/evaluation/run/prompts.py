"""The rows that a run asks."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest

import pyarrow as pa
import pyarrow.compute as pc

from triglot.dataset.arrays import strings
from triglot.dataset.sources import Filters, Source
from triglot.seeds.items import digest

_COLUMNS = ("id", "item_id", "family", "prompt")


class Prompts:
    """The chosen rows by id. A row that several configs hold belongs to the first."""

    def __init__(
        self, source: Source, configs: Sequence[str], filters: Filters, limit: int | None
    ) -> None:
        self._texts: dict[str, pa.ChunkedArray] = {}
        self.places: dict[str, tuple[str, int]] = {}  # id: config and row number
        for config in configs:
            rows = source.rows(config, _COLUMNS, filters)
            if limit:
                rows = rows.filter(pc.is_in(rows["item_id"], strings(_item_order(rows)[:limit])))
            self._texts[config] = rows["prompt"]
            for number, row_id in enumerate(rows["id"].to_pylist()):
                self.places.setdefault(row_id, (config, number))

    def text(self, row_id: str) -> str:
        config, number = self.places[row_id]
        return str(self._texts[config][number].as_py())


def _item_order(rows: pa.Table) -> list[str]:
    """The families take turns, each in a fixed shuffle, so any start of it is a fair sample."""
    families = defaultdict(list)
    for item, family in dict(
        zip(rows["item_id"].to_pylist(), rows["family"].to_pylist(), strict=True)
    ).items():
        families[family].append(item)
    turns = zip_longest(*(sorted(items, key=digest) for items in families.values()))
    return [item for item in chain.from_iterable(turns) if item]
