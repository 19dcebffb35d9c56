"""Inspect's logs. An epoch is a sample."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import BadZipFile

from triglot.evaluation.scoring.responses import Response, response_from_row
from triglot.seeds.items import digest
from triglot.support.errors import TriglotError
from triglot.support.tables.decoding import without_halves

if TYPE_CHECKING:
    from inspect_ai.log import EvalSample
    from inspect_ai.model import ModelOutput

_SETTINGS = {"temperature", "top_p", "top_k", "max_tokens", "reasoning_effort", "seed"}


def read_inspect_log(file: Path) -> Iterator[Response]:
    try:
        from inspect_ai.log import read_eval_log
    except ImportError:
        raise TriglotError(f"{file}: reading it needs Inspect; pip install inspect-ai") from None
    try:
        log = read_eval_log(
            file, resolve_attachments="core", exclude_fields={"events", "messages", "store"}
        )
    except (BadZipFile, LookupError, ValueError) as error:
        raise TriglotError(
            f"{file}: not a readable Inspect log ({error!s:.100}); give the file that Inspect wrote"
        ) from error
    generation = log.plan.config.merge(log.eval.model_generate_config)
    settings = generation.model_dump(include=_SETTINGS, exclude_none=True)
    for sample in log.samples or ():
        usage = sample.output.usage
        row = {
            "id": sample.id,
            "sample": sample.epoch - 1,
            "prompt_hash": _prompt_hash(sample),
            "prompt_tokens": usage and usage.total_tokens - usage.output_tokens,
            "completion_tokens": usage and usage.output_tokens,
            "settings": settings,
            "served_model": sample.output.model if usage else None,
            **reply_fields(sample.output),
        }
        if sample.error and not sample.output.choices:
            row["error"] = without_halves(sample.error.message)
        yield response_from_row(f"{file}, {sample.id}, epoch {sample.epoch}", row, log.eval.model)


def reply_fields(output: "ModelOutput") -> dict[str, Any]:
    """A model's output as the columns of a responses file."""
    if not output.choices:
        return {"response": None, "error": output.error, "finish_reason": None}
    text, finish_reason = without_halves(output.completion), output.stop_reason
    # Inspect presents a server's "the prompt is too long" as if the model had said it.
    was_never_run = finish_reason == "model_length" and output.usage is None
    if was_never_run:
        return {"response": None, "error": text or finish_reason, "finish_reason": None}
    return {"response": text, "error": output.error, "finish_reason": finish_reason}


def _prompt_hash(sample: "EvalSample") -> str | None:
    """The input of a `chat` row is its messages, so its `prompt` is kept in the metadata."""
    prompt = sample.input if isinstance(sample.input, str) else sample.metadata.get("prompt")
    return digest(prompt) if prompt else None
