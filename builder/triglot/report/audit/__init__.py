"""A blind second opinion on scored responses, from a person or a model."""

from collections.abc import Sequence
from pathlib import Path

from triglot.evaluation.scored import Lines, read_scored
from triglot.report.audit.agreement import as_text, compare
from triglot.report.audit.audit_sheet import QUESTIONS, draw, write_sheet
from triglot.support.errors import TriglotError

__all__ = ["QUESTIONS", "as_text", "compare", "draw", "read_auditable", "write_sheet"]


def read_auditable(paths: Sequence[Path]) -> Lines:
    """The lines that have a verdict."""
    lines = read_scored(paths)
    if not (ok := lines.where("status", "ok")).any():
        raise TriglotError("every response failed or was cut off, so there is nothing to audit")
    return lines[ok]
