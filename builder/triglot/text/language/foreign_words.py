"""Whether one word is foreign, by its script and its frequency."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from triglot.text.language import frequencies
from triglot.text.language.frequencies import (
    COMMON,
    LISTS_WITH,
    list_name,
    stray_gap,
    zipf,
    zipfs,
)
from triglot.text.language.han import HanRival, only_in
from triglot.text.language.own_words import OwnWords
from triglot.text.language.scripts import is_in_script, word_size
from triglot.text.locales import base_language, script
from triglot.text.tokens import Memo, is_han, is_unspaced

# All in Zipf, so 1 is ten times as common.
FOREIGN_MARGIN = 1.5
LOANWORD_MARGIN = 0.7
_UNCERTAIN_MARGIN = 1.2
_SELDOM, _LONG_WORD_MARGIN = 3.8, 1.7
# How much more common than the usual stray word one may be, and still be surely or perhaps a stray.
_SURE_SPREAD, _UNCERTAIN_SPREAD = 0.5, 1.2
# What a word that the target's list lacks is taken to have there.
_BELOW_A_LARGE_LIST, _BELOW_A_SMALL_LIST = 0.5, 2.0
# The same where there are only texts: for a word that they lack, and for each strange run in it.
_UNSEEN, _PER_STRANGE_RUN = 5.0, -0.8
_SHORT_WORD = 4  # letters; such words are alike in many languages by chance
_OTHER_VARIETY = {"Hans": "Hant", "Hant": "Hans"}
_ZIPFS = Memo(zipfs, 20_000)  # a word of another script is looked up for many targets
_han_rival = cache(HanRival)


class Word(NamedTuple):
    size: float  # in words
    languages: tuple[str, ...] = ()  # those that it may be from, if it is foreign or uncertain
    is_foreign: bool = False
    is_uncertain: bool = False  # it may be a rarer word of the target too: English and Spanish hay
    own: float = 0  # its Zipf in the target
    theirs: Mapping[str, float] = {}  # and in each other list of the target's script
    lead: float = 0  # the most by which one of those has it more often


def _sure_margin(word: str, own: float, gap: float) -> float:
    """The rarer a word is in the target, and the longer, the less likely it is a homograph."""
    if len(word) > _SHORT_WORD and own < _SELDOM:
        return min(gap - _UNCERTAIN_SPREAD, _LONG_WORD_MARGIN)
    return min(gap - _UNCERTAIN_SPREAD, own) if own < COMMON else gap - _SURE_SPREAD


class WordJudge:
    def __init__(self, own: OwnWords, others: list[str]) -> None:
        self.target = target = own.language
        self.name = list_name(target)
        self.stand_in = None if self.name or own.needs_fasttext else own
        self._own_han = " ".join(filter(is_han, own.words))
        self.rivals = {tag: name for tag in others if (name := list_name(tag))}
        self.writers: Memo[str, tuple[str, ...]] = Memo(
            lambda letter: tuple(tag for tag in others if is_in_script(letter, tag))
        )
        self._is_own_letter: Memo[str, bool] = Memo(lambda letter: is_in_script(letter, target))
        self._rival_lists = set(self.rivals.values())

    def judge(self, word: str) -> Word:
        if len(word) == 1 and word.isupper():  # building C
            return Word(1)
        if not self._is_own_letter[word[0]]:
            return self._judge_other_script(word)
        if is_han(word):
            return self._judge_han(word)
        has_rivals = LISTS_WITH[word[0]] not in ((), (self.name,))
        if is_unspaced(word) or not has_rivals or not (self.name or self.stand_in):
            return Word(word_size(word))
        return self._judge_by_frequency(word)

    def _judge_by_frequency(self, word: str) -> Word:
        theirs = zipfs(word)
        if not theirs and (parts := re.split("['’\u200c]", word))[1:]:
            return self.judge(max(parts, key=len))  # lists part l'eau, and keep don't whole
        listed = theirs.pop(self.name or "", 0) or self._listed(word)
        own = listed or self._unlisted(word)
        if own + FOREIGN_MARGIN < COMMON:
            theirs = zipfs(word, rare_too=True)
            theirs.pop(self.name or "", 0)
        lead = max(theirs.values(), default=0) - own
        measured = Word(1, own=own, theirs=theirs, lead=lead)
        if not listed and self._has_foreign_letter(word):
            return measured._replace(is_foreign=True, languages=self._likeliest(word, theirs))
        if lead <= _UNCERTAIN_MARGIN:
            return measured
        sure, uncertain = False, {}
        for rival in theirs.keys() & self._rival_lists:
            if (margin := theirs[rival] - own) > _UNCERTAIN_MARGIN:
                # The lead that a stray word of the rival would have. English "hat" is far more
                # common than a stray German word would be, though German uses it more.
                gap = stray_gap(self.name, rival) if self.name and listed else 0
                is_sure = margin > max(FOREIGN_MARGIN, _sure_margin(word, own, gap))
                sure |= is_sure
                if is_sure or margin > gap - _UNCERTAIN_SPREAD:
                    uncertain[rival] = theirs[rival]
        if not uncertain:
            return measured
        languages = self._likeliest(word, uncertain)
        return measured._replace(languages=languages, is_foreign=sure, is_uncertain=not sure)

    def _listed(self, word: str) -> float:
        return zipf(word, self.name, rare_too=True) if self.name else 0

    def _unlisted(self, word: str) -> float:
        """A guess at the Zipf of a word that the target's list or texts lack."""
        if self.stand_in:
            return max(_UNSEEN + _PER_STRANGE_RUN * self.stand_in.strangeness(word), 1.5)
        is_large = frequencies.has_rare_words(self.name or "")
        floor = _BELOW_A_LARGE_LIST if is_large else _BELOW_A_SMALL_LIST
        return floor + (len(word) <= _SHORT_WORD)

    def _has_foreign_letter(self, word: str) -> bool:
        if not self.name or word.isascii():
            return False
        return not any(map(frequencies.alphabet(self.name).issuperset, frequencies.spellings(word)))

    def _likeliest(self, word: str, theirs: Mapping[str, float]) -> tuple[str, ...]:
        """The other languages of its script, minus those that clearly use it less."""
        least = max(theirs.values(), default=0) - FOREIGN_MARGIN
        if least <= 0:
            return self.writers[word[0]]
        return tuple(
            tag
            for tag in self.writers[word[0]]
            if tag not in self.rivals or theirs.get(self.rivals[tag], 0) >= least
        )

    def _judge_other_script(self, word: str) -> Word:
        listed = _ZIPFS[word] if not is_unspaced(word) else {}  # a run is no word of any list
        theirs = {name: listed[name] for name in listed.keys() & self._rival_lists}
        may_be_a_name = word.isascii() and not word.islower()  # YouTube, iPhone
        own = self._listed(word) if may_be_a_name else 0
        if own and own + LOANWORD_MARGIN > max(theirs.values(), default=0):
            return Word(1)
        return Word(word_size(word), self._likeliest(word, theirs), is_foreign=True)

    def _judge_han(self, run: str) -> Word:
        size = word_size(run)
        variety = _OTHER_VARIETY.get(script(self.target))
        names_its_script = self.target != base_language(self.target)  # plain zh takes both
        if variety and names_its_script and only_in(variety, run):
            return Word(size, (f"{base_language(self.target)}-{variety}",), is_foreign=True)
        tags = [tag for tag in self.writers[run[0]] if tag in self.rivals]
        rivals = {tag: _han_rival(self.name, self.rivals[tag]) for tag in tags if self.name}
        if owners := tuple(tag for tag, rival in rivals.items() if rival.is_in(run, self._own_han)):
            return Word(size, owners, is_foreign=True)
        # 時間 is Traditional Chinese, but in a Simplified text it is Japanese.
        traditional = only_in("Hant", run) if variety else ""
        owners = tuple(tag for tag, rival in rivals.items() if rival.writes(traditional))
        return Word(size, owners, is_uncertain=bool(owners))
