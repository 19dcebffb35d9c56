"""`triglot import`: items from a spreadsheet into the seeds."""

from triglot.authoring.sheet_import.adding import Imported, import_items

__all__ = ["Imported", "import_items"]
