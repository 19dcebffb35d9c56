"""The one reader and the one writer of tables."""

from triglot.tables.columns import MissingColumnsError, Row, column_key
from triglot.tables.delimited import QuotingError
from triglot.tables.reading import read_cells, read_table
from triglot.tables.writing import write_table

__all__ = [
    "MissingColumnsError",
    "QuotingError",
    "Row",
    "column_key",
    "read_cells",
    "read_table",
    "write_table",
]
