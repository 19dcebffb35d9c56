"""Which replies can be scored: the one rule for `run`, `score` and the harnesses."""

import re

_THINKING = re.compile(r"\s*<think(?:ing)?>", re.IGNORECASE)
_END_OF_THINKING = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_CUT_OFF = {"length", "max_tokens", "model_length", "max_output_tokens"}
_NOT_ANSWERED = {"error", "content_filter", "abort"}


def status(text: str | None, error: object = None, finish_reason: object = None) -> tuple[str, str]:
    """Whether a response can be scored, and if not, why."""
    finish = str(finish_reason or "").strip().lower()
    if error or finish in _NOT_ANSWERED:
        return "failed", f"failed: {error or finish}"
    if finish in _CUT_OFF:
        return "truncated", "truncated: the reply reached its token limit"
    if text is None:
        return "failed", "failed: no response"
    if without_thinking(text) is None:
        return "truncated", "truncated: the think block never ends"
    return "ok", ""


def without_thinking(response: str) -> str | None:
    """The answer after a leading think block, or None if that block never ends."""
    # Some chat templates put the opening tag in the prompt, so the closing one is enough.
    if end := _END_OF_THINKING.search(response):
        before = response[: end.start()]
        if _THINKING.match(before) or not _THINKING.search(before):
            return response[end.end() :]
    return None if _THINKING.match(response) else response
