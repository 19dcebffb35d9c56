"""Figures laid out in rows and columns, which the page, LaTeX and the plots all draw."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from triglot.dataset.designs import Indices
from triglot.evaluation.headline import Floats
from triglot.report import phrasing
from triglot.report.analysis import Analysis
from triglot.report.costs import ALL
from triglot.report.panel import MEAN, Subject

# A rate is good when high, a loss is bad when above zero, and a gain is good when above zero.
Kind = Literal["rate", "loss", "gain", "range", "count", "tokens", "text"]
EACH = object()  # in a view's `where`: every level but `all`
EVERY_MODEL = Subject("")  # of a grid whose rows or columns are the models
CLEAR, FRAGILE = 1, 2  # marks of a difference

_DEEPEST_SHADE = 9
_SHADED_POINTS = 25  # a scale spans at least these, so that it does not inflate noise


class View(NamedTuple):
    """A cut through one table. With two or more keys for the rows, the first groups them."""

    title: str
    kind: Kind
    table: str
    rows: Sequence[str]
    columns: Sequence[str]
    where: Mapping[str, object] = {}  # a value, a tuple of values, or EACH


class Heading(NamedTuple):
    group: str
    label: str
    key: str  # the value behind the label, as typed


class Cell(NamedTuple):
    text: str
    detail: str = ""
    shade: int = 0  # positive is blue and good, negative is red
    mark: int = 0


@dataclass(frozen=True)
class Grid:
    title: str
    kind: Kind
    table: str  # the CSV file that holds its figures
    rows: list[Heading]
    columns: list[Heading]
    # For each subject, [row, column, (value, low, high, shade, mark)], in percent or points.
    numbers: Mapping[Subject, Floats]
    details: Mapping[Subject, list[str]] = field(default_factory=dict)  # in place of intervals
    scale: tuple[float, float] = (0, 100)  # the rates of the palest and the deepest shade
    texts: Sequence[Sequence[str]] = ()  # in place of numbers

    @property
    def is_of_every_model(self) -> bool:
        return not self.numbers or EVERY_MODEL in self.numbers

    def first_subject(self) -> Subject:
        return next(iter(self.numbers), EVERY_MODEL)

    def body(self, subject: Subject) -> Iterator[tuple[Heading, list[Cell]]]:
        if self.texts:
            yield from zip(self.rows, ([*map(Cell, row)] for row in self.texts), strict=True)
            return
        details = iter(self.details.get(subject, ()))
        for heading, row in zip(self.rows, self.numbers[subject].tolist(), strict=True):
            yield heading, [self._cell(next(details, ""), *numbers) for numbers in row]

    def _cell(self, detail: str, value: float, low: float, high: float, *look: float) -> Cell:
        if np.isnan(value):
            return Cell("")
        if self.kind == "count":
            return Cell(f"{value:,.0f}", "", *map(int, look))
        if not (detail or np.isnan(low) or low == high == 0):
            detail = f"{phrasing.tenths(low)} to {phrasing.tenths(high)}"
        return Cell(phrasing.tenths(value), detail, *map(int, look))


def pivot(view: View, analysis: Analysis) -> Grid | None:
    """None where the design or the data do not allow the view."""
    if (frame := _chosen(view, analysis)) is None:
        return None
    is_of_every_model = "model" in (*view.rows, *view.columns)
    (row, rows), (column, columns) = (_axis(frame, keys) for keys in (view.rows, view.columns))
    owner, owners = _combinations(frame, () if is_of_every_model else Subject._fields)
    subjects = [Subject(*names) if names else EVERY_MODEL for names in owners]
    looks, scale = _looks(view.kind, frame)
    numbers = np.full((len(subjects), len(rows), len(columns), 5), np.nan)
    numbers[..., 0] = 0 if view.kind == "count" else np.nan
    numbers[..., 3:] = 0
    numbers[owner, row, column] = looks
    details = np.full(numbers.shape[:-1], "", object)
    if view.kind == "range":
        details[owner, row, column] = [
            phrasing.p_value(None) if np.isnan(p) else f"{phrasing.p_value(p)}; noise {noise:.1f}"
            for p, noise in zip(frame["p"], 100 * frame["by_chance"], strict=True)
        ]
    worded = {
        s: details[n].ravel().tolist() for n, s in enumerate(subjects) if view.kind == "range"
    }
    by_subject = dict(zip(subjects, numbers, strict=True))
    return Grid(view.title, view.kind, view.table, rows, columns, by_subject, worded, scale)


def _chosen(view: View, analysis: Analysis) -> pd.DataFrame | None:
    if (frame := analysis.frames.get(view.table)) is None:
        return None
    frame = frame if "versus" in frame else frame.assign(versus="")
    # Baselines stand among the models of a table, but no table is of a baseline.
    is_of_every_model = "model" in (*view.rows, *view.columns)
    where = {"versus": ""} if is_of_every_model else {"model": (MEAN, *analysis.models)}
    kept = frame["value"].notna().to_numpy().copy()
    for name, wanted in (where | dict(view.where)).items():
        values = frame[name].to_numpy()
        if isinstance(wanted, tuple):
            kept &= frame[name].isin(wanted).to_numpy()
        else:
            kept &= values != ALL if wanted is EACH else values == wanted
    ranks = {model: rank for rank, model in enumerate([MEAN, *analysis.models])}
    frame = frame[kept]
    for baseline in frame["model"].unique():
        ranks.setdefault(baseline, len(ranks))
    return frame.assign(rank=frame["model"].map(ranks)) if len(frame) else None


def _combinations(
    frame: pd.DataFrame, keys: Sequence[str]
) -> tuple[Indices, list[tuple[Any, ...]]]:
    """Each row's combination of values, and those combinations: models by rank, others as met."""
    codes = np.zeros(len(frame), np.intp)
    for key in keys:
        values = frame[key].to_numpy()
        of_key = frame["rank"].to_numpy(np.intp) if key == "model" else pd.factorize(values)[0]
        codes = codes * (of_key.max() + 1) + of_key
    _, firsts, codes = np.unique(codes, return_index=True, return_inverse=True)
    columns = [frame[key].to_numpy()[firsts].tolist() for key in keys]
    return codes, list(zip(*columns, strict=True)) or [()]


