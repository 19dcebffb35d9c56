"""A returned review sheet into the seeds."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from triglot.authoring.review.returned_rows import RefusalError, Row, overruled, read_rows
from triglot.authoring.review.review_sheet import (
    PACK,
    PROBES,
    item_entries,
    probe_entries,
    slot_entry,
)
from triglot.authoring.translate.fields import fields_of, misfits, tidy_words
from triglot.authoring.translate.probe_texts import LONGEST_TEXT
from triglot.authoring.translate.readiness import rules_in
from triglot.authoring.translate.status import Status, status
from triglot.authoring.translate.target import Target
from triglot.seeds.items import Text
from triglot.seeds.slots import Slot
from triglot.support.errors import suggest

REVIEWED = "reviewed"


class Imported(NamedTuple):
    items: int
    pack_texts: int
    unread: int  # items and pack texts that nobody changed or marked
    drafts: list[str]  # the reasons, each under its item's id
    refusals: list[str]
    status: Status


def import_sheet(root: Path, language: str, file: Path, origin: str | None = None) -> Imported:
    """Checks and stores the texts that someone changed or marked as read, as `reviewed`.

    `origin` says instead how they were made. Given as `reviewed`, it holds for every filled text.
    """
    target = Target(root, language)
    rows = read_rows(file, target.language)
    importer = _Importer(target, origin)
    slots = importer.import_pack(rows.pop(PACK, {}))
    probe_texts = importer.import_probes(rows.pop(PROBES, {}))
    texts = importer.import_items(rows)
    if (texts or probe_texts) and not target.pack.data:
        target.save_slots({}, importer.origin, {})
    target.probes.save(probe_texts, importer.origin)
    if probe_texts and target.probes.failures(target.pack):
        target.learn()
    target.save_texts(texts)
    target.recheck_drafts(skipped=texts)
    drafts = {item_id: text.draft for item_id, text in texts.items()}
    drafts[PACK] = tuple(r for slot in slots for r in slot.stamp(target.pack.data).get("draft", ()))
    return Imported(
        items=len(texts),
        pack_texts=len(slots) + len(probe_texts),
        unread=importer.unread,
        drafts=[f"{name} {reason}" for name, reasons in drafts.items() for reason in reasons],
        refusals=importer.refusals,
        status=status(target, target.items(all_items=False)),
    )


class _Importer:
    def __init__(self, target: Target, origin: str | None) -> None:
        self.target = target
        self.origin = origin or REVIEWED
        self.all_were_read = origin == REVIEWED
        self.unread = 0
        self.refusals: list[str] = []

    @property
    def yes_words(self) -> list[str]:
        return [word.lower() for word in self.target.pack.words("words", "yes")]

    def import_pack(self, rows: dict[str, Row]) -> Collection[Slot]:
        slots = (
            {} if self.target.has_source_pack else {slot.name: slot for slot in self.target.slots}
        )
        by_origin: dict[str, dict[Slot, Any]] = defaultdict(dict)
        accepted: dict[Slot, Collection[str]] = {}
        for name, row in rows.items():
            try:
                if not self._has_news([row]):
                    continue
                if not (slot := slots.get(name)):
                    raise RefusalError(row, f"a pack has no such field; {suggest(name, slots)}")
                entry = slot_entry(self.target, slot)
                value = row.value(entry)
                if value and (misfit := slot.misfit(value)):
                    raise RefusalError(row, misfit)
                findings = self.target.slot_findings(slot, value)
                accepted[slot] = overruled(findings, [entry], rows, self.yes_words)
                if value != entry.value or self._is_review([row]):
                    by_origin[self.origin][slot] = value
                elif self._settles(row, slot):
                    stamp = slot.stamp(self.target.pack.data)
                    by_origin[stamp.get("origin", "human-translated")][slot] = value
            except RefusalError as refusal:
                self.refusals.append(str(refusal))
        for origin, values in by_origin.items():
            self.target.save_slots(values, origin, accepted)
        return [slot for values in by_origin.values() for slot in values]

    def import_probes(self, rows: dict[str, Row]) -> dict[str, list[str]]:
        """The changed translations, by their source text."""
        entries, changed = {entry.field: entry for entry in probe_entries(self.target)}, {}
        for name, row in rows.items():
            try:
                if row.has_overrule:
                    raise RefusalError(row, "a probe cannot be overruled; fix it, or the pack")
                if not row.is_changed:
                    continue
                if not (entry := entries.get(name)):
                    raise RefusalError(row, f"there is no such probe; {suggest(name, entries)}")
                if (value := row.value(entry)) and value != entry.value:
                    if len(value) > LONGEST_TEXT:
                        raise RefusalError(row, f"write at most {LONGEST_TEXT} characters")
                    changed[self.target.probes.rows[name]] = tidy_words(value.splitlines())
            except RefusalError as refusal:
                self.refusals.append(str(refusal))
        return changed

    def import_items(self, rows: dict[str, dict[str, Row]]) -> dict[str, Text]:
        texts = {}
        for item_id, fields in rows.items():
            try:
                if self._has_news(fields.values()):
                    texts[item_id] = self._text(fields, self._is_review(fields.values()))
            except RefusalError as refusal:
                self.refusals.append(str(refusal))
        return texts

    def _was_read(self, rows: Collection[Row]) -> bool:
        """One mark covers all the rows of an item, unless another of them says no."""
        marks = [row.is_marked_read(self.yes_words) for row in rows]
        is_marked = any(marks) and not any(row.is_marked_unread for row in rows)
        return self.all_were_read or is_marked or any(row.is_changed for row in rows)

    def _settles(self, row: Row, slot: Slot) -> bool:
        """Whether an unchanged pack text may become ready. An overrule leaves a stale one stale."""
        state = self.target.slot_state(slot)
        return state != "ready" if self._was_read([row]) else state == "draft"

    def _is_review(self, rows: Collection[Row]) -> bool:
        return self.origin == REVIEWED and self._was_read(rows)

    def _has_news(self, rows: Collection[Row]) -> bool:
        """Counts the texts that have none. They stay as they are, so a stale one stays stale."""
        if all(row.is_blank for row in rows):
            return False
        if self._was_read(rows):
            return True
        self.unread += 1
        return any(row.has_overrule for row in rows)

    def _text(self, rows: dict[str, Row], is_review: bool) -> Text:
        target, first = self.target, next(iter(rows.values()))
        if not (item := target.seeds.items.get(first.item)):
            raise RefusalError(first, f"no such item; {suggest(first.item, target.seeds.items)}")
        if item.source.language == target.language:
            fix = f"edit it at {item.source.place}"
            raise RefusalError(first, f"this item was first written in {target.language}; {fix}")
        entries = item_entries(target, item)
        fields = {e.field: rows[e.field].value(e) if e.field in rows else e.value for e in entries}
        for name in rows.keys() - fields.keys():
            raise RefusalError(rows[name], f"the item has no such field; {suggest(name, fields)}")
        if lacking := [e.field for e in entries if e.required and e.field not in rows]:
            fix = "keep or delete an item's rows together"
            raise RefusalError(first, f"the row for {lacking[0]} is missing; {fix}")
        for name, message in misfits(fields).items():
            raise RefusalError(rows[name], message)
        findings = target.findings(item, fields)
        accepted = overruled(findings, entries, rows, self.yes_words)
        old, origin = item.texts.get(target.language), self.origin
        filled = {name: value for name, value in fields.items() if value}
        if old and fields_of(old) == filled and not is_review:
            # Nobody has translated anything, and a person's edit must not pass for a model's.
            origin = old.origin if old.hash == old.text_hash else "human-translated"
        text = target.stamped(item, fields, origin, findings, accepted)
        if old and not self._was_read(rows.values()):  # it is here for its overrule alone
            notes = tuple(note for note in old.draft if not rules_in([note]))
            return replace(text, source_hash=old.source_hash, draft=notes + text.draft)
        return text
