"""A blind second opinion on scored responses, from a person or a model."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from triglot.evaluation.scored import read_scored
from triglot.report.audit.agreement import as_text, compare
from triglot.report.audit.audit_sheet import QUESTIONS, draw, write_sheet
from triglot.support.errors import TriglotError

__all__ = ["QUESTIONS", "as_text", "compare", "draw", "read_auditable", "write_sheet"]


def read_auditable(paths: Sequence[Path]) -> pd.DataFrame:
    """The lines that have a verdict."""
    lines = read_scored(paths).lines
    if not (ok := lines["status"] == "ok").any():
        raise TriglotError("every response failed or was cut off, so there is nothing to audit")
    return lines[ok]
