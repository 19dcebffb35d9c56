"""An item's text as flat, named fields: `content`, `terms.cellar`, `echo.yes`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from triglot.seeds.items import Item, Text
from triglot.support.schemas import violations

# Text for content, question and reply; a list of words for a term or an echo.
Fields = Mapping[str, Any]

_UNSTORABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


def required_fields(item: Item) -> list[str]:
    return [name for name in fields_of(item.source) if not name.startswith("echo.")]


def all_fields(item: Item) -> list[str]:
    return required_fields(item) + (["echo.yes", "echo.no"] if item.verdict else [])


def is_word_list(name: str) -> bool:
    return "." in name


def fields_of(text: Text) -> dict[str, Any]:
    """Those that are filled."""
    fields = {"content": text.content, "question": text.question, "reply": text.reply}
    terms = {f"terms.{key}": words for key, words in text.terms.items()}
    echo = {f"echo.{key}": words for key, words in text.echo.items()}
    return {name: value for name, value in {**fields, **terms, **echo}.items() if value}


def as_entry(fields: Fields) -> dict[str, Any]:
    """The fields as a seed file nests them."""
    entry: dict[str, Any] = {"content": "", "question": ""}
    for name, value in fields.items():
        section, _, key = name.partition(".")
        if value:
            entry[section] = {**entry.get(section, {}), key: value} if key else value
    return entry


def misfits(fields: Fields) -> dict[str, str]:
    """The fields that a seed file may not hold, such as an overlong one, with the reason."""
    entry = {"id": "any", "origin": "reviewed", **as_entry(fields)}
    found = violations("translation", [entry])
    return {".".join(map(str, path[1:3])): message for path, message in found}


def tidy(text: str) -> str:
    """The text as it will read back from a seed file."""
    lines = (_UNSTORABLE.sub("", line).strip() for line in text.splitlines())
    return unicodedata.normalize("NFC", "\n".join(lines).strip())


def tidy_words(words: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, (" ".join(tidy(word).split()) for word in words))))
