"""Everything that one language can say about values, gathered from its pack and CLDR."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from triglot.answers.values import clock
from triglot.answers.values.affixes import Affixes
from triglot.answers.values.numbers import Numbers
from triglot.answers.values.phrases import Phrases
from triglot.seeds.items import WEEKDAYS
from triglot.seeds.packs import Pack
from triglot.text.locales import locale
from triglot.text.tokens import MINUS, fold, tokenize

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
    "asides",
    "fillers",
)
# Those that a prefix or a suffix may be listed in as well.
_BEFORE_A_VALUE = ("old", "new", "ranges", "alternatives")
_AFTER_A_VALUE = ("old_after", "new_after", "ranges", "alternatives")
SLOTS = ("{hour}", "{minute}", "{day}", "{month}")

_SIGNS = {
    "\n.!?;": ("stop",),
    ":": ("pause", "colon"),
    "()": ("pause", "bracket"),
    ",-": ("pause", "conjunctions"),
    "/": ("alternatives",),
    "→": ("new",),
}
_SHIFTED_HOUR = re.compile(r"\{hour\+(\d+)\}")
_CLDR_PERIODS = {"morning": "am", "afternoon": "pm", "evening": "pm"}
_EVERYWHERE = {"am": ["am", "a.m."], "pm": ["pm", "p.m."]}


class Entry(NamedTuple):
    kind: str  # weekday, short_weekday, period, time, marker, or plain for a word that is no value
    value: str = ""


class Template(NamedTuple):
    kind: str  # date, or one of clock.PHRASES
    is_weak: bool  # its words are so common that its numbers may be plain numbers
    start: int | None = None  # in minutes, for a phrase that tells the time of day by itself
    prefixes: tuple[tuple[str, str], ...] = ()  # slots, each with the prefix that its word needs


class Lexicon:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.affixes = Affixes(pack)
        self.numbers = Numbers(pack, self.affixes)
        self.words: Phrases[Entry] = Phrases(self.affixes)
        self.months: Phrases[int] = Phrases(self.affixes)
        self.templates: Phrases[Template] = Phrases(self.affixes)
        self.fillers = {fold(word) for word in pack.words("words", "fillers")}
        self.not_values = self.numbers.not_values
        self.prefix_markers = self._attached(_BEFORE_A_VALUE, self.affixes.prefixes)
        self.prefix_markers |= self._attached(_BEFORE_A_VALUE, self.affixes.articles)
        self.suffix_markers = self._attached(_AFTER_A_VALUE, self.affixes.suffixes)
        self._add_markers()
        self._add_calendar()
        self._add_periods()
        self._add_times()
        self._add_templates()

    def _attached(self, lists: Sequence[str], affixes: Sequence[str]) -> dict[str, frozenset[str]]:
        """The affixes that these lists hold, each with all of its lists."""
        words = {name: set(map(fold, self.pack.words("words", name))) for name in lists}
        found = {affix: {name for name in lists if affix in words[name]} for affix in affixes}
        return {
            affix: frozenset(names | {"fillers"} if affix in self.fillers else names)
            for affix, names in found.items()
            if names
        }

    def _add_markers(self) -> None:
        for marker in MARKERS:
            self.words.add(self.pack.words("words", marker), Entry("marker", marker))
        for signs, markers in _SIGNS.items():
            for marker in markers:
                self.words.add(signs, Entry("marker", marker))
        for marker in _SIGNS[",-"]:
            self.words.add_tokens([MINUS], Entry("marker", marker))
        self.words.add(self.pack.data.get("not_values", ()), Entry("plain"))

    def _add_calendar(self) -> None:
        cldr = locale(self.pack.language)
        for index, day in enumerate(WEEKDAYS):
            names = [*_names(cldr.days, index, "wide"), *self.pack.words("weekdays", day)]
            self.words.add(names, Entry("weekday", day), stem=True)
            for name in _names(cldr.days, index, "abbreviated"):
                self.words.add([name.rstrip(".")], Entry("short_weekday", day))
        for month in range(1, 13):
            short = _names(cldr.months, month, "abbreviated")
            short = [name for name in short if fold(name).rstrip(".") not in self.not_values]
            short += self.pack.words("months", str(month))
            self.months.add(_names(cldr.months, month, "wide"), month, stem=True)
            self.months.add(_with_and_without_stop([f"{n.rstrip('.')}." for n in short]), month)

    def _add_periods(self) -> None:
        periods = locale(self.pack.language).day_periods
        from_cldr: dict[str, list[str]] = {period: [] for period in clock.PERIODS}
        tables = (table for widths in periods.values() for table in widths.values())
        for key in sorted({key for table in tables for key in table}):
            kind = key.rstrip("12")
            from_cldr[_CLDR_PERIODS.get(kind, kind)] += _names(periods, key, "wide", "abbreviated")
        # French "du matin" is listed for the night too, and the night would make 10:30 an evening.
        from_cldr["night"] = [name for name in from_cldr["night"] if name not in from_cldr["am"]]
        for period in clock.PERIODS:
            borrowed = [word for word in _EVERYWHERE.get(period, ()) if word not in self.fillers]
            names = (self.pack.words("clock", period) or from_cldr[period]) + borrowed
            self.words.add(_with_and_without_stop(names), Entry("period", period))

    def _add_times(self) -> None:
        for time, phrases in self.pack.data.get("times", {}).items():
            for phrase in phrases:
                if "{minute}" in phrase:
                    hour, minute = map(int, time.split("h"))
                    self._add_template(phrase, "minutes_past", hour * 60 + minute)
                else:
                    self.words.add([phrase], Entry("time", time))

    def _add_templates(self) -> None:
        pattern = locale(self.pack.language).datetime_skeletons["MMMMd"].pattern
        # Where CLDR writes the month as a number and a sign (M月), the month's name is just that.
        pattern = re.sub("'([^']*)'|([ML]{3,}|M[^\\sd]?)|d+", _date_slot, pattern)
        # A number before a month such as 4월 is no day of it.
        names = _names(locale(self.pack.language).months, 1, "abbreviated")
        listed = self.pack.data.get("dates", ())
        usual = ("{day} {month}",) if listed else ("{day} {month}", "{month} {day}")
        is_numbered = any(name[0].isdecimal() for name in names)
        for template in (pattern, *(() if is_numbered else usual), *listed):
            self._add_template(template, "date")
        for kind in clock.PHRASES:
            for template in self.pack.words("clock", kind):
                shifted = _SHIFTED_HOUR.search(template)
                start = int(shifted[1]) * 60 if shifted else None
                self._add_template(_SHIFTED_HOUR.sub("{hour}", template), kind, start)

    def _add_template(self, template: str, kind: str, start: int | None = None) -> None:
        parts = re.split(r"-?(\{\w+\})", template)
        tokens = [
            token for part in parts for token in ([part] if part in SLOTS else tokenize(part))
        ]
        has_only_fillers = all(token in SLOTS or token in self.fillers for token in tokens)
        is_weak = kind == "likely_hour" or (kind.startswith("minutes") and has_only_fillers)
        meaning = Template(kind, is_weak, start)
        self.templates.add_tokens(tokens, meaning)
        conjunctions = self.affixes.attached_conjunctions
        tokens = [token for token in tokens if token not in conjunctions]
        self.templates.add_tokens(tokens, meaning)
        # A prefix before a slot is a token of its own only before digits: ל-8, but לשמונה.
        prefixes = (*self.affixes.prefixes, *self.affixes.articles)
        needed = {
            slot: word for word, slot in pairwise(tokens) if slot in SLOTS and word in prefixes
        }
        joined = [word for word, after in pairwise([*tokens, ""]) if after not in needed]
        if needed and len(joined) > 1:
            self.templates.add_tokens(joined, meaning._replace(prefixes=tuple(needed.items())))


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
