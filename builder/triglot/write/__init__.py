"""Batches of rows to a dataset folder."""

from triglot.write.folder import add_config, write_dataset

__all__ = ["add_config", "write_dataset"]
