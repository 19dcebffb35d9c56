"""Everything that one language can say about values, gathered from its pack and CLDR."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from triglot.answers.values import clock
from triglot.answers.values.affixes import Affixes
from triglot.answers.values.numbers import Numbers
from triglot.answers.values.phrases import Phrases
from triglot.seeds.items import WEEKDAYS
from triglot.seeds.packs import Pack
from triglot.text.locales import locale
from triglot.text.tokens import fold, tokenize

# The pack's word lists that bear on the values around them.
MARKERS = (
    "negators",
    "negators_after",
    "rejections",
    "rejections_after",
    "old",
    "old_after",
    "new",
    "new_after",
    "ranges",
    "alternatives",
    "conjunctions",
    "contrasts",
    "fillers",
)
SLOTS = ("{hour}", "{minute}", "{day}", "{month}")

_SIGNS = {
    "\n.!?;": ("stop",),
    ":": ("pause", "colon"),
    "()": ("pause", "bracket"),
    ",-": ("pause", "conjunctions"),
    "/": ("alternatives",),
    "→": ("new",),
}
_CLDR_PERIODS = {"morning": "am", "afternoon": "pm", "evening": "pm"}
_EVERYWHERE = {"am": ["am", "a.m."], "pm": ["pm", "p.m."]}


class Entry(NamedTuple):
    kind: str  # weekday, short_weekday, period, time, marker, or plain for a word that is no value
    value: str = ""


class Template(NamedTuple):
    kind: str  # date, or one of clock.PHRASES
    is_weak: bool  # its words are so common that its numbers may be plain numbers


class Lexicon:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.affixes = Affixes(pack)
        self.numbers = Numbers(pack, self.affixes)
        self.words: Phrases[Entry] = Phrases(self.affixes)
        self.months: Phrases[int] = Phrases(self.affixes)
        self.templates: Phrases[Template] = Phrases(self.affixes)
        self.fillers = {fold(word) for word in pack.words("words", "fillers")}
        self.spoken_offset = int(pack.data.get("clock", {}).get("spoken_offset", 0))
        self.not_values = self.numbers.not_values
        self.attached_links = {
            word: marker
            for marker in ("ranges", "alternatives")
            for word in map(fold, pack.words("words", marker))
            if word in self.affixes.suffixes
        }
        self._add_markers()
        self._add_calendar()
        self._add_periods()
        self._add_times()
        self._add_templates()

    def _add_markers(self) -> None:
        for marker in MARKERS:
            self.words.add(self.pack.words("words", marker), Entry("marker", marker))
        for signs, markers in _SIGNS.items():
            for marker in markers:
                self.words.add(signs, Entry("marker", marker))
        self.words.add(self.pack.data.get("not_values", ()), Entry("plain"))

    def _add_calendar(self) -> None:
        cldr = locale(self.pack.language)
        for index, day in enumerate(WEEKDAYS):
            names = [*_names(cldr.days, index, "wide"), *self.pack.words("weekdays", day)]
            self.words.add(names, Entry("weekday", day))
            for name in _names(cldr.days, index, "abbreviated"):
                self.words.add([name.rstrip(".")], Entry("short_weekday", day))
        for month in range(1, 13):
            short = _names(cldr.months, month, "abbreviated") + self.pack.words(
                "months", str(month)
            )
            self.months.add(_names(cldr.months, month, "wide"), month)
            self.months.add(_with_and_without_stop([f"{n.rstrip('.')}." for n in short]), month)

    def _add_periods(self) -> None:
        periods = locale(self.pack.language).day_periods
        from_cldr: dict[str, list[str]] = {period: [] for period in clock.PERIODS}
        for key in sorted({key for widths in periods.values() for key in widths["wide"]}):
            kind = key.rstrip("12")
            from_cldr[_CLDR_PERIODS.get(kind, kind)] += _names(periods, key, "wide", "abbreviated")
        for period in clock.PERIODS:
            borrowed = [word for word in _EVERYWHERE.get(period, ()) if word not in self.fillers]
            names = (self.pack.words("clock", period) or from_cldr[period]) + borrowed
            self.words.add(_with_and_without_stop(names), Entry("period", period))

    def _add_times(self) -> None:
        for time, phrases in self.pack.data.get("times", {}).items():
            self.words.add(phrases, Entry("time", time))

    def _add_templates(self) -> None:
        pattern = locale(self.pack.language).datetime_skeletons["MMMMd"].pattern
        # Where CLDR writes the month as a number and a sign (M月), the month's name is just that.
        pattern = re.sub("'([^']*)'|([ML]{3,}|M[^\\sd]?)|d+", _date_slot, pattern)
        # A number before a month such as 4월 is no day of it.
        names = _names(locale(self.pack.language).months, 1, "abbreviated")
        day_first = () if any(name[0].isdecimal() for name in names) else ("{day} {month}",)
        for template in (pattern, *day_first, *self.pack.data.get("dates", ())):
            self._add_template(template, "date")
        for kind in clock.PHRASES:
            for template in self.pack.words("clock", kind):
                self._add_template(template, kind)

    def _add_template(self, template: str, kind: str) -> None:
        parts = re.split(r"(\{\w+\})", template)
        tokens = [
            token for part in parts for token in ([part] if part in SLOTS else tokenize(part))
        ]
        is_weak = kind == "likely_hour" or (
            kind.startswith("minutes") and all(t in SLOTS or t in self.fillers for t in tokens)
        )
        attached = [token for token in tokens if token not in self.affixes.attached_conjunctions]
        for spelling in (tokens, attached):
            self.templates.add_tokens(spelling, Template(kind, is_weak))


def _date_slot(field: re.Match[str]) -> str:
    return field[1] if field[1] is not None else "{month}" if field[2] else "{day}"


def _names(table: Any, key: object, *widths: str) -> list[str]:
    """A name in every grammatical context, since CLDR leaves gaps in each."""
    found = (table[context][width].get(key) for context in table for width in widths)
    return sorted({name for name in found if name})


def _with_and_without_stop(names: list[str]) -> Iterator[str]:
    for name in names:
        yield from (name, name.rstrip("."))


@cache
def lexicon(pack: Pack) -> Lexicon:
    return Lexicon(pack)
