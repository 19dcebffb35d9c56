"""Scored lines to findings, tables and one page."""

from collections.abc import Sequence
from pathlib import Path

from triglot.report.analysis import Analysis, analyse
from triglot.report.earlier_report import unrecorded_files
from triglot.report.lines import read_scored
from triglot.report.rendering import terminal_summary
from triglot.report.report_files import PAGE, write_files
from triglot.support.files import replacing_in_folder

__all__ = ["PAGE", "Analysis", "terminal_summary", "write_report"]


def write_report(paths: Sequence[Path], out: Path) -> list[Analysis]:
    """Writes `report.html`, `summary.json` and `tables/`. Gives one analysis for each config."""
    analyses = [analyse(lines) for lines in read_scored(paths).split("config").values()]
    analyses.sort(key=lambda analysis: (analysis.is_corpus, analysis.design == "variants"))
    with replacing_in_folder(out, unrecorded_files, last=PAGE) as folder:
        write_files(analyses, folder)
    return analyses
