"""XLSX."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from triglot.support import limits
from triglot.support.errors import TriglotError
from triglot.support.tables.headers import HEADER_SEARCH_ROWS, Cells, likeness

CELL_CHARACTERS = 32_767
# XLSX spells a character that XML cannot hold as _xHHHH_, and openpyxl leaves that to us.
_ESCAPE = r"x(00[01][0-9A-Fa-f]|005[Ff]|[Ff]{3}[EFef])_"
_UNWRITABLE = re.compile(rf"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?={_ESCAPE})")
_ESCAPED = re.compile("_" + _ESCAPE)


def read_workbook(path: Path, required: Sequence[str]) -> Iterator[Cells]:
    """The rows of the first sheet that has the required columns."""

    def fit(sheet: Any) -> int:
        top = islice(_rows(sheet), HEADER_SEARCH_ROWS)
        return max((likeness(cells, required)[0] for _, cells in top), default=-1)

    try:
        with ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.TABLE_FILE_BYTES:
                raise TriglotError(
                    f"{path}: unpacks to more than {limits.TABLE_FILE_BYTES:,} bytes; split it"
                )
        with closing(load_workbook(path, read_only=True, data_only=True)) as book:
            yield from _rows(max(book.worksheets, key=fit))
    except (BadZipFile, KeyError, SyntaxError, ValueError) as error:
        raise TriglotError(f"{path}: not a readable workbook; save it again as .xlsx") from error


def _rows(sheet: Any) -> Iterator[Cells]:
    sheet.reset_dimensions()  # Some programs state a wrong size, which would cut rows off.
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = [_text(value) for value in values]
        if any(map(str.strip, cells)):
            yield line, cells


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case str():
            return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value)
        case float() if value.is_integer():
            return str(int(value))
        case datetime():
            return str(value).removesuffix(" 00:00:00")
        case time():
            return str(value).removesuffix(":00")
    return str(value)


def write_workbook(
    path: Path,
    columns: Sequence[str],
    rows: Iterable[Sequence[Any]],
    right_to_left: Collection[str],
    wrapped: Collection[str],
) -> None:
    book = Workbook()
    sheet = book.worksheets[0]
    alignments = [
        Alignment(
            horizontal="right" if name in right_to_left else None,
            vertical="top",
            wrap_text=name in wrapped,
            readingOrder=2 if name in right_to_left else 0,
        )
        for name in columns
    ]
    for line, row in enumerate(chain([columns], rows), 1):
        for index, value in enumerate(row):
            cell = sheet.cell(line, index + 1)
            cell.alignment = alignments[index]
            if value is None or isinstance(value, str):
                cell.number_format = "@"  # So that what people type here stays text too.
            if isinstance(value, str):
                cell.value = _escape(value, line, columns[index])
                cell.data_type = "s"
            else:
                cell.value = value
    for number, name in enumerate(columns, 1):
        sheet.cell(1, number).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(number)].width = 60 if name in wrapped else 20
    sheet.freeze_panes = "A2"
    book.save(path)


def _escape(text: str, line: int, column: str) -> str:
    escaped = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    if len(escaped) > CELL_CHARACTERS:
        raise TriglotError(
            f"row {line}, column {column!r}: an XLSX cell holds at most "
            f"{CELL_CHARACTERS:,} characters; write a .csv file instead"
        )
    return escaped
