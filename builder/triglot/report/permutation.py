"""Whether a role's language moves the score, by shuffling its languages within each item.

Rows that are missing, or that a balanced design leaves out, tie a role's language to the item, to
the other roles and to the mismatch class. So what those explain stays in place, as does the pattern
of missing rows, and only the rest is shuffled (after Freedman and Lane).
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from triglot.dataset.designs import Indices
from triglot.evaluation.headline import Floats
from triglot.report.estimates import ratio

DRAWS = 2000
_MOST_CLUSTERS = 200  # further items are taken in groups, which keeps time and memory small
_MOST_SWEEPS = 200
_SETTLED = 1e-7


def residuals(values: Floats, weights: Floats, factors: Sequence[Indices]) -> Floats:
    """What is left after the best sum of one effect for each level of each factor."""
    sizes = [np.bincount(codes, weights) for codes in factors]
    for _ in range(_MOST_SWEEPS):
        moved = 0.0
        for codes, size in zip(factors, sizes, strict=True):
            means = ratio(np.bincount(codes, values * weights), size)
            values, moved = values - means[codes], max(moved, np.abs(means).max())
        if moved < _SETTLED:
            break
    return values


def _clusters(by_item: Floats) -> Floats:
    """From [..., item]."""
    items = by_item.shape[-1]
    return np.add.reduceat(by_item, np.arange(0, items, -(-items // _MOST_CLUSTERS)), axis=-1)


def range_test(by_cell: Floats) -> tuple[float, float]:
    """The p-value of the highest level minus the lowest, and the range to expect by chance.

    `by_cell` is four sums, each [level, item]: of the weighted scores, of the part of them that
    no other factor explains, of the weights, and of the squared weights.
    """
    sums, unexplained, sizes, squares = _clusters(by_cell)
    noise, size = _noise(sizes, squares), sizes.sum(axis=1)
    sources = _shuffles((sizes > 0).tobytes(), len(sizes))
    in_units = ratio(unexplained, noise).ravel()
    moved = np.transpose([in_units.take(s) @ n for s, n in zip(sources, noise, strict=True)])
    shuffled = np.ptp((moved + (sums - unexplained).sum(axis=1)) / size, axis=1)
    as_wide = (shuffled >= np.ptp(sums.sum(axis=1) / size) - _SETTLED).sum()
    return (1 + as_wide) / (1 + DRAWS), float(shuffled.mean())


def _noise(sizes: Floats, squares: Floats) -> Floats:
    """How far chance moves each cell's sum from its item's mean, from its weights' sum and squares.

    Cells of unlike size can change places only in these units.
    """
    share, elsewhere = sizes / sizes.sum(axis=0), squares.sum(axis=0) - squares
    return np.asarray(np.sqrt(squares * (1 - share) ** 2 + elsewhere * share**2))


@lru_cache(maxsize=1)  # most models have every cell
def _shuffles(has_rows: bytes, levels: int) -> NDArray[np.int32]:
    """The cell that takes each cell's place, [level, draw, item]. Empty cells take no part."""
    present = np.frombuffer(has_rows, bool).reshape(levels, -1)
    rng = np.random.default_rng(0)
    cells = np.arange(present.size, dtype=np.int32).reshape(present.shape)
    sources = np.tile(cells, (DRAWS, 1, 1))
    for pattern in np.unique(present.T, axis=0):
        rows, items = np.ix_(pattern, (pattern == present.T).all(axis=1))
        sources[:, rows, items] = rng.permuted(sources[:, rows, items], axis=1)
    return np.ascontiguousarray(sources.swapaxes(0, 1))


def range_of_errors(influence: Floats) -> float:
    """What the highest error of the levels minus the lowest stays under, 95 times in 100."""
    clusters = _clusters(influence)
    return float(np.quantile(np.ptp(clusters @ _signs(clusters.shape[1]), axis=0), 0.95))


@lru_cache(maxsize=1)
def _signs(clusters: int) -> Floats:
    return np.random.default_rng(0).choice([-1.0, 1.0], (clusters, DRAWS))
