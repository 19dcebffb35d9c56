"""Inflection: the dictionary forms that a written word may stand for."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from typing import cast

from Stemmer import Stemmer

from triglot.seeds.packs import Pack
from triglot.text.locales import base_language
from triglot.text.tokens import Memo, fold, unaccented

_SHORTEST_STEM = 3
_MATCHED_AS_WRITTEN = {"predicates", "rates"}
_ANY_ENDING = "~"
_PATTERN = re.compile(r"-[^\s\d*-]+|[^\s*]*(\*[^\s*]*)+")


def pattern_key(entry: str) -> str:
    """The key of an entry that stands for many words, or nothing for a plain one.

    `*` is any letters, as in Swahili `haita*` (will not). `-mayacak` is short for `*mayacak`.
    """
    has_a_sign = "*" in entry or entry.startswith("-")
    if not has_a_sign or not _PATTERN.fullmatch(entry) or not entry.strip("*"):
        return ""
    return "*".join(map(fold, re.sub("^-", "*", entry).split("*")))


def _is_long_enough(stem: str) -> bool:
    # A Hangul syllable is a stem by itself, and decomposes into two letters or three.
    return len(unicodedata.normalize("NFD", stem)) >= 2


def _stemmer(language: str) -> Callable[[str], str] | None:
    """Snowball's, if it has the language."""
    try:
        return cast(Callable[[str], str], Stemmer(base_language(language), 0).stemWord)
    except KeyError:
        return None


def by_letter(words: Iterable[str], place: int) -> dict[str, tuple[str, ...]]:
    """Grouped by their letter at this place, and else in their order."""
    groups: dict[str, tuple[str, ...]] = {}
    for word in filter(None, words):
        groups[word[place]] = (*groups.get(word[place], ()), word)
    return groups


class Affixes:
    def __init__(self, pack: Pack, more_patterns: Iterable[str] = ()) -> None:
        def folded(section: str, name: str) -> list[str]:
            return [fold(affix) for affix in pack.words(section, name)]

        self.needs_accents = pack.data.get("accents") == "required"
        self.articles = folded("affixes", "articles")
        self.prefixes = folded("affixes", "prefixes")
        self.suffixes = tuple(folded("affixes", "suffixes"))
        self.endings = tuple(folded("affixes", "endings"))
        self._suffixes_ending_in = by_letter(self.suffixes, -1)
        self._endings_ending_in = by_letter(self.endings, -1)
        self._openings = (*self.articles, *self.prefixes)
        lists = pack.data.get("words", {}).keys() - _MATCHED_AS_WRITTEN
        listed = (word for name in lists for word in pack.words("words", name))
        keys = set(filter(None, map(pattern_key, (*listed, *more_patterns))))
        self._patterns = {
            key: re.compile(".+".join(map(re.escape, self._key(key).split("*"))))
            for key in sorted(keys, key=lambda key: (-len(key), key))
        }
        self._fits_a_pattern = re.compile(
            "|".join(pattern.pattern for pattern in self._patterns.values())
        ).fullmatch
        wants_stems = "affixes" not in pack.data or "stemmer" in pack.data["affixes"]
        self._stem = _stemmer(pack.language) if wants_stems else None
        self.attached_conjunctions = set(self.prefixes) & set(folded("words", "conjunctions"))
        # For a token of a text, the keys under which it may be listed; the exact one comes first.
        self.forms = Memo(self._forms)
        # For a token of a listed phrase, the keys to list it under.
        self.keys = Memo(self._keys)

    def without_article(self, word: str) -> str:
        bare = word.removeprefix(self.articles[0]) if self.articles else word
        return bare if len(bare) >= _SHORTEST_STEM else word

    def stem_keys(self, word: str) -> tuple[str, ...]:
        """The same as `keys`, with the stem. Only names get one: "nono" is no form of "non"."""
        return (*self.keys[word], *self._stems(word))

    def _stems(self, word: str) -> list[str]:
        stem = self._stem(word) if self._stem and "*" not in word else ""
        return [self._key(stem) + _ANY_ENDING] if len(stem) >= _SHORTEST_STEM else []

    def _key(self, word: str) -> str:
        """Longer words match without their accents; in short ones (sí, si) they carry the sense."""
        return word if self.needs_accents or len(word) <= _SHORTEST_STEM else unaccented(word)

    def _keys(self, word: str) -> tuple[str, ...]:
        if "*" in word:
            return (word,)
        stems = self._without_ending(word)
        return (self._key(word), *(self._key(stem) + _ANY_ENDING for stem in stems))

    def _forms(self, word: str) -> tuple[str, ...]:
        if word.isdecimal():
            return (word.lstrip("0") or "0",)
        forms: list[str] = []
        for bare in self._without_prefix(word):
            once = self._without_suffix(bare)
            twice = [stem for shorter in once for stem in self._without_suffix(shorter)]
            wholes = list(map(self._key, [bare, *once, *twice]))
            forms += wholes
            stems = [self._key(s) for whole in (bare, *once) for s in self._without_ending(whole)]
            for stem in stems:
                forms += [stem + _ANY_ENDING, stem]  # середу is середа before it is серед
            if self.endings:
                forms.append(wholes[0] + _ANY_ENDING)
            if self._patterns and (fitting := list(filter(self._fits_a_pattern, wholes + stems))):
                patterns = self._patterns.items()
                forms += [key for key, one in patterns if any(map(one.fullmatch, fitting))]
        return tuple(dict.fromkeys(forms + self._stems(word)))

    def _without_prefix(self, word: str) -> list[str]:
        stems = [word]
        if not word.startswith(self._openings):
            return stems
        for article in self.articles:
            if word.startswith(article) and len(stem := word[len(article) :]) >= 2:
                stems += [self.articles[0] + stem, stem]
        for prefix in self.prefixes:
            shortest = 2 if prefix in self.attached_conjunctions else _SHORTEST_STEM
            if word.startswith(prefix) and len(word) - len(prefix) >= shortest:
                stems.append(word[len(prefix) :])
        return stems

    def _without_suffix(self, word: str) -> list[str]:
        if not word.endswith(suffixes := self._suffixes_ending_in.get(word[-1:], ())):
            return []
        stems = map(word.removesuffix, filter(word.endswith, suffixes))
        return list(filter(_is_long_enough, stems))

    def _without_ending(self, word: str) -> list[str]:
        if not word.endswith(endings := self._endings_ending_in.get(word[-1:], ())):
            return []
        stems = map(word.removesuffix, filter(word.endswith, endings))
        return [stem for stem in stems if len(stem) >= _SHORTEST_STEM]


@cache
def uninflected(pack: Pack) -> Affixes:
    """For words that must stand as they are listed."""
    return Affixes(Pack(pack.language, {"affixes": {}, "accents": pack.data.get("accents")}))
