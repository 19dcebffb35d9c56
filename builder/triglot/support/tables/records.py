"""Formats whose rows name their own columns: JSON, JSON Lines and Parquet."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import orjson

from triglot.support.errors import TriglotError
from triglot.support.tables.decoding import REPLACE_HALVES, without_halves
from triglot.support.tables.headers import Row, column_keys

_BETWEEN_ITEMS = re.compile(r"[\s,]*")


def keyed(path: Path, rows: Iterable[tuple[int, Any]], required: Sequence[str]) -> Iterator[Row]:
    """The rows with their column keys, which are worked out once for a run of like rows."""
    names: list[str] | None = None
    keys: list[str] = []
    clean = True
    for line, row in rows:
        if not isinstance(row, dict):
            raise TriglotError(f"{path}:{line}: expected an object with {', '.join(required)}")
        if (found := list(row)) != names:
            names, keys = found, column_keys(path, line, found, required)
            clean = keys == names
        yield line, row if clean else dict(zip(keys, row.values(), strict=True))


def read_json(path: Path) -> Iterator[tuple[int, Any]]:
    """One array, or one value a line: people give either of them either suffix."""
    with path.open("rb") as start:
        is_array = start.read(4096).removeprefix(BOM_UTF8).lstrip().startswith(b"[")
    with path.open(encoding="utf-8-sig", errors=REPLACE_HALVES, newline="\n") as file:
        if is_array:
            yield from _array(path, file.read())
            return
        for line, text in enumerate(file, 1):
            try:
                yield line, _parse(text)
            except json.JSONDecodeError as error:
                if text.strip():
                    raise _not_json(path, line, error) from error


def _parse(text: str) -> Any:
    """Python's own `json` writes NaN and half surrogate pairs, which strict JSON does not allow."""
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as strict_error:
        try:
            value = json.loads(text, parse_constant=lambda _: None)
            return json.loads(without_halves(json.dumps(value, ensure_ascii=False)))
        except json.JSONDecodeError:
            raise
        except (RecursionError, ValueError):
            raise strict_error from None


def _array(path: Path, text: str) -> Iterator[tuple[int, Any]]:
    try:
        items = _parse(text)
    except json.JSONDecodeError as error:
        raise _not_json(path, error.lineno, error) from error
    decoder = json.JSONDecoder()  # Unlike orjson, it tells where an item ends.
    line, start, end = 1, 0, text.index("[") + 1
    for item in items:
        gap = _BETWEEN_ITEMS.match(text, end)
        assert gap
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            _, end = decoder.raw_decode(text, start)
        except RecursionError as error:
            raise TriglotError(f"{path}:{line}: nested too deeply for a row") from error
        yield line, item


def _not_json(path: Path, line: int, error: json.JSONDecodeError) -> TriglotError:
    return TriglotError(
        f"{path}:{line}: not valid JSON ({error.msg}); "
        "expected one object a line, or one array of objects"
    )


def read_parquet(path: Path) -> Iterator[tuple[int, Any]]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(path) as file:
            batches = file.iter_batches(batch_size=4096)
            yield from enumerate((row for batch in batches for row in batch.to_pylist()), 1)
    except pa.ArrowException as error:
        raise TriglotError(f"{path}: not a readable Parquet file ({error})") from error
