"""Maximal marginal relevance: shots that are like the test text, and unlike each other."""

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.floating]

CANDIDATES = 20
RELEVANCE_WEIGHT = 0.5
_SIMILARITIES_AT_ONCE = 8_000_000


def select_shots(queries: Vectors, pool: Vectors, count: int) -> NDArray[np.intp]:
    """For each query, `count` rows of the pool in the order of picking."""
    lengths = np.sqrt(np.einsum("nd,nd->n", pool, pool)).clip(min=1e-30)
    candidates = min(max(CANDIDATES, count), len(pool))
    step = min(256, max(1, _SIMILARITIES_AT_ONCE // len(pool)))
    picks = []
    for start in range(0, len(queries), step):
        batch = queries[start : start + step]
        nearness = batch @ pool.T
        nearness /= lengths
        nearest = np.sort(np.argpartition(nearness, -candidates)[:, -candidates:])
        order = _pick(_unit(batch), _unit(pool[nearest]), count)
        picks.append(np.take_along_axis(nearest, order, axis=1))
    return np.concatenate(picks)


def _unit(vectors: Vectors) -> NDArray[np.float64]:
    wide = vectors.astype(np.float64)
    wide /= np.sqrt(np.einsum("...d,...d->...", wide, wide)).clip(min=1e-30)[..., None]
    return wide


def _pick(queries: Vectors, candidates: Vectors, count: int) -> NDArray[np.intp]:
    rows = np.arange(len(queries))
    relevance = np.einsum("qcd,qd->qc", candidates, queries)
    redundancy = np.full_like(relevance, -np.inf)
    picks = [relevance.argmax(axis=1)]
    while len(picks) < count:
        likeness = np.einsum("qcd,qd->qc", candidates, candidates[rows, picks[-1]])
        redundancy = np.maximum(redundancy, likeness)
        redundancy[rows, picks[-1]] = np.inf
        merit = RELEVANCE_WEIGHT * relevance - (1 - RELEVANCE_WEIGHT) * redundancy
        picks.append(merit.argmax(axis=1))
    return np.stack(picks, axis=1)
