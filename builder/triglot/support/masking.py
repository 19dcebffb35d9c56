"""Keeping keys and other secrets out of all that is shown or stored, however they are spelled."""

import html
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from typing import Any

MASK = "***"
_SHORTEST_SECRET = 6  # shorter keys are dummies such as "x", and masking them garbles messages
# So much of a secret is masked. A part that could be a word of a reply must be longer.
_PART, _WORDLIKE_PART = 8, 14
_WORDLIKE = re.compile(r"[A-Z ]+|[A-Z]?[a-z ]+")
_ESCAPE = re.compile(
    r"(?:\\{1,8}(?:u00|x)|%(?:25){0,3})(?P<code>[0-9a-fA-F]{2})"
    r"|\\{1,8}(?P<sign>[^\w\\])|&#?\w{2,8};"
)
_ABRIDGED = re.compile(r"(?<![\w-])([\w-]*+)(?:\*{2,40}|\.{3}|…)([\w-]*)")  # sk-ab****wxyz
_SECRET_NAME = re.compile(
    r"secret|passw|passphrase|credential|auth(?!ors?$)|bearer|cookie|headers|signature"
    r"|(?<!cache_)keys?$|(?<!eos_)(?<!bos_)(?<!pad_)(?<!stop_)(?<!end_)token$",
    re.IGNORECASE,
)
_SECRET_VALUE = re.compile(
    r"\b(?:sk-|hf_|gsk_|xai-|AIza)[\w-]{8,}|(?<=Bearer )\S+|(?<=://)[^/\s:@]*:[^/\s@]+(?=@)"
    r"|(?:(?<=key=)|(?<=token=))[^&\s]+"
)


class Secrets:
    def __init__(self, secrets: Iterable[str]) -> None:
        self._secrets = [secret for secret in secrets if len(secret) >= _SHORTEST_SECRET]
        spellings = [spelling for secret in self._secrets for spelling in _spellings(secret)]
        self._parts = {part.lower() for spelling in spellings for part in _parts(spelling)}
        self._whole = {secret.lower() for secret in self._secrets if len(secret) < _WORDLIKE_PART}

    def hidden(self, text: str) -> str:
        """For messages and settings."""
        if not self._secrets:
            return text
        return _ABRIDGED.sub(self._unless_ours, _masked(text, self._parts | self._whole))

    def hidden_in_reply(self, text: str) -> str:
        """A dummy key such as "anything" stays, since masking a word would change a score."""
        return _masked(text, self._parts) if self._parts else text

    def hidden_in_data(self, data: Any, name: str = "") -> Any:
        """JSON data. All text under a name such as `api_key` is masked, however short."""
        if isinstance(data, dict):
            inherited = name if _SECRET_NAME.search(name) else ""
            return {key: self.hidden_in_data(data[key], inherited or key) for key in data}
        if isinstance(data, list):
            return [self.hidden_in_data(value, name) for value in data]
        if isinstance(data, str):
            return MASK if _SECRET_NAME.search(name) else self.hidden(data)
        return data

    def _unless_ours(self, abridged: re.Match[str]) -> str:
        start, end = abridged.groups()
        is_ours = any(key.startswith(start) and key.endswith(end) for key in self._secrets)
        return MASK if is_ours and (start or end) else abridged[0]


def secrets_in(data: Any, name: str = "") -> Iterator[str]:
    """The texts in JSON data that are secret, by their field's name or by their look."""
    is_secret = bool(_SECRET_NAME.search(name))
    if isinstance(data, dict):
        for key, value in data.items():
            yield from secrets_in(value, name if is_secret else key)
    elif isinstance(data, list):
        for value in data:
            yield from secrets_in(value, name)
    elif isinstance(data, str):
        yield from [data] if is_secret else _SECRET_VALUE.findall(data)


def _spellings(secret: str) -> Iterator[str]:
    yield secret
    yield secret.replace(" ", "+")
    yield secret.encode().hex()
    for shift in range(3):  # base64 depends on where the secret starts in the encoded text
        yield b64encode(bytes(shift) + secret.encode()).decode()[2 * shift :]


def _parts(secret: str) -> Iterator[str]:
    for start in range(max(len(secret) - _PART, 0) + 1):
        part = secret[start : start + _PART]
        if not _WORDLIKE.fullmatch(part):
            yield part
        if len(longer := secret[start : start + _WORDLIKE_PART]) == _WORDLIKE_PART:
            yield longer


def _masked(text: str, parts: set[str]) -> str:
    """The text is searched as it stands, and again with its escapes read."""
    covered = {place for span in _spans(text, parts) for place in range(*span)}
    if _ESCAPE.search(text):
        read, starts = _unescaped(text)
        for start, end in _spans(read, parts):
            covered.update(range(starts[start], starts[end]))
    pieces = list(text)
    for place in covered:
        pieces[place] = "" if place - 1 in covered else MASK
    return "".join(pieces)


def _spans(text: str, parts: set[str]) -> Iterator[tuple[int, int]]:
    lower = text.replace("İ", "i").lower()  # the one letter that grows in lower case
    for length in set(map(len, parts)):
        for start in range(len(lower) - length + 1):
            if lower[start : start + length] in parts:
                yield start, start + length


def _unescaped(text: str) -> tuple[str, list[int]]:
    """Also gives the place in the text of each character, and then the text's end."""
    read: list[str] = []
    starts: list[int] = []
    done = 0
    for escape in _ESCAPE.finditer(text):
        character = chr(int(escape["code"], 16)) if escape["code"] else escape["sign"]
        read += [text[done : escape.start()], character or html.unescape(escape[0])[:1] or " "]
        starts += range(done, escape.start() + 1)
        done = escape.end()
    return "".join([*read, text[done:]]), [*starts, *range(done, len(text) + 1)]
