"""The Inspect task `triglot/triglot`, which Inspect finds by the package's entry point."""

from math import nan
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import GenerateConfig
from inspect_ai.scorer import Score, Target, mean, scorer, stderr
from inspect_ai.scorer import Scorer as InspectScorer
from inspect_ai.solver import TaskState

from triglot.dataset.loading import load
from triglot.evaluation.scoring import Scorer
from triglot.harness.marks import METRICS, UNSCORED, mark

_NOT_METADATA = ["instruction", "question", "canary"]


@task
def triglot(source: str, config: str = "core", filters: dict[str, Any] | None = None) -> Task:
    """`source`, `config` and `filters` are those of `triglot.load`."""
    rows = load(source, config, **(filters or {}))
    samples = [
        Sample(input=row.pop("prompt"), target=row.pop("answer"), id=row.pop("id"), metadata=row)
        for row in rows.remove_columns(_NOT_METADATA).to_list()
    ]
    return Task(
        dataset=MemoryDataset(samples, name=f"{source}:{config}"),
        scorer=rules(source),
        config=GenerateConfig(temperature=0),
        # A failed request is counted apart, and neither ends the run nor counts as wrong.
        fail_on_error=False,
        score_on_error=True,
        version=str(rows.info.version),
        metadata={"signature": Scorer(source).signature_for(rows.unique("response_lang"))},
    )


# The rows of an item are correlated, so the errors are clustered.
@scorer(
    metrics={name: [mean(), stderr(cluster="item_id")] for name in METRICS}
    | {name: [mean()] for name in UNSCORED}
)
def rules(source: str) -> InspectScorer:
    own = Scorer(source)

    async def score(state: TaskState, target: Target) -> Score:
        output = state.output
        text, stop_reason = (
            (output.completion, output.stop_reason) if output.choices else (None, "")
        )
        marks = mark(own, state.metadata, text, output.error, stop_reason)
        # Inspect leaves NaN out of its metrics.
        value = dict.fromkeys(METRICS, nan) | marks.values
        return Score(value=value, answer=text, explanation=marks.reason)

    return score
