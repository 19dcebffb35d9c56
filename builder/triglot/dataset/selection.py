"""Reading the rows and columns of a config's Parquet files that a user asked for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from triglot.support.errors import TriglotError, suggest


def select(
    paths: Sequence[Path], columns: Sequence[str] | None, filters: Mapping[str, object], place: str
) -> Iterator[pa.Table]:
    """Yields the rows by row group. A group without a wanted row is never read in full."""
    files = [pq.ParquetFile(path) for path in paths]
    known = files[0].schema_arrow.names
    for column in (*(columns or ()), *filters):
        if column not in known:
            raise TriglotError(f"{place} has no column {column!r}; {suggest(column, known)}")
    wanted = _mask(files, filters, place) if filters else None
    start = 0
    for file in files:
        for group in range(file.num_row_groups):
            size = file.metadata.row_group(group).num_rows
            if wanted is None:
                yield file.read_row_group(group, columns)
            elif pc.any(part := wanted.slice(start, size)).as_py():
                yield file.read_row_group(group, columns).filter(part)
            start += size


def _mask(
    files: Sequence[pq.ParquetFile], filters: Mapping[str, object], place: str
) -> pa.ChunkedArray:
    table = pa.concat_tables(file.read(list(filters)) for file in files)
    masks = (_matching(table[name], value, name, place) for name, value in filters.items())
    mask = reduce(pc.and_, masks)
    if not pc.any(mask).as_py():
        raise TriglotError(f"no row of {place} meets all of {dict(filters)}; drop a filter")
    return mask


def _matching(column: pa.ChunkedArray, value: object, name: str, place: str) -> pa.ChunkedArray:
    """Values are compared as text, so 3 and "3" are alike. A list matches by any of its entries."""
    several = isinstance(value, Iterable) and not isinstance(value, str)
    values = list(value) if several else [value]  # type: ignore[call-overload]
    if not values:
        raise TriglotError(f"the filter on {name} is empty; give a value, or drop it")
    is_list = pa.types.is_list(column.type)
    cells = (pc.list_flatten(column) if is_list else column).cast(pa.string())
    allowed = pa.array(map(_as_text, values), pa.string())
    present = pc.unique(cells)
    for absent in allowed.filter(pc.invert(pc.is_in(allowed, present))).to_pylist():
        fix = suggest(str(absent), present.drop_null()[:2000].to_pylist())
        raise TriglotError(f"no row of {place} has {name} {absent!r}; {fix}")
    hits = pc.is_in(cells, allowed)
    if is_list:
        return pc.is_in(pa.array(range(len(column))), pc.list_parent_indices(column).filter(hits))
    return hits


def _as_text(value: object) -> str | None:
    if value is None:
        return None
    return str(value).lower() if isinstance(value, bool) else str(value)
