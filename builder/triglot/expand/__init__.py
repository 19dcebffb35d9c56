"""Items and packs to Arrow batches of rows."""

from triglot.expand.columns import ConfigRows
from triglot.expand.configs import expand, one_row

__all__ = ["ConfigRows", "expand", "one_row"]
