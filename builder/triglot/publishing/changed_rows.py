"""Which rows of one config were added, removed or changed, by item."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numpy.typing import NDArray

from triglot.dataset.arrays import integers, strings


@dataclass
class Change:
    added: int = 0
    removed: int = 0
    changed: int = 0
    columns: list[str] = field(default_factory=list)  # in which the changed rows differ

    def __str__(self) -> str:
        counts = {"added": self.added, "removed": self.removed, "changed": self.changed}
        text = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
        return f"{text} ({', '.join(self.columns)})" if self.columns else text


class _Side:
    """A config's files, read a column at a time and kept as hashes, so that any size fits."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = paths
        schema = pq.read_schema(paths[0]) if paths else pa.schema([])
        self.columns: list[str] = schema.names
        self.text_columns = [column.name for column in schema if column.type == pa.string()]
        self.items = pa.concat_arrays([_coded(strings([])), *self._chunks("item_id")])

    def _chunks(self, column: str) -> Iterator[pa.DictionaryArray]:
        for path in self.paths:
            file = pq.ParquetFile(path, read_dictionary=self.text_columns)
            for group in range(file.num_row_groups):
                yield from map(_coded, file.read_row_group(group, [column])[0].chunks)

    def hashes(self, column: str) -> NDArray[np.int64]:
        if not self.paths:
            return np.zeros(0, np.int64)
        parts = []
        for chunk in self._chunks(column):
            texts = chunk.dictionary.cast(pa.binary()).to_pylist()
            hashes = np.fromiter(map(hash, texts), np.int64, len(texts))
            parts.append(hashes[_codes(chunk)])
        return np.concatenate(parts)

    def count(self, rows: NDArray[np.intp]) -> Iterator[tuple[str, int]]:
        """How many of these rows each item has."""
        counts = np.bincount(_codes(self.items)[rows])
        present = np.flatnonzero(counts)
        names = self.items.dictionary.take(integers(present)).to_pylist()
        return zip(names, counts[present].tolist(), strict=True)

    def other_than(self, rows: NDArray[np.intp]) -> NDArray[np.intp]:
        return np.delete(np.arange(len(self.items)), rows)


def _coded(values: pa.Array) -> pa.DictionaryArray:
    if pa.types.is_list(values.type) and pa.types.is_struct(values.type.value_type):
        values = _as_lists_of_text(values)
    if pa.types.is_list(values.type):
        values = pc.binary_join(values.cast(pa.list_(pa.string())), strings(["\x1f"])[0])
    if values.null_count or not pa.types.is_dictionary(values.type):
        return values.cast(pa.string()).dictionary_encode(null_encoding="encode")
    return values


def _as_lists_of_text(lists: pa.ListArray) -> pa.ListArray:
    """Each record, such as a message's role and content, becomes one text."""
    fields = (field.cast(pa.string()).fill_null("") for field in lists.values.flatten())
    texts = pc.binary_join_element_wise(*fields, strings(["\x1e"])[0])
    return pa.ListArray.from_arrays(lists.offsets, texts)


def _codes(values: pa.DictionaryArray) -> NDArray[np.int32]:
    return np.asarray(np.from_dlpack(values.indices), np.int32)  # `to_numpy` would import pandas


def column_names(files: Sequence[Path]) -> list[str]:
    return list(pq.read_schema(files[0]).names) if files else []


def compare_rows(old_files: Sequence[Path], new_files: Sequence[Path]) -> dict[str, Change]:
    """Rows are paired by id. Their order, `version` and a column of one side do not count."""
    old, new = _Side(old_files), _Side(new_files)
    _, in_old, in_new = np.intersect1d(old.hashes("id"), new.hashes("id"), return_indices=True)
    changes: dict[str, Change] = defaultdict(Change)
    for item, count in new.count(new.other_than(in_new)):
        changes[item].added = count
    for item, count in old.count(old.other_than(in_old)):
        changes[item].removed = count
    changed = np.zeros(len(in_new), bool)
    for column in new.columns:
        if column in old.columns and column not in ("id", "version"):
            differs = old.hashes(column)[in_old] != new.hashes(column)[in_new]
            changed |= differs
            for item, _ in new.count(in_new[differs]):
                changes[item].columns.append(column)
    for item, count in new.count(in_new[changed]):
        changes[item].changed = count
    return dict(sorted(changes.items()))
