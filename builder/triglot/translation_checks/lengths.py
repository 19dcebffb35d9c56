"""Sentences that a translation dropped or added, as lengths show them."""

import re
from collections.abc import Iterator

from triglot.text import HAN, Memo
from triglot.translation_checks.passage import Finding, Passage

# How many Latin letters a character is worth, so that lengths compare across scripts.
_LETTERS = {
    f"[{HAN}]": 3.0,
    "[\uac00-\ud7a3]": 2.2,
    "[\u3041-\u30ff]": 1.3,
    "[\u0621-\u064a]": 1.25,
}
_SHORT, _VERY_SHORT, _LONG, _VERY_LONG = 0.85, 0.62, 1.3, 1.7
_SHORTEST_COMPARED = 60  # letters


def _weigh(character: str) -> float:
    weights = (weight for letters, weight in _LETTERS.items() if re.match(letters, character))
    return next(weights, float(not character.isspace()))


_WEIGHTS = Memo(_weigh)


def _length(text: str) -> float:
    return sum(map(_WEIGHTS.__getitem__, text))


def sentence_findings(source: Passage, target: Passage) -> Iterator[Finding]:
    """Translators join and split sentences, so a count means something only with the length."""
    length, other = _length(source.text), _length(target.text)
    ratio = other / max(length, 1)
    extra = len(target.sentences) - len(source.sentences)
    if max(length, other) < _SHORTEST_COMPARED or (not extra and len(source.sentences) < 3):
        return
    size = f"{ratio:.0%} of the source's length, in {len(target.sentences)} sentence(s)"
    if ratio < (_SHORT if extra < 0 else _VERY_SHORT):
        yield Finding("sentence-dropped", f"is only {size}; restore what is missing")
    elif ratio > (_LONG if extra > 0 else _VERY_LONG):
        yield Finding("sentence-added", f"is {size}; remove what the source does not say")
