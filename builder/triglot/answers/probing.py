"""Runs the probes in one language."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from triglot.answers.constraints import constraint_faults
from triglot.answers.faults import explain
from triglot.answers.judging import Gold, ItemTexts, Judgement, Vocabulary
from triglot.seeds.families import FAMILIES
from triglot.seeds.packs import Pack
from triglot.seeds.probes import Probe, Translations
from triglot.text.language import check_language
from triglot.text.language.frequencies import list_name


class ProbeFailure(NamedTuple):
    probe: Probe
    text: str  # the translation that was misread; empty if a text of the probe has none
    metric: str  # semantic, constraint or language
    message: str


def failing_probes(
    probes: Iterable[Probe], pack: Pack, translations: Translations
) -> list[ProbeFailure]:
    """The probes whose translations this pack reads wrongly, and those that lack a translation."""
    failures = []
    for probe in probes:
        if missing := [text for text in probe.texts if not translations.get(text)]:
            failures.append(ProbeFailure(probe, "", "", f"{missing[0]!r} is not translated"))
            continue
        for text in translations[probe.text]:
            failures += _misreadings(probe, text, pack, translations)
            failures += _unseen_leak(probe, text, pack.language)
    return failures


def _misreadings(
    probe: Probe, text: str, pack: Pack, translations: Translations
) -> Iterator[ProbeFailure]:
    terms = {key: translations[word] for key, word in probe.terms.items()}
    gold = Gold(probe.verdict, probe.answer, probe.wrong)
    texts = ItemTexts(*(translations[t][0] if t else "" for t in (probe.content, probe.question)))
    judgement = Judgement(text, [Vocabulary(pack, gold, terms, {}, texts)])
    constraints = FAMILIES[probe.family].constraints if probe.family else ()
    faults = {
        "semantic": judgement.semantic(),
        "constraint": explain(constraint_faults(judgement, constraints)),
    }
    for metric, should_pass in probe.expected.items():
        if should_pass and faults[metric]:
            yield ProbeFailure(probe, text, metric, f"must pass {metric}, but {faults[metric]}")
        elif not should_pass and not faults[metric]:
            yield ProbeFailure(probe, text, metric, f"must fail {metric}, but passes")


def _unseen_leak(probe: Probe, text: str, language: str) -> Iterator[ProbeFailure]:
    other = next((tag for tag in probe.leak if tag != language), None)
    if other and list_name(language):
        word = probe.leak[other]
        if word not in check_language(f"{text} {word}", language, [other]).foreign:
            yield ProbeFailure(probe, text, "language", f"passes with the foreign word {word!r}")
