"""What became of a request: the one rule for `run`, `score` and the harnesses."""

import re
from typing import NamedTuple

from triglot.answers.wrapping import unwrap
from triglot.support import limits

STATUSES = ("ok", "truncated", "withheld", "failed")
# The model had its chance and gave no answer, so these count against it. `failed` is left out.
UNANSWERED = ("truncated", "withheld")

# Finish reasons, in the words of OpenAI, Anthropic, Gemini, Mistral, Bedrock, Cohere and Inspect.
_CUT_OFF = re.compile(r"length|max_?(?:output_|new_)?tokens|token_limit|context_window")
_FILTERED = re.compile(
    r"filter|safety|prohibited|blocklist|recitation|spii|refusal|guardrail|toxic|sensitive"
    r"|withheld"
)
_BROKEN = re.compile(r"error|abort|cancel|time_?out|insufficient_system_resource")


class ReplyStatus(NamedTuple):
    name: str  # one of STATUSES
    reason: str = ""  # why it is not ok


_OK = ReplyStatus("ok")


def status(text: str | None, error: object = None, finish_reason: object = None) -> ReplyStatus:
    """`text` is None where there is none. Then only a finish reason shows that the model ran."""
    finish = str(finish_reason or "").strip().lower()
    if finish and _FILTERED.search(finish):
        return ReplyStatus("withheld", f"withheld: {finish}")
    if error or (finish and _BROKEN.search(finish)):
        return ReplyStatus("failed", f"failed: {error or finish}")
    if finish and _CUT_OFF.search(finish):
        return ReplyStatus("truncated", "truncated: the reply reached its token limit")
    if text is None and not finish:
        return ReplyStatus("failed", "failed: no response")
    if not text or text.isspace():
        return ReplyStatus("withheld", "withheld: the reply is empty")
    if len(text) > limits.RESPONSE_CHARACTERS:
        reason = f"truncated: the reply is over {limits.RESPONSE_CHARACTERS:,} characters"
        return ReplyStatus("truncated", reason)
    answer = unwrap(text)
    if answer is None:
        return ReplyStatus("truncated", "truncated: the reasoning never ends")
    if not answer:
        return ReplyStatus("withheld", "withheld: the reply has no answer, only reasoning or tags")
    return _OK
