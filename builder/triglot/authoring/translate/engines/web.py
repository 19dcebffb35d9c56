"""Google's page and LibreTranslate's API."""

import html
import re
from collections.abc import Callable, Sequence

import requests

from triglot.authoring.translate.engines.codes import service_code
from triglot.authoring.translate.engines.service import (
    NO_TRANSLATION,
    Service,
    TooLongError,
    UnsupportedError,
)
from triglot.support.masking import Secrets
from triglot.support.parallel import ServiceError, TransientError, http_error
from triglot.support.servers import Connections, key_from

_GOOGLE_URL = "https://translate.google.com/m"
_GOOGLE_RESULT = re.compile(r'<div class="(?:result-container|t0)"[^>]*>(.*?)</div>', re.DOTALL)
_LIBRE_URL = "https://libretranslate.com"
_BETWEEN_TEXTS = "\n\n"  # a single line break does not end a sentence for every translator
_SAYS_TOO_LONG = re.compile(r"exceed|too (?:long|large)|(?:text|char\w*) limit", re.IGNORECASE)
_SAYS_UNSUPPORTED = re.compile("not supported|not available")


def google_service(source: str, target: str, url: str | None, timeout: float) -> Service:
    codes = {"sl": service_code("google", source), "tl": service_code("google", target)}
    connections = Connections(timeout)

    def translate(text: str) -> str:
        response = connections.send("GET", url or _GOOGLE_URL, params={**codes, "q": text})
        _check_status(response, Secrets([]), "try later")
        if not (found := _GOOGLE_RESULT.search(response.content.decode(errors="replace"))):
            raise TransientError(NO_TRANSLATION)
        return html.unescape(found[1])

    return _line_by_line(translate)


def libre_service(source: str, target: str, url: str | None, timeout: float) -> Service:
    key = key_from("LIBRE_API_KEY")
    body = {"source": service_code("libre", source), "target": service_code("libre", target)}
    body |= {"format": "text", "api_key": key} if key else {"format": "text"}
    connections, secrets = Connections(timeout), Secrets([key])

    def translate(text: str) -> str:
        # A redirect could carry the key to another server.
        response = connections.send(
            "POST",
            f"{url or _LIBRE_URL}/translate",
            json={**body, "q": text},
            allow_redirects=False,
        )
        _check_status(response, secrets, "put the server's key in LIBRE_API_KEY")
        try:
            result = response.json()["translatedText"]
        except (ValueError, LookupError, TypeError):
            result = None
        if not isinstance(result, str):
            raise TransientError(NO_TRANSLATION)
        return secrets.hidden_in_reply(result)

    return _line_by_line(translate)


def _line_by_line(translate: Callable[[str], str]) -> Service:
    def service(texts: Sequence[str]) -> list[str]:
        result = translate(_BETWEEN_TEXTS.join(texts))
        lines = [line for line in result.splitlines() if line.strip()]
        return lines if len(texts) > 1 else [" ".join(lines)]

    return service


def _check_status(response: requests.Response, secrets: Secrets, key_fix: str) -> None:
    status = response.status_code
    if status == 200:
        return
    is_json = "json" in response.headers.get("Content-Type", "")
    detail = secrets.hidden(response.text if is_json else response.reason)
    failure = http_error(status, response.headers, detail, key_fix)
    if status in (413, 414) or (status == 400 and _SAYS_TOO_LONG.search(detail)):
        raise TooLongError(str(failure))
    if status == 400 and _SAYS_UNSUPPORTED.search(detail):
        raise UnsupportedError(f"the server refuses the language ({failure})")
    if status == 400 and "API key" in detail:
        raise ServiceError(f"the server wants a key ({failure}); {key_fix}")
    raise failure
