"""Batches of rows to a dataset folder."""

from triglot.building.write.dataset_folder import add_config, write_dataset

__all__ = ["add_config", "write_dataset"]
