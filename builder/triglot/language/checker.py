"""The word-by-word language check, by script and by word frequency."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from triglot.language import frequencies
from triglot.language.frequencies import (
    LARGE_LIST_FLOOR,
    SMALL_LIST_FLOOR,
    character_zipf,
    han_fit,
    list_name,
    zipf,
)
from triglot.language.identifier import identifier
from triglot.language.scripts import is_in_script, split_words, word_size
from triglot.locales import base_language
from triglot.text import Memo, fold, is_han, is_unspaced

# All in Zipf, so 1 is ten times as common.
_FOREIGN_MARGIN = 1.5
_HAN_MARGIN = 2.5
_LOANWORD_MARGIN = 0.7
_SUM_MARGIN = 1.0
_SUSPECT_MARGIN = 0.4
_STRAY_SPREAD = 1.2
_LONGEST_PHRASE = 8  # in Han characters; longer runs show their language in single characters
_LEAST_UNKNOWN_SHARE = 0.25


@dataclass(frozen=True, slots=True)
class LanguageCheck:
    ok: bool
    contamination: float  # the share of the words that are foreign
    foreign: tuple[str, ...]  # as written
    languages: tuple[str, ...] = ()  # those of `others` that the foreign words may belong to


class Hints(NamedTuple):
    """What an item's own texts say of words, in lower case."""

    native: Collection[str] = ()  # the target's, whatever the frequency lists say
    suspects: Mapping[str, list[str]] = {}  # the words that its terms have in other languages


_NO_HINTS = Hints()


class _Word(NamedTuple):
    size: float  # in words
    is_foreign: bool
    languages: tuple[str, ...] = ()
    leads: tuple[float, ...] = ()  # how much more common it is in each rival than in the target
    is_rare: bool = False


