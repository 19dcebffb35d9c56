"""A reply as the numbers that both harnesses average."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from triglot.answers.replies import status
from triglot.evaluation.scoring import Scorer

METRICS = ("joint", "semantic", "language", "constraint", "contamination")
UNSCORED = ("failed", "truncated", "withheld")


class Marks(NamedTuple):
    values: dict[str, float]  # all of UNSCORED, and METRICS if the reply can be scored
    reason: str


def mark(
    scorer: Scorer,
    row: Mapping[str, Any],
    text: str | None,
    error: object = None,
    finish_reason: object = None,
) -> Marks:
    found, reason = status(text, error, finish_reason)
    values = {name: float(found == name) for name in UNSCORED}
    if text is None or found != "ok":
        return Marks(values, reason)
    score = scorer.score(row, text)
    return Marks({name: float(getattr(score, name)) for name in METRICS} | values, score.reason)
