"""How names and figures are written for a reader."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from triglot.answers.faults import CAUSES
from triglot.dataset.columns import LANGUAGE_COLUMNS
from triglot.evaluation.scored import Record
from triglot.report.classification import METRIC_NAMES
from triglot.report.panel import MEAN
from triglot.seeds.items import digest
from triglot.support.errors import TriglotError
from triglot.text.locales import locale

_NAMES = {
    "metric": METRIC_NAMES
    | {
        "joint": "joint success",
        "semantic": "semantic correctness",
        "language": "language adherence",
        "constraint": "constraint satisfaction",
        "relaxed_language": "language adherence, relaxed",
        "relaxed_joint": "joint success, relaxed",
        "always_yes": "always “yes”",
        "always_no": "always “no”",
        "prompt_tokens": "prompt, with the content in this language",
        "completion_tokens": "reply, asked for in this language",
    },
    "mismatch": {
        "all": "all triplets",
        "none": "one language",
        "instruction": "instruction differs",
        "content": "content differs",
        "response": "response differs",
        "full": "all three differ",
    },
    "role": {role: f"{role} language" for role in ("instruction", "content", "response")},
    "family": {"all": "all families"},
    "variant": {"non_native": "non-native"},
    "outcome": {"right": "right label"},
    "cause": {name: cause.description for name, cause in CAUSES.items()}
    | {
        "truncated": "is cut off",
        "withheld": "is empty, filtered or only reasoning",
        "semantic": "gives a wrong answer",
        "language": "does not keep to the response language",
        "constraint": "does not have the form asked for",
    },
}
_AS_TYPED = ("model", "item_id", "config", "task")
_LANGUAGES = ("language", *LANGUAGE_COLUMNS)


@cache
def name(column: str, value: object) -> str:
    """A value of a column, for use within a sentence."""
    text = str(value)
    if column in _LANGUAGES:
        try:
            return str(locale(text).get_display_name("en"))
        except TriglotError:  # what leaked may be known only by its script
            return text
    if column == "shots":
        return f"{text}-shot"
    if column in _AS_TYPED:
        return text
    return _NAMES.get(column, {}).get(text, text.replace("_", " "))


def label(column: str, value: object) -> str:
    """The same for a heading."""
    text = name(column, value)
    return text if column in _AS_TYPED and value != MEAN else capital(text)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def slug(text: str) -> str:
    """Safe in a file name, a link and a LaTeX label, and different for different texts."""
    plain = re.sub(r"[^a-z0-9_-]+", "-", text.lower()).strip("-")[:60]
    return plain if plain == text else f"{plain}-{digest(text)[:6]}".lstrip("-")


def tenths(value: float) -> str:
    return f"{round(value, 1) + 0.0:.1f}".replace("-", "−")


def hundredths(value: float | None) -> str:
    """A share as a percentage, or a difference as points."""
    return "–" if value is None else tenths(100 * value)


def figure(record: Record, unit: str = "") -> str:
    """It has no interval where no item moves it from 0, which bounds nothing."""
    low, high = record.get("low"), record.get("high")
    span = "" if low is None or low == high == 0 else f" ({hundredths(low)} to {hundredths(high)})"
    return hundredths(record["value"]) + unit + span


def p_value(p: float | None) -> str:
    if p is None:
        return "too few items to test"
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def sign(record: Record) -> int:
    """1 or -1 for a difference that stands out from chance, else 0."""
    if "p" in record:
        return int(record["p"] is not None and record["p"] < 0.05)
    if record.get("low") is None:
        return 0
    return int(record["low"] > 0) - int(record["high"] < 0)


def listed(parts: Iterable[str]) -> str:
    *others, last = list(parts) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def some(parts: Sequence[str], most: int = 3) -> str:
    return listed(parts if len(parts) <= most + 1 else [*parts[:most], f"{len(parts) - most} more"])


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def part_of(number: int, whole: int, noun: str) -> str:
    return f"{number:,} of {count(whole, noun)}" if number < whole else count(number, noun)
