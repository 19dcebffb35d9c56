"""Whether a role's language moves the score, by shuffling its languages within each item.

Rows that are missing, or that a balanced design leaves out, tie a role's language to the item, to
the other roles and to the mismatch class. So what those explain stays in place, as does the pattern
of missing rows, and only the rest is shuffled (after Freedman and Lane).
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from triglot.report.bootstrap import FEWEST_ITEMS, RESAMPLES, SEED, ratio
from triglot.report.lines import Floats, Indices, Mask

_ROUNDING = 1e-9


def spread_test(
    scores: Floats, weights: Floats, level: Indices, item: Indices, others: Sequence[Indices]
) -> tuple[Floats, Floats]:
    """For each model: the p-value of its highest less lowest level, and the mean shuffled range.

    `scores` is [model, row], and the rest are by row. The p-value is NaN where too few items have
    both successes and failures.
    """
    level, item = (np.unique(codes, return_inverse=True)[1] for codes in (level, item))
    shape = item.max() + 1, level.max() + 1

    def by_cell(series: Floats) -> Floats:
        """Weighted sums [item, level, series]."""
        cell = item * shape[1] + level
        sums = [np.bincount(cell, weights * row, np.prod(shape)) for row in series]
        return np.stack(sums, axis=-1, dtype=np.float64).reshape(*shape, -1)

    def within_item(row: Floats | Mask) -> Floats:
        means = np.bincount(item, weights * row) / np.bincount(item, weights)
        return np.asarray(row - means[item])

    centred = np.stack([within_item(row) for row in scores])
    known = np.stack([within_item(codes == code) for codes in others for code in np.unique(codes)])
    weighted = known * weights
    effects = np.linalg.lstsq(weighted @ known.T, weighted @ centred.T, rcond=_ROUNDING)[0]
    unexplained = by_cell(centred - effects.T @ known)

    sizes, squares = np.moveaxis(by_cell(np.stack([np.ones(len(weights)), weights])), -1, 0)
    noise = _noise(sizes, squares)
    standard = np.nan_to_num(ratio(unexplained, noise[..., None]))
    moves = _moves(sizes > 0)
    moved = [
        (moves == to) @ (standard * noise[:, to, None, None]).reshape(-1, len(scores))
        for to in range(shape[1])
    ]
    sums, size = by_cell(scores).sum(axis=0), sizes.sum(axis=0)[:, None]
    shuffled = np.ptp((np.stack(moved, axis=1) + sums - unexplained.sum(axis=0)) / size, axis=1)
    as_wide = (shuffled >= np.ptp(sums / size, axis=0) - _ROUNDING).sum(axis=0)
    varied = (by_cell(np.abs(centred)).sum(axis=1) > _ROUNDING).sum(axis=0)
    p = np.where(varied >= FEWEST_ITEMS, (1 + as_wide) / (1 + RESAMPLES), np.nan)
    return p, shuffled.mean(axis=0)


def _noise(sizes: Floats, squares: Floats) -> Floats:
    """How far chance moves each cell's sum from its item's mean, from its weights' sum and squares.

    Cells of unlike size can change places only in these units.
    """
    share = sizes / sizes.sum(axis=1, keepdims=True)
    elsewhere = squares.sum(axis=1, keepdims=True) - squares
    return np.asarray(np.sqrt(squares * (1 - share) ** 2 + elsewhere * share**2))


def _moves(present: Mask) -> NDArray[np.int16]:
    """The level that each cell goes to, [draw, cell]. Only cells that have rows take part."""
    rng = np.random.default_rng(SEED)
    moves = np.full((RESAMPLES, *present.shape), -1, np.int16)
    for pattern in np.unique(present, axis=0):
        items, levels = np.flatnonzero((present == pattern).all(axis=1)), np.flatnonzero(pattern)
        unmoved = np.broadcast_to(levels.astype(np.int16), (RESAMPLES, len(items), len(levels)))
        moves[:, items[:, None], levels] = rng.permuted(unmoved, axis=2)
    return moves.reshape(RESAMPLES, -1)
