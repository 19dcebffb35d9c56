"""Clock times as they are written, and the times of day that they can mean."""

from functools import cache
from typing import NamedTuple

HALF_DAY = 12 * 60
_DAWN = 6 * 60
PERIODS = ("am", "pm", "night", "noon", "midnight", "daytime")

# For each kind of phrase in a pack's `clock`: minutes from its hour, and the sign of its {minute}.
PHRASES = {
    "hour": (0, 0),
    "likely_hour": (0, 0),
    "quarter_past": (15, 0),
    "third_past": (20, 0),
    "half_past": (30, 0),
    "three_quarters_past": (45, 0),
    "quarter_to": (-15, 0),
    "third_to": (-20, 0),
    "half_to": (-30, 0),
    "three_quarters_to": (-45, 0),
    "minutes_past": (0, 1),
    "minutes_to": (0, -1),
    "minutes_into": (-60, 1),
}


# For each day period, the hour at which its twelve hours start.
_STARTS = {"am": 0, "pm": 12, "night": 18, "midnight": 18, "noon": 10, "daytime": 7}
# The hours that a speaker would call so, where those are fewer.
_USUAL_HOURS = {
    "am": range(4, 12),
    "pm": range(12, 21),
    "daytime": range(10, 19),
    "night": (*range(19, 24), *range(6)),
}


class Clock(NamedTuple):
    minutes: int  # since midnight, as written
    is_24_hour: bool
    offset: int = 0  # the hour from which its language counts
    in_words: bool = False

    def times(self, period: str = "") -> tuple[str, ...]:
        """One time, or both where nothing tells the morning from the evening."""
        minutes = self.minutes % (2 * HALF_DAY)
        is_certain = not period or minutes >= HALF_DAY or minutes < 60
        if self.is_24_hour and is_certain:
            return (_format(minutes),)
        counted = minutes if self.is_24_hour else minutes + self.offset * 60
        if period:
            return (_format(_within(period, counted)),)
        # Bare digits may be copied from the international clock.
        readings = dict.fromkeys([counted] if self.in_words else [counted, minutes])
        return tuple(_format(_within(half, one)) for one in readings for half in ("am", "pm"))

    def guesses(self, period: str) -> tuple[str, ...]:
        """The international reading of a time that its language counts from another hour.

        Digits may be copied from that clock. Words and small hours are meant so only if the
        language's own count does not fit the period.
        """
        if not self.offset or self.is_24_hour or period not in _USUAL_HOURS:
            return ()
        own, international = (_within(period, self.minutes + h * 60) for h in (self.offset, 0))
        own_fits, fits = (time // 60 in _USUAL_HOURS[period] for time in (own, international))
        may_be_copied = not self.in_words and international >= _DAWN
        return (_format(international),) if fits and (may_be_copied or not own_fits) else ()


def _within(period: str, minutes: int) -> int:
    start = _STARTS[period] * 60
    return (start + (minutes - start) % HALF_DAY) % (2 * HALF_DAY)


@cache
def _format(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
