"""Faults in what the text says: its values, its negations and its sentences."""

import re
from collections.abc import Iterator

from triglot.model import Value
from triglot.text import HAN, Memo
from triglot.translation_checks.passage import Finding, Passage
from triglot.values.pieces import Piece

# How many Latin letters a character is worth, so that lengths compare across scripts.
_LETTERS = {
    f"[{HAN}]": 3.0,
    "[\uac00-\ud7a3]": 2.2,
    "[\u3041-\u30ff]": 1.3,
    "[\u0621-\u064a]": 1.25,
}
_SHORT, _VERY_SHORT, _LONG, _VERY_LONG = 0.85, 0.62, 1.3, 1.7
_SHORTEST_COMPARED = 60  # letters
_NEGATION_DRIFT = 0.3  # as a share of the text


def values(source: Passage, target: Passage) -> Iterator[Finding]:
    lost = [piece for piece in _unmatched(source, target) if _must_survive(source, piece)]
    added = [piece for piece in _unmatched(target, source) if _in_digits(target, piece)]
    added = [piece for piece in added if lost or _largest_number(piece) > 12]
    if lost and added:
        message = f"has {_named(added)} where the source has {_named(lost)}; restore the value"
        yield Finding("value-changed", message)
    elif lost:
        yield Finding("value-lost", f"lacks the source's {_named(lost)}; restore it")
    elif added:
        yield Finding("value-added", f"has {_named(added)}, which the source lacks; remove it")


def _unmatched(side: Passage, other: Passage) -> list[Piece]:
    known = {value for piece in other.values for value in piece.values}
    loose = {value for piece in other.values for value in _loose_readings(other, piece)}
    return [
        piece
        for piece in side.values
        if known.isdisjoint(piece.values)
        and loose.isdisjoint(piece.values)
        and not _is_spelled_apart(side, piece, known)
    ]


def _loose_readings(side: Passage, piece: Piece) -> Iterator[Value]:
    """The plain numbers inside a value, since "until 5" and "June 3" may be read as such."""
    for token in piece.tokens:
        yield from (
            Value("number", digits.lstrip("0")) for digits in re.findall(r"\d+", token[:30])
        )
    for kind, value in piece.values:
        if kind == "time" and value.endswith(":00"):
            yield Value("number", str(int(value[:2]) % 12 or 12))
        elif kind == "date":
            yield Value("number", str(int(value[3:])))


def _is_spelled_apart(side: Passage, piece: Piece, known: set[Value]) -> bool:
    """Whether a full hour or a compound number stands on the other side as plain numbers."""
    if any(value.type == "date" or _has_minutes(value) for value in piece.values):
        return False
    parts = set(_loose_readings(side, piece))
    is_hour = any(value.type == "time" for value in piece.values)
    has_times = any(value.type == "time" for value in known)
    return is_hour and not has_times and not parts.isdisjoint(known)


def _has_minutes(value: Value) -> bool:
    return value.type == "time" and not value.value.endswith(":00")


def _in_digits(side: Passage, piece: Piece) -> bool:
    return any(token[-1].isdecimal() for token in piece.tokens)


def _largest_number(piece: Piece) -> float:
    numbers = [float(value) for kind, value in piece.values if kind == "number"]
    return max(numbers, default=float("inf"))


def _must_survive(side: Passage, piece: Piece) -> bool:
    """One and two turn into articles, duals and "both"; noon and ordinals are often rephrased."""
    if piece.period or not piece.is_exact:
        return False
    return _largest_number(piece) > 2 or (
        _in_digits(side, piece) and _largest_number(piece) % 1 > 0
    )


def _named(pieces: list[Piece]) -> str:
    return ", ".join(dict.fromkeys(str(piece.values[-1]) for piece in pieces))


def negation(source: Passage, target: Passage) -> Iterator[Finding]:
    if source.negations and not target.negations and target.pack.words("words", "negators"):
        word = source.tokens[source.negations[0]]
        yield Finding("negation-lost", f"has no negation for the source's {word!r}; restore it")


def _weigh(character: str) -> float:
    weights = (weight for letters, weight in _LETTERS.items() if re.match(letters, character))
    return next(weights, float(not character.isspace()))


_WEIGHTS = Memo(_weigh)


def _length(side: Passage) -> float:
    return sum(map(_WEIGHTS.__getitem__, side.text))


def sentences(source: Passage, target: Passage) -> Iterator[Finding]:
    """Translators join and split sentences, so a count means something only with the length."""
    length, other = _length(source), _length(target)
    if max(length, other) < _SHORTEST_COMPARED:
        return
    ratio = other / max(length, 1)
    extra = len(target.sentences) - len(source.sentences)
    size = f"{ratio:.0%} of the source's length, in {len(target.sentences)} sentence(s)"
    if ratio < (_SHORT if extra < 0 else _VERY_SHORT):
        yield Finding("sentence-dropped", f"is only {size}; restore what is missing")
    elif ratio > (_LONG if extra > 0 else _VERY_LONG):
        yield Finding("sentence-added", f"is {size}; remove what the source does not say")
