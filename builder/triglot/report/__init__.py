"""Scored lines to findings, tables, figures and one page."""

from collections.abc import Sequence
from pathlib import Path

from triglot.evaluation.scored import read_scored
from triglot.report.analysis import Analysis, analyse
from triglot.report.earlier_report import unrecorded_files
from triglot.report.rendering import terminal_summary
from triglot.report.report_files import PAGE, fill_folder
from triglot.support.files import replacing_in_folder

__all__ = ["PAGE", "Analysis", "terminal_summary", "write_report"]


def write_report(paths: Sequence[Path], out: Path) -> list[Analysis]:
    """Writes `report.html`, `summary.json`, `tables/` and `figures/`.

    Gives one analysis for each config.
    """
    analyses = _analyses([Path(path) for path in paths])
    with replacing_in_folder(Path(out), unrecorded_files, last=PAGE) as folder:
        fill_folder(analyses, folder)
    return analyses


def _analyses(paths: Sequence[Path]) -> list[Analysis]:
    lines, skipped = read_scored(paths)
    places = lines.groupby("config", observed=True).indices.values()
    # Slices copy nothing. The lines are sorted by config.
    analyses = [analyse(lines.iloc[at[0] : at[-1] + 1]) for at in places]
    analyses.sort(key=lambda one: (one.design.is_corpus, one.design.has_variants, one.config))
    analyses[0].skipped = skipped
    return analyses
