"""What a token of digits can mean: a number, a clock time or a date."""

import re
from decimal import Decimal
from typing import NamedTuple

_LONGEST = 24
_GROUPED = re.compile(r"([1-9]\d{0,2}(?:([ .,])\d{2,3})*?([ .,])\d{3})(?:(?!\3)[.,](\d+))?")
_PLAIN = re.compile(r"(\d+)(?:[.,](\d+))?")
_CLOCK = re.compile(r"([01]?\d|2[0-4])([:.])([0-5]\d)(?::00)?")
_YEAR_FIRST = re.compile(r"\d{4}([-/.])(\d\d?)\1(\d\d?)")
_MONTH_FIRST = re.compile(r"(?=0|...0)(\d\d)-(\d\d)")  # without a leading zero, it is a span
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d))?")


class Numeral(NamedTuple):
    number: Decimal | None = None
    clock: tuple[int, int] | None = None
    date: str | None = None


def read_numeral(token: str, date_pattern: str) -> Numeral:
    """`date_pattern` is CLDR's for a month and day in digits, such as `d/M`."""
    if len(token) > _LONGEST:
        return Numeral()
    if token.isdecimal():
        return Numeral(Decimal(token))
    clock = _CLOCK.fullmatch(token)
    return Numeral(
        number=_number(token),
        clock=(int(clock[1]), int(clock[3])) if clock else None,
        date=_date(token, date_pattern),
    )


def format_date(month: int, day: int) -> str | None:
    return f"{month:02}-{day:02}" if 1 <= month <= 12 and 1 <= day <= 31 else None


def _number(token: str) -> Decimal | None:
    # Writers of one language use both marks, so three digits after either are a thousands group.
    if grouped := _GROUPED.fullmatch(token):
        return Decimal(f"{re.sub('[ .,]', '', grouped[1])}.{grouped[4] or 0}")
    if plain := _PLAIN.fullmatch(token):
        return Decimal(f"{plain[1]}.{plain[2] or 0}")
    return None


def _date(token: str, pattern: str) -> str | None:
    if iso := _YEAR_FIRST.fullmatch(token):
        return format_date(int(iso[2]), int(iso[3]))
    if iso := _MONTH_FIRST.fullmatch(token):
        return format_date(int(iso[1]), int(iso[2])) or format_date(int(iso[2]), int(iso[1]))
    parts = _YEAR_LAST.fullmatch(token)
    if parts and parts[2] == "-" and not parts[4]:
        return None
    if not parts or (parts[2] == "." and not parts[4] and "." not in pattern):
        return None
    month, day = int(parts[1]), int(parts[3])
    if pattern.find("d") < pattern.find("M"):
        month, day = day, month
    return format_date(month, day) or format_date(day, month)
