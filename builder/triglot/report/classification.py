"""A corpus task's own metric, by scikit-learn's definitions, with its baselines."""

import numpy as np
import pandas as pd

from triglot.evaluation.headline import Floats, Mask
from triglot.evaluation.scored import SEPARATOR
from triglot.report.estimates import Estimate, actual, ratio
from triglot.report.panel import Panel, Subject, stacked, totals
from triglot.support.errors import TriglotError, suggest

METRIC_NAMES = {
    "accuracy": "accuracy",
    "macro_f1": "macro-F1",
    "weighted_f1": "weighted F1",
    "micro_f1": "micro-F1",
    "binary_f1": "F1 of the positive class",
}


class TaskScores:
    def __init__(self, panel: Panel) -> None:
        # A failed line of 0.1.0 may lack the task's fields.
        line = panel.lines.iloc[int(panel.failed.argmin())]
        self.panel, self.cells = panel, panel.factor("variant", "shots")
        self.name, self.metric, self.positive = line["task"], line["metric"], line["positive"]
        self.classes = line["classes"].split(SEPARATOR)
        place = f"config {line['config']!r}"
        if self.metric not in METRIC_NAMES:
            fix = suggest(str(self.metric), METRIC_NAMES)
            raise TriglotError(f"{place}: unknown metric {self.metric!r}; {fix}")
        lacks_positive = self.metric == "binary_f1" and self.positive not in self.classes
        if not line["classes"] or lacks_positive:
            raise TriglotError(f"{place}: its lines lack the task's classes; score it again")
        gold = self._marks("gold_labels")
        self.gold = np.zeros((len(self.classes), len(panel.rows)))
        self.gold[np.nonzero(gold)[0], panel.row_of_line[np.nonzero(gold)[1]]] = 1
        self.predicted = self._predictions(gold)

    def _marks(self, column: str) -> Mask:
        """[class, line]"""
        lists = self.panel.lines[column].cat.remove_unused_categories().cat
        sets = [set(text.split(SEPARATOR)) - {""} for text in lists.categories]
        if set().union(*sets) - set(self.classes):
            raise TriglotError(f"task {self.name!r}: {column} holds an unknown label; score again")
        marks = np.array([[name in labels for labels in sets] for name in self.classes])
        return np.asarray(marks[:, lists.codes.to_numpy()])

    def _predictions(self, gold: Mask) -> dict[str, Floats]:
        """For each model, the share of a row's samples that give a class: [class, case, row]."""
        panel = self.panel
        marks = self._marks("predicted_labels") & ~panel.unanswered
        if_wrong = np.zeros_like(gold)
        if self.metric == "binary_f1":
            # The F1 of one class would not see a refusal on another, so there it is a false alarm.
            positive = self.classes.index(self.positive)
            if_wrong[positive] = ~gold[positive]
            marks |= if_wrong & ~marks.any(axis=0)
        return {
            model: np.stack(
                [
                    panel.by_row(model, said, extremes).values
                    for said, *extremes in zip(marks, if_wrong, gold, strict=True)
                ]
            )
            for model in panel.models
        }

    def score(self, hits: Floats, gold: Floats, predicted: Floats) -> Floats:
        """From counts whose first axis is the class."""
        if self.metric == "accuracy":
            return ratio(hits.sum(axis=0), gold.sum(axis=0))
        if self.metric == "micro_f1":
            return ratio(2 * hits.sum(axis=0), (gold + predicted).sum(axis=0))
        occurs = gold + predicted > 1e-9
        f1 = ratio(2 * hits, (gold + predicted) * occurs)
        if self.metric == "binary_f1":
            return np.asarray(f1[self.classes.index(self.positive)])
        weights = gold if self.metric == "weighted_f1" else occurs * 1.0
        return ratio((f1 * weights).sum(axis=0), weights.sum(axis=0))

    def by_cell(self, subject: Subject, rows: Mask | bool = True) -> Estimate:
        """A pair's has the actual case alone, like its scores."""
        present = (self.panel.scores("joint", subject).weights > 0) & rows
        if not subject.versus:
            return self._jackknife(self.predicted[subject.model], present)
        one, other = (actual(self.predicted[model].swapaxes(0, 1))[:, None] for model in subject)
        return self._jackknife(one, present) - self._jackknife(other, present)

    def overall(self, subject: Subject) -> Estimate:
        """The mean over variants and shots. For a pair it has all the cases."""
        if not subject.versus:
            return self.by_cell(subject).pooled()
        one, other = (self.panel.of_models("joint")[model] for model in subject)
        present = (one - other).weights > 0
        first, second = (self._jackknife(self.predicted[model], present) for model in subject)
        return (first - second).pooled()

    def _jackknife(self, predicted: Floats, present: Mask) -> Estimate:
        """An item's influence is how far the score moves without it."""
        shape = len(self.cells.levels), len(self.panel.items.levels)
        codes = self.cells.cells

        def by_item(marks: Floats) -> Floats:
            """[class, case, level, item]"""
            flat = (marks * present).reshape(-1, len(codes))
            return totals(flat, codes, shape[0] * shape[1]).reshape(-1, len(present), *shape)

        gold = self.gold[:, None]
        counts = [by_item(marks) for marks in (predicted * gold, gold, predicted)]
        sums = [part.sum(axis=-1, keepdims=True) for part in counts]
        without = self.score(*(whole - part for whole, part in zip(sums, counts, strict=True)))
        has_item = by_item(np.ones(1))[0] > 0
        items = has_item.sum(axis=-1, keepdims=True) * 1.0
        centre = ratio((without * has_item).sum(axis=-1, keepdims=True), items)
        influence = (centre - without) * has_item * ratio(items - 1, items)
        return Estimate(self.score(*sums)[..., 0], influence, actual(items)[:, 0].astype(np.intp))

    def baselines(self) -> pd.DataFrame:
        """Random is the score of the expected counts: one class, or each label by a coin."""
        firsts = self.panel.items.firsts
        gold = self.gold[:, firsts].sum(axis=1)

        def guessing(chances: Floats) -> float:
            return float(self.score(gold * chances, gold, len(firsts) * chances))

        constants = [guessing(always) for always in np.eye(len(gold))]
        values = {
            "random": guessing(
                np.full(len(gold), 0.5 if self.metric == "micro_f1" else 1 / len(gold))
            ),
            "majority": constants[gold.argmax()],
            "best_constant": max(constants),
        }
        named = {"task": self.name, "metric": self.metric, "baseline": list(values)}
        return pd.DataFrame(named | {"value": list(values.values())}).round(6)

    def outcomes(self) -> pd.DataFrame:
        """The shares of replies with the right labels, a refusal, or no clear label."""
        panel, tables = self.panel, []
        for name in ("refusal", "unclear"):
            is_such = (panel.lines["outcome"] == name).to_numpy() & ~panel.unanswered
            panel.add_metric(name, is_such)
        for outcome in ("right", "refusal", "unclear"):
            measure = panel.mean_score("semantic" if outcome == "right" else outcome, self.cells)
            named = self.cells.levels
            tables.append(
                panel.table(measure, named, is_rate=True, task=self.name, outcome=outcome)
            )
        return stacked(tables)
