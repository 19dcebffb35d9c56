"""A model's score on a config: the one piece of code behind every place that shows it.

A reply that was cut off or withheld counts against the model. A failed request is left out. Rows
count by their design's weight, and the samples of a row share it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import nan
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from triglot.answers.replies import STATUSES, UNANSWERED

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

CHECKS = ("semantic", "language", "constraint")
SHARES = ("joint", *CHECKS)


@dataclass(frozen=True)
class Replies:
    """One model's replies to one config. Each array has one entry for each reply."""

    rows: NDArray[np.intp]  # a number from 0, which is the same for the samples of a row
    row_weights: Floats
    failed: Mask
    unanswered: Mask  # truncated or withheld

    @cached_property
    def weights(self) -> Floats:
        """How much each reply counts. Use these for any mean over a part of the replies."""
        counted = ~self.failed
        samples = np.bincount(self.rows, counted)[self.rows]
        return np.asarray(self.row_weights * counted / np.maximum(samples, 1))

    def score(self, passed: ArrayLike) -> float:
        """From 0 to 1, or NaN if every request failed."""
        return _mean(np.where(self.unanswered, 0, passed), self.weights)

    def best_case(self, passed: ArrayLike) -> float:
        """The score if every truncated and withheld reply had passed."""
        return _mean(np.where(self.unanswered, 1, passed), self.weights)

    def mean_of_answers(self, values: ArrayLike) -> float:
        """For a measure that only an answer has, such as contamination."""
        return _mean(np.asarray(values), self.weights * ~self.unanswered)


def _mean(values: NDArray[Any], weights: Floats) -> float:
    counted = weights > 0
    return float(np.average(values[counted], weights=weights[counted])) if counted.any() else nan


@dataclass(frozen=True)
class Headline:
    scores: dict[str, float]  # SHARES, and contamination
    best_case: float  # of joint success
    statuses: Counter[str]  # of the replies
    rows: int  # that have a reply, whatever its status

    @property
    def joint(self) -> float:
        return self.scores["joint"]

    @classmethod
    def of(cls, numbers: Floats) -> "Headline":
        """From an array with the `numbers_of` each scored line."""
        row_numbers, weights, codes, *passed, contamination = numbers.T
        distinct, rows = np.unique(row_numbers, return_inverse=True)
        having = {name: codes == code for code, name in enumerate(STATUSES)}
        unanswered = np.any([having[name] for name in UNANSWERED], axis=0)
        replies = Replies(rows, weights, having["failed"], unanswered)
        scores = dict(zip(SHARES, map(replies.score, passed), strict=True))
        scores["contamination"] = replies.mean_of_answers(contamination)
        statuses = Counter({name: int(mask.sum()) for name, mask in having.items()})
        return cls(scores, replies.best_case(passed[0]), statuses, len(distinct))


def numbers_of(line: Mapping[str, Any], row_number: int) -> tuple[float, ...]:
    """All that the headline needs of a scored line."""
    return (
        row_number,
        line["weight"],
        STATUSES.index(line["status"]),
        *[line[name] or 0.0 for name in (*SHARES, "contamination")],
    )


def headline(lines: Iterable[Mapping[str, Any]]) -> Headline:
    """From the scored lines of one model and config. There must be at least one."""
    rows: dict[str, int] = {}
    numbers = [numbers_of(line, rows.setdefault(line["id"], len(rows))) for line in lines]
    return Headline.of(np.array(numbers))
