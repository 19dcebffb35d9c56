"""The one thing known of a language apart from its engine: its everyday yes and no."""

from functools import cache
from pathlib import Path

import yaml

from triglot.authoring.translate.learning.samples import Sample
from triglot.seeds.packs import Pack
from triglot.text.locales import base_language
from triglot.text.tokens import fold


@cache
def _table() -> dict[str, str]:
    text = Path(__file__).with_name("yes-and-no.yaml").read_bytes()
    return dict(yaml.load(text, yaml.CBaseLoader))


def usual_words(language: str, verdict: str) -> list[str]:
    """None for a language that the table lacks."""
    yes, _, no = _table().get(base_language(language), "").partition("; ")
    return [word for word in (yes if verdict == "yes" else no).split(", ") if word]


def why_suspect(pack: Pack, verdict: str) -> str:
    """Why the word that an engine gave for this verdict may be the wrong one, or nothing."""
    word, usual = pack.verdict(verdict), usual_words(pack.language, verdict)
    if usual and not any(Sample.of(word).around(Sample.of(one)) for one in usual):
        return f"may be mistranslated, as the usual word is {usual[0]!r}"
    if not usual and fold(word) in map(fold, pack.words("words", "negators")):
        return 'is the word for "not", and the language may have another for "no"'
    return ""
