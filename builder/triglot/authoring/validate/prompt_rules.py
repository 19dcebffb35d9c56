"""The texts of a pack that prompts show, and its word lists, are free of damage."""

from collections.abc import Iterator

from triglot.authoring.translation_checks import Finding, Passage, damage
from triglot.authoring.translation_checks.omissions import cut_findings
from triglot.authoring.validate.text_rules import word_list_damage
from triglot.seeds import Seeds
from triglot.seeds.items import digest
from triglot.seeds.packs import Pack
from triglot.seeds.slots import Slot, pack_slots
from triglot.support.errors import Problem


def prompt_problems(seeds: Seeds, language: str) -> Iterator[Problem]:
    pack, source = seeds.packs[language], seeds.packs.get(seeds.settings.source_language)
    for slot in pack_slots():
        stamp, value = slot.stamp(pack.data), slot.read(pack.data)
        if not value or stamp.get("draft"):
            continue
        is_as_reviewed = stamp and stamp.get("text_hash") == digest(value)
        accepted = stamp.get("accepted", ()) if is_as_reviewed else ()
        for finding in _findings(slot, pack, source):
            if finding.rule not in accepted:
                message = f"{slot.name}: {finding.message}"
                yield seeds.pack_documents[language].problem(slot.path, finding.rule, message)


def _findings(slot: Slot, pack: Pack, source: Pack | None) -> list[Finding]:
    if not slot.required:
        value = slot.read(pack.data)
        is_word_list = isinstance(value, list) and isinstance(value[0], str)
        return word_list_damage(value, pack) if is_word_list else []
    if source is None or source is pack:
        return damage(_shown(slot.shown(pack.data), pack))
    return prompt_findings(slot.shown(pack.data), pack, slot.shown(source.data), source)


def prompt_findings(text: str, pack: Pack, source_text: str, source: Pack) -> list[Finding]:
    shown, original = _shown(text, pack), _shown(source_text, source)
    return damage(shown, original) or list(cut_findings(original, shown))


def _shown(text: str, pack: Pack) -> Passage:
    """An engine's wording ends with the language's name after a colon, and has not broken off."""
    stop = "." if text.endswith("{language}") else ""
    return Passage(text.replace("{language}", "1") + stop, pack)
