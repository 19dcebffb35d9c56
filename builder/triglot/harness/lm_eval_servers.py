"""Fixes for lm-eval's API back ends, which would otherwise give other numbers than `run`."""

import re
from typing import Any

from lm_eval.models.api_models import LMEVAL_MODEL_NONE_ANSWER_PLACEHOLDER, TemplateAPI

# No reply holds it. With no stop sequence at all, lm-eval sends Anthropic a null one.
STOP = "<|endoftext|>"
_HAS_FIXED_TEMPERATURE = re.compile(r"(?:^|[/:])(?:gpt-5|o\d)", re.IGNORECASE)


class Reply(str):
    """lm-eval hands a task the text alone, so the text carries its finish reason."""

    finish_reason: object = None


def adapt(model: object) -> None:
    """Other tasks that share the model send and get the same as before."""
    if isinstance(model, TemplateAPI) and "parse_generations" not in vars(model):
        _keep_finish_reasons(model)
        _keep_temperature(model)


def _keep_finish_reasons(model: Any) -> None:
    parse = model.parse_generations

    def parse_generations(outputs: Any, **options: Any) -> list[str | None]:
        texts = parse(outputs, **options)
        if not isinstance(outputs, dict):
            return list(texts)
        # Anthropic's body has no choices, and no text at all for a refusal.
        choices = sorted(outputs.get("choices") or [outputs], key=lambda one: one.get("index", 0))
        return [_reply(*pair) for pair in zip(texts or [None], choices, strict=False)]

    model.parse_generations = parse_generations


def _reply(text: str | None, choice: dict[str, Any]) -> Reply:
    reply = Reply(LMEVAL_MODEL_NONE_ANSWER_PLACEHOLDER if text is None else text)
    finish_reason = choice.get("finish_reason") or choice.get("stop_reason")
    reply.finish_reason = "error" if choice.get("error") else finish_reason
    return reply


def _keep_temperature(model: Any) -> None:
    """`openai-chat-completions` takes any name with a 5 in it, such as Qwen2.5, for GPT-5."""
    create = model._create_payload

    def create_payload(*messages: Any, gen_kwargs: Any = None, **options: Any) -> Any:
        asked = dict(gen_kwargs or {})
        payload = create(*messages, gen_kwargs=gen_kwargs, **options)
        is_ours = "temperature" in asked and STOP in asked.get("until", ())
        if (
            is_ours
            and "temperature" in payload
            and not _HAS_FIXED_TEMPERATURE.search(str(model.model))
        ):
            payload["temperature"] = asked["temperature"]
        return payload

    model._create_payload = create_payload
