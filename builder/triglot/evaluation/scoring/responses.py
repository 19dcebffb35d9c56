"""One response, from a row of a file that `triglot run`, a script or a spreadsheet saved."""

from math import isfinite
from typing import Any, NamedTuple

import orjson

from triglot.support.errors import TriglotError

# What Python, pandas, R and spreadsheets write where there is no error or finish reason.
_NOTHING = {
    *("", "-", "0", "0.0", "[]", "{}", "no", "none", "null", "nil", "nan", "na", "n/a", "<na>"),
    *("#n/a", "false", "falsch", "falso", "faux", "onwaar", "yanlış", "ложь"),
}
_LARGEST_COUNT = 2**31


class Response(NamedTuple):
    place: str
    id: str
    model: str
    text: str | None
    error: str = ""
    finish_reason: str = ""
    sample: int = 0
    prompt_hash: str = ""  # of what was asked
    rows_hash: str = ""  # of the config that was asked
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    settings: str | None = None  # as JSON
    served_model: str | None = None


def response_from_row(
    place: str, row: dict[str, Any], default_model: str, *, has_nulls: bool = True
) -> Response:
    """In a format without nulls, such as CSV, an empty cell stands for one."""
    text, error = row.get("response"), _stated(row.get("error"))
    if "response" not in row and not error:
        raise TriglotError(f"{place}: no column 'response'; found {', '.join(row)}")
    if not isinstance(text, str):
        text = _as_text(text, place)
    elif not text and not has_nulls:
        text = None
    usage = row.get("usage")
    tokens = usage if isinstance(usage, dict) else row
    return Response(
        place,
        str(row["id"]).strip(),
        _name(row.get("model")) or default_model,
        text,
        error,
        _stated(row.get("finish_reason")),
        _count(row.get("sample")) or 0,
        _name(row.get("prompt_hash")),
        _name(row.get("rows")),
        _count(tokens.get("prompt_tokens")),
        _count(tokens.get("completion_tokens")),
        _as_json(row.get("settings")),
        _name(row.get("served_model")) or None,
    )


def _as_text(value: object, place: str) -> str | None:
    if _is_null(value):
        return None
    if isinstance(value, bool | list | dict | bytes):
        raise TriglotError(f"{place}: `response` must be the reply's text, not {value!r:.60}")
    return str(value)


def _is_null(value: object) -> bool:
    return value is None or (isinstance(value, float) and not isfinite(value))


def _name(value: object) -> str:
    return "" if value is None or _is_null(value) else str(value).strip()


def _stated(value: object) -> str:
    text = str(value).strip() if value else ""
    return "" if text.lower() in _NOTHING else text


def _count(value: Any) -> int | None:
    """None for anything else, as a file may have a column of that name for its own purpose."""
    if value is None:
        return None
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return int(number) if number.is_integer() and 0 <= number < _LARGEST_COUNT else None


def _as_json(value: object) -> str | None:
    if not isinstance(value, dict):
        return None
    try:
        return orjson.dumps(value, option=orjson.OPT_SORT_KEYS).decode()
    except orjson.JSONEncodeError:
        return None
