"""CSV and TSV."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from triglot.support import limits
from triglot.support.errors import TriglotError
from triglot.support.tables.decoding import REPLACE_HALVES
from triglot.support.tables.headers import HEADER_SEARCH_ROWS, Cells, likeness

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"'*+\s*+(?:[=+\-@]|(?:[$(.]?\d[\d\s.,:/%)e+-]*+(?:[ap]m)?|true|false)\s*\Z)", re.IGNORECASE
)


class QuotingError(TriglotError):
    """Double quotes that do not follow the rules of CSV."""


def guard(text: str) -> str:
    """Puts an apostrophe before a text that a spreadsheet would not keep as text."""
    return "'" + text if _NOT_TEXT.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell


def find_separator(path: Path, required: Sequence[str]) -> str:
    """The separator that gives the best header."""
    csv.field_size_limit(limits.TABLE_FILE_BYTES)
    with path.open(encoding="utf-8-sig", errors=REPLACE_HALVES) as file:
        top = list(islice(file, HEADER_SEARCH_ROWS))

    def fit(separator: str) -> tuple[int, int]:
        rows = (next(csv.reader([line], delimiter=separator)) for line in top)
        return max((likeness(cells, required) for cells in rows), default=(0, 0))

    return max("\t,;" if path.suffix.lower() == ".tsv" else ",\t;", key=fit)


def read_delimited(path: Path, separator: str, quoted: bool) -> Iterator[Cells]:
    csv.field_size_limit(limits.TABLE_FILE_BYTES)
    with path.open(encoding="utf-8-sig", errors=REPLACE_HALVES, newline="") as file:
        first = file.readline()
        if declared := re.fullmatch(r'"?sep=([^"\r\n])"?[,;\t]*\s*', first, re.IGNORECASE):
            separator, first = declared[1], "\n"
        quoting: int = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        reader = csv.reader(
            chain([first], file),
            delimiter=separator,
            quoting=quoting,  # type: ignore[arg-type]
            strict=True,
        )
        line = 1
        try:
            for cells in reader:
                if any(map(str.strip, cells)):
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise QuotingError(
                f"{path}:{line}: a quoted cell is not closed properly ({error}); "
                'enclose the whole cell in double quotes, and write each one inside it as ""'
            ) from error


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    # Excel needs the byte order mark to read UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(
            [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
        )
