"""Packs and items from a service that only turns text into text."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from triglot.authoring.translate.engines.terms import probes, term_words
from triglot.authoring.translate.fields import Fields, tidy
from triglot.authoring.translate.journal import Journal
from triglot.authoring.translate.target import Target
from triglot.seeds.items import Item
from triglot.seeds.slots import Slot, pack_slots
from triglot.support.errors import TriglotError
from triglot.text.locales import base_language

# One request. It takes texts of one line each, and may return too few or too many for several.
Service = Callable[[Sequence[str]], list[str]]

_REQUEST_CHARACTERS = 2500  # two of the services put the text in the URL
# The lists whose first entry keeps its meaning out of context. A wrong word makes wrong scores.
_SAFE_LISTS = {"words.unsure", "words.alternatives", "words.conjunctions", "words.contrasts"}
_LANGUAGE_HEADING = "Required language"
_IN_CONTEXT = {"Yes": "Yes, please.", "No": "No, thank you."}  # a bare "No" may mean "number"
_COMMA = re.compile("[,，、،]")
_FULL_STOPS = "。।۔։።"


class MachineEngine:
    origin = "machine-translated"

    def __init__(self, service: Callable[[str], Service], target: Target, journal: Journal) -> None:
        self._service_from = service  # by source language
        self._target = target
        self._journal = journal

    def pack(self, slots: Sequence[Slot]) -> Mapping[Slot, Any]:
        source = self._target.source_pack
        shown = {s: s.shown(source.data) for s in slots if s.required or s.name in _SAFE_LISTS}
        wordings = [slot for slot, text in shown.items() if "{language}" in text]
        if wordings and base_language(source.language) != "en":
            raise TriglotError("this engine makes packs only from English; use --engine openai")
        asked = {slot: plainly(text) for slot, text in shown.items()}
        in_context = [_IN_CONTEXT[text] for text in asked.values() if text in _IN_CONTEXT]
        got = self._translate([*asked.values(), *in_context, _LANGUAGE_HEADING], source.language)
        for word, sentence in _IN_CONTEXT.items():
            opening, *rest = _COMMA.split(got.get(sentence, ""))
            if rest and len(opening.split()) == 1 and got[sentence] != sentence:
                got[word] = opening.strip()
        made: dict[Slot, Any] = {}
        for slot, text in asked.items():
            result = got[text]
            if slot in wordings:
                if result and result != text:
                    made[slot] = f"{result} {got[_LANGUAGE_HEADING].rstrip('.:')}: {{language}}"
            elif slot.schema["type"] != "array":
                made[slot] = result
            elif (word := result.strip(".!" + _FULL_STOPS)) and (slot.required or word != text):
                made[slot] = [word]
        return made

    def item(self, item: Item) -> Fields:
        source, pack = item.source, self._target.seeds.source_pack(item)
        opening, reply = self._split_reply(item)
        texts = [source.content, source.question, reply, *probes(source, pack)]
        got = self._translate(texts, source.language)
        if opening and got[reply]:
            stop = got[reply][-1] if got[reply][-1] in _FULL_STOPS else "."
            opening += stop if stop == "。" else f"{stop} "
        fields = {
            "content": got[source.content],
            "question": got[source.question],
            "reply": got[reply] and opening + got[reply],
        }
        terms = term_words(source, pack, got)
        return {**fields, **{f"terms.{key}": words for key, words in terms.items()}}

    def _split_reply(self, item: Item) -> tuple[str, str]:
        """The pack's verdict and the reason to translate, as engines read "No." as "number"."""
        target, reply = self._target, item.source.reply
        slot = next((s for s in pack_slots() if s.name == f"words.{item.verdict}"), None)
        if slot and target.slot_value(slot):
            verdict, _, reason = reply.partition(". ")
            if reason and verdict == target.seeds.source_pack(item).verdict(item.verdict):
                return target.pack.verdict(item.verdict), reason
        return "", reply

    def _translate(self, texts: Sequence[str], source: str) -> dict[str, str]:
        """Each text with its translation, line for line, in as few requests as may be."""
        lines = dict.fromkeys(line for text in texts for line in text.splitlines() if line.strip())
        got = {line: self._journal.get(f"{source}: {line}") for line in lines}
        for batch in _batches(line for line in lines if got[line] is None):
            got |= self._ask(batch, source)
        return {
            text: tidy("\n".join(got.get(line, "") for line in text.splitlines())) for text in texts
        }

    def _ask(self, lines: Sequence[str], source: str) -> dict[str, str]:
        """What a request for several lines garbles or echoes is asked for again, line by line."""
        service = self._service_from(source)
        results = list(map(tidy, service(lines)))
        got = dict(zip(lines, results, strict=True)) if len(results) == len(lines) else {}
        if any(_is_echo(line, result) for line, result in got.items()):
            got = {line: result for line, result in got.items() if result != line}
        good = {line: result for line, result in got.items() if result}
        self._journal.add({f"{source}: {line}": result for line, result in good.items()})
        for line in lines:
            if line not in good:
                good[line] = result = tidy(service([line])[0])
                if result and not _is_echo(line, result):
                    self._journal.add({f"{source}: {line}": result})
        return good


def plainly(text: str) -> str:
    """A pack's text with no placeholder to break, and no "passage" to become a corridor.

    CLDR's names of languages fit no sentence that inflects them, so the name will follow a colon.
    """
    text = text.replace("{language}", f"the {_LANGUAGE_HEADING.lower()}")
    return text.replace("Passage", "Text").replace("passage", "text")


def _is_echo(line: str, result: str) -> bool:
    """A word or two may well be the same in both languages."""
    return result == line and len(line.split()) > 2


def _batches(lines: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    for line in lines:
        if batch and sum(map(len, batch)) + len(line) > _REQUEST_CHARACTERS:
            yield batch
            batch = []
        batch.append(line)
    if batch:
        yield batch
