"""Words of another language in a run of Han characters, which has no spaces to cut it at."""

import math
import re
from collections import defaultdict
from functools import cache

from triglot.text.language.frequencies import common_words, zipf
from triglot.text.language.word_index import EVERY_WORD
from triglot.text.locales import script
from triglot.text.tokens import HAN, Memo, converter, fold, is_han

# All in Zipf.
_CHARACTER_MARGIN = 2.5
_WORD_MARGIN = 1.8
_TELLING = 3.8  # a rarer word of the rival is as likely to be a chance pair of characters
_RAREST_CHARACTER = 2.0
_LONGEST_WORD = 4  # in characters
# For each script of Chinese: how to convert from it, and an encoding of the other one.
_VARIETIES = {"Hans": ("s2t", "cp950"), "Hant": ("t2s", "gb2312")}
_has_han = re.compile(f"[{HAN}]").search


@cache
def _han_words(name: str) -> dict[str, float]:
    return {word: frequency for word, frequency in common_words(name) if _has_han(word)}


@cache
def _characters(name: str) -> dict[str, float]:
    uses: defaultdict[str, float] = defaultdict(float)
    for word, frequency in _han_words(name).items():
        for character in word:
            uses[character] += 10**frequency
    return {character: math.log10(count) for character, count in uses.items()}


def _is_han_letter(character: str) -> bool:
    """Numerals are written alike in all of these languages."""
    return bool(is_han(character)) and not character.isnumeric()


class HanRival:
    """Tells the words of one list from those of the target's."""

    def __init__(self, name: str, rival: str) -> None:
        self.name, self.rival = name, rival
        self._as_listed = fold if script(name) == "Hans" else str  # that list is Simplified
        self._own: Memo[str, float] = Memo(
            lambda word: zipf(self._as_listed(word), name, rare_too=True)
        )
        self._is_their_character = Memo(self._is_theirs)
        self._telling = {
            word: frequency
            for word, frequency in _han_words(rival).items()
            if frequency > _TELLING and len(word) > 1 and all(map(_is_han_letter, word))
        }
        self._openings = {word[:2] for word in self._telling}

    def is_in(self, run: str, own_text: str) -> bool:
        """No pair of characters that the target's own texts have opens a foreign word."""
        if any(map(self._is_their_character.__getitem__, run)):
            return True
        pairs = (run[start : start + 2] for start in range(len(run) - 1))
        return any(
            self._stands_at(run, start)
            for start, pair in enumerate(pairs)
            if pair in self._openings and pair not in own_text
        )

    def writes(self, characters: str) -> bool:
        return any(_characters(self.rival).get(one, 0) > _TELLING for one in characters)

    def _own_character(self, character: str) -> float:
        return max(_characters(self.name).get(self._as_listed(character), 0), _RAREST_CHARACTER)

    def _is_theirs(self, character: str) -> bool:
        lead = _characters(self.rival).get(character, 0) - self._own_character(character)
        return lead > _CHARACTER_MARGIN and not character.isnumeric()

    def _stands_at(self, run: str, start: int) -> bool:
        """Whether the text around `start` reads much better with a word of the rival there."""
        for end in range(start + 2, min(start + _LONGEST_WORD, len(run)) + 1):
            word = run[start:end]
            if self._telling.get(word, 0) - self._own[word] <= _WORD_MARGIN:
                continue
            # One list has 出版社 whole, and the other as a word and its suffix.
            if len(word) > 2 and self._own[word[:-1]] > _TELLING:
                continue
            before = run[max(0, start - _LONGEST_WORD) : start]
            after = run[end : end + _LONGEST_WORD]
            mixed = self._fit(before) + self._telling[word] - EVERY_WORD + self._fit(after)
            if mixed - self._fit(before + word + after) > _WORD_MARGIN:
                return True
        return False

    def _fit(self, run: str) -> float:
        """The log probability of the likeliest way to cut the run into the target's words."""
        best = [0.0]
        for end, character in enumerate(run, 1):
            options = [best[-1] + self._own_character(character) - 1]
            for start in range(max(0, end - _LONGEST_WORD), end):
                if frequency := self._own[run[start:end]]:
                    options.append(best[start] + frequency)
            best.append(max(options) - EVERY_WORD)
        return best[-1]


def _variety(character: str) -> str:
    for variety, (conversion, encoding) in _VARIETIES.items():
        # Some characters that convert are right as they are too (后, 里), and those are encoded.
        is_in_both = character.encode(encoding, errors="ignore")
        if not is_in_both and converter(conversion)(character) != character:
            return variety
    return ""


_VARIETY = Memo(_variety)


def only_in(variety: str, text: str) -> str:
    """The characters that only Simplified (`Hans`) or only Traditional (`Hant`) Chinese has."""
    return "".join([character for character in text if _VARIETY[character] == variety])
