"""Items and packs to Arrow batches of rows."""

from triglot.building.expand.columns import ConfigRows
from triglot.building.expand.configs import expand, one_row

__all__ = ["ConfigRows", "expand", "one_row"]
