"""scoring.json: what scoring needs of the packs and items, stored with every built dataset."""

from collections.abc import Iterable
from typing import Any

from triglot.seeds import Seeds, load_seeds
from triglot.seeds.items import Item, Text
from triglot.seeds.packs import Pack
from triglot.text.language.scripts import split_words
from triglot.text.tokens import is_unspaced

_PROMPT_SECTIONS = (
    "origin",
    "prompt",
    "wordings",
    "implied_wordings",
    "history_wordings",
    "language_names",
    "examples",
    "stamps",
)
_LONGEST_RUN = 8  # of an unspaced script; a longer one is a clause that no response repeats


def bundle(seeds: Seeds) -> dict[str, Any]:
    """Of the languages that were read, and of those in which every reply is read."""
    shared = [tag for tag in seeds.settings.scoring_languages if (seeds.root / tag).is_dir()]
    if not set(shared) <= set(seeds.languages):
        seeds = load_seeds(seeds.root, [*seeds.languages, *shared])
    return {
        "scoring_languages": shared,
        "packs": scoring_packs(seeds, seeds.packs),
        "items": {
            item.id: {
                language: _entry(item, text, seeds.packs[language])
                for language, text in sorted(item.texts.items())
                if language in seeds.packs and item.is_ready(language)
            }
            for _, item in sorted(seeds.items.items())
        },
    }


def scoring_packs(seeds: Seeds, languages: Iterable[str]) -> dict[str, Any]:
    packs = {language: seeds.packs[language].data for language in sorted(languages)}
    return {
        language: {name: part for name, part in data.items() if name not in _PROMPT_SECTIONS}
        for language, data in packs.items()
    }


def _entry(item: Item, text: Text, pack: Pack) -> dict[str, Any]:
    # A text that reaches no row is not validated, so it may lack a term's words.
    values = tuple(value for value in item.answer if value.type != "term")
    answer = text.reply or pack.write_all(values, {})
    listed = [word for words in (*text.terms.values(), *text.echo.values()) for word in words]
    words = split_words(" ".join((text.content, text.question, answer, *listed)).lower())
    kept = {word for word in words if len(word) <= _LONGEST_RUN or not is_unspaced(word)}
    return {
        "terms": text.terms,
        "echo": text.echo,
        "words": " ".join(sorted(kept)),
        "texts": [text.content, text.question, text.reply],
        "core": item.core,
        "verdict": item.verdict,
    }
