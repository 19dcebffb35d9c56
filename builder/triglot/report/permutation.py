"""Whether a role's language moves the score, by flipping each item's evidence at random.

Rows that are missing, or that a balanced design leaves out, tie a role's language to the item, to
the other roles and to the mismatch class. So what those explain stays in place, and only the sign
of the rest is flipped, item by item (a wild cluster bootstrap).
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from triglot.dataset.designs import Indices
from triglot.evaluation.headline import Floats
from triglot.report.estimates import FEWEST_ITEMS, ratio

FLIPS = 2000
_MOST_CLUSTERS = 500  # further items are flipped in groups, which keeps the memory small
_MOST_SWEEPS = 200
_SETTLED = 1e-7


def residuals(values: Floats, weights: Floats, factors: Sequence[Indices]) -> Floats:
    """What is left after the best sum of one effect for each level of each factor."""
    sizes = [np.bincount(codes, weights) for codes in factors]
    for _ in range(_MOST_SWEEPS):
        moved = 0.0
        for codes, size in zip(factors, sizes, strict=True):
            means = ratio(np.bincount(codes, values * weights), size)  # type: ignore[arg-type]
            values, moved = values - means[codes], max(moved, np.abs(means).max())
        if moved < _SETTLED:
            break
    return values


@lru_cache(maxsize=4)
def _signs(clusters: int) -> Floats:
    return np.random.default_rng(0).choice([-1.0, 1.0], (clusters, FLIPS))


def flipped(by_item: Floats) -> Floats:
    """Sums [level, flip], from [level, item]."""
    items = by_item.shape[1]
    clusters = np.add.reduceat(by_item, np.arange(0, items, -(-items // _MOST_CLUSTERS)), axis=1)
    return np.asarray(clusters @ _signs(clusters.shape[1]))


def range_test(means: Floats, unexplained: Floats) -> tuple[float, float]:
    """The p-value of the highest mean minus the lowest, and the range to expect by chance.

    `unexplained` is [level, item]: each item's part in the means that no other factor explains.
    """
    explained = means - unexplained.sum(axis=1)
    ranges = np.ptp(explained[:, None] + flipped(unexplained), axis=0)
    as_wide = (ranges >= np.ptp(means) - _SETTLED).sum()
    can_be_tested = unexplained.shape[1] >= FEWEST_ITEMS
    return (1 + as_wide) / (1 + FLIPS) if can_be_tested else np.nan, float(ranges.mean())
