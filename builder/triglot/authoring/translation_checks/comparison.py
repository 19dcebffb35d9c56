"""All checks of one text against its source."""

from collections.abc import Iterator

from triglot.authoring.translation_checks import surface
from triglot.authoring.translation_checks.changed_values import value_findings
from triglot.authoring.translation_checks.debris import debris_findings
from triglot.authoring.translation_checks.letters import letter_findings
from triglot.authoring.translation_checks.negation import (
    knows_negation,
    negation_findings,
    sentence_negation_findings,
)
from triglot.authoring.translation_checks.omissions import (
    cut_findings,
    gap_findings,
    sentence_findings,
    sentence_pairs,
)
from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.authoring.translation_checks.stutters import stutter_findings
from triglot.seeds.packs import Pack
from triglot.text.language.frequencies import list_name


def compare(source: Passage, target: Passage) -> list[Finding]:
    for check in (surface.error_page, surface.untranslated, surface.wrong_language):
        if findings := list(check(source, target)):
            return findings
    return [
        *(list(surface.placeholders(source, target)) or damage(target, source)),
        *value_findings(source, target),
        *negation_findings(source, target),
        *(sentence_findings(source, target) or cut_findings(source, target)),
    ]


def damage(passage: Passage, source: Passage | None = None) -> list[Finding]:
    """What is wrong with a text in itself. A translation may have what its `source` has."""
    broken = [*surface.control_characters(passage.text), *debris_findings(passage, source)]
    return broken or [*letter_findings(passage), *stutter_findings(passage, source)]


def closer_findings(source: Passage, target: Passage) -> list[Finding]:
    """A closer check, where `compare` finds nothing. It gives false alarms on free translations."""
    pairs = sentence_pairs(source, target)
    return list(gap_findings(pairs)) or list(sentence_negation_findings(source, target, pairs))


def skipped_checks(pack: Pack) -> Iterator[str]:
    if not knows_negation(pack):
        yield f"negation, as no pack lists the negators of {pack.language}"
    if "clock" not in pack.data:
        yield f"clock phrases and inflected values, as no pack lists those of {pack.language}"
    if surface.shares_script(pack.language) and not list_name(pack.language):
        yield f"other languages of the same script, as wordfreq lacks {pack.language}"
