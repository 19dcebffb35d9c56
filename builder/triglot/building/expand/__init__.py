"""Items and packs to Arrow batches of rows."""

from triglot.building.expand.configs import expand, one_row
from triglot.dataset.columns import ConfigRows

__all__ = ["ConfigRows", "expand", "one_row"]
