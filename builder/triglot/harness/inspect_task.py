"""The Inspect task `triglot/triglot`, which Inspect finds by the package's entry point."""

from collections.abc import Callable
from math import nan
from typing import Any

import numpy as np
from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import GenerateConfig
from inspect_ai.scorer import Metric, SampleScore, Score, Target, metric, scorer
from inspect_ai.scorer import Scorer as InspectScorer
from inspect_ai.scorer import mean as plain_mean
from inspect_ai.solver import TaskState

from triglot.dataset.loading import load
from triglot.evaluation.headline import Replies
from triglot.evaluation.scoring.inspect_logs import reply_fields
from triglot.harness.marks import METRICS, NOT_OK, Marker, average, values

_NOT_METADATA = ["instruction", "question", "canary"]


@task
def triglot(source: str, config: str = "core", filters: dict[str, Any] | None = None) -> Task:
    """`source`, `config` and `filters` are those of `triglot.load`."""
    signature = Marker(source, config).signature
    rows = load(source, config, **(filters or {}))
    samples = list(map(_sample, rows.remove_columns(_NOT_METADATA).to_list()))
    return Task(
        dataset=MemoryDataset(samples, name=f"{source}:{config}"),
        scorer=[rules(source, config), *(make() for make in _METRIC_SCORERS)],
        config=GenerateConfig(temperature=0),
        # A failed request is counted apart, and neither ends the run nor counts as wrong.
        fail_on_error=False,
        score_on_error=True,
        version=str(rows.info.version),
        metadata={"signature": signature},
    )


def _sample(row: dict[str, Any]) -> Sample:
    asked = row.pop("messages", None) or row.pop("prompt")
    return Sample(input=asked, target=row.pop("answer"), id=row.pop("id"), metadata=row)


# Each epoch comes unreduced, so that `headline` decides how the samples of a row count.
@metric(scores="unreduced")
def mean(of: str) -> Metric:
    def compute(scores: list[SampleScore]) -> float:
        return average(of, (sample.score.metadata or {} for sample in scores))

    return compute


@metric(scores="unreduced")
def stderr() -> Metric:
    """Of the weighted mean. The rows of an item are correlated, so it is clustered by item."""

    def compute(scores: list[SampleScore]) -> float:
        lines = [sample.score.metadata or {} for sample in scores]
        passed = np.array([sample.score.as_float() for sample in scores])
        _, rows = np.unique([line["id"] for line in lines], return_inverse=True)
        items, item = np.unique([line["item_id"] for line in lines], return_inverse=True)
        if len(items) < 2:
            return nan
        none = np.zeros(len(lines), bool)
        replies = Replies(rows, np.array([line["weight"] for line in lines]), none, none)
        shares = replies.weights / replies.weights.sum()
        deviations = np.bincount(item, shares * (passed - replies.score(passed)))
        return float(np.sqrt(deviations @ deviations * len(items) / (len(items) - 1)))

    return compute


@scorer(metrics={name: [plain_mean()] for name in NOT_OK})
def rules(source: str, config: str = "core") -> InspectScorer:
    marker = Marker(source, config)

    async def score(state: TaskState, target: Target) -> Score:
        reply = reply_fields(state.output)
        line = marker.line({"id": state.sample_id, **state.metadata}, **reply)
        return Score(
            value=dict.fromkeys(METRICS, nan) | values(line),
            answer=reply["response"],
            explanation=line.pop("reason"),
            metadata=line | {"item_id": state.metadata["item_id"]},
        )

    return score


def _metric_scorer(name: str) -> Callable[[], InspectScorer]:
    """Shows one value of `rules`. Under a key of `rules`, its mean would be `triglot/mean`."""

    @scorer([mean(name)] if name == "contamination" else [mean(name), stderr()], name)
    def one_metric() -> InspectScorer:
        async def score(state: TaskState, target: Target) -> Score:
            line = (state.scores or {})["rules"].metadata or {}
            return Score(value=values(line).get(name, nan), metadata=line)  # NaN is left out

        return score

    return one_metric


_METRIC_SCORERS = [_metric_scorer(name) for name in METRICS]
