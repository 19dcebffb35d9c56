"""A config's part of the report: its tables, figures and findings."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from triglot.report import tasks_together
from triglot.report.analysis import Analysis
from triglot.report.findings import Finding, across_tasks, findings
from triglot.report.grids import Grid
from triglot.report.panel import Subject, pairs_of, subjects_of
from triglot.report.phrasing import slug
from triglot.report.pictures import Picture, pictures
from triglot.report.views import config_grids

MOST_MODELS_WITH_PAIR_FILES = 6


@dataclass(frozen=True)
class Chapter:
    key: str  # for links
    analysis: Analysis
    grids: dict[str, Grid]
    pictures: dict[str, Picture]
    findings: dict[Subject, list[Finding]]  # the first subject is the default

    @cached_property
    def filed_pairs(self) -> list[Subject]:
        """Those whose tables go to files too. A report of any two models gives theirs."""
        pairs = {pair for grid in self.grids.values() for pair in grid.numbers if pair.versus}
        return sorted(pairs) if len(self.analysis.models) <= MOST_MODELS_WITH_PAIR_FILES else []


def chapters(analyses: Sequence[Analysis]) -> list[Chapter]:
    """One for each config, and before the corpus tasks one for all of them together."""

    def chapter(analysis: Analysis) -> Chapter:
        subjects = [*subjects_of(analysis.models), *pairs_of(analysis.models)]
        return Chapter(
            f"config-{slug(analysis.config)}",
            analysis,
            config_grids(analysis),
            pictures(analysis),
            {subject: findings(analysis, subject) for subject in subjects},
        )

    benchmarks = [analysis for analysis in analyses if not analysis.design.is_corpus]
    tasks = [analysis for analysis in analyses if analysis.design.is_corpus]
    return [*map(chapter, benchmarks), *_all_tasks(tasks), *map(chapter, tasks)]


def _all_tasks(tasks: Sequence[Analysis]) -> list[Chapter]:
    if not (scored := [task for task in tasks if task.models]):
        return []
    together = tasks_together.combine(scored)
    found = {
        subject: list(across_tasks(scored, subject.model))
        for subject in subjects_of(together.models)
    }
    return [Chapter("tasks", together, config_grids(together), pictures(together), found)]
