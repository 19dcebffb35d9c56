"""Whether one word is foreign, by its script and its frequency."""

import re
from typing import NamedTuple

from triglot.text.language import frequencies
from triglot.text.language.frequencies import (
    LARGE_LIST_FLOOR,
    SMALL_LIST_FLOOR,
    character_zipf,
    han_fit,
    list_name,
    zipf,
)
from triglot.text.language.scripts import is_in_script, word_size
from triglot.text.tokens import Memo, fold, is_han, is_unspaced

# All in Zipf, so 1 is ten times as common.
FOREIGN_MARGIN = 1.5
LOANWORD_MARGIN = 0.7
_HAN_MARGIN = 2.5
_PHRASE_MARGIN = 3.2
_STRAY_SPREAD = 1.2
_ATTESTED = 2.0
_AT_HOME = 4.5  # no stray word is this common, unless it is English
_LONGEST_PHRASE = 8  # in Han characters; longer runs show their language in single characters


class Word(NamedTuple):
    size: float  # in words
    is_foreign: bool
    languages: tuple[str, ...] = ()
    leads: tuple[float, ...] = ()  # how much more common it is in each rival than in the target
    is_rare: bool = False
    is_homograph: bool = False  # it may be a rarer word of the target too: English hay, Spanish hay


class WordJudge:
    def __init__(self, target: str, others: list[str]) -> None:
        self.target = target
        self.others = others
        self.name = list_name(target)
        self.rivals = {tag: name for tag in others if (name := list_name(tag))}
        self.writers: Memo[str, tuple[str, ...]] = Memo(
            lambda letter: tuple(tag for tag in others if is_in_script(letter, tag))
        )

    def judge(self, word: str) -> Word:
        if not is_in_script(word, self.target):
            return self._judge_other_script(word)
        if self.name is None:
            return Word(word_size(word), False, is_rare=True)
        if is_han(word):
            return self._judge_han(word, self.name)
        if is_unspaced(word) or (len(word) == 1 and word.isupper()):
            return Word(word_size(word), False)
        return self._judge_by_frequency(word, self.name)

    def _judge_by_frequency(self, word: str, name: str) -> Word:
        rivals = {tag: self.rivals[tag] for tag in self.writers[word[0]] if tag in self.rivals}
        if not any(zipf(word, listed) for listed in (name, *rivals.values())):
            word = max(re.split("['’]", word), key=len)  # lists part l'eau, and keep don't whole
        is_rare = not zipf(word, name)
        if not rivals:
            return Word(1, False, is_rare=is_rare)
        floor = LARGE_LIST_FLOOR if frequencies.has_rare_words(name) else SMALL_LIST_FLOOR - 1
        own = max(zipf(word, name, rare_too=True), floor)
        leads, languages = dict.fromkeys(self.rivals, 0.0), []
        for tag, rival in rivals.items():
            theirs = zipf(word, rival, rare_too=own + FOREIGN_MARGIN < SMALL_LIST_FLOOR)
            leads[tag] = (theirs or min(own, SMALL_LIST_FLOOR - 0.5)) - own
            # Every list holds stray words of other languages. English "hat" is far more common
            # than a stray German word would be, so it is English, though German uses it more.
            stray = 0 if is_rare else frequencies.stray_gap(name, rival) - _STRAY_SPREAD
            is_at_home = own >= _AT_HOME and rival != "en"
            if leads[tag] > max(FOREIGN_MARGIN, stray) and not is_at_home:
                languages.append(tag)
        is_homograph = own >= _ATTESTED and "en" not in map(rivals.get, languages)
        by_rival = tuple(leads.values())
        return Word(1, bool(languages), tuple(languages), by_rival, is_rare, is_homograph)

    def _judge_other_script(self, word: str) -> Word:
        languages = self.writers[word[0]]
        if len(word) == 1 and word.isascii() and word.isupper():  # building C
            return Word(1, False)
        if self.name and not word.islower() and word.isascii():
            own = zipf(word, self.name, rare_too=True)
            theirs = max(zipf(word, name) for name in {"en", *self.rivals.values()} - {self.name})
            if own and own + LOANWORD_MARGIN > theirs:
                return Word(1, False)
        if is_unspaced(word):  # a run is no word of any list
            return Word(word_size(word), True, languages)
        fits = {tag: zipf(word, self.rivals[tag]) for tag in languages if tag in self.rivals}
        least = max(fits.values(), default=0) - FOREIGN_MARGIN
        return Word(
            word_size(word), True, tuple(t for t in languages if fits.get(t, least) >= least)
        )

    def _judge_han(self, run: str, name: str) -> Word:
        size = word_size(run)
        run = "".join(character for character in run if not character.isnumeric())
        own = fold(run) if name == "zh" else run  # the Chinese list is in Simplified characters
        for tag, rival in self.rivals.items():
            if not is_in_script(run, tag):
                continue
            for theirs, ours in set(zip(run, own, strict=False)):
                if character_zipf(theirs, rival) - max(character_zipf(ours, name), 2) > _HAN_MARGIN:
                    return Word(size, True, (tag,))
            is_phrase = 1 < len(run) <= _LONGEST_PHRASE
            if is_phrase and han_fit(run, rival) - han_fit(own, name) > _PHRASE_MARGIN:
                return Word(size, True, (tag,), is_homograph=True)
        return Word(size, False)