def _axis(frame: pd.DataFrame, keys: Sequence[str]) -> tuple[Indices, list[Heading]]:
    codes, levels = _combinations(frame, keys)
    headings = []
    for values in levels:
        # `minus` holds a value of the key before it, or else a model.
        kinds = ["model", *keys]
        labels = [
            f"minus {phrasing.name(before, value)}"
            if key == "minus"
            else phrasing.label(key, value)
            for before, key, value in zip(kinds, keys, values, strict=False)
        ]
        group = labels.pop(0) if len(labels) > 1 else ""
        headings.append(Heading(group, " ".join(labels), str(values[-1]) if values else ""))
    return codes, headings


def _looks(kind: Kind, frame: pd.DataFrame) -> tuple[Floats, tuple[float, float]]:
    """The five numbers of each row's cell, and the scale of rates that all subjects share."""
    figures = frame.reindex(columns=["value", "low", "high"]).to_numpy(np.float64)
    value, low, high = figures.T
    is_clear = frame["p"].to_numpy() < 0.05 if kind == "range" else (low > 0) | (high < 0)
    is_fragile = frame.reindex(columns=["fragile"])["fragile"].eq(True).to_numpy()
    is_difference = (frame["versus"] != "").to_numpy() | (kind in ("loss", "gain", "range"))
    mark = np.where(is_fragile, FRAGILE, CLEAR) * (is_clear & is_difference)
    figures = _to_tenths(figures * (1 if kind in ("count", "tokens") else 100))
    metrics = frame.reindex(columns=["metric"])["metric"]
    # Its parts would stretch the scale of joint success, and contamination is good when low.
    is_joint = metrics.isin(["joint", "best_case", "relaxed_joint"]).to_numpy()
    is_shaded = (is_joint | is_difference | ~is_joint.any()) & (
        metrics != "contamination"
    ).to_numpy()
    rates = figures[is_shaded & ~is_difference, 0]
    scale = _scale(rates if len(rates) and kind == "rate" else np.zeros(1))
    good = 1 if kind in ("rate", "gain") else -1
    depth = np.where(
        is_difference,
        good * figures[:, 0] / _SHADED_POINTS,
        (figures[:, 0] - scale[0]) / (scale[1] - scale[0]),
    )
    # A difference that may be chance stays pale.
    depth = np.where(is_difference & ~is_clear, np.clip(depth, -0.2, 0.2), depth)
    if kind in ("count", "tokens"):
        depth = -value / value.max() * 0.7 if kind == "count" else np.zeros(len(value))
    shade = np.round(_DEEPEST_SHADE * np.clip(depth, -1, 1)) * is_shaded
    return np.column_stack([figures, shade, mark]) + 0.0, scale


def _to_tenths(figures: Floats) -> Floats:
    """Halves are rounded as Python does it, not NumPy, so that sentences and tables agree."""
    result = np.round(figures, 1)
    halves = np.abs(10 * figures % 1 - 0.5) < 1e-6
    result[halves] = [round(figure, 1) for figure in figures[halves].tolist()]
    return result


def _scale(rates: Floats) -> tuple[float, float]:
    low = min(5 * np.floor(rates.min() / 5), 100 - _SHADED_POINTS)
    return float(low), float(max(5 * np.ceil(rates.max() / 5), low + _SHADED_POINTS))


def listing(
    title: str, table: str, analysis: Analysis, names: Sequence[str], columns: Mapping[str, str]
) -> Grid | None:
    """A table's records as they are. A heading that ends in % is that of a share."""

    def text(value: object, heading: str) -> str:
        if isinstance(value, str) or value is None:
            return value or "–"
        assert isinstance(value, int | float)
        if heading.endswith("%"):
            return phrasing.hundredths(value)
        return f"{value:,.1f}".removesuffix(".0")

    ranks = {model: rank for rank, model in enumerate(analysis.models)}
    records = sorted(
        analysis.select(table), key=lambda r: ranks.get(r.get("model", ""), len(ranks))
    )
    rows = [
        Heading("", ", ".join(phrasing.label(key, record[key]) for key in names), record[names[0]])
        for record in records
    ]
    texts = [[text(record[key], columns[key]) for key in columns] for record in records]
    headings = [Heading("", heading, "") for heading in columns.values()]
    return Grid(title, "text", table, rows, headings, {}, texts=texts) if records else None
