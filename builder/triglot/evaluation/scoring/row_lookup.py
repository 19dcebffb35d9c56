"""The rows of a config that some responses answer, without holding the others in memory."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from triglot.dataset.arrays import integers
from triglot.dataset.sources import Source

ROW_NUMBER = "row_number"


class _Group(NamedTuple):
    file: pq.ParquetFile
    number: int
    first_row: int
    items: frozenset[str]


class FoundRows:
    """Each row has its ROW_NUMBER in the config."""

    def __init__(self, parts: list[pa.Table]) -> None:
        self._table = pa.concat_tables(parts).combine_chunks() if parts else None
        ids = (row_id for part in parts for row_id in part["id"].to_pylist())
        self._places = {row_id: place for place, row_id in enumerate(ids)}

    def among(self, ids: set[str]) -> pa.Table | None:
        places = sorted(self._places[row_id] for row_id in ids if row_id in self._places)
        return self._table.take(integers(places)) if self._table and places else None


class RowLookup:
    def __init__(self, source: Source, config: str, columns: Sequence[str]) -> None:
        """Of `columns`, it reads those that the config has."""
        self._groups: list[_Group] = []
        first_row = 0
        for file in map(pq.ParquetFile, source.config_files(config)):
            for number in range(file.num_row_groups):
                items = _read(file, number, ["item_id"])["item_id"]
                starts = frozenset(map(_start, pc.unique(items).to_pylist()))
                self._groups.append(_Group(file, number, first_row, starts))
                first_row += len(items)
        present = self._groups[0].file.schema_arrow.names
        self._columns = [name for name in columns if name in present]

    @property
    def first_item(self) -> str:
        return min(self._groups[0].items)

    def rows(self, ids: Collection[str]) -> FoundRows:
        """Those of the ids that the config has."""
        items = set(map(_start, ids))
        found = []
        for file, number, first_row, held in self._groups:
            if held.isdisjoint(items):
                continue
            held_ids = _read(file, number, ["id"])["id"].to_pylist()
            if places := [place for place, row_id in enumerate(held_ids) if row_id in ids]:
                rows = _read(file, number, self._columns).take(integers(places))
                found.append(rows.append_column(ROW_NUMBER, integers(np.add(places, first_row))))
        return FoundRows(found)


def _read(file: pq.ParquetFile, group: int, columns: list[str]) -> pa.Table:
    return file.read_row_group(group, columns, use_threads=False)  # each thread keeps its memory


def _start(name: str) -> str:
    """What a row's id shares with its item's."""
    return name.partition(":")[0]
