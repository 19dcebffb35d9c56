"""One entry of a seed file, as an item or as its text."""

from typing import Any

from triglot.seeds.items import Item, Place, Text, Value

_CHOICES = ("core", "difficulty", "phenomenon", "setting", "text_type", "origin", "verdict")
_VALUE_CASES = {"weekday": str.lower, "code": str.upper}


def mend_case(entries: Any) -> None:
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
    )
