"""Finding columns by name, however people typed the names."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from triglot.support.errors import TriglotError

Row = tuple[int, dict[str, Any]]
Cells = tuple[int, list[str]]

HEADER_SEARCH_ROWS = 30


class MissingColumnsError(TriglotError):
    def __init__(self, path: Path, line: int, found: Sequence[str], required: Sequence[str]):
        keys = set(map(column_key, found))
        missing = " or ".join(repr(name) for name in required if name not in keys)
        shown = ", ".join(repr(name[:30]) for name in found[:12]) or "nothing"
        super().__init__(
            f"{path}:{line}: no column {missing}; expected {', '.join(required)}, and found {shown}"
        )


def column_key(name: str) -> str:
    """`Finish Reason` and `finish-reason` both name the column `finish_reason`."""
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def column_keys(path: Path, line: int, names: Sequence[str], required: Sequence[str]) -> list[str]:
    keys = [column_key(name) for name in names]
    if not set(required) <= set(keys):
        raise MissingColumnsError(path, line, names, required)
    for key, count in Counter(keys).items():
        if key and count > 1:
            raise TriglotError(f"{path}:{line}: {count} columns are named {key!r}; keep one")
    return keys


def likeness(cells: Iterable[str], required: Sequence[str]) -> tuple[int, int]:
    """How much a row looks like the header: the required names in it, then its filled cells."""
    keys = [column_key(cell) for cell in cells if cell.strip()]
    return len(set(required).intersection(keys)), len(keys)


def under_header(path: Path, rows: Iterator[Cells], required: Sequence[str]) -> Iterator[Row]:
    """The rows below the header, which may stand below a title."""
    top = list(islice(rows, HEADER_SEARCH_ROWS))
    if not top:
        raise MissingColumnsError(path, 1, [], required)
    header = max(top, key=lambda row: likeness(row[1], required))
    keys = column_keys(path, *header, required)
    for part in (top[top.index(header) + 1 :], rows):
        for line, cells in part:
            if any(cell.strip() for cell in cells[len(keys) :]):
                raise TriglotError(
                    f"{path}:{line}: {len(cells)} cells under a header of {len(keys)}; "
                    "put double quotes around a text that holds the separator"
                )
            yield line, {key: cell for key, cell in zip_longest(keys, cells, fillvalue="") if key}
