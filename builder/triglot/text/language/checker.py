"""The language check of a whole text: each word, and then all of them together."""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import NamedTuple

from triglot.text.language.foreign_words import FOREIGN_MARGIN, LOANWORD_MARGIN, Word, WordJudge
from triglot.text.language.frequencies import COMMON, list_language, list_name, stray_gap, zipf
from triglot.text.language.han import only_in
from triglot.text.language.identifier import identifier
from triglot.text.language.own_words import OwnWords
from triglot.text.language.scripts import is_in_script, split_words, word_size
from triglot.text.locales import base_language
from triglot.text.tokens import Memo, is_han, is_unspaced

# All in Zipf.
_SUM_MARGIN = 1.0
_TERM_MARGIN, _OFFERED_MARGIN = 0.4, 0.9
_SHORTEST_OFFERED = 4  # letters; shorter words are alike by chance
_BELOW_COMMON = COMMON - 0.5
_IN_A_TEXT = 2.0  # for a word that a text has and its list lacks
_FAMILIAR, _AT_HOME = 4.5, 5.8
_USUAL_GAP = 2.5
_TOO_CLOSE = 0.5  # Malay beside Indonesian
_ACRONYM_LETTERS = range(2, 6)
_AFTER_A_HYPHEN = re.compile(r"\w-(\w+)")
_OPENS_A_SENTENCE = re.compile(r"\W*[A-Z]+[* ]*[^\W_A-Z]").match


@dataclass(frozen=True, slots=True)
class LanguageCheck:
    ok: bool
    contamination: float  # the share of the words that are foreign
    foreign: tuple[str, ...]  # as written
    languages: tuple[str, ...] = ()  # all that a foreign word may belong to
    leaked: tuple[str, ...] = ()  # the fewest of those that explain them all


class Hints(NamedTuple):
    """What an item's own texts say of words, in lower case."""

    native: Collection[str] = ()  # the target's, whatever the frequency lists say
    offered: Mapping[str, Set[str]] = {}  # for some other languages, its words in each
    terms: Collection[str] = ()  # those of them that are answers: terms, yes and no
    unlisted: tuple[OwnWords, ...] = ()  # other languages, which only their own texts can show

    def offering(self, word: str) -> tuple[str, ...]:
        return tuple([tag for tag, words in self.offered.items() if word in words])


_NO_HINTS = Hints()
_CLEAN = LanguageCheck(True, 0.0, ())


