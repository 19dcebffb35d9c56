"""Figures and their intervals. The item is the unit, since its rows are correlated.

An estimate keeps each item's influence: how far that item pulls the figure. Differences and means
of estimates combine these item by item, so they are paired, and nothing is drawn at random.

Arrays have a first axis of cases. It holds the data as they are, either alone or between two
extremes: every failed, cut-off and withheld reply was wrong, and every one was right.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from triglot.dataset.designs import Indices
from triglot.evaluation.headline import Floats

FEWEST_ITEMS = 5  # for an interval, a test or a finding
NORMAL_95 = NormalDist().inv_cdf(0.975)


def actual(cases: NDArray[Any]) -> Any:
    """The case of the data as they are."""
    return cases[len(cases) // 2]


def ratio(above: NDArray[Any], below: NDArray[Any]) -> Floats:
    """0 where there is nothing to divide by."""
    return np.asarray(above / np.where(below > 0, below, np.inf))


@dataclass(frozen=True)
class Estimate:
    """A figure at each level of a factor."""

    value: Floats  # [case, level]
    influence: Floats  # [case, level, item]
    items: Indices  # how many stand behind each level; 0 where it has no figure

    def __sub__(self, other: "Estimate") -> "Estimate":
        """A difference is lowest where the other is highest, so the other's cases are reversed."""
        return Estimate(
            self.value - other.value[::-1],
            self.influence - other.influence[::-1],
            np.minimum(self.items, other.items),
        )

    def __getitem__(self, levels: Indices) -> "Estimate":
        return Estimate(self.value[:, levels], self.influence[:, levels], self.items[levels])

    def pooled(self) -> "Estimate":
        """One level: the plain mean of those that have a figure."""
        present = (self.items > 0) * 1.0
        shares = ratio(present, present.sum())[None]
        return Estimate(self.value @ shares.T, shares @ self.influence, self.items.max()[None])

    def as_it_is(self) -> "Estimate":
        return Estimate(actual(self.value)[None], actual(self.influence)[None], self.items)

    def figures(self) -> Floats:
        """The least, actual and greatest value, their errors, and the items: [7, level]."""
        errors = _error(np.einsum("cli,cli->cl", self.influence, self.influence), self.items)
        cases = [0, len(self.value) // 2, -1]
        return np.vstack([self.value[cases], errors[cases], self.items])


def _error(squares: Floats, items: Indices) -> Floats:
    """The standard error, clustered by item, from the sum of the squared influences."""
    return np.asarray(np.sqrt(squares * items / np.maximum(items - 1, 1)))


def paired_figures(own: Mapping[str, Estimate], pairs: Sequence[tuple[str, str]]) -> Floats:
    """The `figures` of one estimate minus another, for all pairs at once: [pair, 7, level]."""
    places = {name: place for place, name in enumerate(own)}
    ones, others = np.array([[places[name] for name in pair] for pair in pairs]).T
    values = np.array([actual(one.value) for one in own.values()])
    items = np.array([one.items for one in own.values()])[ones]
    influence = np.stack([actual(one.influence) for one in own.values()], axis=1)
    products = (influence @ influence.swapaxes(1, 2)).T  # [estimate, estimate, level]
    squares = products[ones, ones] + products[others, others] - 2 * products[ones, others]
    value, error = values[ones] - values[others], _error(np.maximum(squares, 0), items)
    return np.stack([*[value] * 3, *[error] * 3, items], axis=1)


def mean_of(estimates: Iterable[Estimate]) -> Estimate:
    """A level that one of them lacks has no mean, as it would be a mean of other models."""
    total, count = next(rest := iter(estimates)), 1
    for one in rest:
        items = np.minimum(total.items, one.items)
        total = Estimate(total.value + one.value, total.influence + one.influence, items)
        count += 1
    return Estimate(total.value / count, total.influence / count, total.items)


def joined(estimates: Sequence[Estimate]) -> Estimate:
    """All their levels, in order."""
    return Estimate(
        np.concatenate([one.value for one in estimates], axis=1),
        np.concatenate([one.influence for one in estimates], axis=1),
        np.concatenate([one.items for one in estimates]),
    )


def weighted_means(sums: Floats, weights: Floats) -> Estimate:
    """From each item's weighted sum of scores and its sum of weights: [case, level, item]."""
    scale = ratio(np.ones(1), weights.sum(axis=2))
    value = sums.sum(axis=2) * scale
    influence = (sums - value[..., None] * weights) * scale[..., None]
    return Estimate(value, influence, np.count_nonzero(actual(weights), axis=1))


def student_t(items: Indices) -> Floats:
    """How many standard errors a 95% interval reaches, by the Cornish-Fisher series."""
    freedom = np.where(items >= FEWEST_ITEMS, items - 1, np.nan)
    z = NORMAL_95
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return np.asarray(z + sum(term / freedom**power for power, term in enumerate(terms, 1)))


def rate_interval(rate: Floats, error: Floats, items: Indices) -> tuple[Floats, Floats]:
    """Wilson's, for as many independent trials as would give this standard error.

    It stays within 0 and 1. At 0 and 1 there is no error to go by, so each item is one trial.
    """
    variance = np.maximum(rate * (1 - rate), 0)
    per_trial = np.where(variance > 1e-12, ratio(error**2, variance), 1 / np.maximum(items, 1))
    pull = student_t(items) ** 2 * per_trial
    centre, reach = rate + pull / 2, np.sqrt(pull * variance + pull**2 / 4)
    return (centre - reach) / (1 + pull), (centre + reach) / (1 + pull)
