"""Joins clock times to the day periods beside them: "4 in the afternoon", 下午四点.

The same goes for a period or a month that two numbers share.
"""

from functools import cache

from triglot.answers.values.numerals import format_date
from triglot.answers.values.pieces import Piece
from triglot.seeds.items import Value

_REACH = 4  # in pieces
_ALONE = {"noon": "12:00", "midnight": "00:00"}


def attach_periods(pieces: list[Piece]) -> list[Piece]:
    """Gives every clock its times. Periods that a clock took are left out of the result."""
    taken: set[int] = set()
    for index, piece in enumerate(pieces):
        if piece.period in _ALONE:
            pieces[index] = piece = piece.meaning((Value("time", _ALONE[piece.period]),))
        clock = piece.clock or piece.hour
        if clock is None:
            continue
        at = _nearest_period(pieces, index, taken)
        if at is not None:
            taken.add(at)
            period = pieces[at].period
            may_be_a_count = period in ("night", "daytime") or not pieces[at].is_exact  # 3 nights
            guesses = _times(clock.guesses(period))
            kept = piece.values if may_be_a_count else ()
            pieces[index] = piece.meaning(kept + guesses + _times(clock.times(period)), guesses)
        elif piece.clock:
            pieces[index] = piece.meaning(piece.values + _times(clock.times()))
    return [piece for index, piece in enumerate(pieces) if index not in taken] if taken else pieces


@cache
def _times(times: tuple[str, ...]) -> tuple[Value, ...]:
    return tuple(Value("time", time) for time in times)


def _nearest_period(pieces: list[Piece], index: int, taken: set[int]) -> int | None:
    """The one that follows, unless only the one before stands right beside the clock."""
    after = _period_at(pieces, index, 1, taken)
    before = _period_at(pieces, index, -1, taken) if pieces[index].clock else None
    if after is None:
        return before
    return before if before == index - 1 and after > index + 1 else after


def complete_pairs(pieces: list[Piece]) -> None:
    """In "3 or 4 pm" and "from 14 to 15 April", the bare number is a time or a date as well."""
    for index in range(1, len(pieces) - 1):
        link = pieces[index].markers
        if "alternatives" not in link and "ranges" not in link:
            continue
        before, after = _value_beside(pieces, index, -1), _value_beside(pieces, index, 1)
        if before is not None and after is not None:
            pieces[before] = _completed(pieces[before], pieces[after])
            if "alternatives" in link:
                pieces[after] = _completed(pieces[after], pieces[before])


def _value_beside(pieces: list[Piece], origin: int, step: int) -> int | None:
    """Its place, past any article, preposition or full stop of an ordinal: el 9 o el 17."""
    for index in range(origin + step, origin + step * _REACH, step):
        if not 0 <= index < len(pieces):
            break
        piece = pieces[index]
        if piece.values:
            return index
        is_ordinal_mark = index == origin - 1 and list(piece.tokens) == ["."]
        if "fillers" not in piece.markers and not is_ordinal_mark:
            break
    return None


def _completed(bare: Piece, whole: Piece) -> Piece:
    number = next((value for kind, value in bare.values if kind == "number"), "")
    if not number.isdecimal():
        return bare
    values = bare.values
    known = {value.type for value in bare.values}  # "at 9" is a time already
    for kind, value in (value for value in whole.values if value.type not in known):
        if kind == "date" and (date := format_date(int(value[:2]), int(number))):
            values += (Value("date", date),)
        elif kind == "time" and bare.hour:
            values += _times(bare.hour.times("pm" if value >= "12:00" else "am"))
    return bare.meaning(values, bare.guesses)


def _period_at(pieces: list[Piece], origin: int, step: int, taken: set[int]) -> int | None:
    for index in range(origin + step, origin + step * (_REACH + 1), step):
        if not 0 <= index < len(pieces) or index in taken:
            return None
        piece = pieces[index]
        if piece.period:
            return index
        if not _leads_on(piece, step, is_clock=bool(pieces[origin].clock)):
            return None
    return None


def _leads_on(piece: Piece, step: int, is_clock: bool) -> bool:
    """Whether it may stand between a time and its period: "4 in the", "evening, at 7"."""
    markers = piece.markers
    opens_the_time = step < 0 and "ranges" in markers  # a las 4
    joins_two_values = not markers.isdisjoint(("ranges", "conjunctions")) and not opens_the_time
    if "fillers" in markers and not joins_two_values:
        return True
    is_day = any(value.type in ("weekday", "date") for value in piece.values)
    return is_clock and (is_day or "pause" in markers)
