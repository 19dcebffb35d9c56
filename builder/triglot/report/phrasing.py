"""How names and figures are written for a reader."""

from collections.abc import Iterable, Sequence

from babel.lists import format_list

from triglot.report.classification import METRIC_NAMES
from triglot.report.lines import LANGUAGE_COLUMNS, Record
from triglot.report.panel import MEAN
from triglot.text.locales import locale

_NAMES = {
    "metric": METRIC_NAMES
    | {
        "joint": "joint success",
        "semantic": "semantic correctness",
        "language": "language adherence",
        "constraint": "constraint satisfaction",
    },
    "mismatch": {
        "none": "one language",
        "instruction": "instruction differs",
        "content": "content differs",
        "response": "response differs",
        "full": "all three differ",
    },
    "family": {"all": "all families"},
    "variant": {"non_native": "non-native"},
    "outcome": {"right": "right label"},
}
_AS_TYPED = ("model", "item_id", "config")
_LANGUAGES = ("language", "best", "worst", *LANGUAGE_COLUMNS)


def name(column: str, value: object) -> str:
    """A value of a column, for use within a sentence."""
    text = str(value)
    if column in _LANGUAGES:
        return str(locale(text).get_display_name("en"))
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


def hundredths(value: float | None) -> str:
    """A share as a percentage, or a difference as points."""
    return "–" if value is None else f"{round(100 * value, 1) + 0.0:.1f}".replace("-", "−")


def interval(record: Record) -> str:
    """Empty where no item moves the figure from 0, which bounds nothing."""
    if record.get("low") is None or record["low"] == record["high"] == 0:
        return ""
    return f"{hundredths(record['low'])} to {hundredths(record['high'])}"


def figure(record: Record, unit: str) -> str:
    return hundredths(record["value"]) + unit + (f" ({span})" if (span := interval(record)) else "")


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
    return format_list(list(parts), locale="en_GB")


def some(parts: Sequence[str], most: int = 3) -> str:
    return listed(parts if len(parts) <= most + 1 else [*parts[:most], f"{len(parts) - most} more"])


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
