"""How common a word is in a language, on wordfreq's Zipf scale: log10 of its uses in a billion."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from statistics import median

from triglot.text.language.scripts import is_in_script
from triglot.text.language.word_index import EVERY_WORD, bands, files, word_index
from triglot.text.locales import base_language
from triglot.text.tokens import Memo

# The small lists end here. The large ones are read only for words that those lack.
COMMON = 3.0
_UNCOMMON = 2.0
_CLEAR_LEAD = 1.5
_COMMONEST_WORDS, _LITTLE_WORDS = 200, 50
_FEWEST_WORDS_OF_A_LETTER = 5
_LIST_NAMES = {"no": "nb", "tl": "fil", "hr": "sh", "bs": "sh", "sr-Latn": "sh"}
_TAGS = {"sh": "hr"}
_VOWEL_SIGNS = re.compile("[\u0591-\u05c7\u0640\u064b-\u065f\u0670]")
# What a word may have been on another keyboard: Turkish, Arabic, Persian and Urdu.
_KEYBOARDS = [
    str.maketrans(typed, meant)
    for typed, meant in (("I", "ı"), ("یکہ", "يكه"), ("يىكہۀ", "ییکهه"), ("يىكه", "ییکہ"))
]
_DEPENDS_ON_KEYBOARD = re.compile("[Iیکہيىكۀه]").search


@cache
def covered_languages() -> tuple[str, ...]:
    return tuple(map(list_language, files("small")))


@cache
def list_name(language: str) -> str | None:
    """wordfreq's name for the language. Asked for one that it lacks, it would return another's."""
    base = base_language(language)
    name = _LIST_NAMES.get(language) or _LIST_NAMES.get(base, base)
    return name if name in files("small") else None


def list_language(name: str) -> str:
    return _TAGS.get(name, name)


def _lists_with(letter: str) -> tuple[str, ...]:
    return tuple(name for name in files("small") if is_in_script(letter, list_language(name)))


# For a letter, the lists of the languages that are written in its script.
LISTS_WITH = Memo(_lists_with)


def _spelling(word: str) -> str:
    """As the lists spell it."""
    if word.isascii():
        return word.lower()
    plain = _VOWEL_SIGNS.sub("", word).replace("İ", "i").casefold()
    return plain.replace("’", "'").replace("ʼ", "'")


def spellings(word: str) -> set[str]:
    if not _DEPENDS_ON_KEYBOARD(word):
        return {_spelling(word)}
    return set(map(_spelling, (word, *map(word.translate, _KEYBOARDS))))


def zipfs(word: str, *, rare_too: bool = False) -> dict[str, float]:
    """In each list of its script that has it."""
    names, spelling = LISTS_WITH[word[0]], _spelling(word)
    if not names:
        return {}
    common = word_index(names, "small")[spelling]
    return word_index(names, "large", _UNCOMMON)[spelling] | common if rare_too else common


def zipf(word: str, name: str, *, rare_too: bool = False) -> float:
    """In one list, however it was typed; 0 for a word that the list lacks."""
    forms, found = spellings(word), 0.0
    for size in ("small", "large") if rare_too and has_rare_words(name) else ("small",):
        index = word_index((name,), size)
        for form in forms:
            found = max(found, index[form].get(name, 0))
        if found:
            break
    return found


def has_rare_words(name: str) -> bool:
    return name in files("large")


def common_words(name: str) -> Iterator[tuple[str, float]]:
    for rarity, words in bands(name, "small"):
        yield from ((word.decode(), EVERY_WORD - rarity / 100) for word in words)


@cache
def alphabet(name: str) -> frozenset[str]:
    import numpy as np

    text = b" ".join(b" ".join(words) for _, words in bands(name, "small")).decode()
    uses = np.bincount(np.frombuffer(text.encode("utf-32-le"), "<u4"))
    return frozenset(map(chr, np.flatnonzero(uses >= _FEWEST_WORDS_OF_A_LETTER)))


@cache
def _commonest(name: str) -> list[tuple[str, float]]:
    return list(islice(common_words(name), _COMMONEST_WORDS))


@cache
def stray_gap(name: str, rival: str) -> float:
    """How much rarer the rival's commonest words are in this language's list than in its own.

    Every list holds stray words of other languages. A small gap means many of them.
    """
    commonest = _commonest(rival)
    gaps = [theirs - (zipf(word, name, rare_too=True) or _UNCOMMON) for word, theirs in commonest]
    # Either kind may be shared: the little words by chance, and the others as loans.
    return max(median(gaps[:_LITTLE_WORDS]), median(gaps[_LITTLE_WORDS:]))


_COMMON_ZIPFS = Memo(zipfs)


def likelier_language(words: list[str], target: str, candidates: Iterable[str]) -> str | None:
    """The candidate of the same script in which these words are clearly more common."""
    found = [_COMMON_ZIPFS[word] for word in words if is_in_script(word, target)]

    def fit(language: str) -> float:
        name = list_name(language) or ""
        return sum([word.get(name, COMMON) for word in found])

    best = max(candidates, key=fit, default=target)
    return best if list_name(target) and fit(best) - fit(target) > _CLEAR_LEAD else None
