"""Packs, probes and items from a service that only turns text into text."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from triglot.authoring.translate.engines.service import Lines
from triglot.authoring.translate.engines.terms import term_texts, term_words
from triglot.authoring.translate.fields import Fields
from triglot.authoring.translate.target import Target
from triglot.seeds.items import Item
from triglot.seeds.packs import Pack
from triglot.seeds.slots import Slot, pack_slots
from triglot.text.locales import base_language

# By source language: what is sent for {language}, and the heading that the name then follows.
# CLDR's names of languages fit no sentence that inflects them, so the name stands after a colon.
_FOR_THE_PLACEHOLDER = {
    "en": ("the required language", "Required language"),
    "es": ("el idioma indicado", "Idioma indicado"),
    "zh": ("指定语言", "指定语言"),
}
_IN_ANY_LANGUAGE = ("X", "X")
_CLEARER = {"en": {"Passage": "Text", "passage": "text"}}  # or it becomes a corridor
# A bare "No" may mean "number", so the verdicts are taken from these probes.
_IN_CONTEXT = {
    "words.yes": "Yes, because he watches the stars and has ordered another lens.",
    "words.no": "No, because the roof leaked and the soup was cold.",
}
_COMMA = re.compile("[,，、،፣]")
_FULL_STOPS = "。।۔։።"


class MachineEngine:
    origin = "machine-translated"

    def __init__(self, lines: Lines, target: Target) -> None:
        self._translate = lines.translate
        self._target = target

    def pack(self, slots: Sequence[Slot]) -> Mapping[Slot, Any]:
        source = self._target.source_pack
        shown = {slot: slot.shown(source.data) for slot in slots if slot.required}
        asked = {slot: plainly(text, source.language) for slot, text in shown.items()}
        _, heading = _FOR_THE_PLACEHOLDER.get(base_language(source.language), _IN_ANY_LANGUAGE)
        language, probe_texts = self._target.probes.source
        known = _IN_CONTEXT.items() if language == source.language else ()
        contexts = {name: probe_texts[text] for name, text in known if text in probe_texts}
        got = self._translate([*asked.values(), *contexts.values(), heading], source.language)
        made: dict[Slot, Any] = {}
        for slot, text in asked.items():
            result = got[text]
            if "{language}" in shown[slot]:
                if result and result != text:
                    made[slot] = f"{result} {got[heading].rstrip('.:')}: {{language}}"
            elif slot.schema["type"] != "array":
                made[slot] = result
            elif word := _opening(contexts.get(slot.name, ""), got) or _unstopped(result):
                made[slot] = [word]
        return made

    def texts(self, texts: Sequence[str], source: Pack) -> Mapping[str, str]:
        parts = {text: self._split_verdict(text, source) for text in texts}
        got = self._translate([rest for _, rest in parts.values()], source.language)
        return {
            text: _joined(verdict, got[rest]) if rest else verdict
            for text, (verdict, rest) in parts.items()
        }

    def item(self, item: Item) -> Fields:
        source, pack = item.source, self._target.seeds.source_pack(item)
        verdict, reason = self._split_verdict(source.reply, pack)
        texts = [source.content, source.question, reason, *term_texts(source, pack)]
        got = self._translate(texts, source.language)
        fields = {
            "content": got[source.content],
            "question": got[source.question],
            "reply": _joined(verdict, got[reason]),
        }
        terms = term_words(source, pack, got)
        return {**fields, **{f"terms.{key}": words for key, words in terms.items()}}

    def _split_verdict(self, text: str, source: Pack) -> tuple[str, str]:
        """The pack's verdict, and the rest to translate. Engines read "No." as "number"."""
        for verdict in ("yes", "no"):
            slot = next(slot for slot in pack_slots() if slot.path == ("words", verdict))
            word = re.escape(source.verdict(verdict))
            opening = re.match(rf"{word}(?:\.(?: |$)|[{_FULL_STOPS}] ?)", text)
            if opening and self._target.slot_value(slot):
                return self._target.pack.verdict(verdict), text[opening.end() :]
        return "", re.sub(rf"(?i)(?<= {re.escape(source.verdict('no'))})\.$", "!", text)


def plainly(text: str, language: str) -> str:
    """A pack's text with no placeholder for the engine to break."""
    phrase, _ = _FOR_THE_PLACEHOLDER.get(base_language(language), _IN_ANY_LANGUAGE)
    for old, new in {"{language}": phrase, **_CLEARER.get(base_language(language), {})}.items():
        text = text.replace(old, new)
    return text


def _opening(sentence: str, got: Mapping[str, str]) -> str:
    """The one word before the first comma of its translation, if there is such a word."""
    word, *rest = _COMMA.split(got.get(sentence, ""))
    return word.strip() if rest and len(word.split()) == 1 and got[sentence] != sentence else ""


def _unstopped(text: str) -> str:
    return text.strip(".!" + _FULL_STOPS)


def _joined(verdict: str, reason: str) -> str:
    if not (verdict and reason):
        return reason
    stop = reason[-1] if reason[-1] in _FULL_STOPS else "."
    return verdict + (stop if stop == "。" else f"{stop} ") + reason
