"""Scored lines to findings, tables, figures and one page."""

from collections.abc import Sequence
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

import pandas as pd

from triglot.dataset.designs import DESIGNS
from triglot.evaluation.scored import read_scored
from triglot.report.analysis import Analysis
from triglot.report.earlier_report import unrecorded_files
from triglot.report.rendering import terminal_summary
from triglot.report.report_files import PAGE, fill_folder
from triglot.support.files import replacing_in_folder
from triglot.support.processes import second_process

__all__ = ["PAGE", "Analysis", "terminal_summary", "write_report"]

# With fewer, a second process starts too late to help. With more, it takes too much memory.
_BYTES_FOR_TWO_CORES = range(10_000_000, 600_000_000)


def write_report(paths: Sequence[Path], out: Path) -> list[Analysis]:
    """Writes `report.html`, `summary.json`, `tables/` and `figures/`.

    Gives one analysis for each config.
    """
    paths = [Path(path) for path in paths]
    size = sum(path.stat().st_size for path in paths)
    # In this order, the process has ended before an unfinished folder is removed.
    with ExitStack() as stack, second_process(size in _BYTES_FOR_TWO_CORES) as later:
        later(_load_plotting)
        lines, skipped = read_scored(paths)
        folder = stack.enter_context(replacing_in_folder(Path(out), unrecorded_files, last=PAGE))
        return fill_folder(_by_config(lines), skipped, folder, later)


def _load_plotting() -> None:
    import_module("triglot.report.plotting")


def _by_config(lines: pd.DataFrame) -> list[pd.DataFrame]:
    """In the page's order. Slices copy nothing, and the lines are sorted by config."""

    def place(config: pd.DataFrame) -> tuple[bool, bool, str]:
        design = DESIGNS[config["design"].iloc[0]]
        return design.is_corpus, design.has_variants, config["config"].iloc[0]

    places = lines.groupby("config", observed=True).indices.values()
    return sorted((lines.iloc[at[0] : at[-1] + 1] for at in places), key=place)
