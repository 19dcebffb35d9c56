"""The negator is what separates "Friday" from "not Friday"."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations, takewhile
from operator import eq
from typing import NamedTuple

from triglot.authoring.translate.learning.samples import Sample, Samples, Word, is_word
from triglot.text.locales import locale
from triglot.text.tokens import tokenize

# A verb that holds its negation changes with subject and tense, so the pairs vary those.
_PAIRS = {
    "Not Friday.": "Friday.",
    "It is not on Friday.": "On Friday.",
    "The answer is not Friday.": "The answer is Friday.",
    "Friday is not possible.": "Friday is possible.",
    "Neither Monday nor Friday.": "Monday and Friday.",
    "It is not Friday.": "It is Friday.",
    "It will not be on Friday.": "It will be on Friday.",
    "The wardrobe will not be delivered on Friday.": "The wardrobe will be delivered on Friday.",
    "The books will not arrive on Friday.": "The books will arrive on Friday.",
    "The meeting will not take place on Friday.": "The meeting will take place on Friday.",
    "The machine will not be repaired on Friday.": "The machine will be repaired on Friday.",
    "The teacher will not come on Friday.": "The teacher will come on Friday.",
    "The children will not play on Friday.": "The children will play on Friday.",
    "We will not pay on Friday.": "We will pay on Friday.",
    "I will not go on Friday.": "I will go on Friday.",
    "The shop does not open on Friday.": "The shop opens on Friday.",
    "She does not work on Friday.": "She works on Friday.",
    "They did not leave on Friday.": "They left on Friday.",
    "There is no water on Friday.": "There is water on Friday.",
    "There is no class on Friday.": "There is a class on Friday.",
    "The train never runs on Friday.": "The train runs on Friday.",
}
LESSONS = [text for pair in _PAIRS.items() for text in pair]
_NEGATIVE_SOURCE = re.compile(
    r"\b(?:not?|never|neither|except|rather|none|cannot|don't|instead|unknown|unclear|impossible|maybe|perhaps)\b|\?",
    re.I,
)
_FEWEST_PAIRS = 4
_LONG_NEGATOR = 5  # letters
_FEWEST_LETTERS = 3  # of a stem and of a pattern; one more in a script that writes every vowel


class _Difference(NamedTuple):
    slot: str
    own: Sample  # what only the negative text has
    replaced: Sample  # what the positive one has in its place


def negators(samples: Samples) -> Iterator[Word]:
    affirmed = _affirmed(samples)
    pairs = [list(_differences(samples, *pair)) for pair in _PAIRS.items()]
    # A word that most pairs add is the negator, even if it has another sense elsewhere.
    counts = Counter(token for pair in pairs for token in {t for d in pair for t in d.own.tokens})
    most = max(_FEWEST_PAIRS, sum(map(bool, pairs)) / 2)
    affirmed = [token for token in affirmed if counts[token] <= most]
    yield from _in_spaced_text([[d for d in pair if d.own.is_spaced] for pair in pairs], affirmed)
    unspaced = [(d.slot, d.own) for pair in pairs for d in pair if not d.own.is_spaced]
    # What several of them share is the negator without its auxiliary: 不 in 不是 and 不会.
    couples = combinations(unspaced, 2)
    unspaced += [(slot, part) for (slot, one), (_, other) in couples for part in one.shared(other)]
    text = "".join(affirmed)
    yield from (Word(slot, str(own)) for slot, own in unspaced if "".join(own.tokens) not in text)


def _differences(samples: Samples, negative: str, positive: str) -> Iterator[_Difference]:
    sample = samples[negative]
    if not (day := samples.days(sample).get("fri")) or not samples[positive]:
        return
    for changed, replaced in sample.changes(samples[positive]):
        for own in filter(None, changed.around(sample[day]) or [changed]):
            is_before = own.spans[0] < sample.spans[day.start]
            yield _Difference(
                "words.negators" if is_before else "words.negators_after", own, replaced
            )


def _in_spaced_text(pairs: list[list[_Difference]], affirmed: list[str]) -> Iterator[Word]:
    """A word that many pairs add is a negator, and any other change beside it is chance."""
    added = [
        [
            _Difference(slot, own[index : index + 1], replaced)
            for slot, own, replaced in pair
            for index, token in enumerate(own.tokens)
            if is_word(token) and token not in affirmed
        ]
        for pair in pairs
    ]
    counts = Counter(tokens for pair in added for tokens in {d.own.tokens for d in pair})
    for pair in filter(None, added):
        fewest = max(2, *(counts[d.own.tokens] / 2 for d in pair))  # not the "ma" of "nie ma"
        recurring = [d for d in pair if counts[d.own.tokens] >= fewest]
        inflected = [d for d in pair if _safe_pattern(d, affirmed)]
        for difference in recurring or inflected or [min(pair, key=lambda d: len(str(d.own)))]:
            yield Word(difference.slot, str(difference.own))
            yield Word(difference.slot, _safe_pattern(difference, affirmed))
            # A long negator may take a particle, and starts few other words: bukan, bukanlah.
            with_ending = f"{difference.own.tokens[0]}*"
            is_long = len(str(difference.own)) >= _LONG_NEGATOR
            if recurring and is_long and not _matches_any(with_ending, affirmed):
                yield Word(difference.slot, with_ending)


def _safe_pattern(difference: _Difference, affirmed: list[str]) -> str:
    (negative,) = difference.own.tokens
    patterns = (p for word in difference.replaced.tokens for p in _patterns(negative, word))
    return next((pattern for pattern in patterns if not _matches_any(pattern, affirmed)), "")


def _affirmed(samples: Samples) -> list[str]:
    """The tokens of all texts that deny nothing. No negator may match one of them."""
    texts = [sample for key, sample in samples.all.items() if not _NEGATIVE_SOURCE.search(key)]
    cldr = locale(samples.pack.language)
    names = [*cldr.days["format"]["wide"].values(), *cldr.months["format"]["wide"].values()]
    return [token for text in texts for token in (*text.tokens, "\n")] + tokenize("\n".join(names))


def _patterns(negative: str, positive: str) -> Iterator[str]:
    """What the negative form adds to the stem that both share, from the widest pattern on."""
    fewest = _FEWEST_LETTERS + negative.islower()
    start, other_start, size = SequenceMatcher(None, negative, positive).find_longest_match()
    same_start = len(list(takewhile(bool, map(eq, negative, positive))))
    if same_start >= fewest - 1:
        start, other_start, size = 0, 0, same_start
    if size < fewest - 1 or len(negative) < len(positive):
        return
    before, after = negative[:start], negative[start + size :]
    has_prefix = before and before != positive[:other_start]
    has_suffix = after and after != positive[other_start + size :]
    if has_prefix and has_suffix:
        yield f"{before}*{after}"
    elif has_prefix:
        yield from (f"{negative[:n]}*" for n in range(max(start, fewest), len(negative)))
    elif has_suffix:
        yield from (f"*{negative[-n:]}" for n in range(max(len(after), fewest), len(negative)))


def _matches_any(pattern: str, words: list[str]) -> bool:
    return any(map(re.compile(".+".join(map(re.escape, pattern.split("*")))).fullmatch, words))
