"""Google and LibreTranslate, through deep-translator."""

import threading
from collections.abc import Callable, Sequence
from typing import Any

import requests
from deep_translator import GoogleTranslator, LibreTranslator, google, libre
from deep_translator.constants import GOOGLE_LANGUAGES_TO_CODES
from deep_translator.exceptions import NotValidLength, TranslationNotFound

from triglot.authoring.translate.engines.codes import service_code, unsupported
from triglot.authoring.translate.engines.machine import Service
from triglot.support.masking import without_key
from triglot.support.parallel import (
    RequestError,
    ServiceError,
    TransientError,
    http_error,
)
from triglot.support.servers import connection_error, key_from

_LIBRE_URL = "https://libretranslate.com"
_BETWEEN_TEXTS = "\n\n"  # a single line break does not end a sentence for every translator


def google_service(source: str, target: str, url: str | None, timeout: float) -> Service:
    codes = [service_code("google", tag) for tag in (source, target)]
    for tag, code in zip((source, target), codes, strict=True):
        if code not in GOOGLE_LANGUAGES_TO_CODES.values():
            raise unsupported("google", tag)
    google.requests = _Transport(timeout, "", "try later, or another --engine")

    def translator() -> Any:
        made = GoogleTranslator(*codes)
        made._base_url = url or made._base_url
        return made

    return _service(translator)


def libre_service(source: str, target: str, url: str | None, timeout: float) -> Service:
    codes = [service_code("libre", tag) for tag in (source, target)]
    key = key_from("LIBRE_API_KEY")
    libre.requests = _Transport(timeout, key, "put the server's key in LIBRE_API_KEY")

    def translator() -> Any:
        # The library insists on a key, and on its own short list of languages.
        made = LibreTranslator(api_key="unused", custom_url=f"{url or _LIBRE_URL}/")
        made.source, made.target = codes
        return made

    return _service(translator)


def _service(translator: Callable[[], Any]) -> Service:
    def translate(texts: Sequence[str]) -> list[str]:
        try:
            # A new object for each call, since threads that share one get each other's texts.
            result = translator().translate(_BETWEEN_TEXTS.join(texts))
        except NotValidLength:
            raise RequestError("a paragraph is too long for this engine; split it") from None
        except (TranslationNotFound, ValueError, LookupError, TypeError):
            raise TransientError("the server sent a page that holds no translation") from None
        lines = [line for line in str(result or "").splitlines() if line.strip()]
        return lines if len(texts) > 1 else [" ".join(lines)]

    return translate


class _Transport:
    """Takes the place of `requests` inside deep-translator, which has no timeout, drops the
    status and Retry-After, and puts the key in the URL."""

    def __init__(self, timeout: float, key: str, key_cure: str) -> None:
        self._timeout = timeout
        self._key = key
        self._key_cure = key_cure
        self._thread = threading.local()

    def get(self, url: str, **options: Any) -> requests.Response:
        return self._send("GET", url, **options)

    def post(self, url: str, params: dict[str, str]) -> requests.Response:
        del params["api_key"]
        form = {"api_key": self._key} if self._key else {}
        # A redirect could carry the key to another server.
        return self._send("POST", url, params=params, data=form, allow_redirects=False)

    def _send(self, method: str, url: str, **options: Any) -> requests.Response:
        if not hasattr(self._thread, "session"):
            self._thread.session = requests.Session()
        session: requests.Session = self._thread.session
        try:
            response = session.request(method, url, timeout=self._timeout, **options)
        except requests.RequestException as error:
            raise connection_error(error, url) from None
        if response.status_code == 200:
            return response
        is_json = "json" in response.headers.get("Content-Type", "")
        detail = without_key(response.text, self._key) if is_json else response.reason
        failure = http_error(response.status_code, response.headers, detail, self._key_cure)
        if response.status_code == 400 and any(
            sign in detail for sign in ("not supported", "not available", "API key")
        ):
            raise ServiceError(f"the server refuses the language or wants a key ({failure})")
        raise failure
