"""Asks a model behind any OpenAI-compatible server. `parallel.py` supplies the retries."""

import os
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import openai

from triglot.support.errors import TriglotError
from triglot.support.parallel import (
    RequestError,
    ServiceError,
    TransientError,
    UnreachableError,
    http_error,
)
from triglot.support.servers import checked_url, key_from, without_key

OPENAI_URL = "https://api.openai.com/v1"
TIMEOUT_SECONDS = 300.0
_CONNECT_SECONDS = 10.0
_KEY_CURE = (
    "put this server's key in TRIGLOT_API_KEY "
    "(OPENAI_API_KEY goes only to the server in OPENAI_BASE_URL, by default OpenAI's)"
)


class Completion(NamedTuple):
    text: str
    finish_reason: str  # such as "stop" or "length"; empty if the server gives none


class Client:
    """One model on one server. Threads may share it."""

    def __init__(
        self,
        model: str,
        base_url: str | None = None,
        *,
        max_tokens: int | None = None,
        extra_body: Mapping[str, Any] | None = None,
        timeout: float = TIMEOUT_SECONDS,
    ) -> None:
        home = os.environ.get("OPENAI_BASE_URL") or OPENAI_URL
        self.model = model
        self.base_url = checked_url(base_url or home)
        is_home = urlsplit(self.base_url)[:2] == urlsplit(home)[:2]
        self._key = (base_url and key_from("TRIGLOT_API_KEY")) or (
            key_from("OPENAI_API_KEY") if is_home else ""
        )
        if not self._key and self.base_url == OPENAI_URL:
            raise TriglotError("set OPENAI_API_KEY, or name another server with --base-url")
        limit = {} if max_tokens is None else {"max_tokens": max_tokens}
        # What is sent beside the prompt. It loses what the model turns out to refuse.
        self.parameters: dict[str, Any] = {"temperature": 0, **limit, **(extra_body or {})}
        self._chosen = set(extra_body or ())
        self._openai = openai.OpenAI(
            api_key=self._key or "none",
            base_url=self.base_url,
            timeout=openai.Timeout(timeout, connect=_CONNECT_SECONDS),
            max_retries=0,
        )
        self._headers: dict[str, Any] = {}
        if not is_home:
            # The package adds these from the environment, where they are meant for another server.
            custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
            names = ["OpenAI-Organization", "OpenAI-Project"]
            names += [line.partition(":")[0].strip() for line in custom]
            self._headers = {name: openai.Omit() for name in names if name}
            self._headers["Authorization"] = f"Bearer {self._openai.api_key}"

    def ask(self, prompt: str) -> Completion:
        """Sends the prompt alone, once. Raises a RequestError or a ServiceError."""
        sent = self.parameters
        try:
            reply = self._openai.post(
                "/chat/completions",
                cast_to=object,
                body={
                    "model": self.model,
                    "messages": [{"role": "user", "content": prompt}],
                    **sent,
                },
                options={"headers": self._headers},
            )
        except openai.APIStatusError as error:
            if error.status_code in (400, 422) and self._adapt(sent, error.message):
                return self.ask(prompt)
            raise self._status_error(error) from None
        except openai.APIConnectionError as error:
            raise self._connection_error(error) from None
        except ValueError:
            raise TransientError("the server's reply is not valid JSON") from None
        return self._completion(reply)

    def _adapt(self, sent: dict[str, Any], complaint: str) -> bool:
        """Reasoning models refuse a temperature, and have another name for the token limit."""
        ours = sent.keys() - self._chosen
        adapted = dict(sent)
        if "max_tokens" in ours and "max_completion_tokens" in complaint and "support" in complaint:
            adapted["max_completion_tokens"] = adapted.pop("max_tokens")
        elif "temperature" in ours and "temperature" in complaint.lower():
            del adapted["temperature"]
        else:
            return False
        if self.parameters is sent:
            self.parameters = adapted
        return True

    def _status_error(self, error: openai.APIStatusError) -> TriglotError:
        body = error.body
        detail = str(body.get("message", body) if isinstance(body, dict) else body or "")
        detail = without_key(detail, self._key)
        if error.code == "insufficient_quota":
            return ServiceError(f"the account's quota is used up: {detail}")
        if error.status_code == 401:
            detail = ""  # servers quote a part of the key here
        return http_error(error.status_code, error.response.headers, detail, _KEY_CURE)

    def _connection_error(self, error: openai.APIConnectionError) -> RequestError:
        cause = type(error.__cause__).__name__
        if cause.startswith(("Connect", "Proxy")):
            return UnreachableError(f"cannot connect to {self.base_url}")
        if isinstance(error, openai.APITimeoutError):
            return TransientError("the request timed out")
        return TransientError("the connection broke")

    def _completion(self, reply: Any) -> Completion:
        try:
            choice = reply["choices"][0]
            message = choice["message"]
            text = message.get("content") or message.get("refusal") or ""
            if isinstance(text, list):
                text = "".join(part["text"] for part in text if part["type"] == "text")
            finish_reason = choice.get("finish_reason") or ""
        except (LookupError, TypeError, AttributeError):
            shown = " ".join(without_key(str(reply), self._key).split())[:200]
            raise TransientError(f"the server's reply is no chat completion: {shown}") from None
        if finish_reason == "error":
            raise TransientError("the server failed in the middle of its reply")
        return Completion(str(text), str(finish_reason))
