"""The scores of one config, as models by rows. Each model keeps all of its own rows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd

from triglot.answers.replies import UNANSWERED
from triglot.dataset.columns import LANGUAGE_COLUMNS
from triglot.dataset.designs import DESIGNS, Indices
from triglot.evaluation.headline import Floats, Mask, Replies
from triglot.report.estimates import (
    Estimate,
    actual,
    mean_of,
    paired_figures,
    rate_interval,
    ratio,
    student_t,
    weighted_means,
)

MEAN = "mean of models"
MOST_PAIRED_MODELS = 24  # pairs grow with the square of the models
RELAXED_CONTAMINATION = 0.05
_ON_FEWER_ROWS = ("contamination", "prompt_tokens", "completion_tokens")  # than joint success
_OF_A_ROW = [
    *("config", "design", "signature", "config_rows", "config_items", "weight"),
    *("item_id", "family", "difficulty", "phenomenon", "verdict", "source_lang"),
    *(*LANGUAGE_COLUMNS, "mismatch", "layout", "variant", "shots"),
]


class Subject(NamedTuple):
    """Whose figure it is: a model, the mean of the models, or one model minus another."""

    model: str
    versus: str = ""


def subjects_of(models: Sequence[str]) -> list[Subject]:
    return [Subject(model) for model in ([MEAN, *models] if len(models) > 1 else models)]


def pairs_of(models: Sequence[str]) -> list[Subject]:
    """Each pair is the same way round in every config."""
    paired = sorted(models) if len(models) <= MOST_PAIRED_MODELS else []
    return [Subject(*pair) for pair in combinations(paired, 2)]


class Factor(NamedTuple):
    """The combinations of some columns' values that occur, and which one each row has."""

    levels: pd.DataFrame
    codes: Indices
    cells: Indices  # the same for the combinations of a level and an item
    firsts: Indices  # the first row of each level

    def by_language(self) -> "Factor":
        """With its first column of languages named `language`, so that roles share a table."""
        first = next(name for name in self.levels if name in LANGUAGE_COLUMNS)
        return self._replace(levels=self.levels.rename(columns={first: "language"}))


@dataclass(frozen=True)
class Scores:
    """A subject's score on each row, [case, row]. A row that it lacks has no weight."""

    values: Floats
    weights: Floats

    def __sub__(self, other: "Scores") -> "Scores":
        """On the rows that both have."""
        weights = np.minimum(self.weights, other.weights[::-1])
        return Scores(self.values - other.values[::-1], weights)

    def as_they_are(self) -> "Scores":
        return Scores(actual(self.values)[None], actual(self.weights)[None])

    def within(self, rows: Mask) -> "Scores":
        return Scores(self.values, self.weights * rows)

    def sums(self, codes: Indices, size: int) -> tuple[Floats, Floats]:
        """Of the weighted values and of the weights, [case, code]."""
        return totals(self.values * self.weights, codes, size), totals(self.weights, codes, size)


def totals(cases: Floats, codes: Indices, size: int) -> Floats:
    return np.array([np.bincount(codes, case, size) for case in cases], np.float64)


Measure = Callable[[Subject], Estimate]


