"""Adds to a pack what the translations teach, as far as the probes confirm it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cache
from typing import Any

from triglot.answers.probing import failing_probes
from triglot.answers.values.affixes import pattern_key
from triglot.authoring.translate.learning import (
    clock_phrases,
    links,
    negators,
    value_forms,
    verdict_words,
)
from triglot.authoring.translate.learning.samples import Samples, Word
from triglot.seeds.packs import Pack
from triglot.seeds.probes import Probe, Translations
from triglot.seeds.slots import Slot, pack_slots
from triglot.text.tokens import fold

# Texts that are translated only to learn from. Without them, a few of the probes must do.
LESSONS = list(
    dict.fromkeys(
        text
        for subject in (value_forms, links, negators, verdict_words, clock_phrases)
        for text in subject.LESSONS
    )
)
# Each step reads the translations with what the earlier ones have found.
_STEPS: tuple[Callable[[Samples], Iterator[Word]], ...] = (
    value_forms.value_forms,
    links.fillers,
    negators.negators,
    links.links,
    links.sentence_words,
    value_forms.compound_numbers,
    verdict_words.no_beside_a_value,
    verdict_words.verdict_words,
    clock_phrases.hour_words,
    clock_phrases.clock_basics,
    clock_phrases.clock_phrases,
)
# The kinds of probe that a guess for a list might make pass.
_HELPS = {
    "numbers": {"number", "date"},
    "months": {"date"},
    "dates": {"date"},
    "clock": {"time"},
    "words": {"bare", "sentence", "verdict"},
    "affixes": {"bare", "sentence", "negation", "change", "date", "time"},
}


def taught(
    pack: Pack, probes: Sequence[Probe], translations: Translations, errors: Callable[[Pack], int]
) -> dict[Slot, Any]:
    """The lists that have grown. `errors` counts what else a pack misreads."""
    words: list[Word] = []
    for step in _STEPS:
        known = _with(pack, [word for word in words if not word.is_guess])
        words += step(Samples(known, translations))
    words = [word for word in dict.fromkeys(words) if word.entry and word.slot in _slots()]

    def faults(chosen: list[Word]) -> set[tuple[str, str]]:
        trial = _with(pack, chosen)
        failures = failing_probes(probes, trial, translations)
        in_probes = {(f.probe.kind, f"{f.probe.id} {f.metric} {f.text}") for f in failures}
        return in_probes | {("pack", str(number)) for number in range(errors(trial))}

    chosen = [word for word in words if not word.is_guess]
    left = faults(chosen)
    for guess in _guesses(words):
        may_help = _HELPS[guess[0].slot.partition(".")[0]].intersection(kind for kind, _ in left)
        if may_help and (now := faults(chosen + guess)) < left:
            chosen, left = chosen + guess, now
    for name in sorted({word.slot for word in chosen}):
        others = [word for word in chosen if word.slot != name]
        # A list that misleads is left out, unless it is what makes another probe pass.
        if left and (now := faults(others)) < left:
            chosen, left = others, now
    learned = _with(pack, chosen).data
    return {s: s.read(learned) for s in pack_slots() if s.read(learned) != s.read(pack.data)}


def _guesses(words: list[Word]) -> list[list[Word]]:
    """Each is tried by itself, but a word may need several suffixes."""
    guesses = [word for word in words if word.is_guess]
    suffixes = [word for word in guesses if word.slot == "affixes.suffixes"]
    return list(filter(None, [*([word] for word in guesses), suffixes]))


@cache
def _slots() -> Mapping[str, Slot]:
    return {slot.name: slot for slot in pack_slots()}


def _with(pack: Pack, words: Iterable[Word]) -> Pack:
    """Leaves out what the schema would refuse, and what a list has already."""
    data = deepcopy(dict(pack.data))
    for name, entry, key, _ in words:
        slot = _slots().get(name)
        if slot and entry:
            value = _grown(slot, slot.read(data), entry, key)
            if not slot.misfit(_grown(slot, None, entry, key)):
                slot.write(data, value)
    if "affixes" in data and "affixes" not in pack.data:  # which would turn the stemmer off
        data["affixes"]["stemmer"] = "snowball"
    return Pack(pack.language, data)


def _grown(slot: Slot, value: Any, entry: str, key: str) -> Any:
    if key:
        table = value or {}
        return {**table, key: _listed(table.get(key, []), entry)}
    return _listed(value or [], entry) if slot.schema.get("type") == "array" else value or entry


def _listed(entries: list[str], entry: str) -> list[str]:
    keys = [pattern_key(one) or fold(one) for one in (entry, *entries)]
    return entries if keys[0] in keys[1:] else [*entries, entry]
