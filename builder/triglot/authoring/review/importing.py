"""A returned review sheet into the seeds."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from triglot.authoring.review.returned_rows import RefusalError, Row, overruled, read_rows
from triglot.authoring.review.review_sheet import PACK, item_entries, slot_entry
from triglot.authoring.translate.fields import fields_of, misfits
from triglot.authoring.translate.status import Status, status
from triglot.authoring.translate.target import Target
from triglot.seeds.items import Text
from triglot.seeds.slots import Slot, pack_slots
from triglot.support.errors import suggest


class Imported(NamedTuple):
    items: int
    pack_texts: int
    drafts: list[str]  # the reasons, each under its item's id
    refusals: list[str]
    status: Status


def import_sheet(root: Path, language: str, file: Path, origin: str = "reviewed") -> Imported:
    """Checks and stores every filled text of the sheet, as made in the way that `origin` says."""
    target = Target(root, language)
    rows = read_rows(file, target.language)
    importer = _Importer(target, origin)
    slots = importer.import_pack(rows.pop(PACK, {}))
    texts = importer.import_items(rows)
    if texts and not target.pack.data:
        target.save_slots({}, origin, {})
    target.save_texts(texts)
    target.recheck_drafts(skipped=texts)
    drafts = {item_id: text.draft for item_id, text in texts.items()}
    drafts[PACK] = tuple(r for slot in slots for r in slot.stamp(target.pack.data).get("draft", ()))
    return Imported(
        items=len(texts),
        pack_texts=len(slots),
        drafts=[f"{name} {reason}" for name, reasons in drafts.items() for reason in reasons],
        refusals=importer.refusals,
        status=status(target, target.items(all_items=False)),
    )


class _Importer:
    def __init__(self, target: Target, origin: str) -> None:
        self.target = target
        self.origin = origin
        self.refusals: list[str] = []

    @property
    def yes_words(self) -> list[str]:
        return [word.lower() for word in self.target.pack.words("words", "yes")]

    def import_pack(self, rows: dict[str, Row]) -> Collection[Slot]:
        slots = {slot.name: slot for slot in pack_slots()}
        values: dict[Slot, Any] = {}
        accepted: dict[Slot, Collection[str]] = {}
        for name, row in rows.items():
            if row.is_blank:
                continue
            try:
                if not (slot := slots.get(name)):
                    raise RefusalError(row, f"a pack has no such field; {suggest(name, slots)}")
                entry = slot_entry(self.target, slot)
                value = row.value(entry)
                if value and (misfit := slot.misfit(value)):
                    raise RefusalError(row, misfit)
                findings = self.target.slot_findings(slot, value)
                accepted[slot] = overruled(findings, [entry], rows, self.yes_words)
                is_settled = value == entry.value and self.target.slot_state(slot) == "ready"
                if self.origin == "reviewed" or not is_settled:
                    values[slot] = value
            except RefusalError as refusal:
                self.refusals.append(str(refusal))
        if values:
            self.target.save_slots(values, self.origin, accepted)
        return values

    def import_items(self, rows: dict[str, dict[str, Row]]) -> dict[str, Text]:
        texts = {}
        for item_id, fields in rows.items():
            if not all(row.is_blank for row in fields.values()):
                try:
                    texts[item_id] = self._text(fields)
                except RefusalError as refusal:
                    self.refusals.append(str(refusal))
        return texts

    def _text(self, rows: dict[str, Row]) -> Text:
        target, first = self.target, next(iter(rows.values()))
        if not (item := target.seeds.items.get(first.item)):
            raise RefusalError(first, f"no such item; {suggest(first.item, target.seeds.items)}")
        entries = item_entries(target, item)
        fields = {e.field: rows[e.field].value(e) if e.field in rows else e.value for e in entries}
        for name in rows.keys() - fields.keys():
            raise RefusalError(rows[name], f"the item has no such field; {suggest(name, fields)}")
        if lacking := [e.field for e in entries if e.required and e.field not in rows]:
            cure = "keep or delete an item's rows together"
            raise RefusalError(first, f"the row for {lacking[0]} is missing; {cure}")
        for name, message in misfits(fields).items():
            raise RefusalError(rows[name], message)
        findings = target.findings(item, fields)
        accepted = overruled(findings, entries, rows, self.yes_words)
        old, origin = item.texts.get(target.language), self.origin
        filled = {name: value for name, value in fields.items() if value}
        if old and fields_of(old) == filled and origin != "reviewed":
            # Nobody has translated anything, and a person's edit must not pass for a model's.
            origin = old.origin if old.hash == old.text_hash else "human-translated"
        return target.stamped(item, fields, origin, findings, accepted)
