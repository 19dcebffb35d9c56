"""The entries of a seed file. One with the facts is an item's source; others translate it."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from triglot.seeds.document import read_document
from triglot.seeds.items import Item, Place, Text, Value
from triglot.support import limits
from triglot.support.errors import Problem, SeedError
from triglot.support.schemas import schema, violations

_CHOICES = ("core", "difficulty", "phenomenon", "setting", "text_type", "origin", "verdict")
_VALUE_CASES = {"weekday": str.lower, "code": str.upper}


class Entry(NamedTuple):
    fields: dict[str, Any]
    place: Place
    is_source: bool


def read_entries(file: Path, sources_only: bool = False) -> tuple[list[Entry], list[Problem]]:
    """The entries that satisfy their schema, and the problems of the others."""
    try:
        document = read_document(file)
    except SeedError as error:
        return [], list(error.problems)
    if document.data is not None and not isinstance(document.data, list):
        return [], [problem for _, problem in document.schema_problems("item")]
    _fix_case(document.data)
    entries, problems = [], []
    for index, fields in enumerate(document.data or ()):
        is_source = _is_source(fields)
        if sources_only and not is_source:
            continue
        faults = list(violations("item" if is_source else "translation", [fields]))
        for (_, *path), message in faults:
            if not is_source and fact_fields().intersection(path):
                message = f"a translation takes {path[0]!r} from the item's source; remove it here"
            problems.append(document.problem((index, *path), "schema", message))
        if not faults:
            entries.append(Entry(fields, document.place((index,), fields), is_source))
    return entries, problems


def may_hold_sources(file: Path) -> bool:
    """Far quicker than parsing the file: every source has these two fields."""
    with file.open("rb") as stream:
        content = stream.read(limits.SEED_FILE_BYTES).replace(b"\0", b"")  # UTF-16 has the zeros
    return b"difficulty" in content or b"phenomenon" in content


def _is_source(fields: Any) -> bool:
    if not isinstance(fields, dict) or str(fields.get("origin")).endswith("-translated"):
        return False
    return not fact_fields().isdisjoint(fields)


@cache
def fact_fields() -> set[str]:
    """Those that only a source has."""
    item, translation = (schema(name)["items"]["properties"] for name in ("item", "translation"))
    return set(item) - set(translation)


def _fix_case(entries: Any) -> None:
    """Puts `Wed`, `No` and `b12` into the schemas' letter case. The entries may be of any shape."""
    for entry in _mappings(entries):
        for name in _CHOICES:
            if isinstance(entry.get(name), str):
                entry[name] = entry[name].lower()
        for pair in _mappings(entry.get("answer")) + _mappings(entry.get("wrong")):
            for kind, change in _VALUE_CASES.items():
                if isinstance(pair.get(kind), str):
                    pair[kind] = change(pair[kind])


def _mappings(listed: Any) -> list[dict[str, Any]]:
    return [part for part in listed if isinstance(part, dict)] if isinstance(listed, list) else []


def parse_text(language: str, entry: dict[str, Any], place: Place) -> Text:
    return Text(
        language=language,
        content=entry["content"],
        question=entry["question"],
        reply=entry.get("reply", ""),
        terms=entry.get("terms", {}),
        echo=entry.get("echo", {}),
        origin=entry["origin"],
        place=place,
        source_hash=entry.get("source_hash", ""),
        text_hash=entry.get("text_hash", ""),
        draft=tuple(entry.get("draft", ())),
        accepted=tuple(entry.get("accepted", ())),
    )


def parse_item(family: str, entry: dict[str, Any], text: Text) -> Item:
    return Item(
        id=entry["id"],
        family=family,
        core=entry.get("core", "false") == "true",
        difficulty=entry["difficulty"],
        phenomenon=entry["phenomenon"],
        setting=entry["setting"],
        text_type=entry["text_type"],
        verdict=entry.get("verdict", ""),
        answer=tuple(map(Value.parse, entry.get("answer", ()))),
        wrong=tuple(map(Value.parse, entry.get("wrong", ()))),
        computed=tuple(entry.get("computed", ())),
        source=text,
        texts={text.language: text},
        author=entry.get("author", ""),
        taken_from=entry.get("source", ""),
    )
