"""A spreadsheet for a native speaker, and its way back into the seeds."""

from triglot.authoring.review.exporting import export_sheet
from triglot.authoring.review.importing import import_sheet

__all__ = ["export_sheet", "import_sheet"]
