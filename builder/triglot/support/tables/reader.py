"""Reading a table in any format, as people save it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from triglot.support import limits
from triglot.support.errors import TriglotError
from triglot.support.tables.delimited import find_separator, read_delimited, unguard
from triglot.support.tables.headers import Cells, Row, under_header
from triglot.support.tables.records import keyed, read_json, read_parquet

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")


def read_table(path: Path, required: Sequence[str], *, quoted: bool = True) -> Iterator[Row]:
    """Yields `(line, row)` for each row that is not empty; the suffix tells the format.

    A row has all of the file's columns under their `column_key`, and `required` holds such keys.
    Cells of CSV, TSV and XLSX are text, "" if empty. JSON and Parquet keep their types and nulls.
    With `quoted=False`, a double quote in CSV or TSV is a character like any other.
    """
    with _reading(path):
        match path.suffix.lower():
            case suffix if suffix in JSON_SUFFIXES:
                yield from keyed(path, read_json(path), required)
            case ".parquet":
                yield from keyed(path, read_parquet(path), required)
            case ".xlsx":
                from triglot.support.tables.workbook import read_workbook

                yield from under_header(path, read_workbook(path, required), required)
            case ".csv" | ".tsv" | ".txt" | "":
                rows = read_delimited(path, find_separator(path, required), quoted)
                unguarded = ((line, list(map(unguard, cells))) for line, cells in rows)
                yield from under_header(path, unguarded, required)
            case suffix:
                raise TriglotError(
                    f"{path}: cannot read a {suffix} file; "
                    "use .csv, .tsv, .json, .jsonl, .parquet or .xlsx"
                )


def read_cells(path: Path, separator: str, *, quoted: bool) -> Iterator[Cells]:
    """Yields `(line, cells)` for a text file that has no header."""
    with _reading(path):
        yield from read_delimited(path, separator, quoted)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        if path.stat().st_size > limits.TABLE_FILE_BYTES:
            raise TriglotError(f"{path}: larger than {limits.TABLE_FILE_BYTES:,} bytes; split it")
        yield
    except UnicodeDecodeError as error:
        raise TriglotError(
            f'{path}: not UTF-8 text; save it as UTF-8 (in Excel, "CSV UTF-8" or .xlsx)'
        ) from error
    except OSError as error:
        raise TriglotError(f"{path}: cannot be read: {error.strerror or error}") from error
