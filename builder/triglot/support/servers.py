"""A server's address and key, and requests to it that end by a deadline."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3.exceptions import MaxRetryError

from triglot.support.errors import TriglotError
from triglot.support.parallel import TransientError, UnfinishedError, UnreachableError

Result = TypeVar("Result")

_CONNECT_SECONDS = 10.0
_MOST_CONNECTIONS = 1024
_TIMED_OUT = "the request timed out"


def checked_url(url: str) -> str:
    """The address without a final slash. It is safe to show and to store."""
    try:
        parts = urlsplit(url.strip())
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        raise TriglotError("the server's address must look like http://localhost:8000/v1")
    if "@" in parts.netloc or parts.query:
        raise TriglotError(
            "the server's address may hold no password and no `?`; keys come from the environment"
        )
    return parts.geturl().rstrip("/")


def key_from(variable: str) -> str:
    """Empty if the variable is not set."""
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise TriglotError(f"{variable} holds a character that no key has; copy the key again")
    return key


class Connections:
    """Connections that stay open between requests. Threads may share them."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._session_for = cache(_session)

    def send(self, method: str, url: str, **options: Any) -> requests.Response:
        """As `requests.request`, but the timeout is for the whole reply. Raises TransientError."""
        scheme, host, *_ = urlsplit(url)
        server = f"{scheme}://{host}"  # safe to show; a gateway may have a key in its path
        session = self._session_for(server)
        begun: list[requests.Response] = []
        waits = min(_CONNECT_SECONDS, self._timeout / 2), self._timeout

        def receive() -> requests.Response:
            response = session.request(method, url, stream=True, timeout=waits, **options)
            begun.append(response)
            _ = response.content
            return response

        try:
            return within(self._timeout, receive)
        except requests.RequestException as error:
            raise connection_error(error, server) from None
        except UnfinishedError:
            # A server stops writing, and charging, when the connection closes.
            with suppress(IndexError, OSError, RuntimeError, ValueError):
                begun[0].raw.shutdown()
            raise


def _session(server: str) -> requests.Session:
    """It reads the environment once, which halves a request's cost, and never reads .netrc."""
    session = requests.Session()
    session.verify = os.environ.get("SSL_CERT_FILE") or True
    settings = session.merge_environment_settings(server, {}, None, None, None)
    session.proxies, session.verify = settings["proxies"], settings["verify"]
    session.trust_env = False
    session.mount(server, HTTPAdapter(pool_maxsize=_MOST_CONNECTIONS))
    return session


def within(seconds: float, call: Callable[[], Result]) -> Result:
    """A deadline. A library's own timeout starts anew with each byte that a server sends."""
    future: Future[Result] = Future()

    def settle() -> None:
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=settle, daemon=True).start()
    try:
        return future.result(seconds)
    except TimeoutError:
        raise UnfinishedError(_TIMED_OUT) from None


def connection_error(error: BaseException, server: str) -> TransientError:
    """What a failure of `requests` means for the work. Its own text may hold the URL's query."""
    if error.args and isinstance(error.args[0], MaxRetryError):
        is_tls = isinstance(error, requests.exceptions.SSLError)
        cause = " securely (SSL_CERT_FILE can name a certificate to trust)" if is_tls else ""
        return UnreachableError(f"cannot connect to {server}{cause}")
    if isinstance(error, requests.Timeout):
        return UnfinishedError(_TIMED_OUT)
    return TransientError("the connection broke")
