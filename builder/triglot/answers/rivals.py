"""Which of several items a reason fits best.

A fixed number of shared words means something else in every language. A place among the same
items does not, and no reason can be in the best fifth for more than a fifth of them.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from math import fsum, inf, log, sqrt
from operator import add

from triglot.answers.stems import NO_STEMS, is_short, letter_runs, stemmer
from triglot.seeds.packs import Pack
from triglot.text.tokens import is_han, is_unspaced, tokenize

Texts = tuple[str, ...]  # an item's passage, question and reference reply

_ITEMS_PER_PLACE = 5


class Rivals:
    """Items of one language that have the same verdict."""

    def __init__(self, pack: Pack, items: Iterable[Texts]) -> None:
        self._stemmer = stemmer(pack)
        self._words = {
            item: self._stemmer.without_grammar(tokenize("\n".join(item))) for item in items
        }
        stemmed = {
            item: set(zip(words, self._stemmer.stems(words), strict=True))
            for item, words in self._words.items()
        }
        empty = self._stemmer.all_stems("\n".join(pack.words("words", "empty_reasons")))
        self.stems = {
            item: NO_STEMS.union(*(stems for _, stems in words)) - empty
            for item, words in stemmed.items()
        }
        holders = Counter(chain(*self.stems.values()))
        shared = {stem for stem, count in holders.items() if count > 1}
        # The stems that only one item has, and not in its question.
        self.telling_stems = {
            item: stems - shared - self._stemmer.all_stems(item[1])
            for item, stems in self.stems.items()
        }
        # The same as they are written: words, or pairs of Han characters.
        self._owners = {
            word: item
            for item, words in stemmed.items()
            for token, stems in words
            if stems and stems <= self.telling_stems[item] and not is_short(token)
            for word in (stems - {token} if is_unspaced(token) else [token])
        }
        self._places = max(1, len(self._words) // _ITEMS_PER_PLACE)
        self._has_han = any(map(is_han, self._owners))

    def leaders(self, reason: list[str]) -> list[Texts]:
        """The few items of which it has the most telling words. It needs no stems, so is quick."""
        pairs = map(add, reason, reason[1:]) if self._has_han else ()
        owners = list(map(self._owners.__getitem__, self._owners.keys() & chain(reason, pairs)))
        most = max(map(owners.count, owners), default=0)
        leaders = [owner for owner in set(owners) if owners.count(owner) == most]
        return leaders if len(leaders) <= self._places else []

    def is_among_best(self, item: Texts, said: set[str], leaders: list[Texts]) -> bool:
        """By the runs of letters said. One counts less if many items have it, or a long one."""
        said, rarity = self._rarity.keys() & said, self._rarity.__getitem__
        fits = {
            rival: fsum(map(rarity, said & runs)) / sqrt(len(runs) or 1)
            for rival, runs in self._runs.items()
        }
        fits |= dict.fromkeys(leaders, inf)  # they pass, so they take places
        own = fits[item]
        return sum(fit >= own for fit in fits.values()) <= self._places

    @cached_property
    def _rarity(self) -> dict[str, float]:
        holders = Counter(chain(*self._runs.values()))
        return {run: log((len(self._runs) + 1) / count) for run, count in holders.items()}

    @cached_property
    def _runs(self) -> dict[Texts, set[str]]:
        return {item: letter_runs(words) for item, words in self._words.items()}
