"""The language check of a whole text: each word, and then all of them together."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from triglot.text.language import frequencies
from triglot.text.language.foreign_words import LOANWORD_MARGIN, Word, WordJudge
from triglot.text.language.frequencies import list_name, zipf
from triglot.text.language.identifier import identifier
from triglot.text.language.scripts import split_words, word_size
from triglot.text.locales import base_language
from triglot.text.tokens import Memo

_SUM_MARGIN = 1.0  # in Zipf
_SUSPECT_MARGIN = 0.4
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
    others: Mapping[str, Collection[str]] = {}  # all of its words in each language


_NO_HINTS = Hints()


class Checker:
    def __init__(self, target: str, others: tuple[str, ...]) -> None:
        self.target = target
        self.others = [tag for tag in others if base_language(tag) != base_language(target)]
        self.name = list_name(target)
        self.identifier = None if self.name else identifier(target)
        judge = WordJudge(target, self.others)
        self.rivals = judge.rivals
        self.words = Memo(judge.judge)
        self.native_words = Memo(self._as_native)

    def check(self, text: str, hints: Hints = _NO_HINTS) -> LanguageCheck:
        written = split_words(text)
        if not written:
            return LanguageCheck(any(map(str.isdecimal, text)), 0.0, ())
        words = [
            self.native_words[word] if word.lower() in hints.native else self._unlisted(word, hints)
            for word in written
        ]
        size = sum(word.size for word in words)
        foreign = [index for index, word in enumerate(words) if word.is_foreign]
        if len(foreign) == 1 and _is_chance(written[foreign[0]], words[foreign[0]], hints):
            foreign = []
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

    def _as_native(self, written: str) -> Word:
        if not self.name or not zipf(written, self.name):  # spares loading the large lists
            return Word(word_size(written), False)
        word = self.words[written]
        return Word(word.size, False, leads=tuple(min(lead, 0) for lead in word.leads))

    def _unlisted(self, written: str, hints: Hints) -> Word:
        word = self.words[written]
        if word.is_foreign or (lower := written.lower()) not in hints.suspects:
            return word
        # "basket" turns up in Spanish, but here it is the English passage's word for the answer.
        leads = dict(zip(self.rivals, word.leads, strict=False))
        owners = tuple(tag for tag in hints.suspects[lower] if leads.get(tag, 0) > _SUSPECT_MARGIN)
        return word._replace(is_foreign=True, languages=owners) if owners else word

    def _overall_language(
        self, text: str, written: list[str], words: list[Word], has_foreign: bool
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

    def _words_of(self, language: str, written: list[str], words: list[Word]) -> list[int]:
        """In a text of that language, the words that are not more at home in the target."""
        name = list_name(language)
        if not name or not self.name:
            return []
        return [
            index
            for index, word in enumerate(written)
            if words[index].is_foreign or zipf(word, name) + LOANWORD_MARGIN > zipf(word, self.name)
        ]


def _is_chance(written: str, word: Word, hints: Hints) -> bool:
    """A lone homograph is the target's own word, unless the item offers it to be copied."""
    if not word.is_homograph or not hints.others:
        return False
    return not any(written.lower() in hints.others.get(tag, ()) for tag in word.languages)


@cache
def checker(target: str, others: tuple[str, ...]) -> Checker:
    return Checker(target, others)
