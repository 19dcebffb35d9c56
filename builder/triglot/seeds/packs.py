"""A language's pack: its prompt texts, and the words that CLDR lacks."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, time
from decimal import Decimal
from functools import cache
from typing import Any

from babel import dates, numbers

from triglot.seeds.items import WEEKDAYS, Item, Value
from triglot.support.errors import TriglotError
from triglot.text.locales import language_name, locale

# No comma, since whole answers stand in comma-separated label lists.
VALUE_SEPARATOR = " – "


@dataclass(frozen=True, eq=False)
class Pack:
    language: str
    data: Mapping[str, Any]  # as in pack.yaml; empty for a language that has only CLDR

    def words(self, section: str, name: str) -> list[str]:
        """One of the pack's word lists, such as ("words", "negators")."""
        return list(self.data.get(section, {}).get(name, ()))

    def prompt(self, name: str) -> str:
        return str(self.data["prompt"][name])

    def instruction(
        self, family: str, wording: int, response_language: str, section: str = "wordings"
    ) -> str:
        template: str = self.data[section][family][wording]
        if "{language}" not in template:
            return template
        return template.replace("{language}", self.language_name(response_language))

    def language_name(self, language: str) -> str:
        name = self.data.get("language_names", {}).get(language)
        name = name or language_name(language, self.language)
        if not name:
            raise TriglotError(
                f"CLDR has no name for {language!r} in {self.language!r}; "
                f"add it under language_names in {self.language}/pack.yaml"
            )
        return str(name)

    def verdict(self, verdict: str) -> str:
        return self.words("words", verdict)[0]

    def write(self, value: Value, terms: Mapping[str, list[str]]) -> str:
        """A fact in this language, with digits where it has any."""
        cldr = locale(self.language)
        match value.type:
            case "weekday":
                written = cldr.days["stand-alone"]["wide"][WEEKDAYS.index(value.value)]
            case "time":
                written = self._write_time(time.fromisoformat(value.value))
            case "date":
                written = _write_date(value.value, self.language)
            case "number":
                written = numbers.format_decimal(
                    Decimal(value.value),
                    locale=cldr,
                    group_separator=False,
                    decimal_quantization=False,
                )
            case "term":
                written = terms[value.value][0]
            case _:
                written = value.value
        return " ".join(written.split())

    @property
    def clock_offset(self) -> int:
        """The hour from which the language counts the hours of the day."""
        return int(self.data.get("clock", {}).get("spoken_offset", 0))

    def _write_time(self, moment: time) -> str:
        phrases = self.words("clock", "written")
        if not phrases:  # CLDR's twelve hours would be misread where the count starts elsewhere
            pattern = "HH:mm" if self.clock_offset else "short"
            return dates.format_time(moment, pattern, locale=locale(self.language))
        phrase, hour = phrases[0], f"{moment.hour:02}"
        if "{period}" in phrase:
            parts = {int(start): name for start, name in self.data["clock"]["day_parts"].items()}
            begun = max((start for start in parts if start <= moment.hour), default=max(parts))
            phrase = phrase.replace("{period}", parts[begun])
            hour = str((moment.hour - self.clock_offset) % 12 or 12)
        return phrase.replace("{hour}", hour).replace("{minute}", f"{moment.minute:02}")

    def write_all(self, values: tuple[Value, ...], terms: Mapping[str, list[str]]) -> str:
        return VALUE_SEPARATOR.join(self.write(value, terms) for value in values)

    def answer(self, item: Item) -> str:
        """A correct response to the item in this language."""
        text = item.texts[self.language]
        return text.reply or self.write_all(item.answer, text.terms)


@cache  # Babel is slow, and a build writes each date for every config
def _write_date(month_and_day: str, language: str) -> str:
    in_leap_year = datetime.fromisoformat(f"2024-{month_and_day}")
    return dates.format_skeleton("MMMMd", in_leap_year, locale=locale(language))
