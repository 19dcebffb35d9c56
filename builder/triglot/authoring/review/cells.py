"""Texts, word lists and tables of a pack as spreadsheet cells, and back."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from triglot.authoring.translate.fields import tidy, tidy_words
from triglot.seeds.document import parse_document
from triglot.support.errors import SeedError, TriglotError

Shape = Mapping[str, Any]  # a JSON Schema
TEXT: Shape = {"type": "string"}
WORDS: Shape = {"type": "array", "items": TEXT}

_SEMICOLONS = re.compile("[;；؛\n]")
_COMMAS = re.compile("[,，、،]")


def _kind(shape: Shape) -> str:
    if shape.get("type") == "array":
        return "records" if shape["items"]["type"] == "object" else "words"
    return "table" if shape.get("type") == "object" else "text"


def how_to_fill(shape: Shape) -> str:
    match _kind(shape):
        case "words":
            return "Put ; between entries."
        case "table":
            entry = "word; word" if _kind(shape["additionalProperties"]) == "words" else "text"
            keys = shape["propertyNames"]
            key = ", ".join(keys.get("enum", ())) or keys["description"]
            return f"One line each, as `key: {entry}`. The key is: {key}."
        case "records":
            return "One line each, in the form that the source shows."
    return f"One of: {', '.join(shape['enum'])}." if "enum" in shape else ""


def write_cell(value: Any, shape: Shape) -> str:
    if not value:
        return ""
    match _kind(shape):
        case "words":
            # Without a semicolon, a comma would count as the separator.
            return "; ".join(value) + (";" if len(value) == 1 and _COMMAS.search(value[0]) else "")
        case "table":
            inner = shape["additionalProperties"]
            return "\n".join(f"{key}: {write_cell(entry, inner)}" for key, entry in value.items())
        case "records":
            style: Any = {"default_flow_style": True, "allow_unicode": True, "width": 10**6}
            return "\n".join(yaml.dump(one, sort_keys=False, **style).strip() for one in value)
    return str(value)


def read_cell(cell: str, shape: Shape) -> Any:
    """None for an empty cell. Raises a TriglotError for one that cannot be read."""
    text = tidy(cell)
    lines = [line for line in text.split("\n") if line]
    match _kind(shape):
        case "words":
            separator = _SEMICOLONS if _SEMICOLONS.search(text) else _COMMAS
            return tidy_words(separator.split(text)) or None
        case "table":
            return _read_table(lines, shape) or None
        case "records":
            return list(map(_read_record, lines)) or None
    return text or None


def _read_table(lines: list[str], shape: Shape) -> dict[str, Any]:
    table = {}
    for line in lines:
        key, colon, entry = map(str.strip, line.replace("：", ":", 1).partition(":"))
        if not colon or key in table:
            raise TriglotError(f"cannot read {line!r:.60}. {how_to_fill(shape)}")
        table[key] = read_cell(entry, shape["additionalProperties"])
    return {key: entry for key, entry in table.items() if entry}


def _read_record(line: str) -> Any:
    try:
        return parse_document(Path(), line.removeprefix("- ").encode()).data
    except SeedError as error:
        raise TriglotError(f"cannot read {line!r:.60}: {error.problems[0].message}") from None
