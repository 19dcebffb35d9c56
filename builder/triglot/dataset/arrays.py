"""Arrow arrays made from their buffers, since `pyarrow.array` would import pandas."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, product, starmap
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike

from triglot.dataset.designs import Indices


def integers(values: ArrayLike) -> pa.Array:
    data = np.ascontiguousarray(values, np.int32)
    return pa.Array.from_buffers(pa.int32(), len(data), [None, pa.py_buffer(data)])


def strings(texts: Iterable[str]) -> pa.Array:
    encoded = [text.encode() for text in texts]
    buffers = [None, _offsets(encoded).buffers()[1], pa.py_buffer(b"".join(encoded))]
    return pa.Array.from_buffers(pa.string(), len(encoded), buffers)


def string_lists(lists: Iterable[Sequence[str]]) -> pa.Array:
    rows = list(lists)
    return pa.ListArray.from_arrays(_offsets(rows), strings(chain.from_iterable(rows)))


def _offsets(rows: Sequence[Sequence[object]]) -> pa.Array:
    return integers([0, *np.cumsum(list(map(len, rows))).tolist()])


def record_lists(records: Sequence[Mapping[str, pa.Array]]) -> pa.Array:
    """For each row, a list of its values in each of these records of columns."""
    structs = [pa.StructArray.from_arrays(list(r.values()), list(r)) for r in records]
    size, rows = len(structs), len(structs[0])
    row_by_row = integers(np.arange(size * rows).reshape(size, rows).T.ravel())
    offsets = integers(np.arange(rows + 1) * size)
    return pa.ListArray.from_arrays(offsets, pa.concat_arrays(structs).take(row_by_row))


def repeated(text: str, rows: int) -> pa.Array:
    return pa.repeat(_scalar(text), rows)


def joined(separator: str, *parts: str | pa.Array) -> pa.Array:
    """Row by row. A part that is text stands in every row."""
    columns = (_scalar(part) if isinstance(part, str) else part for part in parts)
    return pc.binary_join_element_wise(*columns, _scalar(separator))


def _scalar(text: str) -> pa.Scalar:
    return strings([text])[0]


class Lookup:
    """A function's result for every combination of its arguments, taken by their positions."""

    def __init__(
        self,
        function: Callable[..., Any],
        *axes: Sequence[Any],
        array: Callable[[list[Any]], pa.Array] = strings,
    ) -> None:
        self._shape = tuple(map(len, axes))
        self._results = array(list(starmap(function, product(*axes))))

    def take(self, *positions: Indices) -> pa.Array:
        return self._results.take(integers(np.ravel_multi_index(positions, self._shape)))
