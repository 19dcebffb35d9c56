"""The cells of an item sheet, as people type them, to the fields of a seed entry."""

import re
from collections.abc import Callable
from typing import Any

from triglot.authoring.translate.fields import tidy, tidy_words
from triglot.seeds.items import WEEKDAYS
from triglot.support.errors import TriglotError
from triglot.support.tables import column_key

_SEPARATOR = r"[;；؛,，、،|\n]"
# A name and its colon. It starts with no digit, so that the hour of 14:40 is no name.
_NAME = re.compile(rf"(?:^|{_SEPARATOR})\s*([^\W\d][\w -]*)[:：]")
_ENDING_SEPARATORS = re.compile(rf"(?:{_SEPARATOR}|\s)+$")
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_TRUTH = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "0"), False
)


def read_field(name: str, cell: str) -> Any:
    """Raises a TriglotError for a cell that cannot be read. The schema checks the rest."""
    return _READERS.get(name, str)(tidy(cell))


def _named_parts(cell: str, example: str) -> list[tuple[str, str]]:
    before, *parts = _NAME.split(cell.removeprefix("[").removesuffix("]"))
    if before.strip() or not parts:
        raise TriglotError(f"cannot read {cell!r:.60}; write it like `{example}`")
    texts = (_ENDING_SEPARATORS.sub("", text).strip() for text in parts[1::2])
    return list(zip(map(column_key, parts[::2]), texts, strict=True))


def _values(cell: str) -> list[dict[str, str]]:
    parts = _named_parts(cell, "weekday: mon; time: 14:40")
    return [{kind: _value(kind, text)} for kind, text in parts]


def _value(kind: str, text: str) -> str:
    match kind:
        case "weekday":
            return dict(zip(_DAY_NAMES, WEEKDAYS, strict=True)).get(text.lower(), text.lower())
        case "code":
            return text.upper()
        case "term":
            return _key(text)
    return text


def _key(text: str) -> str:
    return column_key(text).replace("_", "-")


def _words(cell: str) -> list[str]:
    return tidy_words(re.split(_SEPARATOR, cell.strip("[]")))


def _word_lists(cell: str, example: str) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for name, words in _named_parts(cell, example):
        lists.setdefault(_key(name), []).extend(_words(words))
    return lists


def _truth(cell: str) -> bool:
    if cell.lower() not in _TRUTH:
        raise TriglotError(f"cannot be {cell!r:.60}; write yes or no")
    return _TRUTH[cell.lower()]


_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("family", "difficulty", "phenomenon", "setting", "text_type"), column_key),
    **dict.fromkeys(("answer", "wrong"), _values),
    **dict.fromkeys(("computed", "accepted"), lambda cell: _words(cell.lower())),
    "id": str.lower,
    "origin": _key,
    "core": _truth,
    "verdict": lambda cell: "yes" if _truth(cell) else "no",
    "terms": lambda cell: _word_lists(cell, "cellar: cellar, basement; attic: attic, loft"),
    "echo": lambda cell: _word_lists(cell, "yes: agrees; no: disagrees"),
}
