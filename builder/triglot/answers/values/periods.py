"""Joins clock times to the day periods beside them: "4 in the afternoon", 下午四点.

The same goes for a period or a month that two numbers share.
"""

from triglot.answers.values.numerals import format_date
from triglot.answers.values.pieces import Piece
from triglot.seeds.items import Value

_REACH = 4  # in pieces
_ALONE = {"noon": "12:00", "midnight": "00:00"}


def attach_periods(pieces: list[Piece]) -> list[Piece]:
    """Gives every clock its times. Periods that a clock took are left out of the result."""
    taken: set[int] = set()
    for index, piece in enumerate(pieces):
        clock = piece.clock or piece.hour
        if clock is None:
            continue
        after = _period_at(pieces, index, 1, taken)
        before = _period_at(pieces, index, -1, taken) if piece.clock else None
        at = before if after is None or (before == index - 1 and after > index + 1) else after
        if at is None and piece.clock is None:
            continue
        if at is not None:
            taken.add(at)
            if pieces[at].is_exact and pieces[at].period != "night":  # "3 nights" is a count
                piece.values = ()
        times = clock.times("" if at is None else pieces[at].period)
        piece.values += tuple(Value("time", time) for time in times)
    for piece in pieces:
        if piece.period in _ALONE:
            piece.values = (Value("time", _ALONE[piece.period]),)
    return [piece for index, piece in enumerate(pieces) if index not in taken] if taken else pieces


def complete_pairs(pieces: list[Piece]) -> None:
    """In "3 or 4 pm" and "from 14 to 15 April", the bare number is a time or a date as well."""
    for index in range(1, len(pieces) - 1):
        link, before, after = pieces[index].markers, pieces[index - 1], pieces[index + 1]
        if before.values and after.values and ("alternatives" in link or "ranges" in link):
            _complete(before, after)
            if "alternatives" in link:
                _complete(after, before)


def _complete(bare: Piece, whole: Piece) -> None:
    (kind, number), *others = bare.values
    if others or kind != "number" or not number.isdecimal():
        return
    for kind, value in whole.values:
        if kind == "date" and (date := format_date(int(value[:2]), int(number))):
            bare.values += (Value("date", date),)
        elif kind == "time" and bare.hour:
            times = bare.hour.times("pm" if value >= "12:00" else "am")
            bare.values += tuple(Value("time", time) for time in times)


def _period_at(pieces: list[Piece], origin: int, step: int, taken: set[int]) -> int | None:
    for index in range(origin + step, origin + step * (_REACH + 1), step):
        if not 0 <= index < len(pieces) or index in taken:
            return None
        piece = pieces[index]
        if piece.period:
            return index
        is_day = any(value.type in ("weekday", "date") for value in piece.values)
        is_filler = "fillers" in piece.markers and not piece.markers & {"ranges", "conjunctions"}
        is_link = is_filler or (
            step < 0 and "ranges" in piece.markers and "fillers" in piece.markers
        )
        if not (is_link or (pieces[origin].clock and (is_day or "pause" in piece.markers))):
            return None
    return None
