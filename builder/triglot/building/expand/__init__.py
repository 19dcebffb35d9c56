"""Items and packs to Arrow batches of rows."""

from triglot.building.expand.configs import expand
from triglot.building.expand.single_row import one_row, variant_row
from triglot.dataset.columns import ConfigRows

__all__ = ["ConfigRows", "expand", "one_row", "variant_row"]
