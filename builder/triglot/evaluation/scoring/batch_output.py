"""The output of OpenAI's Batch API and of vLLM's `run-batch`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from triglot.evaluation.run.batch import CustomId
from triglot.evaluation.scoring.responses import Response, response_from_row
from triglot.support.completions import NoCompletionError, read_completions
from triglot.support.errors import TriglotError
from triglot.support.tables import Row


class BatchReader:
    """Failures come last: they name no model, and another batch may have asked them again."""

    def __init__(self) -> None:
        self._models: dict[Path, str] = {}
        self._answered: set[tuple[str, str, int]] = set()
        self._failures: list[tuple[Path, Response]] = []

    def read(self, file: Path, rows: Iterable[Row], default_model: str) -> Iterator[Response]:
        """The requests that got a reply."""
        for line, row in rows:
            place = f"{file}:{line}"
            if "custom_id" not in row or row.keys().isdisjoint({"response", "error"}):
                raise TriglotError(
                    f"{place}: not a line of a batch's output; "
                    "run the batch, and give the file that comes back"
                )
            for fields in _replies(row):
                response = response_from_row(place, fields, default_model)
                if fields.get("model"):
                    self._models.setdefault(file, response.model)
                    self._answered.add((response.model, response.id, response.sample))
                    yield response
                else:
                    self._failures.append((file, response))

    def failures(self) -> Iterator[Response]:
        """Call it after the last file. A file of errors alone belongs to the one model there is."""
        models = set(self._models.values())
        only_model = models.pop() if len(models) == 1 else None
        for file, response in self._failures:
            model = self._models.get(file) or only_model or response.model
            if (model, response.id, response.sample) not in self._answered:
                self._answered.add((model, response.id, response.sample))
                yield response._replace(model=model)


def _replies(row: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The line's choices, as rows of a responses file."""
    asked = CustomId.parse(str(row["custom_id"]))
    request = {"id": asked.row_id, "sample": asked.sample, "prompt_hash": asked.prompt_hash}
    reply = row["response"] if isinstance(row.get("response"), dict) else {}
    code = str(reply.get("status_code") or 200)
    # Early versions of vLLM give the completion itself as the response.
    body = reply.get("body", reply) or {"error": row.get("error")}
    try:
        completions = read_completions(body, int(code) if code.isdecimal() else 500)
    except NoCompletionError:
        yield request | {"error": _message(row.get("error") or body) or "no chat completion"}
        return
    for number, completion in enumerate(completions):
        yield request | {
            "sample": asked.sample + number,
            "response": completion.text,
            "finish_reason": completion.finish_reason,
            "usage": completion.usage,
            "model": completion.served_model,
            "served_model": completion.served_model,
        }


def _message(error: object) -> str:
    while isinstance(error, dict):
        error = error.get("error") or error.get("message")
    return str(error or "")
