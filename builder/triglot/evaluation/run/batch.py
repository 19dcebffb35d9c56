"""Batch files, in the format that OpenAI's Batch API and vLLM's `run-batch` share."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import orjson

from triglot.support.completions import request_body
from triglot.support.errors import TriglotError
from triglot.support.files import replacing

if TYPE_CHECKING:
    from triglot.evaluation.run.running import Plan

MOST_REQUESTS_AT_OPENAI = 50_000
_CUSTOM_ID = re.compile(r"(.+)\|(\d{1,9})\|([0-9a-f]+)")
_OWN_LINE = re.compile(rb'{"custom_id":"[^"]+\|\d+\|[0-9a-f]{12}","method":"POST",')


class CustomId(NamedTuple):
    """All that a batch's output keeps of a request."""

    row_id: str
    sample: int  # of the first choice; further choices take the next numbers
    prompt_hash: str

    def __str__(self) -> str:
        return f"{self.row_id}|{self.sample}|{self.prompt_hash}"

    @classmethod
    def parse(cls, text: str) -> "CustomId":
        """A batch that someone else wrote may give the row's id alone."""
        parts = _CUSTOM_ID.fullmatch(text)
        return cls(parts[1], int(parts[2]), parts[3]) if parts else cls(text, 0, "")


def write_batch(plan: "Plan", path: Path) -> int:
    """Gives the number of requests."""
    if plan.run.secrets.hidden_in_data(plan.run.settings) != plan.run.settings:
        raise TriglotError(
            "the batch file would hold a key or another secret; take it out of --extra-body"
        )
    requests = plan.remaining(None)
    with replacing(path, _is_batch) as new, new.open("wb") as file:
        for row_id, (sample, *_) in requests:
            body = request_body(plan.run.model, plan.prompts.chat(row_id), plan.parameters, sample)
            line = {
                "custom_id": str(CustomId(row_id, sample, plan.prompts.hash(row_id))),
                "method": "POST",
                "url": "/v1/chat/completions",
                "body": body,
            }
            file.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
    return len(requests)


def _is_batch(path: Path) -> bool:
    with path.open("rb") as lines:
        return all(map(_OWN_LINE.match, lines))
