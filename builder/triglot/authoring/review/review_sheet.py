"""The rows of a review sheet, as the seeds give them now."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from triglot.authoring.review.cells import TEXT, WORDS, Shape, how_to_fill, write_cell
from triglot.authoring.translate.fields import (
    all_fields,
    fields_of,
    is_word_list,
    required_fields,
    tidy,
)
from triglot.authoring.translate.target import Target
from triglot.authoring.translation_checks import Finding
from triglot.seeds.items import Item, digest
from triglot.seeds.slots import Slot

PACK = "(pack)"  # in the column `item`, where no item's id could be the same
PROBES = "(probes)"
COLUMNS = [
    *("item", "field", "source", "translation", "read"),
    *("findings", "overrule", "about", "version"),
]

_ABOUT = {
    "content": "The passage. Keep every value, every cue and the order of the sentences.",
    "question": "Never negative. It names none of the values.",
    "reply": "A correct response. If the source opens with yes or no, so does this.",
    "terms": "The words that count for this term, the passage's own among them. "
    "Answers show the first.",
    "probe": "A reply that tests the scoring, or what it answers. Translate it as a speaker would "
    "say it: a fragment as a fragment, words as words. Further forms go on lines of their own.",
    "echo": "Optional: words that answer this question as a bare yes or no does.",
}


@dataclass(frozen=True)
class Entry:
    """One field of an item, or one slot of the pack."""

    item: str
    field: str
    shape: Shape
    about: str
    required: bool
    source: Any
    value: Any
    source_hash: str
    accepted: Collection[str]
    is_edited: bool  # in its seed file, by hand

    @property
    def cell(self) -> str:
        return write_cell(self.value, self.shape)

    def version(self, language: str) -> str:
        """By this, an import notices what has changed since the export."""
        return f"{language}/{self.source_hash}/{cell_hash(self.cell)}"


def cell_hash(cell: str) -> str:
    return digest(tidy(cell))[:6]


def item_entries(target: Target, item: Item) -> list[Entry]:
    text = item.texts.get(target.language)
    source, values = fields_of(item.source), fields_of(text) if text else {}
    is_edited = text is not None and text.hash != text.text_hash
    required = required_fields(item)
    entries = []
    for name in all_fields(item):
        shape = WORDS if is_word_list(name) else TEXT
        entries.append(
            Entry(
                item=item.id,
                field=name,
                shape=shape,
                about=f"{_ABOUT[name.partition('.')[0]]} {how_to_fill(shape)}".strip(),
                required=name in required,
                source=source.get(name),
                value=values.get(name),
                source_hash=item.source.hash_as_source,
                accepted=text.accepted if text and not is_edited else (),
                is_edited=is_edited,
            )
        )
    return entries


def slot_entry(target: Target, slot: Slot) -> Entry:
    value, stamp = target.slot_value(slot), slot.stamp(target.pack.data)
    is_edited = bool(value and stamp and stamp["text_hash"] != digest(value))
    about = f"{slot.schema.get('description', '')}. {how_to_fill(slot.schema)}".strip()
    return Entry(
        item=PACK,
        field=slot.name,
        shape=slot.schema,
        about=about if slot.required else f"Optional, and this language's own: {about}",
        required=slot.required,
        source=slot.read(target.source_pack.data),
        value=value,
        # An optional list is no translation, so a change of the source's does not outdate it.
        source_hash=digest(slot.shown(target.source_pack.data)) if slot.required else "own",
        accepted=() if is_edited else stamp.get("accepted", ()),
        is_edited=is_edited,
    )


def probe_entries(target: Target) -> list[Entry]:
    """One for each text of the probes. The language that they are written in has none."""
    probes = target.probes
    if target.language == probes.all.language:
        return []
    _, sources = probes.source
    return [
        Entry(
            item=PROBES,
            field=name,
            shape=TEXT,
            about=_ABOUT["probe"],
            required=True,
            source=sources[text],
            value="\n".join(probes.translations.get(text, ())),
            source_hash=digest(text),
            accepted=(),
            is_edited=True,  # for all that is known, as a probe has no stamp
        )
        for name, text in probes.rows.items()
    ]


def field_of(finding: Finding, entries: Collection[Entry]) -> str:
    """The row on which a finding stands. One about all terms stands on the first."""
    names = [entry.field for entry in entries]
    named = (name for name in names if finding.field in (name, name.partition(".")[0]))
    return next(named, names[0])
