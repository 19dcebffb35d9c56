"""The rows of one config on which its models are compared."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from triglot.report.bootstrap import Estimates, ratio, resample_counts
from triglot.report.lines import Factor, Floats, Indices, Lines, Mask

MEAN = "mean of models"


def design_weights(lines: Lines) -> Floats:
    """What makes each mismatch class count as much as in the full cross. Their mean is 1."""
    if lines.first("design") != "balanced":
        return np.ones(len(lines))
    # An item has, for each response language, one row of each class and four of `full`.
    rows_per_item = lines.first("config_rows") // lines.first("config_items")
    languages = max(3, rows_per_item // 8)
    full_rows = rows_per_item / languages - 4
    stands_for = np.full(len(lines), languages - 1.0)
    stands_for[lines.where("mismatch", "none")] = 1
    stands_for[lines.where("mismatch", "full")] = (languages - 1) * (languages - 2) / full_rows
    return np.asarray(stands_for * rows_per_item / languages**3)


@dataclass(frozen=True)
class Panel:
    """Models by rows, with no gaps."""

    lines: Lines
    compared: list[str]
    cells: Indices  # [model, row], into `lines`
    whole_items: bool

    @cached_property
    def models(self) -> list[str]:
        return [MEAN, *self.compared] if len(self.compared) > 1 else self.compared

    @cached_property
    def rows(self) -> Lines:
        return self.lines[self.cells[0]]

    @cached_property
    def items(self) -> Factor:
        return self.rows.factor("item_id")

    @cached_property
    def weights(self) -> Floats:
        return design_weights(self.rows)

    @cached_property
    def counts(self) -> Floats:
        return resample_counts(len(self.items.levels))

    def with_mean(self, by_model: Floats) -> Floats:
        """One entry for each of `models`, from one for each of `compared`."""
        if len(by_model) == 1:
            return by_model
        return np.concatenate([by_model.mean(axis=0, keepdims=True), by_model])

    def scores(self, metric: str) -> Floats:
        """[model, row]"""
        return self.with_mean(self.lines.numbers(metric)[self.cells])

    def item_sums(
        self, scores: Floats, by: Factor, share: Mask | Floats | bool = True
    ) -> tuple[Floats, Floats]:
        """Weighted sums [series, level, item], and their weights [level, item]."""
        shape = len(by.levels), len(self.items.levels)
        cell, weights = by.codes * shape[1] + self.items.codes, self.weights * share
        sums = np.stack(
            [np.bincount(cell, weights * row, np.prod(shape)) for row in (*scores, 1.0)]
        ).reshape(-1, *shape)
        return sums[:-1].astype(np.float64), sums[-1].astype(np.float64)

    def redrawn(self, sums: Floats) -> Floats:
        """Totals over the items, [..., draw], from [..., item]."""
        return (sums.reshape(-1, sums.shape[-1]) @ self.counts).reshape(*sums.shape[:-1], -1)

    def means(self, scores: Floats, by: Factor, share: Mask | Floats | bool = True) -> Estimates:
        sums, weights = self.item_sums(scores, by, share)
        draws = ratio(self.redrawn(sums), self.redrawn(weights))
        return Estimates(self.models, by.levels, draws, (weights > 0).sum(axis=1))


def make_panel(lines: Lines) -> Panel | None:
    """Takes the items complete for all models.

    One lost row in a hundred leaves hardly any complete item in a large config, and a filtered run
    has none. So where whole items hold under half of the rows scored for all, it takes those rows.
    """
    lines = lines[lines.where("status", "ok")]
    if not len(lines):
        return None
    models, ids = lines.factor("model"), lines.factor("id")
    cells = np.full((len(models.levels), len(ids.levels)), -1, np.intp)
    cells[models.codes, ids.codes] = np.arange(len(lines))
    cells = cells[:, (cells >= 0).all(axis=0)]
    if not cells.size:
        return None
    item = lines[cells[0]].factor("item_id").codes
    whole = np.bincount(item)[item] * lines.first("config_items") == lines.first("config_rows")
    enough = bool(whole.mean() >= 0.5)
    return Panel(lines, models.values("model"), cells[:, whole] if enough else cells, enough)
