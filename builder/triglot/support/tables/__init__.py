"""The one reader and the one writer of tables."""

from triglot.support.tables.delimited import QuotingError
from triglot.support.tables.headers import MissingColumnsError, Row, column_key
from triglot.support.tables.reader import JSON_SUFFIXES, read_cells, read_table
from triglot.support.tables.writer import write_table

__all__ = [
    "JSON_SUFFIXES",
    "MissingColumnsError",
    "QuotingError",
    "Row",
    "column_key",
    "read_cells",
    "read_table",
    "write_table",
]