class Checker:
    def __init__(self, own: OwnWords, others: tuple[str, ...]) -> None:
        self.target = target = own.language
        self.others = [tag for tag in others if base_language(tag) != base_language(target)]
        self.name = list_name(target)
        self._rival_lists = set(map(list_name, self.others))
        self.own_words = own.words
        self.identifier = identifier(target) if own.needs_fasttext else None
        self.words = Memo(WordJudge(own, self.others).judge)
        self.native_words = Memo(self._as_native)
        self._risks = Memo(self._risk)

    def check(self, text: str, hints: Hints = _NO_HINTS) -> LanguageCheck:
        written = split_words(text)
        if not written:
            return LanguageCheck(any(map(str.isnumeric, text)), 0.0, ())
        if self._is_plainly_clean(written, hints):
            return _CLEAN
        words = [self._in_item(word, hints) for word in written]
        foreign = _foreign_places(text, written, words, hints)
        language = self._overall_language(text, written, words, hints)
        if language:
            foreign = _words_of(language, words) or list(range(len(words)))
        if not foreign:
            return _CLEAN
        overall = (language,) if language else ()
        candidates = [overall + words[index].languages for index in foreign]
        owners = [_owners(words[index], overall) for index in foreign]
        return LanguageCheck(
            ok=False,
            contamination=sum(words[i].size for i in foreign) / sum(word.size for word in words),
            foreign=tuple(dict.fromkeys(written[index] for index in foreign)),
            languages=tuple(dict.fromkeys(chain.from_iterable(candidates))),
            leaked=_fewest_languages(owners),
        )

    def _is_plainly_clean(self, written: list[str], hints: Hints) -> bool:
        """Most texts are, and this is quicker than the full check."""
        if self.identifier or sum(map(self._risks.__getitem__, written)) > _SUM_MARGIN:
            return False
        lower = set(map(str.lower, written))
        if not all(map(lower.difference(hints.native).isdisjoint, hints.offered.values())):
            return False
        return not hints.unlisted or all(other.words.isdisjoint(lower) for other in hints.unlisted)

    def _risk(self, written: str) -> float:
        """The most that the word can count against the text, in any item."""
        is_known = written.lower() in self.own_words
        word = self.native_words[written] if is_known else self.words[written]
        needs_the_item = word.is_foreign or word.is_uncertain or ("'" in written and not is_known)
        return math.inf if needs_the_item else _best_lead(word)

    def _as_native(self, written: str) -> Word:
        """It speaks for the target, and never against it."""
        if not self.name or is_unspaced(written) or not zipf(written, self.name):
            return Word(word_size(written))  # which spares reading the large lists
        word = self.words[written]
        theirs = {name: min(frequency, word.own) for name, frequency in word.theirs.items()}
        return Word(word.size, own=word.own, theirs=theirs, lead=min(word.lead, 0))

    def _in_item(self, written: str, hints: Hints) -> Word:
        lower = written.lower()
        if lower in hints.native:
            return self.native_words[written]
        is_known = lower in self.own_words
        if not is_known and "'" in lower:  # Turkish library'nin
            lower = max(lower.split("'"), key=len)
        if is_known and lower not in hints.terms:
            return self.native_words[written]
        word = self.words[written]
        owners = _copied_from(lower, word, hints) if word.own else ()
        is_their_term = lower in hints.terms and len(lower) >= _SHORTEST_OFFERED
        if is_their_term and not is_known and not self.name:  # its own frequency is only a guess
            owners = hints.offering(lower)
        if hints.unlisted:
            owners += tuple(t.language for t in hints.unlisted if _is_from(t, lower, word))
        if owners:
            return word._replace(is_foreign=True, languages=(*owners, *word.languages))
        return self.native_words[written] if is_known else word

    def _overall_language(
        self, text: str, written: list[str], words: list[Word], hints: Hints
    ) -> str | None:
        """Another language that fits the text as a whole better than the target does."""
        if self.identifier:
            is_known = all(word.lower() in hints.native for word in written)
            return None if is_known else self.identifier.other_language(text, self.target)
        compared = [word for word in words if word.own]
        if sum(map(_best_lead, compared)) <= _SUM_MARGIN:
            return None
        own = sum(word.own for word in compared)
        # Each word's frequencies, and what stands in where a list lacks it.
        known = [(word.theirs, min(word.own, _BELOW_COMMON)) for word in compared]
        leads = {
            rival: sum([theirs.get(rival) or unlisted for theirs, unlisted in known]) - own
            for rival in sorted({name for word in compared for name in word.theirs})
        }
        margins = {
            rival: lead - self._handicap(rival, len(compared))
            for rival, lead in leads.items()
            if lead > _SUM_MARGIN
        }
        best = max(margins, key=margins.__getitem__, default="")
        if not best or margins[best] <= _SUM_MARGIN:
            return None
        return next((tag for tag in self.others if list_name(tag) == best), list_language(best))

    def _handicap(self, rival: str, words: int) -> float:
        """A language that seldom strays into the target needs more evidence, as does a twin."""
        gap = stray_gap(self.name, rival) if self.name else _USUAL_GAP
        is_unexpected = rival not in self._rival_lists
        return words / 3 if gap < _TOO_CLOSE else max(gap - _USUAL_GAP, 0) + is_unexpected / 2


def _owners(word: Word, overall: tuple[str, ...]) -> tuple[str, ...]:
    """The language of the whole text does not explain a word of another script."""
    is_of_another_script = word.languages and not word.own
    return word.languages if is_of_another_script else overall + word.languages


def _best_lead(word: Word) -> float:
    """The most that it adds to any other language's lead over the target."""
    return max(word.lead, min(_BELOW_COMMON - word.own, 0)) if word.own else 0


