"""What rules can see of the faults of a translation."""

from functools import cache

from triglot.authoring.translation_checks.comparison import (
    closer_findings,
    compare,
    damage,
    skipped_checks,
)
from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.authoring.translation_checks.surface import NO_TRANSLATION
from triglot.seeds.document import read_checked
from triglot.seeds.packs import Pack
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.locales import base_language, canonical_tag

__all__ = [
    "NO_TRANSLATION",
    "Finding",
    "Findings",
    "Passage",
    "check_translation",
    "closer_findings",
    "compare",
    "damage",
    "skipped_checks",
]


class Findings(list[Finding]):
    """Empty for a clean translation. `skipped` names what could not be checked, and why."""

    skipped: tuple[str, ...] = ()


def check_translation(source: str, target: str, source_lang: str, target_lang: str) -> Findings:
    """Compares two texts, using the bundled pack of each language or else CLDR alone."""
    packs = [_bundled_pack(canonical_tag(language)) for language in (source_lang, target_lang)]
    passages = Passage(source, packs[0]), Passage(target, packs[1])
    findings = Findings(compare(*passages) or closer_findings(*passages))
    findings.skipped = tuple(note for pack in packs for note in skipped_checks(pack))
    return findings


@cache
def _bundled_pack(language: str) -> Pack:
    file = BUNDLED_SEEDS / base_language(language) / "pack.yaml"
    return Pack(language, read_checked(file, "pack").data if file.is_file() else {})
