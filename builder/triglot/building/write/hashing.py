"""A hash of rows that depends on their values alone: not on batches, pyarrow or the version."""

import hashlib
from collections import defaultdict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from xxhash import xxh3_128


class RowsHash:
    """SHA-256 of the XXH3 sums of each column's lengths and bytes.

    XXH3 keeps up with the expansion. It tells changed rows from unchanged ones, and leaves
    tampering to the SHA-256 of each file.
    """

    def __init__(self) -> None:
        self.rows = 0
        self._streams: dict[str, xxh3_128] = defaultdict(xxh3_128)

    def update(self, batch: pa.RecordBatch) -> None:
        self.rows += len(batch)
        for name in set(batch.schema.names) - {"version"}:
            self._add(name, batch[name])

    def hexdigest(self) -> str:
        sums = (f"{name} {self._streams[name].hexdigest()}\n" for name in sorted(self._streams))
        return hashlib.sha256("".join(sums).encode()).hexdigest()

    def _add(self, name: str, column: pa.Array) -> None:
        if pa.types.is_list(column.type):
            self._add(f"{name}.length", pc.list_value_length(column))
            self._add(f"{name}.value", column.flatten())
        elif pa.types.is_struct(column.type):
            for field, values in zip(column.type, column.flatten(), strict=True):
                self._add(f"{name}.{field.name}", values)
        elif pa.types.is_string(column.type):
            self._add(f"{name}.length", pc.binary_length(column))
            offsets = np.frombuffer(column.buffers()[1], np.int32)[column.offset :]
            self._streams[name].update(column.buffers()[2][offsets[0] : offsets[len(column)]])
        else:
            numbers = column.cast(pa.int32())
            if numbers.null_count:
                numbers = numbers.fill_null(-1)
            self._streams[name].update(
                numbers.buffers()[1].slice(4 * numbers.offset, 4 * len(numbers))
            )