@dataclass
class Panel:
    lines: pd.DataFrame  # sorted by model
    _scores: dict[str, dict[str, Scores]] = field(default_factory=dict)
    _weights: dict[str, Floats] = field(default_factory=dict)
    _factors: dict[tuple[str, ...], Factor] = field(default_factory=dict)

    def __post_init__(self) -> None:
        _, firsts, self.row_of_line = np.unique(
            self.lines["id"].cat.codes, return_index=True, return_inverse=True
        )
        self.rows = self.lines[_OF_A_ROW].iloc[firsts].reset_index(drop=True)
        self.design = DESIGNS[self.rows["design"].iloc[0]]
        self._item_codes = self._codes(["item_id"])
        self.items = self.factor("item_id")
        self.weights = self._row_weights()
        self.failed = (self.lines["status"] == "failed").to_numpy()
        self.unanswered = self.lines["status"].isin(UNANSWERED).to_numpy()
        places = self.lines.groupby("model", observed=True).indices
        self.lines_of = {str(model): slice(at[0], at[-1] + 1) for model, at in places.items()}
        self.replies = {model: self._replies(lines) for model, lines in self.lines_of.items()}
        # Those with a score. The analysis puts the best first.
        self.models = [model for model, own in self.replies.items() if own.weights.any()]

    def _row_weights(self) -> Floats:
        """Lines of 0.1.0 state none."""
        rows, items = self.rows[["config_rows", "config_items"]].iloc[0]
        languages = self.design.languages_for(rows // items)
        classes = self.factor("mismatch")
        weights = [self.design.weight(name, languages) for name in classes.levels["mismatch"]]
        stated = self.rows["weight"].to_numpy()
        return np.where(np.isnan(stated), np.array(weights)[classes.codes], stated)

    def _replies(self, lines: slice) -> Replies:
        rows = self.row_of_line[lines]
        return Replies(rows, self.weights[rows], self.failed[lines], self.unanswered[lines])

    @property
    def subjects(self) -> list[Subject]:
        return subjects_of(self.models)

    @cached_property
    def has_lost_replies(self) -> bool:
        return bool(self.failed.any() or self.unanswered.any())

    def factor(self, *columns: str) -> Factor:
        if columns not in self._factors:
            codes = self._codes(columns)
            firsts = np.unique(codes, return_index=True)[1]
            levels = self.rows[list(columns)].iloc[firsts].astype(object).reset_index(drop=True)
            cells = codes * (self._item_codes.max() + 1) + self._item_codes
            self._factors[columns] = Factor(levels, *map(_narrow, (codes, cells, firsts)))
        return self._factors[columns]

    def _codes(self, columns: Sequence[str]) -> Indices:
        if not columns:
            return np.zeros(len(self.rows), np.intp)
        groups = self.rows.groupby(list(columns), observed=True, dropna=False)
        return np.asarray(groups.ngroup(), np.intp)

    def where(self, column: str, value: object) -> Mask:
        return (self.rows[column] == value).to_numpy()

    def _line_values(self, metric: str) -> Floats:
        """NaN where a line has no such figure."""
        if metric == "best_case":
            return np.maximum(self._line_values("joint"), self.unanswered)
        if metric == "relaxed_language":
            # A reply with no word at all has no contamination, and fails all the same.
            contamination = self._line_values("contamination")
            slight = (contamination > 0) & (contamination <= RELAXED_CONTAMINATION)
            return np.maximum(self._line_values("language"), slight)
        if metric == "relaxed_joint":
            parts = ("semantic", "relaxed_language", "constraint")
            return np.asarray(np.prod([self._line_values(part) for part in parts], axis=0))
        values = self.lines[metric].to_numpy(np.float64)
        if metric.endswith("_tokens"):
            return values
        return np.where(self.unanswered, np.nan if metric == "contamination" else 0, values)

    def by_row(self, model: str, values: Floats | Mask, extremes: Sequence[Mask] = ()) -> Scores:
        """From a value for each line. `extremes` are its values if it were wrong, and right."""
        lines, own = self.lines_of[model], self.replies[model]
        weights = own.weights * ~np.isnan(values[lines])
        cases = Scores(np.nan_to_num(values[lines].astype(float))[None], weights[None])
        if extremes and self.has_lost_replies:
            asked = own.row_weights / np.bincount(own.rows)[own.rows]
            lost, own_values = own.failed | own.unanswered, cases.values[0]
            least, most = (np.where(lost, extreme[lines], own_values) for extreme in extremes)
            cases = Scores(np.stack([least, own_values, most]), np.stack([asked, weights, asked]))
        sums, weights = cases.sums(own.rows, len(self.rows))
        # Most metrics have the same weights, and a million of them are worth storing once.
        known = self._weights.setdefault(model, actual(weights)[None])
        return Scores(ratio(sums, weights), known if np.array_equal(known, weights) else weights)

    def add_metric(self, metric: str, values: Floats | Mask) -> None:
        wrong = np.zeros(len(values), bool)
        extremes = [wrong, ~wrong] if metric == "joint" else []
        self._scores[metric] = {m: self.by_row(m, values, extremes) for m in self.models}

    def of_models(self, metric: str) -> Mapping[str, Scores]:
        if metric not in self._scores:
            self.add_metric(metric, self._line_values(metric))
        return self._scores[metric]

    def scores(self, metric: str, subject: Subject) -> Scores:
        """Of a model or a pair. There are many pairs, so theirs have only the actual case."""
        models = self.of_models(metric)
        if not subject.versus:
            return models[subject.model]
        return models[subject.model].as_they_are() - models[subject.versus].as_they_are()

    def item_sums(self, scores: Scores, by: Factor) -> tuple[Floats, Floats]:
        """Of the weighted values and of the weights, [case, level, item]."""
        shape = len(by.levels), len(self.items.levels)
        sums, weights = scores.sums(by.cells, shape[0] * shape[1])
        return sums.reshape(-1, *shape), weights.reshape(-1, *shape)

    def means(self, scores: Scores, by: Factor) -> Estimate:
        return weighted_means(*self.item_sums(scores, by))

    def mean_score(self, metric: str, by: Factor) -> Measure:
        return lambda subject: self.means(self.scores(metric, subject), by)

    def estimate(self, measure: Measure, subject: Subject) -> Estimate:
        if subject.model == MEAN:
            return mean_of(measure(Subject(model)) for model in self.models)
        return measure(subject)

    def table(
        self,
        measure: Measure,
        levels: pd.DataFrame,
        subjects: Sequence[Subject] | None = None,
        *,
        is_rate: bool = False,
        **fixed: object,
    ) -> pd.DataFrame:
        """A row for each subject and level: by default the mean, each model and each pair."""
        subjects = [*self.subjects, *pairs_of(self.models)] if subjects is None else subjects

        pairs = self._pairs_with_equal_rows(subjects, str(fixed.get("metric")))
        figures: dict[Subject, Floats] = {}
        own: dict[str, Estimate] = {}

        def noted(subject: Subject, found: Estimate) -> Estimate:
            figures[subject] = found.figures()
            if pairs and not subject.versus:
                own[subject.model] = found.as_it_is()
            return found

        # The mean measures each model on its way.
        for subject in subjects:
            if subject not in figures and subject not in pairs:
                noted(subject, self.estimate(lambda one: noted(one, measure(one)), subject))
        if pairs:
            figures.update(zip(pairs, paired_figures(own, list(pairs)), strict=True))
        in_order = np.hstack([figures[subject] for subject in subjects])
        least, value, most, least_error, error, most_error, items = in_order
        columns = {
            name: np.repeat(np.array(names, object), len(levels))
            for name, names in zip(Subject._fields, zip(*subjects, strict=True), strict=True)
        }
        columns |= {name: np.full(len(value), fixed[name], object) for name in fixed}
        columns |= {str(name): np.tile(levels[name].to_numpy(), len(subjects)) for name in levels}
        is_own_rate = is_rate & (columns["versus"] == "")
        reach = student_t(items)
        low, high = np.where(
            is_own_rate,
            rate_interval(value, error, items),
            (value - reach * error, value + reach * error),
        )
        numbers = {"value": value, "low": low, "high": high, "error": error}
        columns |= {name: rounded(np.where(items > 0, numbers[name], np.nan)) for name in numbers}
        columns["items"] = items.astype(int)
        could_fall = (columns["low"] > 0) & (rounded(least - reach * least_error) <= 0)
        could_rise = (columns["high"] < 0) & (rounded(most + reach * most_error) >= 0)
        columns["fragile"] = (could_fall | could_rise) & ~is_own_rate
        return pd.DataFrame({k: pd.Series(v, dtype=v.dtype) for k, v in columns.items()})

    def _pairs_with_equal_rows(self, subjects: Sequence[Subject], metric: str) -> set[Subject]:
        """Such a pair needs no measuring: it is the difference of its models' own estimates."""
        if len(self.models) < 2 or Subject(self.models[0]) not in subjects:
            return set()
        scores = self.of_models(metric if metric in _ON_FEWER_ROWS else "joint")
        rows = {model: hash(actual(own.weights).tobytes()) for model, own in scores.items()}
        return {pair for pair in subjects if pair.versus and rows[pair.model] == rows[pair.versus]}

    def gaps(self, measure: Measure, names: Sequence[object], factor: str) -> pd.DataFrame:
        """Each level minus each other one. A finding calls none the highest without these."""
        ones, others = np.nonzero(~np.eye(len(names), dtype=bool))
        labels = np.array(names, object)

        def differences(subject: Subject) -> Estimate:
            found = measure(subject)
            return found[ones] - found[others]

        levels = pd.DataFrame({"level": labels[ones], "minus": labels[others]}, dtype=object)
        return self.table(differences, levels, self.subjects, factor=factor)


def _narrow(codes: Indices) -> Indices:
    """In the smallest type. There are dozens of factors, and there may be a million rows."""
    return codes.astype(np.min_scalar_type(codes.max()))


def rounded(values: Floats) -> Floats:
    """To six places, with no negative zero."""
    return np.asarray(np.round(values, 6) + 0.0)


def stacked(tables: Sequence[pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()
