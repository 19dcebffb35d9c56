"""The samples that lm-evaluation-harness saves with `--log_samples`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from triglot.evaluation.scoring.responses import Response, response_from_row
from triglot.seeds.items import digest
from triglot.support.errors import TriglotError
from triglot.support.tables import Row

# lm-eval saves no finish reason, but it saves the status that the task gave each reply.
_FINISH_REASONS = {"truncated": "length", "withheld": "withheld", "failed": "error"}


def read_lm_eval_samples(file: Path, rows: Iterable[Row], default_model: str) -> Iterator[Response]:
    model = _model_name(file) or default_model
    for line, sample in rows:
        place = f"{file}:{line}"
        try:
            row = _as_row(sample)
        except (LookupError, TypeError):
            raise TriglotError(
                f"{place}: not a sample of lm-eval's task `triglot`; give that task's file"
            ) from None
        yield response_from_row(place, row, model)


def _as_row(sample: dict[str, Any]) -> dict[str, Any]:
    finish_reasons = (reason for name, reason in _FINISH_REASONS.items() if sample.get(name))
    return {
        "id": sample["doc"]["id"],
        "response": sample["filtered_resps"][0],
        "finish_reason": next(finish_reasons, None),
        "prompt_hash": digest(sample["doc"]["prompt"]),
        "settings": sample["arguments"]["gen_args_0"]["arg_1"],
    }


def _model_name(file: Path) -> str | None:
    """From `results_DATE.json`, which lm-eval writes beside `samples_triglot_DATE.jsonl`."""
    results = file.with_name(f"results_{file.stem.rpartition('_')[2]}.json")
    try:
        return str(json.loads(results.read_bytes())["model_name"])
    except (OSError, ValueError, LookupError, TypeError):
        return None