def _foreign_places(text: str, written: list[str], words: list[Word], hints: Hints) -> list[int]:
    suspects = [index for index, word in enumerate(words) if word.is_foreign or word.is_uncertain]
    clitics = set(_AFTER_A_HYPHEN.findall(text)) if suspects else ()  # avisá-los
    for index in suspects:
        is_clitic = words[index].own >= _FAMILIAR and written[index] in clitics
        is_term = written[index].lower() in hints.terms
        if is_clitic or (_is_acronym(text, written, index) and not is_term):
            words[index] = Word(1)
    # Traditional characters in a Simplified text are Japanese.
    is_simplified = any(is_han(written[i]) for i in suspects) and only_in("Hans", text)

    def is_shown_up(index: int) -> bool:
        return (
            bool(is_simplified) if is_han(written[index]) else _has_company(index, written, words)
        )

    return [index for index in suspects if words[index].is_foreign or is_shown_up(index)]


def _is_from(other: OwnWords, lower: str, word: Word) -> bool:
    """Whether the word is from a language that has no list."""
    if word.is_foreign and not word.languages:
        return is_in_script(lower, other.language)
    is_rare_here = 0 < word.own < COMMON and len(lower) >= _SHORTEST_OFFERED
    return (word.is_foreign or is_rare_here) and lower in other.words


def _is_acronym(text: str, written: list[str], index: int) -> bool:
    """As AI is in a sentence, unlike a reply in capitals or an opening "YES,"."""
    word = written[index]
    if not (word.isascii() and word.isupper() and len(word) in _ACRONYM_LETTERS):
        return False
    neighbours = written[max(index - 1, 0) : index] + written[index + 1 : index + 2]
    is_shouted = any(len(other) > 1 and other.isupper() for other in neighbours)
    return not is_shouted and bool(index or _OPENS_A_SENTENCE(text))


def _copied_from(lower: str, word: Word, hints: Hints) -> tuple[str, ...]:
    """The languages whose text of the item has the word, and which use it more than the target."""
    is_term = lower in hints.terms
    is_alike_by_chance = len(lower) < _SHORTEST_OFFERED and not is_term
    if is_alike_by_chance or word.own >= _AT_HOME or not (offering := hints.offering(lower)):
        return ()
    margin = _OFFERED_MARGIN if word.own < _FAMILIAR else FOREIGN_MARGIN  # mayor, in English
    least = word.own + (_TERM_MARGIN if is_term else margin)
    names = {tag: name for tag in offering if (name := list_name(tag))}
    theirs = {tag: zipf(lower, name, rare_too=True) or _IN_A_TEXT for tag, name in names.items()}
    return tuple(tag for tag in theirs if theirs[tag] > least)


def _has_company(index: int, written: list[str], words: list[Word]) -> bool:
    """Whether a word beside it may be from the same language."""
    beside = (other for other in (index - 1, index + 1) if 0 <= other < len(words))
    return any(
        written[other] != written[index]
        and set(words[index].languages) & set(words[other].languages)
        for other in beside
    )


def _words_of(language: str, words: list[Word]) -> list[int]:
    """In a text of that language, the words that are not more at home in the target."""
    if not (name := list_name(language)):
        return []

    def is_theirs(word: Word) -> bool:
        return bool(word.own) and word.theirs.get(name, 0) + LOANWORD_MARGIN > word.own

    return [index for index, word in enumerate(words) if word.is_foreign or is_theirs(word)]


def _fewest_languages(candidates: list[tuple[str, ...]]) -> tuple[str, ...]:
    """Each time the one that explains most of the words left; of equals, the first named."""
    chosen: list[str] = []
    while counts := Counter(tag for tags in candidates for tag in dict.fromkeys(tags)):
        chosen.append(max(counts, key=counts.__getitem__))
        candidates = [tags for tags in candidates if chosen[-1] not in tags]
    return tuple(chosen)


@cache
def checker(target: str, others: tuple[str, ...]) -> Checker:
    """One that has no texts of the target to go by."""
    return Checker(OwnWords(target), others)
