"""Clock times as they are written, and the times of day that they can mean."""

from typing import NamedTuple

HALF_DAY = 12 * 60
PERIODS = ("am", "pm", "night", "noon", "midnight")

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


class Clock(NamedTuple):
    minutes: int  # since midnight, as written
    is_24_hour: bool

    def times(self, period: str = "") -> tuple[str, ...]:
        """One time, or both where nothing tells the morning from the evening."""
        minutes = self.minutes % (2 * HALF_DAY)
        early = minutes % HALF_DAY
        if self.is_24_hour and (not period or minutes >= HALF_DAY or minutes < 60):
            return (_format(minutes),)
        if not period:
            return _format(early), _format(early + HALF_DAY)
        is_late = {
            "am": False,
            "pm": True,
            "night": early >= 6 * 60,
            "midnight": early >= 6 * 60,
            "noon": early < 10 * 60,
        }[period]
        return (_format(early + HALF_DAY * is_late),)


def _format(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
