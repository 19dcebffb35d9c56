"""A reply's status and metrics, as `score` and both harnesses give them."""

from collections.abc import Mapping
from typing import Any

from triglot.answers.replies import UNANSWERED, status
from triglot.evaluation.scoring.scorer import METRICS, Scope, Scorer

_MOST_FOREIGN_WORDS = 1000
_LONGEST_REASON = 2000


def mark(
    scorer: Scorer,
    row: Mapping[str, Any],
    response: str | None,
    error: object = None,
    finish_reason: object = None,
    languages: Scope = (),
) -> dict[str, Any]:
    """The fields of a scored line that depend on the reply."""
    found, reason = status(response, error, finish_reason)
    if found == "ok":
        score = scorer.score(row, response or "", languages)
        return {
            "status": found,
            "semantic": score.semantic,
            "language": score.language,
            "constraint": score.constraint,
            "joint": score.joint,
            "contamination": score.contamination,
            "reason": score.reason,
            "causes": score.causes,
            "foreign": score.foreign[:_MOST_FOREIGN_WORDS],
            "leaked": score.leaked,
            **score.details,
        }
    counts_against = found in UNANSWERED
    passed = False if counts_against else None
    return {
        "status": found,
        **dict.fromkeys(METRICS, passed),
        "contamination": None,
        "reason": reason[:_LONGEST_REASON],
        "causes": (found,) if counts_against else (),
        "foreign": (),
        "leaked": (),
        # A corpus row keeps its gold labels, and has no predicted one.
        **scorer.score(row, "").details,
    }
