"""Asks a model behind any OpenAI-compatible server. `parallel.py` supplies the retries."""

import json
import os
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

import orjson
from requests import Response

from triglot.support.completions import (
    Chat,
    Completion,
    NoCompletionError,
    error_fields,
    read_completions,
    request_body,
    valid_text,
)
from triglot.support.errors import TriglotError
from triglot.support.masking import Secrets, secrets_in
from triglot.support.parallel import (
    RequestError,
    ServiceError,
    TransientError,
    UnfinishedError,
    http_error,
)
from triglot.support.servers import Connections, checked_url, key_from

OPENAI_URL = "https://api.openai.com/v1"
TIMEOUT_SECONDS = 300.0
_GATEWAY_TIMEOUTS = (408, 504, 524)
_LONGEST_COMPLAINT = 10_000
_KEY_FIX = (
    "put this server's key in TRIGLOT_API_KEY "
    "(OPENAI_API_KEY goes only to the server in OPENAI_BASE_URL, by default OpenAI's)"
)


def request_parameters(
    max_tokens: int | None, temperature: float | None, extra_body: Mapping[str, Any] | None
) -> dict[str, Any]:
    """What is sent beside the model's name and the messages."""
    limit = {} if max_tokens is None else {"max_tokens": max_tokens}
    return {"temperature": temperature or 0, **limit, **(extra_body or {})}


def known_secrets(parameters: Mapping[str, Any]) -> Secrets:
    keys = [os.environ.get(name, "").strip() for name in ("TRIGLOT_API_KEY", "OPENAI_API_KEY")]
    return Secrets([*keys, *secrets_in([dict(parameters), {"headers": _openai_headers()}])])


class Client:
    """One model on one server. Threads may share it. Nothing that it gives holds a secret."""

    def __init__(
        self,
        model: str,
        base_url: str | None = None,
        *,
        max_tokens: int | None = None,
        temperature: float | None = None,
        extra_body: Mapping[str, Any] | None = None,
        timeout: float = TIMEOUT_SECONDS,
    ) -> None:
        home = os.environ.get("OPENAI_BASE_URL") or OPENAI_URL
        self.model = model
        self.base_url = checked_url(base_url or home)
        is_home = urlsplit(self.base_url)[:2] == urlsplit(home)[:2]
        key = _key(self.base_url, is_home, is_named=bool(base_url))
        # It loses what the model turns out to refuse.
        self.parameters = request_parameters(max_tokens, temperature, extra_body)
        self._chosen = {*(extra_body or ()), *(() if temperature is None else ["temperature"])}
        self._headers = {
            "Authorization": f"Bearer {key or 'none'}",
            "Content-Type": "application/json",
        }
        self._headers |= _openai_headers() if is_home else {}
        self._secrets = known_secrets(self.parameters)
        self._connections = Connections(timeout)

    def ask(self, prompt: str) -> Completion:
        """Sends the prompt alone, once. Raises a RequestError or a ServiceError."""
        return self.chat([{"role": "user", "content": prompt}])[0]

    def chat(self, messages: Chat, sample: int = 0) -> list[Completion]:
        """As `ask`, with every choice of the reply."""
        sent = self.parameters
        response = self._connections.send(
            "POST",
            f"{self.base_url}/chat/completions",
            data=orjson.dumps(request_body(self.model, messages, sent, sample)),
            headers=self._headers,
        )
        body = _parsed(response.content)
        try:
            completions = read_completions(body, response.status_code)
        except NoCompletionError:
            if response.status_code in (400, 422) and self._adapt(sent, _message(body)):
                return self.chat(messages, sample)
            raise self._failure(response, body) from None
        if any(each.finish_reason == "error" for each in completions):
            raise UnfinishedError("the server failed in the middle of its reply")
        return list(map(self._without_secrets, completions))

    def _adapt(self, sent: dict[str, Any], complaint: str) -> bool:
        """Reasoning models refuse a temperature, and have another name for the token limit."""
        ours = sent.keys() - self._chosen
        adapted = dict(sent)
        wants_other_name = "max_completion_tokens" in complaint and "support" in complaint
        if "max_tokens" in ours and wants_other_name:
            adapted["max_completion_tokens"] = adapted.pop("max_tokens")
        elif "temperature" in ours and "temperature" in complaint.lower():
            del adapted["temperature"]
        else:
            return False
        if self.parameters is sent:
            self.parameters = adapted
        return True

    def _failure(self, response: Response, body: Any) -> TriglotError:
        status = response.status_code
        error = error_fields(body)
        if status == 200 and error.get("code") in range(400, 600):
            status = int(error["code"])  # a router sends 200 first, to keep the connection open
        # A server may quote a part of the key in a 401 that is too short to be found.
        detail = "" if status == 401 else self._shown(_message(body))
        if status == 200:
            return TransientError(f"the server's reply is not a chat completion: {detail[:200]}")
        if error.get("code") == "insufficient_quota":
            return ServiceError(f"the account's quota is used up: {detail[:300]}")
        if status == 429 and "retryDelay" in str(error.get("details")):
            detail += f" {self._shown(str(error['details']))}"
        failure = http_error(status, response.headers, detail, _KEY_FIX)
        is_too_large = status == 429 and "request too large" in detail.lower()
        if status == 403 or is_too_large:  # it may concern this prompt alone
            return RequestError(str(failure))
        return UnfinishedError(str(failure)) if status in _GATEWAY_TIMEOUTS else failure

    def _shown(self, text: str) -> str:
        return " ".join(valid_text(self._secrets.hidden(text[:_LONGEST_COMPLAINT])).split())

    def _without_secrets(self, completion: Completion) -> Completion:
        hide = self._secrets.hidden_in_reply
        text, finish_reason, usage, served_model = completion
        return Completion(
            hide(text),
            hide(finish_reason),
            self._secrets.hidden_in_data(usage),
            served_model and hide(served_model),
        )


def _key(url: str, is_home: bool, is_named: bool) -> str:
    """TRIGLOT_API_KEY is for other servers, so it goes to OpenAI only if --base-url says so."""
    own = key_from("TRIGLOT_API_KEY") if is_named or url != OPENAI_URL else ""
    key = own or (key_from("OPENAI_API_KEY") if is_home else "")
    if not key and url == OPENAI_URL:
        raise TriglotError("set OPENAI_API_KEY, or name another server with --base-url")
    return key


def _openai_headers() -> dict[str, str]:
    """Those that OpenAI's own package takes from the environment."""
    custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
    headers = {
        "OpenAI-Organization": key_from("OPENAI_ORG_ID"),
        "OpenAI-Project": key_from("OPENAI_PROJECT_ID"),
        **dict(line.split(":", 1) for line in custom if ":" in line),
    }
    return {name.strip(): value.strip() for name, value in headers.items() if value}


def _parsed(content: bytes) -> Any:
    """JSON data, or else the text. Unlike orjson, json takes half a surrogate pair."""
    text = content.decode("utf-8-sig", errors="replace")
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return text


def _message(body: Any) -> str:
    error = error_fields(body)
    return str(error.get("message", error) or "")
