"""A pack as a flat list of slots, each of which is translated and tracked on its own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from triglot.seeds.items import digest
from triglot.support.schemas import KeyPath, schema, validator

PackData = Mapping[str, Any]
_BOOKKEEPING = {"origin", "stamps"}


@dataclass(frozen=True)
class Slot:
    """One text, or one whole list, of the pack's schema.

    The required slots are those that prompts show. They alone follow the source and bear stamps.
    """

    path: KeyPath
    required: bool
    schema: Mapping[str, Any] = field(compare=False)

    @property
    def name(self) -> str:
        """Such as `words.yes` or `wordings.final_state.1`."""
        return ".".join(key if isinstance(key, str) else str(key + 1) for key in self.path)

    @property
    def is_essential(self) -> bool:
        """No prompt is made without it. Other required slots serve only a layout of chats."""
        return self.required and self.path[0] in schema("pack")["required"]

    def read(self, pack: PackData) -> Any:
        value: Any = pack
        try:
            for key in self.path:
                value = value[key]
        except LookupError:
            return None
        return value

    def write(self, pack: dict[str, Any], value: Any) -> None:
        """None removes the slot. A required one must be there already."""
        parent: Any = pack
        for key in self.path[:-1]:
            parent = parent.setdefault(key, {})
        if value is None:
            parent.pop(self.path[-1], None)
        else:
            parent[self.path[-1]] = value

    def shown(self, pack: PackData) -> str:
        """What prompts show of a required slot: its text, or its first word."""
        value = self.read(pack) or ""
        return str(value[0] if isinstance(value, list) else value)

    def misfit(self, value: Any) -> str:
        """Why the schema refuses the value; empty if it does not."""
        for error in validator("pack").evolve(schema=self.schema).iter_errors(value):
            part: Any = error.schema
            expected = part.get("description", error.message[-200:])
            return f"cannot be {error.instance!r:.60}; expected: {expected}"
        return ""

    def stamp(self, pack: PackData) -> Mapping[str, Any]:
        """Empty in a hand-made pack, which therefore is never stale."""
        return dict(pack.get("stamps", {}).get(self.name, {}))

    def state(self, pack: PackData, source: PackData) -> str:
        """`ready`, `missing`, `draft` or `stale`, as with an item."""
        stamp = self.stamp(pack)
        if self.read(pack) is None:
            return "missing"
        if stamp.get("draft"):
            return "draft"
        follows_source = stamp and source
        if follows_source and stamp["source_hash"] != digest(self.shown(source)):
            return "stale"
        return "ready"


@cache
def pack_slots() -> tuple[Slot, ...]:
    root = schema("pack")
    sections = {name: part for name, part in root["properties"].items() if name not in _BOOKKEEPING}
    return tuple(
        slot
        for name, part in sections.items()
        for slot in _walk((name,), part, name in root["required"] or name.endswith("wordings"))
    )


def _walk(path: KeyPath, part: Mapping[str, Any], required: bool) -> Iterator[Slot]:
    if "properties" in part:
        for name, child in part["properties"].items():
            yield from _walk((*path, name), child, required and name in part.get("required", ()))
    elif required and "maxItems" in part:
        for index in range(part["maxItems"]):
            yield Slot((*path, index), required, part["items"])
    else:
        yield Slot(path, required, part)
