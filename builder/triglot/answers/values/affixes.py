"""Inflection: the dictionary forms that a written word may stand for."""

import unicodedata
from collections.abc import Iterable

from triglot.seeds.packs import Pack
from triglot.text.tokens import Memo, fold, unaccented

_SHORTEST_STEM = 3
_ANY_ENDING = "~"


def is_word_end(phrase: str) -> bool:
    """Whether an entry stands for every word that ends so, such as Turkish -mayacak (will not)."""
    return phrase.startswith("-") and phrase[1:].isalpha()


def _key(word: str) -> str:
    """Longer words match without their accents; in short ones (sí, si) accents carry the sense."""
    return unaccented(word) if len(word) > _SHORTEST_STEM else word


def _is_long_enough(stem: str) -> bool:
    # A Hangul syllable is a stem by itself, and decomposes into two letters or three.
    return len(unicodedata.normalize("NFD", stem)) >= 2


class Affixes:
    def __init__(self, pack: Pack, word_ends: Iterable[str] = ()) -> None:
        def folded(section: str, name: str) -> list[str]:
            return [fold(affix) for affix in pack.words(section, name)]

        self.articles = folded("affixes", "articles")
        self.prefixes = folded("affixes", "prefixes")
        self.suffixes = tuple(folded("affixes", "suffixes"))
        self.endings = tuple(folded("affixes", "endings"))
        listed = (word for name in pack.data.get("words", {}) for word in folded("words", name))
        ends = [word[1:] for word in (*listed, *word_ends) if is_word_end(word)]
        self.word_ends = tuple(sorted(ends, key=len, reverse=True))
        self.attached_conjunctions = set(self.prefixes) & set(folded("words", "conjunctions"))
        # For a token of a text, the keys under which it may be listed; the exact one comes first.
        self.forms = Memo(self._forms)
        # For a token of a listed phrase, the keys to list it under.
        self.keys = Memo(self._keys)

    def without_article(self, word: str) -> str:
        bare = word.removeprefix(self.articles[0]) if self.articles else word
        return bare if len(bare) >= _SHORTEST_STEM else word

    def _keys(self, word: str) -> tuple[str, ...]:
        stems = self._without_ending(word)
        return (_key(word), *(_key(stem) + _ANY_ENDING for stem in stems))

    def _forms(self, word: str) -> tuple[str, ...]:
        if word.isdecimal():
            return (word.lstrip("0") or "0",)
        forms: list[str] = []
        for bare in self._without_prefix(word):
            once = self._without_suffix(bare)
            twice = [stem for shorter in once for stem in self._without_suffix(shorter)]
            forms += map(_key, [bare, *once, *twice])
            for stem in self._without_ending(bare):
                forms += [_key(stem), _key(stem) + _ANY_ENDING]
            if self.endings:
                forms.append(_key(bare) + _ANY_ENDING)
            for stem in (bare, *once, *twice) if self.word_ends else ():
                forms += [_key(f"-{end}") for end in self.word_ends if stem[1:].endswith(end)]
        return tuple(dict.fromkeys(forms))

    def _without_prefix(self, word: str) -> list[str]:
        stems = [word]
        for article in self.articles:
            if word.startswith(article) and len(stem := word[len(article) :]) >= 2:
                stems += [self.articles[0] + stem, stem]
        for prefix in self.prefixes:
            shortest = 2 if prefix in self.attached_conjunctions else _SHORTEST_STEM
            if word.startswith(prefix) and len(word) - len(prefix) >= shortest:
                stems.append(word[len(prefix) :])
        return stems

    def _without_suffix(self, word: str) -> list[str]:
        if not word.endswith(self.suffixes):
            return []
        stems = (word[: -len(suffix)] for suffix in self.suffixes if word.endswith(suffix))
        return list(filter(_is_long_enough, stems))

    def _without_ending(self, word: str) -> list[str]:
        if not word.endswith(self.endings):
            return []
        stems = (word[: -len(ending)] for ending in self.endings if word.endswith(ending))
        return [stem for stem in stems if len(stem) >= _SHORTEST_STEM]
