"""One language of a seeds folder, open for change: what `translate` and `review` both write to."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

from triglot.authoring.translate.fields import Fields, as_entry, fields_of, tidy
from triglot.authoring.translate.learning.teaching import taught
from triglot.authoring.translate.probe_texts import ProbeTexts
from triglot.authoring.translate.readiness import (
    INCOMPLETE,
    item_findings,
    reason,
    rules_in,
    slot_findings,
)
from triglot.authoring.translation_checks import Finding
from triglot.authoring.validate.pack_rules import pack_problems
from triglot.authoring.validate.text_rules import word_list_damage
from triglot.seeds import load_seeds, read_seeds
from triglot.seeds.document import read_document
from triglot.seeds.entries import parse_text
from triglot.seeds.items import Item, Place, Text, digest
from triglot.seeds.packs import Pack
from triglot.seeds.saving import editing, styled, update_entries
from triglot.seeds.slots import Slot, pack_slots
from triglot.support.errors import Problem, TriglotError, raise_errors
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.locales import canonical_tag

# From the least checked to the most. A pack's origin is that of its least checked text.
ORIGINS = ("machine-translated", "model-translated", "human-translated", "reviewed")
_BY_ENGINE = ORIGINS[:2]


class NothingToTranslateError(TriglotError):
    """Every text was first written in this language."""


class Target:
    def __init__(self, root: Path, language: str) -> None:
        self.language = language = canonical_tag(language)
        self.seeds, problems = read_seeds(root, [language])
        # The other packs follow this language's, but items written elsewhere need translating.
        is_first = language == self.seeds.settings.source_language
        self.has_source_pack = is_first and language in self.seeds.packs
        if self.has_source_pack and not self.items(all_items=True):
            raise NothingToTranslateError(
                f"{language} is the source language; name the one to translate into"
            )
        self.pack_file = root / language / "pack.yaml"
        # An entry that cannot be read would pass for missing, and be overwritten.
        raise_errors(p for p in problems if p.file != self.pack_file or p.file.exists())
        # A new benchmark's first pack has no other to follow, so it is made from the bundled one.
        needs_first_pack = is_first and not self.has_source_pack
        leading = load_seeds(BUNDLED_SEEDS, []) if needs_first_pack else self.seeds
        self.source_pack = leading.pack(leading.settings.source_language)
        known = {**self.seeds.packs, **self.seeds.draft_packs}
        self.pack = known.get(language) or Pack(language, {})
        self.probes = ProbeTexts(root, language, self.source_pack.language)

    @property
    def slots(self) -> list[Slot]:
        """Without the texts that the source pack lacks, as one of 0.1.0 does for chats."""
        return [s for s in pack_slots() if not s.required or s.read(self.source_pack.data)]

    def items(self, all_items: bool) -> list[Item]:
        """The core items and those that the language has already, or else all but its own."""
        all_items = all_items or not any(item.core for item in self.seeds.items.values())
        items = (i for i in self.seeds.items.values() if i.source.language != self.language)
        return [item for item in items if all_items or item.core or self.language in item.texts]

    def slot_state(self, slot: Slot) -> str:
        return slot.state(self.pack.data, self.source_pack.data)

    def slot_value(self, slot: Slot) -> Any:
        """None where the source's text only keeps the place of a missing one."""
        value = slot.read(self.pack.data)
        is_incomplete = INCOMPLETE in rules_in(slot.stamp(self.pack.data).get("draft", ()))
        return None if is_incomplete and value == slot.read(self.source_pack.data) else value

    def slot_findings(self, slot: Slot, value: Any) -> list[Finding]:
        return slot_findings(slot, value, self.source_pack, self.pack) if slot.required else []

    def pack_errors(self, additions: Mapping[Slot, Any] | None = None) -> list[Problem]:
        """Where the stored pack, with these optional slots added, misreads what it must read."""
        data = deepcopy(dict(self.pack.data))
        for slot, value in (additions or {}).items():
            slot.write(data, value)
        pack = Pack(self.language, data) if additions else self.pack
        return list(pack_problems(pack, read_document(self.pack_file)))

    def learn(self) -> None:
        """Adds to the pack the words that the translated probes show."""
        if not self.pack.data:
            return
        document = read_document(self.pack_file)

        def errors(pack: Pack) -> int:
            return len(list(pack_problems(pack, document)))

        texts = self.probes.translations
        clean = {key: own for key, own in texts.items() if not word_list_damage(own, self.pack)}
        self.add_lists(taught(self.pack, self.probes.all.probes, clean, errors))

    def add_lists(self, lists: Mapping[Slot, Any]) -> None:
        """Stores optional lists, and further words for yes and no where an engine made those."""
        for slot in filter(lambda slot: slot.required, lists):
            stamp = slot.stamp(self.pack.data)
            if self.slot_state(slot) == "ready" and is_engines(
                stamp, digest(self.slot_value(slot))
            ):
                self.save_slots({slot: lists[slot]}, stamp["origin"], {})
        self.save_slots({s: value for s, value in lists.items() if not s.required}, ORIGINS[0], {})

    def findings(self, item: Item, fields: Fields) -> list[Finding]:
        return item_findings(self.seeds, item, self._text(item, fields, ORIGINS[0]), self.pack)

    def stamped(
        self,
        item: Item,
        fields: Fields,
        origin: str,
        findings: Iterable[Finding],
        accepted: Collection[str] = (),
    ) -> Text:
        """The text to store, which is a draft if any finding stands."""
        text = self._text(item, fields, origin)
        return replace(
            text,
            source_hash=item.source.hash_as_source,
            text_hash=text.hash,
            draft=_reasons(findings, accepted),
            accepted=tuple(sorted(accepted)),
        )

    def save_texts(self, texts: Mapping[str, Text]) -> None:
        """Stores the texts of the items with these ids."""
        by_file: dict[Path, dict[str, dict[str, Any]]] = defaultdict(dict)
        for item_id, text in texts.items():
            by_file[text.place.file][item_id] = {
                "origin": text.origin,
                "content": text.content,
                "question": text.question,
                "terms": text.terms or None,
                "echo": text.echo or None,
                "reply": text.reply or None,
                "source_hash": text.source_hash,
                "text_hash": text.text_hash or None,
                "accepted": text.accepted or None,
                "draft": text.draft or None,
            }
            self.seeds.items[item_id].texts[self.language] = text
        for file, entries in by_file.items():
            update_entries(file, entries)

    def save_slots(
        self, values: Mapping[Slot, Any], origin: str, accepted: Mapping[Slot, Collection[str]]
    ) -> None:
        """Stores these slots. A required one that fails a check, or is missing, is a draft."""
        data = deepcopy(dict(self.pack.data)) or {"origin": origin}
        # A section is stored whole, as its lists cannot be filled out of order.
        begun = {slot.path[0] for slot, value in values.items() if value}
        absent = [slot for slot in self.slots if slot.required and slot.read(data) is None]
        added = [slot for slot in absent if slot.is_essential or slot.path[0] in begun]
        for slot in added:
            whole = replace(slot, path=tuple(key for key in slot.path if isinstance(key, str)))
            whole.write(data, deepcopy(whole.read(self.source_pack.data)))
        values = dict.fromkeys(added) | {s: v for s, v in values.items() if v or s not in absent}
        stamps = data.pop("stamps", {})
        for slot, value in values.items():
            if slot.required:
                overruled = sorted(accepted.get(slot, ()))
                draft = list(_reasons(self.slot_findings(slot, value), overruled))
                if not value or slot.misfit(value):
                    value = slot.read(self.source_pack.data)  # so that the file stays readable
                stamps[slot.name] = {
                    "origin": origin,
                    "source_hash": digest(slot.shown(self.source_pack.data)),
                    "text_hash": digest(value),
                    **({"accepted": overruled} if overruled else {}),
                    **({"draft": draft} if draft else {}),
                }
            slot.write(data, value)
        if all(slot.name in stamps for slot in pack_slots() if slot.is_essential):
            data["origin"] = min((stamp["origin"] for stamp in stamps.values()), key=ORIGINS.index)
        self._save_pack({**data, "stamps": stamps} if stamps else data)

    def recheck_drafts(self, skipped: Collection[str]) -> None:
        """A fixed text or pack may have ended a draft. One with a person's own note stays."""
        changed = {}
        for item in self.seeds.items.values():
            text = item.texts.get(self.language)
            if text and text.draft and item.id not in skipped:
                accepted = text.accepted if text.hash == text.text_hash else ()
                if len(rules_in(text.draft)) == len(text.draft):
                    draft = _reasons(self.findings(item, fields_of(text)), accepted)
                    if draft != text.draft:
                        changed[item.id] = replace(text, draft=draft)
        self.save_texts(changed)

    def _text(self, item: Item, fields: Fields, origin: str) -> Text:
        place = Place(self.seeds.translation_file(item, self.language), 1)
        return parse_text(self.language, {"origin": origin, **as_entry(fields)}, place)

    def _save_pack(self, data: dict[str, Any]) -> None:
        if data != self.pack.data:
            with editing(self.pack_file, {}) as stored:
                _merge(stored, self.pack.data, data)
            self.pack = Pack(self.language, data)


def is_engines(stamp: Mapping[str, Any], text_hash: str) -> bool:
    """Whether the text is as an engine left it, with nobody's edit, note or verdict."""
    draft = stamp.get("draft", ())
    is_untouched = stamp.get("text_hash") == text_hash and len(rules_in(draft)) == len(draft)
    return is_untouched and stamp["origin"] in _BY_ENGINE and not stamp.get("accepted")


def _reasons(findings: Iterable[Finding], accepted: Collection[str]) -> tuple[str, ...]:
    return tuple(tidy(reason(finding)) for finding in findings if finding.rule not in accepted)


def _merge(stored: dict[str, Any], old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    """Touches only what differs, so that comments, and edits made meanwhile, stay."""
    for key in [key for key in stored if str(key) in old and str(key) not in new]:
        del stored[key]
    stored_keys = {str(key): key for key in stored}
    for name, value in new.items():
        key = stored_keys.get(name, name)
        if isinstance(value, dict) and key in stored:
            _merge(stored[key], old.get(name, {}), value)
        elif value != old.get(name):
            stored[key] = styled(value)
