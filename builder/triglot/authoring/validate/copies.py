"""Items that repeat another. Both are told, as either may be the new one."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, pairwise

from triglot.seeds.items import Item
from triglot.support.errors import Problem
from triglot.text.tokens import is_unspaced, tokenize

_SHINGLE = 3  # tokens
# The shares of the smaller text that two may have in common.
_MOST_SHINGLES, _MOST_RARE_WORDS, _MOST_OF_A_QUESTION = 0.4, 0.5, 0.6
_RARE, _FEWEST_RARE_WORDS = 3, 6  # a rare word is in so many items at most
_FEWEST_ITEMS = 50  # in fewer, common words are rare too
_TELLING_FACTS = 3  # so many values, weekdays aside, are not the same by chance
_MOST_COMPARED = 20  # of the items with the same facts, or the work would grow with their square

Pair = tuple[int, int]  # places in the list of items


def copy_problems(items: Sequence[Item]) -> Iterator[Problem]:
    """An item is compared in its source language with every item that has a text in it."""
    copied: set[Pair] = set()
    reworded = set(_with_the_same_facts(items))
    for language in {item.source.language for item in items}:
        words = {
            index: _words(item.texts[language].content)
            for index, item in enumerate(items)
            if item.is_ready(language)
        }
        sources = {index for index in words if items[index].source.language == language}
        shingles = {index: _shingles(passage) for index, passage in words.items()}
        copied.update(_overlapping(shingles, sources, _MOST_SHINGLES))
        if len(words) >= _FEWEST_ITEMS:
            reworded.update(_overlapping(_rare_words(words), sources, _MOST_RARE_WORDS))
    for item, other in _both_ways(items, copied):
        message = f"{item.id}: much like {other.id} ({other.source.place}); write a new plot"
        yield item.source.place.problem("near-duplicate", message, "content")
    for item, other in _both_ways(items, reworded - copied):
        if "reworded-copy" not in item.source.accepted + other.source.accepted:
            message = f"{item.id}: retells {other.id} ({other.source.place}); write a new plot"
            yield item.source.place.problem("reworded-copy", message, "content", "warning")


def _both_ways(items: Sequence[Item], pairs: set[Pair]) -> Iterator[tuple[Item, Item]]:
    for first, second in sorted(pairs):
        yield from ((items[first], items[second]), (items[second], items[first]))


def _words(text: str) -> list[str]:
    return [token for token in tokenize(text) if token[0].isalpha()]


def _shingles(words: list[str]) -> set[Hashable]:
    return set(zip(*(words[start:] for start in range(_SHINGLE)), strict=False))


def _rare_words(texts: dict[int, list[str]]) -> dict[int, set[Hashable]]:
    """Two letters of an unspaced script stand for a word."""
    sets: dict[int, set[Hashable]] = {
        index: set(pairwise(words)) if words and is_unspaced(words[0]) else set(words)
        for index, words in texts.items()
    }
    counts = Counter(chain.from_iterable(sets.values()))
    rare = {word for word, count in counts.items() if count <= _RARE}
    return {i: own for i, words in sets.items() if len(own := words & rare) >= _FEWEST_RARE_WORDS}


def _overlapping(sets: dict[int, set[Hashable]], sources: set[int], most: float) -> Iterator[Pair]:
    """Each text with the first earlier one that is like it, if one of them is a source."""
    holders: dict[Hashable, list[int]] = defaultdict(list)
    for index, parts in sets.items():
        shared = Counter(chain.from_iterable(map(holders.__getitem__, parts)))
        alike = [
            other
            for other, count in shared.items()
            if count > most * min(len(sets[other]), len(parts))
            and not sources.isdisjoint((index, other))
        ]
        if alike:
            yield min(alike), index
        for part in parts:
            holders[part].append(index)


def _with_the_same_facts(items: Sequence[Item]) -> Iterator[Pair]:
    holders: dict[Hashable, list[int]] = defaultdict(list)
    for index, item in enumerate(items):
        earlier = holders[frozenset(item.answer), frozenset(item.wrong)]
        telling = sum(value.type != "weekday" for value in item.answer + item.wrong)
        for other in earlier[:_MOST_COMPARED] if item.answer else ():
            if telling >= _TELLING_FACTS or _ask_alike(item, items[other]):
                yield other, index
                break
        earlier.append(index)


def _ask_alike(item: Item, other: Item) -> bool:
    for language in item.texts.keys() & other.texts.keys():
        one, two = (set(_words(each.texts[language].question)) for each in (item, other))
        is_a_source = language in (item.source.language, other.source.language)
        if is_a_source and len(one & two) > _MOST_OF_A_QUESTION * len(one | two):
            return True
    return False
