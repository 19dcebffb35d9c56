"""Negations that a translation lost."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import takewhile

from triglot.answers.values.affixes import uninflected
from triglot.answers.values.lexicon import lexicon
from triglot.answers.values.phrases import Phrases
from triglot.authoring.translation_checks.alignment import Pair
from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.seeds.packs import Pack
from triglot.text.tokens import tokenize

_PLAIN = ("negators", "negators_after")
_ANY = (*_PLAIN, "negative_words", "implied_negations", "rejections")
_OPENING = 5  # tokens
_QUESTION_MARKS = ("?", "？", "؟")


def knows_negation(pack: Pack) -> bool:
    return any(pack.words("words", name) for name in _PLAIN)


def negation_findings(source: Passage, target: Passage) -> Iterator[Finding]:
    """Only a plain "not" must survive, and any word of negative sense may carry it."""
    if (sentence := _negative_source(source)) and _is_positive(target):
        message = f"has no negation for the source's {sentence[:120]!r}; restore it"
        yield Finding("negation-lost", message)


def sentence_negation_findings(
    source: Passage, target: Passage, pairs: list[Pair]
) -> Iterator[Finding]:
    for pair in pairs:
        sides = (
            Passage("\n".join(pair.source), source.pack),
            Passage("\n".join(pair.target), target.pack),
        )
        yield from negation_findings(*sides)


def plain_negation(passage: Passage) -> str:
    """The first "not" of the text, or nothing."""
    return " ".join(passage.tokens[_first(passage.tokens, passage.pack, _PLAIN) or slice(0)])


def _is_positive(passage: Passage) -> bool:
    pack = passage.pack
    opens_with_no = _negative_words(pack, ("no",)).longest(passage.tokens, 0)[2] == [True]
    return knows_negation(pack) and not opens_with_no and not _first(passage.tokens, pack, _ANY)


@lru_cache(maxsize=8192)  # a source is compared with each of its translations
def _negative_source(passage: Passage) -> str:
    for sentence in passage.sentences if plain_negation(passage) else ():
        tokens = tokenize(sentence)
        found = _first(tokens, passage.pack, _PLAIN)
        if (
            found
            and not _only_asks(sentence, found)
            and not _is_undone(tokens, found, passage.pack)
        ):
            return sentence
    return ""


def _only_asks(sentence: str, negation: slice) -> bool:
    """As in "Isn't it shut?", which many languages ask without a negation."""
    return negation.start < _OPENING and sentence.endswith(_QUESTION_MARKS)


def _is_undone(tokens: list[str], negation: slice, pack: Pack) -> bool:
    """A second word of negative sense further on makes the clause positive: لا ... إلا (only)."""
    clause = list(takewhile(lambda token: token[0].isalnum(), tokens[negation.stop :]))
    return bool(_first(clause[1:], pack, ("implied_negations",)))


def _first(tokens: list[str], pack: Pack, lists: tuple[str, ...]) -> slice | None:
    words = _negative_words(pack, lists)
    read_to = 0
    for start, token in enumerate(tokens):
        if start >= read_to and words.opens(token):
            read_to, _, meanings = words.longest(tokens, start)
            if meanings == [True]:
                return slice(start, read_to)
    return None


@cache
def _negative_words(pack: Pack, lists: tuple[str, ...]) -> Phrases[bool]:
    # What must survive is taken as it stands, or "notes" would be a plural of "not".
    affixes = uninflected(pack) if lists == _PLAIN else lexicon(pack).affixes
    words: Phrases[bool] = Phrases(affixes)
    for name in lists:
        words.add(pack.words("words", name), True)
    if lists == _PLAIN:  # a phrase listed here may hold a negator that need not survive: 不同
        words.add(pack.words("words", "implied_negations"), False)
    words.add([*pack.words("words", "not_negations"), *pack.data.get("not_values", ())], False)
    return words
