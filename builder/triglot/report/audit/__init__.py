"""A blind second opinion on scored responses, from a person or a model."""

from triglot.report.audit.agreement import as_text, compare
from triglot.report.audit.audit_sheet import QUESTIONS, draw, write_sheet

__all__ = ["QUESTIONS", "as_text", "compare", "draw", "write_sheet"]
