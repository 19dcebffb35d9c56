"""Arrow arrays made from their buffers, since `pyarrow.array` would import pandas."""

from collections.abc import Callable, Iterable, Sequence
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


def repeated(text: str, rows: int) -> pa.Array:
    return pa.repeat(strings([text])[0], rows)


def joined(separator: str, *columns: pa.Array) -> pa.Array:
    return pc.binary_join_element_wise(*columns, strings([separator])[0])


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
