"""Files of responses, as `triglot run`, a harness or a spreadsheet saves them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from triglot.answers.replies import status
from triglot.evaluation.run.log import refuse_cut_line
from triglot.support.errors import TriglotError
from triglot.support.tables import read_table


class Response(NamedTuple):
    place: str
    id: str
    model: str
    text: str
    prompt_hash: str  # of what was asked, if the file says
    status: str
    reason: str  # why it is not ok
    about: dict[str, Any]  # the fields that its scored line keeps


def read_responses(files: Sequence[Path]) -> Iterator[Response]:
    """A file's name stands for the model where a line names none."""
    seen: dict[tuple[str, str, int], str] = {}
    for file in files:
        name = str(file)
        refuse_cut_line(file)
        for line, row in read_table(file, ["id"]):
            response = _response(f"{name}:{line}", row, file.stem)
            first = seen.setdefault(
                (response.model, response.id, response.about["sample"]), response.place
            )
            if first is not response.place:
                raise TriglotError(
                    f"{response.place}: {response.model!r} already answered {response.id!r} at "
                    f"{first}; keep one, or give each run its own `model`"
                )
            yield response


def _response(place: str, row: dict[str, Any], default_model: str) -> Response:
    text, error = row.get("response"), row.get("error")
    if "response" not in row and not error:
        raise TriglotError(f"{place}: no column 'response'; found {', '.join(row)}")
    if isinstance(text, bool | list | dict):
        raise TriglotError(f"{place}: `response` must be the reply's text, not {text!r:.60}")
    text = None if text is None else str(text)
    error = error.strip() if isinstance(error, str) else error
    return Response(
        place,
        str(row["id"]).strip(),
        str(row.get("model") or "").strip() or default_model,
        text or "",
        str(row.get("prompt_hash") or ""),
        *status(text, error, row.get("finish_reason")),
        {
            "sample": int(row.get("sample") or 0),
            "prompt_tokens": (row.get("usage") or {}).get("prompt_tokens"),
            "completion_tokens": (row.get("usage") or {}).get("completion_tokens"),
            "settings": orjson.dumps(row["settings"]).decode() if row.get("settings") else None,
            "served_model": row.get("served_model"),
        },
    )