class Checker:
    def __init__(self, target: str, others: tuple[str, ...]) -> None:
        self.target = target
        self.others = [tag for tag in others if base_language(tag) != base_language(target)]
        self.name = list_name(target)
        self.identifier = None if self.name else identifier(target)
        self.rivals = {tag: name for tag in self.others if (name := list_name(tag))}
        self.words = Memo(self._judge)
        self.native_words: Memo[str, _Word] = Memo(lambda word: _Word(word_size(word), False))

    def check(self, text: str, hints: Hints = _NO_HINTS) -> LanguageCheck:
        written = split_words(text)
        if not written:
            return LanguageCheck(any(map(str.isdecimal, text)), 0.0, ())
        words = [self._hinted(word, hints) for word in written]
        size = sum(word.size for word in words)
        foreign = [index for index, word in enumerate(words) if word.is_foreign]
        if language := self._overall_language(text, written, words, bool(foreign)):
            foreign = self._words_of(language, written, words) or list(range(len(words)))
        if not foreign:
            return LanguageCheck(True, 0.0, ())
        languages = {language, *(tag for index in foreign for tag in words[index].languages)}
        return LanguageCheck(
            ok=False,
            contamination=sum(words[index].size for index in foreign) / size,
            foreign=tuple(dict.fromkeys(written[index] for index in foreign)),
            languages=tuple(tag for tag in self.others if tag in languages),
        )

    def _hinted(self, written: str, hints: Hints) -> _Word:
        lower = written.lower()
        if lower in hints.native:
            return self.native_words[written]
        word = self.words[written]
        if word.is_foreign or lower not in hints.suspects:
            return word
        # "basket" turns up in Spanish, but here it is the English passage's word for the answer.
        leads = dict(zip(self.rivals, word.leads, strict=False))
        owners = tuple(tag for tag in hints.suspects[lower] if leads.get(tag, 0) > _SUSPECT_MARGIN)
        return word._replace(is_foreign=True, languages=owners) if owners else word

    def _overall_language(
        self, text: str, written: list[str], words: list[_Word], has_foreign: bool
    ) -> str | None:
        """Another language that fits the text as a whole better than the target does."""
        if self.identifier:
            unlisted = any(word.is_rare for word in words)
            return self.identifier.other_language(text, self.target) if unlisted else None
        leads = map(sum, zip(*(word.leads for word in words if word.leads), strict=True))
        lead, rival = max(zip(leads, self.rivals, strict=False), default=(0, None))
        if lead > _SUM_MARGIN:
            return rival
        rare = sum(word.is_rare for word in words)
        if not has_foreign and rare >= max(1, _LEAST_UNKNOWN_SHARE * len(words)):
            return frequencies.likelier_language(
                written, self.target, frequencies.covered_languages()
            )
        return None

    def _words_of(self, language: str, written: list[str], words: list[_Word]) -> list[int]:
        """In a text of that language, the words that are not more at home in the target."""
        name = list_name(language)
        if not name or not self.name:
            return []
        return [
            index
            for index, word in enumerate(written)
            if words[index].is_foreign
            or zipf(word, name) + _LOANWORD_MARGIN > zipf(word, self.name)
        ]

    def _judge(self, word: str) -> _Word:
        if not is_in_script(word, self.target):
            return self._judge_other_script(word)
        if self.name is None:
            return _Word(word_size(word), False, is_rare=True)
        if is_han(word):
            return self._judge_han(word, self.name)
        if is_unspaced(word) or (len(word) == 1 and word.isupper()):
            return _Word(word_size(word), False)
        return self._judge_by_frequency(word, self.name)

    def _judge_by_frequency(self, word: str, name: str) -> _Word:
        rivals = {tag: rival for tag, rival in self.rivals.items() if is_in_script(word, tag)}
        is_rare = not zipf(word, name)
        if not rivals:
            return _Word(1, False, is_rare=is_rare)
        floor = LARGE_LIST_FLOOR if frequencies.has_rare_words(name) else SMALL_LIST_FLOOR - 1
        own = max(zipf(word, name, rare_too=True), floor)
        leads, languages = dict.fromkeys(self.rivals, 0.0), []
        for tag, rival in rivals.items():
            theirs = zipf(word, rival, rare_too=own + _FOREIGN_MARGIN < SMALL_LIST_FLOOR)
            leads[tag] = (theirs or min(own, SMALL_LIST_FLOOR - 0.5)) - own
            # Every list holds stray words of other languages. English "hat" is far more common
            # than a stray German word would be, so it is English, though German uses it more.
            stray = 0 if is_rare else frequencies.stray_gap(name, rival) - _STRAY_SPREAD
            if leads[tag] > max(_FOREIGN_MARGIN, stray):
                languages.append(tag)
        return _Word(1, bool(languages), tuple(languages), tuple(leads.values()), is_rare)

    def _judge_other_script(self, word: str) -> _Word:
        languages = tuple(tag for tag in self.others if is_in_script(word, tag))
        if len(word) == 1 and word.isascii() and word.isupper():  # building C
            return _Word(1, False)
        if self.name and not word.islower() and word.isascii():
            own = zipf(word, self.name, rare_too=True)
            if own and own + _LOANWORD_MARGIN > zipf(word, "en"):
                return _Word(1, False)
        fits = {tag: zipf(word, self.rivals[tag]) for tag in languages if tag in self.rivals}
        least = max(fits.values(), default=0) - _FOREIGN_MARGIN
        return _Word(
            word_size(word), True, tuple(t for t in languages if fits.get(t, least) >= least)
        )

    def _judge_han(self, run: str, name: str) -> _Word:
        def is_rivals(rival: str) -> bool:
            is_phrase = 1 < len(run) <= _LONGEST_PHRASE
            if is_phrase and han_fit(run, rival) - han_fit(own, name) > _HAN_MARGIN:
                return True
            return any(
                character_zipf(theirs, rival) - max(character_zipf(ours, name), 2) > _HAN_MARGIN
                for theirs, ours in set(zip(run, own, strict=False))
            )

        own = fold(run) if name == "zh" else run  # the Chinese list is in Simplified characters
        languages = tuple(
            tag for tag, rival in self.rivals.items() if is_in_script(run, tag) and is_rivals(rival)
        )
        return _Word(word_size(run), bool(languages), languages)


@cache
def checker(target: str, others: tuple[str, ...]) -> Checker:
    return Checker(target, others)
