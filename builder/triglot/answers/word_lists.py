"""Finds the entries of a pack's word lists in a text, exactly as they are written."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import compress, count

from triglot.answers.values.affixes import pattern_key
from triglot.answers.values.phrases import spellings
from triglot.seeds.packs import Pack
from triglot.text.tokens import Memo


class WordList:
    def __init__(self, entries: list[str]) -> None:
        keys = filter(None, map(pattern_key, entries))
        self._pattern = re.compile("|".join(re.escape(key).replace(r"\*", ".+") for key in keys))
        self._phrases: dict[str, list[list[str]]] = {}
        phrases = (tokens for entry in entries for tokens in spellings(entry) if tokens)
        for tokens in sorted(phrases, key=len, reverse=True):
            self._phrases.setdefault(tokens[0], []).append(tokens)
        self._starting_with = Memo(self._candidates).__getitem__

    def spans(self, tokens: list[str]) -> Iterator[range]:
        """The places of the longest entry at each token."""
        for start in compress(count(), map(self._starting_with, tokens)):
            for phrase in self._starting_with(tokens[start]):
                if tokens[start : start + len(phrase)] == phrase:
                    yield range(start, start + len(phrase))
                    break

    def _candidates(self, token: str) -> list[list[str]]:
        phrases = self._phrases.get(token, [])
        return [*phrases, [token]] if self._pattern.fullmatch(token) else phrases


@cache
def word_list(pack: Pack, *names: str) -> WordList:
    return WordList([entry for name in names for entry in pack.words("words", name)])
