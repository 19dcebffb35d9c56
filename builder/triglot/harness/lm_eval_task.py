"""The lm-evaluation-harness task that triglot.yaml declares."""

import os
from typing import Any

from lm_eval.api.task import ConfigurableTask

from triglot.dataset.loading import load
from triglot.dataset.manifest import SPLIT
from triglot.evaluation.scoring import Scorer
from triglot.harness.marks import METRICS, UNSCORED, mark
from triglot.support.errors import TriglotError

_FAULTS = ("contamination", *UNSCORED)


class Triglot(ConfigurableTask):  # type: ignore[misc]
    """Its metadata gives `source`, and may give `config` and `filters`, as for `triglot.load`."""

    def __init__(self, config: dict[str, Any]) -> None:
        # Not a method, since lm-eval copies its config deeply, and with it a method's task.
        def marks(row: dict[str, Any], replies: list[str]) -> dict[str, float]:
            # lm-eval puts this text where a server sends none. By default it is empty.
            is_null = replies[0] == (os.environ.get("LMEVAL_MODEL_NONE_ANSWER_PLACEHOLDER") or None)
            return mark(self._scorer, row, None if is_null else replies[0]).values

        metrics = [
            {"metric": name, "aggregation": "mean", "higher_is_better": name not in _FAULTS}
            for name in METRICS + UNSCORED
        ]
        settings = {name: value for name, value in config.items() if name != "class"}
        super().__init__(config=settings | {"metric_list": metrics, "process_results": marks})

    def download(self, dataset_kwargs: object = None) -> None:
        metadata = self.config.metadata
        if "source" not in metadata:
            raise TriglotError(
                """name the dataset, as in --metadata '{"source": "build/dataset"}'"""
            )
        source = metadata["source"]
        rows = load(source, metadata.get("config", "core"), **metadata.get("filters", {}))
        self.dataset, self._scorer = {SPLIT: rows}, Scorer(source)
        self.VERSION = str(rows.info.version)
        metadata["signature"] = self._scorer.signature_for(rows.unique("response_lang"))
