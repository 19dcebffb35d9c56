"""A reply as the numbers that both harnesses show, and how each is averaged."""

from collections.abc import Iterable, Mapping
from typing import Any

from triglot.answers.replies import UNANSWERED
from triglot.dataset.sources import open_source
from triglot.evaluation.headline import SHARES, headline
from triglot.evaluation.scoring import Scorer
from triglot.evaluation.scoring.marking import mark

METRICS = (*SHARES, "contamination", "best_case")
NOT_OK = ("failed", *UNANSWERED)

Line = Mapping[str, Any]


class Marker:
    """Scores the rows of one config."""

    def __init__(self, source: str, config: str) -> None:
        opened = open_source(source)
        opened.prompt_configs(config)  # refuses a config without prompts
        self._entry, self._scorer = opened.manifest.config(config), Scorer(opened, config)
        self.signature = self._scorer.signature_for(self._entry.languages)

    def line(self, row: Line, **reply: Any) -> dict[str, Any]:
        """The part of a scored line that the averages need. `reply` is as for `mark`."""
        marks = mark(self._scorer, row, **reply)
        return {
            "id": row["id"],
            "weight": self._entry.kind.weight(row["mismatch"], len(self._entry.languages)),
            **{name: marks[name] for name in ("status", "reason", *SHARES, "contamination")},
        }


def values(line: Line) -> dict[str, float]:
    """All of NOT_OK, and METRICS unless the request failed."""
    statuses = {name: float(line["status"] == name) for name in NOT_OK}
    if line["status"] == "failed":
        return statuses
    scores = {name: float(line[name] or 0) for name in (*SHARES, "contamination")}
    return scores | {"best_case": float(line["joint"] or line["status"] in UNANSWERED)} | statuses


def average(name: str, lines: Iterable[Line]) -> float:
    """One of METRICS, as `triglot score` gives it."""
    found = headline(lines)
    return found.best_case if name == "best_case" else found.scores[name]
