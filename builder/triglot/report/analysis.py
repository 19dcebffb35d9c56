"""The scored lines of one config, to the tables that its design allows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from triglot.dataset.columns import LANGUAGE_COLUMNS
from triglot.dataset.designs import Design
from triglot.evaluation.headline import Mask
from triglot.evaluation.scored import Record
from triglot.report import costs, failures, origins, overview, usage
from triglot.report.classification import TaskScores
from triglot.report.estimates import Estimate, actual
from triglot.report.panel import MEAN, Panel, Subject, stacked
from triglot.report.roles import role_tables
from triglot.report.suspects import suspect_translations
from triglot.report.variant_gaps import variant_tables
from triglot.support.errors import TriglotError

Tables = Iterator[tuple[str, pd.DataFrame]]


class Evidence(NamedTuple):
    """Counts of items."""

    items: int
    with_success: int
    with_failure: int


@dataclass
class Analysis:
    config: str
    design: Design
    signature: str = ""
    metric: str = "joint"  # by which models rank
    models: list[str] = field(default_factory=list)  # those with a score, best first
    languages: list[str] = field(default_factory=list)
    sentence_checked: list[str] = field(default_factory=list)  # leaked words cannot be seen
    config_items: int = 0
    items: int = 0
    rows: int = 0
    evidence: dict[str, Evidence] = field(default_factory=dict)  # by model, and for their mean
    items_tested_for_translation: int = 0
    has_originals: bool = False
    is_of_all_tasks: bool = False  # it combines the corpus configs, and is none itself
    skipped: list[str] = field(default_factory=list)  # lines that could not be read
    failures: pd.DataFrame = field(default_factory=pd.DataFrame, repr=False)  # lines
    # Rows of pairs have a `versus`. `gaps` serves the findings, and goes to no file.
    frames: dict[str, pd.DataFrame] = field(default_factory=dict, repr=False)
    _lookups: dict[tuple[str, ...], Any] = field(default_factory=dict, repr=False)

    @property
    def headline(self) -> str:
        """The model whose figures stand for the config."""
        return self.models[0] if len(self.models) == 1 else MEAN

    @property
    def tables(self) -> dict[str, list[Record]]:
        """The figures of each model and of their mean."""
        tables = {name: self.select(name) for name in self.frames if name != "gaps"}
        return {name: records for name, records in tables.items() if records}

    def whose(self, subject: Subject | None = None) -> str:
        model, versus = subject or Subject(self.headline)
        if versus:
            return f"{model} minus {versus}"
        return f"mean of {len(self.models)} models" if model == MEAN else model

    def add(self, tables: Iterable[tuple[str, pd.DataFrame]]) -> None:
        parts: dict[str, list[pd.DataFrame]] = defaultdict(list)
        for name, table in tables:
            parts[name] += [table] if len(table) else []
        self.frames |= {name: stacked(parts.pop(name)) for name in list(parts) if parts[name]}

    def select(self, table: str, **equal: object) -> list[Record]:
        """The records that have a figure. Those of pairs come only if `versus` is given."""
        if (frame := self.frames.get(table)) is None:
            return []
        hidden = {"versus": ""} if "versus" in frame and "versus" not in equal else {}
        equal |= hidden
        if (table,) not in self._lookups:
            self._lookups[table,] = {name: frame[name].to_numpy() for name in frame}
        columns = self._lookups[table,]
        rows = np.arange(len(frame))
        if equal:
            key, wanted = (table, *equal), tuple(equal.values())
            if key not in self._lookups:
                self._lookups[key] = frame.groupby(list(equal)).indices
            rows = self._lookups[key].get(wanted if len(wanted) > 1 else wanted[0], rows[:0])
        if "value" in columns:
            rows = rows[~np.isnan(columns["value"][rows])]
        names = [name for name in columns if name not in hidden]
        cells = [_with_none(columns[name][rows]) for name in names]
        return [dict(zip(names, record, strict=True)) for record in zip(*cells, strict=True)]


def _with_none(values: NDArray[Any]) -> list[Any]:
    """Plain Python values, with None for NaN."""
    plain = values.astype(object)
    plain[pd.isna(values)] = None
    return list(plain)


def analyse(lines: pd.DataFrame, failing: pd.DataFrame | None = None) -> Analysis:
    """`lines` are those of one config, in the order of `read_scored`."""
    if lines["model"].isin([MEAN, ""]).any():
        raise TriglotError(f"a model is named {MEAN!r} or has no name; give it a name of its own")
    panel = Panel(lines)
    first, unseen = panel.rows.iloc[0], lines["language_check"] == "sentence"
    analysis = Analysis(
        config=first["config"],
        design=panel.design,
        signature=first["signature"],
        languages=sorted({tag for name in LANGUAGE_COLUMNS for tag in panel.rows[name].unique()}),
        sentence_checked=sorted(lines["response_lang"][unseen].unique()),
        config_items=int(first["config_items"]),
        items=len(panel.items.levels),
        rows=len(panel.rows),
    )
    success = failures.success_metric(lines)
    analysis.failures = failures.failing_lines(lines) if failing is None else failing
    if panel.models:
        # On products this small, BLAS threads gain nothing, and stall when the machine is busy.
        with threadpool_limits(1, "blas"):
            analysis.add((_corpus if panel.design.is_corpus else _benchmark)(analysis, panel))
        analysis.models, analysis.evidence = panel.models, _evidence(panel, success)
        analysis.add([("tokens_by_language", usage.tokens_by_language(panel))])
    analysis.add(
        [
            ("coverage", overview.coverage(panel, success)),
            ("settings", usage.settings(panel)),
            ("tokens", usage.tokens(panel)),
            ("lost_replies", usage.lost_replies(panel)),
            ("causes", failures.causes(analysis.failures)),
            ("leaks", failures.leaks(analysis.failures)),
        ]
    )
    return analysis


def _evidence(panel: Panel, success: str) -> dict[str, Evidence]:
    flags = {}
    for model, scores in panel.of_models(success).items():
        right, asked = map(actual, scores.sums(panel.items.codes, len(panel.items.levels)))
        flags[model] = np.array([asked > 0, right > 0, right < asked - 1e-9])
    flags[MEAN] = np.any(list(flags.values()), axis=0)
    return {model: Evidence(*of_items.sum(axis=1).tolist()) for model, of_items in flags.items()}


def _benchmark(analysis: Analysis, panel: Panel) -> Tables:
    whole, joint = panel.factor(), panel.of_models("joint")

    def gap(pair: Subject) -> Estimate:
        return panel.means(joint[pair.model] - joint[pair.versus], whole)

    panel.models = overview.ranking(panel, panel.mean_score("joint", whole))
    metrics = [*overview.BREAKDOWN, "relaxed_language", "relaxed_joint"]
    metrics[1:1] = ["best_case"] if panel.unanswered.any() else []
    yield "metrics", overview.breakdown(panel, whole, metrics)
    yield "model_differences", overview.model_differences(panel, gap, "joint")
    yield "constant_answers", overview.constant_answers(panel)
    for column in ("family", "difficulty", "phenomenon"):
        if panel.rows[column].notna().all():
            yield column, overview.breakdown(panel, panel.factor(column))
    families = panel.factor("family")
    names = families.levels["family"].tolist()
    yield "gaps", panel.gaps(panel.mean_score("joint", families), names, "family")
    if panel.design.has_variants:
        cells = panel.factor("variant", "shots")

        def by_cell(subject: Subject, rows: Mask) -> Estimate:
            return panel.means(panel.scores("joint", subject).within(rows), cells)

        yield "variants", overview.breakdown(panel, cells)
        yield from variant_tables(panel, by_cell, "joint")
    if panel.design.is_crossed:
        yield from costs.mismatch_tables(panel)
        yield from role_tables(panel)
        suspects, analysis.items_tested_for_translation = suspect_translations(panel)
        yield "suspect_translations", suspects
        analysis.has_originals = bool(origins.originals(panel).any())
        yield "original_advantage", origins.original_advantage(panel)
    if panel.rows["layout"].notna().all():
        yield from costs.layout_tables(panel)


def _corpus(analysis: Analysis, panel: Panel) -> Tables:
    task = TaskScores(panel)
    analysis.metric, panel.models = task.metric, overview.ranking(panel, task.overall)
    yield "variants", panel.table(task.by_cell, task.cells.levels, is_rate=True, metric=task.metric)
    yield "baselines", task.baselines()
    yield "outcomes", task.outcomes()
    yield "model_differences", overview.model_differences(panel, task.overall, task.metric)
    yield from variant_tables(panel, task.by_cell, task.metric)
