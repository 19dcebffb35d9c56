"""A corpus task's own metric, by scikit-learn's definitions, with its baselines."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from triglot.report.bootstrap import Estimates, number
from triglot.report.lines import Floats, Lines, Record
from triglot.report.panel import Panel
from triglot.support.errors import TriglotError, suggest

METRIC_NAMES = {
    "accuracy": "accuracy",
    "macro_f1": "macro-F1",
    "weighted_f1": "weighted F1",
    "micro_f1": "micro-F1",
    "binary_f1": "F1 of the positive class",
}


@dataclass(frozen=True)
class Task:
    name: str
    metric: str
    classes: list[str]
    positive: str | None

    @classmethod
    def of(cls, lines: Lines) -> "Task":
        task = cls(*map(lines.first, ("task", "metric", "classes", "positive")))
        place = f"config {lines.first('config')!r}"
        if task.metric not in METRIC_NAMES:
            cure = suggest(str(task.metric), METRIC_NAMES)
            raise TriglotError(f"{place}: unknown metric {task.metric!r}; {cure}")
        if not task.classes or (task.metric == "binary_f1" and task.positive not in task.classes):
            raise TriglotError(f"{place}: its lines lack the task's classes; score it again")
        return task

    def indicators(self, lines: Lines, column: str) -> Floats:
        """[class, line]"""
        lists = lines.column(column)
        found = pc.index_in(lists.flatten(), pa.array(self.classes))
        if found.null_count:
            raise TriglotError(f"task {self.name!r}: {column} holds an unknown label; score again")
        marks = np.zeros((len(self.classes), len(lines)))
        marks[np.asarray(found), np.asarray(pc.list_parent_indices(lists))] = 1
        return marks

    def predictions(self, lines: Lines, gold: Floats) -> Floats:
        """The F1 of one class would not see a refusal on another, so there it is a false alarm."""
        marks = self.indicators(lines, "predicted_labels")
        if self.metric == "binary_f1":
            positive, unlabelled = self.classes.index(str(self.positive)), ~marks.any(axis=0)
            marks[positive, unlabelled] = 1 - gold[positive, unlabelled]
        return marks

    def score(self, hits: Floats, gold: Floats, predicted: Floats) -> Floats:
        """From counts whose first axis is the class."""
        if self.metric == "accuracy":
            return _share(hits.sum(axis=0), gold.sum(axis=0))
        if self.metric == "micro_f1":
            return _share(2 * hits.sum(axis=0), (gold + predicted).sum(axis=0))
        f1 = _share(2 * hits, gold + predicted)
        if self.metric == "binary_f1":
            return np.asarray(f1[self.classes.index(str(self.positive))])
        weights = gold if self.metric == "weighted_f1" else (gold + predicted > 0) * 1.0
        return _share((f1 * weights).sum(axis=0), weights.sum(axis=0))


def _share(part: Floats, whole: Floats) -> Floats:
    return np.asarray(part / np.where(whole > 0, whole, np.inf))


def task_scores(panel: Panel, task: Task) -> Estimates:
    """By variant and shots."""
    by = panel.rows.factor("variant", "shots")
    gold = task.indicators(panel.rows, "gold_labels")
    gold_sums, rows = panel.item_sums(gold, by)
    gold_counts = panel.redrawn(gold_sums)
    draws = []
    for cells in panel.cells:
        predicted = task.predictions(panel.lines[cells], gold)
        hits, given = (panel.item_sums(marks, by)[0] for marks in (predicted * gold, predicted))
        draws.append(task.score(panel.redrawn(hits), gold_counts, panel.redrawn(given)))
    return Estimates(panel.models, by.levels, panel.with_mean(np.stack(draws)), rows.sum(1, int))


def baselines(panel: Panel, task: Task) -> list[Record]:
    """Random is the score of the expected counts: one class, or each label by a coin."""
    _, firsts = np.unique(panel.items.codes, return_index=True)
    gold = task.indicators(panel.rows[firsts], "gold_labels").sum(axis=1)
    chances = {
        "random": np.full(len(gold), 0.5 if task.metric == "micro_f1" else 1 / len(gold)),
        "majority": np.eye(len(gold))[gold.argmax()],
    }
    return [
        {"task": task.name, "metric": task.metric, "baseline": name}
        | {"value": number(float(task.score(gold * chance, gold, len(firsts) * chance)))}
        for name, chance in chances.items()
    ]


def outcomes(panel: Panel, task: Task) -> list[Record]:
    """The shares of replies with the right labels, a refusal, or no clear label."""
    by = panel.rows.factor("variant", "shots")
    marks = {
        name: panel.lines.where("outcome", name).astype(float) for name in ("refusal", "unclear")
    }
    return [
        record
        for name, mark in ({"right": panel.lines.numbers("semantic")} | marks).items()
        for record in panel.means(panel.with_mean(mark[panel.cells]), by).records(
            task=task.name, outcome=name
        )
    ]
