"""Intervals that take the item as the unit, since its rows are correlated."""

from dataclasses import dataclass, replace
from functools import cache
from statistics import NormalDist

import numpy as np

from triglot.report.lines import Floats, Indices, Record

RESAMPLES = 2000
SEED = 0
FEWEST_ITEMS = 5  # for an interval, a test or a finding


def resample_counts(items: int) -> Floats:
    """How often each item is drawn, [item, draw]. Draw 0 is the data as they are."""
    drawn = np.random.default_rng(SEED).multinomial(items, np.full(items, 1 / items), RESAMPLES)
    return np.vstack([np.ones(items), drawn]).T


def ratio(above: Floats, below: Floats) -> Floats:
    """NaN where nothing was drawn."""
    return above / np.where(below > 0, below, np.nan)


def number(value: float) -> float | None:
    return None if np.isnan(value) else round(float(value), 6) + 0.0


@cache
def _tail(items: int) -> float:
    """The share of draws outside each end of Hesterberg's expanded percentile interval.

    A plain 2.5% makes intervals too narrow for a few dozen items.
    """
    if items < FEWEST_ITEMS:
        return 0.0
    z, freedom = NormalDist().inv_cdf(0.975), items - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return NormalDist().cdf(-t * (items / freedom) ** 0.5)


@dataclass(frozen=True)
class Estimates:
    """A figure for each model at each level of a factor, in every draw of the items."""

    models: list[str]
    levels: list[Record]
    draws: Floats  # [model, level, draw]
    items: Indices  # how many stand behind each level

    def differences(self, name: str) -> "Estimates":
        """Each level less each later one that differs from it in `name` alone, paired by draw."""
        pairs = [
            (first, second)
            for second, other in enumerate(self.levels)
            for first, one in enumerate(self.levels[:second])
            if one | {name: other[name]} == other
        ]
        ones, others = np.array(pairs, np.intp).reshape(-1, 2).T
        return replace(
            self,
            levels=[self.levels[a] | {"minus": self.levels[b][name]} for a, b in pairs],
            draws=self.draws[:, ones] - self.draws[:, others],
            items=np.minimum(self.items[ones], self.items[others]),
        )

    def records(self, **fixed: object) -> list[Record]:
        ordered = np.sort(self.draws[..., 1:])  # NaN sorts last
        last = np.maximum((~np.isnan(ordered)).sum(axis=-1) - 1, 0)
        cut = (last * np.array([_tail(items) for items in self.items.tolist()])).astype(np.intp)
        ends = np.take_along_axis(ordered, np.stack([cut, last - cut], axis=-1), axis=-1)
        ends[:, self.items < FEWEST_ITEMS] = np.nan
        return [
            {"model": model, **fixed, **level}
            | {"value": number(value), "low": number(low), "high": number(high), "items": items}
            for model, values, bounds in zip(self.models, self.draws[..., 0], ends, strict=True)
            for level, value, (low, high), items in zip(
                self.levels, values.tolist(), bounds.tolist(), self.items.tolist(), strict=True
            )
            if items
        ]


def spread_interval(draws: Floats, items: int) -> tuple[Floats, Floats]:
    """Bounds for each model's highest less lowest level.

    Noise widens a range, so percentiles of the range would never hold 0. These bounds rest on the
    range of the errors instead, by which the range can be off at most.
    """
    errors = np.nan_to_num(draws[..., 1:] - draws[..., :1])
    margin = np.quantile(np.ptp(errors, axis=1), 1 - 2 * _tail(items), axis=1)
    margin = margin if items >= FEWEST_ITEMS else margin * np.nan
    spread = np.ptp(draws[..., 0], axis=1)
    return np.maximum(spread - margin, 0), np.minimum(spread + margin, 1)
