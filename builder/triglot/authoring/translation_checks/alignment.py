"""Pairs the sentences of a text with those of its translation by length, after Gale and Church."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from triglot.text.locales import base_language
from triglot.text.tokens import HAN, Memo

# How many Latin letters a character is worth, so that lengths compare across scripts.
_LETTERS = {
    f"[{HAN}]": 3.0,
    "[\uac00-\ud7a3]": 2.2,  # Hangul
    "[\u1200-\u137f]": 1.6,  # Ethiopic
    "[\u3041-\u30ff]": 1.3,  # kana
    "[\u05d0-\u05ea\u0621-\u064a]": 1.25,  # Hebrew and Arabic
    "[\u0b80-\u0bff]": 0.75,  # Tamil, which writes most vowels and their absence
}
# The limits were measured from English. Other languages take about _USUAL_RATIO of its length.
_WORDINESS = {"en": 1.0}
# Costs are negative log odds. For each shape (source sentences, target sentences), its rarity:
_SHAPES = {(1, 1): 0.0, (1, 2): 2.5, (2, 1): 3.0, (2, 2): 5.0, (1, 3): 4.5, (3, 1): 5.5}
_GAPS = {(1, 0): 3.5, (0, 1): 3.5}
_SHORTEST_GAP = 12  # letters; "Oh." goes unnoticed
_RATIOS = (0.85, 0.95, 1.05, 1.15, 1.25, 1.35)  # of a translation's length to its source's
_USUAL_RATIO, _RATIO_SPREAD = 1.08, 0.1
_LONG_SENTENCE_VARIANCE, _SHORT_SENTENCE_VARIANCE = 0.015, 1.5
_MOST_SENTENCES = 60  # the work grows with their square


class Pair(NamedTuple):
    """Sentences that say the same. One side is empty for a dropped or an added one."""

    source: list[str]
    target: list[str]


def _weigh(character: str) -> float:
    weights = (weight for letters, weight in _LETTERS.items() if re.match(letters, character))
    return next(weights, float(not character.isspace()))


_WEIGHTS = Memo(_weigh)


def length(text: str) -> float:
    return sum(map(_WEIGHTS.__getitem__, text))


def wordiness(language: str) -> float:
    return _WORDINESS.get(base_language(language), _USUAL_RATIO)


def scale(source_language: str, target_language: str) -> float:
    """What a translation's length is multiplied by, so that one set of limits fits every pair."""
    return _USUAL_RATIO * wordiness(source_language) / wordiness(target_language)


def align(source: list[str], target: list[str], target_scale: float = 1) -> list[Pair]:
    """One pair of everything where the texts are too long to align."""
    if max(len(source), len(target)) > _MOST_SENTENCES:
        return [Pair(source, target)]
    lengths = list(map(length, source)), [length(sentence) * target_scale for sentence in target]
    _, shapes = min(_cheapest(*lengths, ratio) for ratio in _RATIOS)
    pairs, i, j = [], 0, 0
    for taken, given in shapes:
        pairs.append(Pair(source[i : i + taken], target[j : j + given]))
        i, j = i + taken, j + given
    return pairs or [Pair(source, target)]


_Path = tuple[float, tuple[tuple[int, int], ...]]  # its cost and its shapes


def _cheapest(source: list[float], target: list[float], ratio: float) -> _Path:
    best: dict[tuple[int, int], _Path] = {
        (0, 0): ((math.log(ratio / _USUAL_RATIO) / _RATIO_SPREAD) ** 2 / 2, ())
    }
    extra = len(target) - len(source)
    for i in range(len(source) + 1):
        # Only near the diagonal, as a text seldom runs more than two sentences ahead.
        for j in range(i + min(extra, 0) - 2, i + max(extra, 0) + 3):
            if (i, j) in best:
                cost, shapes = best[i, j]
                for shape, step in _steps(source[i : i + 3], target[j : j + 3], ratio):
                    end = i + shape[0], j + shape[1]
                    if end not in best or cost + step < best[end][0]:
                        best[end] = cost + step, (*shapes, shape)
    return best.get((len(source), len(target)), (math.inf, ()))


def _steps(
    source: list[float], target: list[float], ratio: float
) -> Iterator[tuple[tuple[int, int], float]]:
    for (taken, given), rarity in (_SHAPES | _GAPS).items():
        if taken <= len(source) and given <= len(target):
            expected, found = sum(source[:taken]) * ratio, sum(target[:given])
            if expected and found:
                variance = _LONG_SENTENCE_VARIANCE + _SHORT_SENTENCE_VARIANCE / expected
                # Heavy tails, since now and then a translator explains or shortens.
                misfit = 4 * math.log1p(math.log(found / expected) ** 2 / variance / 7)
                yield (taken, given), rarity + misfit
            elif expected + found >= _SHORTEST_GAP:
                yield (taken, given), rarity
