"""The request for a chat completion, and what the reply says, on a server or in a batch file."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson

Chat = Sequence[Mapping[str, str]]  # messages, each with its `role` and `content`

FILTERED = "content_filter"
# How OpenAI, Azure, OpenRouter, Alibaba and DeepSeek say that their filter stopped a prompt.
_FLAGGED = re.compile(
    r"moderation|flagged|guardrail|inappropriate.content|prohibited.content"
    r"|content.(filter|policy|management|exists.risk)",
    re.IGNORECASE,
)
_NOT_ABOUT_THE_PROMPT = re.compile(
    r"(account|key|organi[sz]ation) (is|was|has been) "
    r"|unknown|unrecognized|unsupported|validation|<html",
    re.IGNORECASE,
)


class Completion(NamedTuple):
    text: str  # empty if the model gave no reply
    finish_reason: str  # such as "stop" or "length"; empty if the server gives none
    usage: dict[str, Any] | None = None
    served_model: str | None = None


class NoCompletionError(ValueError):
    """The body is something else, such as an error."""


def request_body(
    model: str, messages: Chat, parameters: Mapping[str, Any], sample: int
) -> dict[str, Any]:
    body = {"model": model, "messages": messages, **parameters}
    if isinstance(seed := parameters.get("seed"), int) and seed >= 0:
        body["seed"] = seed + sample  # with one seed, every sample would be the same
    return body


def read_completions(body: Any, status: int = 200) -> list[Completion]:
    """One for each choice. A prompt that the server's filter stopped gives one with no text."""
    if _is_filtered(body, status):
        return [Completion("", FILTERED)]
    try:
        choices = body["choices"] if status == 200 else []
        usage = _usage_of_each(body.get("usage"), len(choices))
        served_model = valid_text(str(body.get("model") or "")) or None
        completions = [completion(*_said(choice), usage, served_model) for choice in choices]
    except (LookupError, TypeError, AttributeError):
        completions = []
    if not completions:
        raise NoCompletionError
    return completions


def completion(
    text: str,
    finish_reason: str,
    usage: dict[str, Any] | None = None,
    served_model: str | None = None,
) -> Completion:
    """An empty reply always gets a finish reason, which tells it from a failed request."""
    finish_reason = finish_reason or ("" if text.strip() else "stop")
    return Completion(valid_text(text), valid_text(finish_reason), usage, served_model)


def valid_text(text: str) -> str:
    """A server that cuts a reply inside an emoji sends half a surrogate pair, which is no UTF-8."""
    return text.encode(errors="replace").decode()


def error_fields(body: Any) -> dict[str, Any]:
    """Gemini wraps its error in a list, and some servers give the fields at the top."""
    body = body[0] if body and isinstance(body, list) else body
    error = body.get("error", body) if isinstance(body, dict) else body
    return error if isinstance(error, dict) else {"message": error}


def _is_filtered(body: Any, status: int) -> bool:
    # A router may send 200 first, to keep the connection open, and the error later.
    is_late_error = status == 200 and isinstance(body, dict) and not body.get("choices")
    if not is_late_error and status not in (400, 403, 422, 451):
        return False
    # Other fields may quote the prompt.
    error = error_fields(body)
    complaint = " ".join(str(error.get(name)) for name in ("message", "code", "type"))
    return bool(_FLAGGED.search(complaint)) and not _NOT_ABOUT_THE_PROMPT.search(complaint)


def _said(choice: dict[str, Any]) -> tuple[str, str]:
    finish_reason = str(choice.get("finish_reason") or "")
    # Gemini leaves the message out when it filters a reply, or has no tokens left for one.
    message = (choice.get("message") or {}) if finish_reason else choice["message"]
    if "text" in choice and not message:
        raise TypeError("a completion of plain text")
    content = message.get("content") or message.get("refusal") or ""
    parts = content if isinstance(content, list) else [content]
    return "".join(map(_text, parts)), finish_reason


def _text(part: Any) -> str:
    """Parts that hold reasoning are no part of the reply."""
    if not isinstance(part, dict):
        return str(part)
    if part.get("thought") or part.get("type", "text") not in ("text", "output_text", "refusal"):
        return ""
    return str(part.get("text") or part.get("refusal") or "")


def _usage_of_each(usage: Any, choices: int) -> dict[str, Any] | None:
    """A server counts all choices together, so each gets an equal share of the replies' tokens."""
    if not isinstance(usage, dict):
        return None
    try:
        orjson.dumps(usage)
    except orjson.JSONEncodeError:  # such as a number past 64 bits
        return None
    written = usage.get("completion_tokens")
    if choices > 1 and isinstance(written, int):
        return {
            "prompt_tokens": usage.get("prompt_tokens"),
            "completion_tokens": round(written / choices),
        }
    return usage
