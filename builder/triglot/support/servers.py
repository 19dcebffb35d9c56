"""A server's address and key, handled so that the key reaches no message."""

import os
from urllib.parse import quote_plus, urlsplit

from triglot.support.errors import TriglotError

_SHORTEST_SECRET = 6  # shorter keys are dummies such as "x", and masking them garbles messages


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


def without_key(text: str, key: str) -> str:
    if len(key) < _SHORTEST_SECRET:
        return text
    return text.replace(key, "***").replace(quote_plus(key), "***")
