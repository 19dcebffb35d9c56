"""Values that a translation changed, lost or added."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise

from triglot.answers.values.lexicon import lexicon
from triglot.answers.values.pieces import Piece
from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.seeds.items import WEEKDAYS, Value
from triglot.text.locales import locale
from triglot.text.tokens import fold, is_unspaced

_LARGEST_IMPLIED = 12  # translators write small numbers for "a week", "twice" or a month's name
_DIGIT = re.compile(r"\d")
_FRACTION = re.compile(r"[1-9]/([2-9]|10)")  # which reads as a date too
# Numbers for which other languages have a noun: a fortnight, half an hour, a century.
_ROUND_NUMBERS = (15, 30, 45, 60, 100, 1000)
_SHORTEST_STEM = 4
_LONGEST_ENDING = 5


def value_findings(source: Passage, target: Passage) -> Iterator[Finding]:
    if not _DIGIT.search(target.text) and not any(_must_survive(source, p) for p in source.values):
        return  # nothing can be wrong, and reading the target is slow
    lost, added = _unmatched(source, target), _unmatched(target, source)
    if lost:
        lost, added = _without_split_numbers(lost, added)
    lost, added = _unexplained(lost, target, added), _unexplained(added, source, lost)
    lost = [p for p in lost if _must_survive(source, p) and not _stands_inflected(p, target)]
    rivals = [p for p in added if _must_survive(target, p) and not may_be_idiom(p)]
    lost = [p for p in lost if not may_be_idiom(p) or _has_rival(p, rivals)]
    added = [p for p in added if _in_digits(p) and (lost or _is_new(p, source))]
    if lost and added:
        message = f"has {_named(added)} where the source has {_named(lost)}; restore the value"
        yield Finding("value-changed", message)
    elif lost:
        yield Finding("value-lost", f"lacks the source's {_named(lost)}; restore it")
    elif added:
        yield Finding("value-added", f"has {_named(added)}, which the source lacks; remove it")


def _unmatched(side: Passage, other: Passage) -> list[Piece]:
    return [piece for piece in side.values if other.stated.isdisjoint(piece.sure_values)]


def _without_split_numbers(
    lost: list[Piece], added: list[Piece]
) -> tuple[list[Piece], list[Piece]]:
    """A number may be read as two where a word stands inside it: 550多万, السادس والثلاثين."""
    for first, second in pairwise(added):
        sizes = _size(first), _size(second)
        wholes = {math.prod(sizes), sum(sizes)} - {math.inf}
        if not _in_digits(second) and any(_size(piece) in wholes for piece in lost):
            lost = [piece for piece in lost if _size(piece) not in wholes]
            added = [piece for piece in added if piece is not first and piece is not second]
    return lost, added


def _unexplained(pieces: list[Piece], other: Passage, rivals: list[Piece]) -> list[Piece]:
    """Those that the other side does not say in another shape. `rivals` are its unmatched ones."""
    if not pieces:
        return []
    inner = {number for piece in other.values for number in _inner_numbers(piece)}
    has_rival_time = any(_is_time(piece) and _in_digits(piece) for piece in rivals)
    return [
        piece
        for piece in pieces
        if inner.isdisjoint(piece.values)
        and not _is_same_fraction(piece, other)
        and (has_rival_time or not _is_spelled_apart(piece, other))
    ]


def _is_same_fraction(piece: Piece, other: Passage) -> bool:
    """Whether it may be a fraction that the other side repeats, or writes in words."""
    if not _FRACTION.fullmatch(piece.tokens[0]):
        return False
    written = list(filter(_FRACTION.fullmatch, other.tokens))
    return not written or piece.tokens[0] in written


def _number(number: int) -> Value:
    return Value("number", str(number))


def _inner_numbers(piece: Piece) -> Iterator[Value]:
    """The plain numbers in a value, since "two hours and ten" may have been read as a time."""
    for token in piece.tokens:
        yield from (_number(int(digits)) for digits in re.findall(r"\d+", token[:30]))
    for kind, value in piece.values:
        if kind == "date":
            yield _number(int(value[3:]))
        elif kind == "time" and (value.endswith(":00") or not _in_digits(piece)):
            hour, minute = map(int, value.split(":"))
            yield from map(_number, (hour, hour % 12 or 12, minute))


def _is_spelled_apart(piece: Piece, other: Passage) -> bool:
    """Whether a time stands on the other side as plain numbers: "from 1 to", "2 hours 50"."""
    for kind, value in piece.values:
        if kind == "time":
            hour, minute = map(int, value.split(":"))
            has_hour = not other.stated.isdisjoint(map(_number, (hour or 24, hour % 12 or 12)))
            has_hour |= hour % 12 in (1, 2) and minute > 0  # as an article or a dual
            if has_hour and (not minute or _number(minute) in other.stated):
                return True
    return False


def _is_new(piece: Piece, source: Passage) -> bool:
    """Digits that the source has too were only read with the word beside them: 25 cents."""
    digits = {token for token in piece.tokens if token[-1].isdecimal()}
    return _size(piece) > _LARGEST_IMPLIED and not digits.issubset(source.tokens)


def _is_time(piece: Piece) -> bool:
    return all(value.type == "time" for value in piece.values)


def _in_digits(piece: Piece) -> bool:
    return any(token[-1].isdecimal() for token in piece.tokens)


def _size(piece: Piece) -> float:
    numbers = [float(value) for kind, value in piece.values if kind == "number"]
    return max(numbers, default=math.inf)


def _must_survive(side: Passage, piece: Piece) -> bool:
    """One and two turn into articles, duals and "both"; noon and ordinals are often rephrased."""
    if piece.period or not piece.is_exact:
        return False
    words = lexicon(side.pack)
    is_date = any(value.type in ("date", "weekday") for value in piece.values)
    if _in_digits(piece):
        return _size(piece) not in (0, 1, 2)
    forms = (form for token in piece.tokens for form in words.affixes.forms[token])
    return _size(piece) > 2 and (is_date or words.numbers.ordinal_words.isdisjoint(forms))


def may_be_idiom(piece: Piece) -> bool:
    """Such words state a value only if the other side has another one in their place."""
    if _in_digits(piece):
        return False
    first = piece.tokens[0]
    may_be_part_of_a_word = len(piece.tokens) == 1 and bool(is_unspaced(first))  # 十分, 秋千
    hours = {int(value[:2]) % 12 for kind, value in piece.values if kind == "time"}
    is_one_or_two = not hours.isdisjoint((1, 2))  # un diez, dos horas, 一点
    return may_be_part_of_a_word or is_one_or_two or _size(piece) in _ROUND_NUMBERS


def _has_rival(piece: Piece, rivals: list[Piece]) -> bool:
    types = {value.type for value in piece.values}
    return any(rival.values[-1].type in types for rival in rivals)


def _stands_inflected(piece: Piece, side: Passage) -> bool:
    """Whether a word that was not read starts like the value's name: sechsmal, пятницу."""
    names = []
    for kind, value in piece.values:
        if kind == "weekday":
            names.append(locale(side.language).days["format"]["wide"][WEEKDAYS.index(value)])
        elif kind == "number" and value.isdecimal() and int(value) <= 100:
            names += lexicon(side.pack).numbers.spell(int(value))
    stems = [fold(name[: max(len(name) - 1, _SHORTEST_STEM)]) for name in names]
    unread = set(side.tokens).difference(*(piece.tokens for piece in side.values))
    return any(
        token.startswith(stem) and len(token) - len(stem) <= _LONGEST_ENDING
        for stem in stems
        if len(stem) >= _SHORTEST_STEM
        for token in unread
    )


def _named(pieces: list[Piece]) -> str:
    return ", ".join(dict.fromkeys(str(piece.values[-1]) for piece in pieces))
