"""Writing a table for a spreadsheet, in which text stays text."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path

from triglot.support.errors import TriglotError
from triglot.support.files import IsOwn, never, replacing
from triglot.support.tables.delimited import write_csv


def write_table(
    path: Path,
    columns: Sequence[str],
    rows: Iterable[Mapping[str, object]],
    *,
    right_to_left: Collection[str] = (),
    wrapped: Collection[str] = (),
    is_own: IsOwn = never,
) -> None:
    """Writes CSV or XLSX, by the suffix. `read_table` gives every text back unchanged.

    Pass numbers as numbers: a text that looks like one is kept as text. A missing key or None
    is an empty cell. `right_to_left` and `wrapped` name columns, and only XLSX can show them.
    """
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise TriglotError(f"{path}: cannot write this format; end the name in .xlsx or .csv")
    cells = ([row.get(name) for name in columns] for row in rows)
    try:
        with replacing(path, is_own) as partial:
            if suffix == ".csv":
                write_csv(partial, chain([columns], cells))
            else:
                from triglot.support.tables.workbook import write_workbook

                write_workbook(partial, columns, cells, right_to_left, wrapped)
    except OSError as error:
        raise TriglotError(f"{path}: cannot be written: {error.strerror or error}") from error
