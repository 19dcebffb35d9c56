"""Negations that a translation lost."""

from collections.abc import Iterator
from functools import cache

from triglot.packs import Pack
from triglot.text import tokenize
from triglot.translation_checks.passage import Finding, Passage
from triglot.values.lexicon import lexicon
from triglot.values.phrases import Phrases

_PLAIN = ("negators", "negators_after")
_ANY = (*_PLAIN, "negative_words", "implied_negations", "rejections")
_QUESTION_MARKS = ("?", "？", "؟")


def knows_negation(pack: Pack) -> bool:
    return any(pack.words("words", name) for name in _PLAIN)


def negation_findings(source: Passage, target: Passage) -> Iterator[Finding]:
    """Only a plain "not" must survive, and any word of negative sense may carry it."""
    if not knows_negation(target.pack) or _first(target.tokens, target.pack, _ANY):
        return
    for sentence in source.sentences:
        tokens = tokenize(sentence)
        if (found := _first(tokens, source.pack, _PLAIN)) and not _only_asks(sentence, found):
            message = f"has no negation for the source's {sentence[:120]!r}; restore it"
            yield Finding("negation-lost", message)
            return


def plain_negation(passage: Passage) -> str:
    return " ".join(passage.tokens[_first(passage.tokens, passage.pack, _PLAIN) or slice(0)])


def _only_asks(sentence: str, negation: slice) -> bool:
    """As in "Isn't it shut?", which many languages ask without a negation."""
    return negation.start == 0 and sentence.endswith(_QUESTION_MARKS)


def _first(tokens: list[str], pack: Pack, lists: tuple[str, ...]) -> slice | None:
    words = _negative_words(pack, lists)
    read_to = 0
    for start, token in enumerate(tokens):
        if start >= read_to and words.opens[token]:
            read_to, _, meanings = words.longest(tokens, start)
            if meanings == [True]:
                return slice(start, read_to)
    return None


@cache
def _negative_words(pack: Pack, lists: tuple[str, ...]) -> Phrases[bool]:
    words: Phrases[bool] = Phrases(lexicon(pack).affixes)
    for name in lists:
        words.add(pack.words("words", name), True)
    words.add([*pack.words("words", "not_negations"), *pack.data.get("not_values", ())], False)
    return words
