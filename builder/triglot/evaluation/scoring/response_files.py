"""Files of responses: tables, the output of a batch, and the logs of both harnesses."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from triglot.evaluation.run.log import ends_in_cut_line
from triglot.evaluation.scoring.batch_output import BatchReader
from triglot.evaluation.scoring.inspect_logs import read_inspect_log
from triglot.evaluation.scoring.lm_eval_samples import read_lm_eval_samples
from triglot.evaluation.scoring.responses import Response, response_from_row
from triglot.support.errors import TriglotError
from triglot.support.tables import JSON_SUFFIXES, MissingColumnsError, Row, read_table

_INSPECT_JSON = re.compile(rb'\s*\{\s*"version":\s*\d+,\s*"status":')


def read_responses(files: Sequence[Path], model: str | None = None) -> Iterator[Response]:
    """`model` names every response. Otherwise a file's name stands in where a line names none."""
    responses = _all_responses(files)
    if model:
        responses = (response._replace(model=model) for response in responses)
    places: defaultdict[tuple[str, int], dict[str, str]] = defaultdict(dict)
    for response in responses:
        answered = places[response.model, response.sample]
        if response.id in answered:
            raise TriglotError(
                f"{response.place}: {response.model!r} already answered {response.id!r} at "
                f"{answered[response.id]}; keep one, give each its own `model` or `sample`, "
                "or score them separately with --model"
            )
        answered[sys.intern(response.id)] = response.place
        yield response


def _all_responses(files: Sequence[Path]) -> Iterator[Response]:
    batches = BatchReader()
    for file, name in zip(files, _model_names(files), strict=True):
        suffix = file.suffix.lower()
        if _is_inspect_log(file):
            yield from read_inspect_log(file)
        elif suffix in JSON_SUFFIXES:
            yield from _read_json(file, name, batches)
        else:
            rows = read_table(file, ["id"])
            yield from _from_rows(file, rows, name, has_nulls=suffix == ".parquet")
    yield from batches.failures()


def _is_inspect_log(file: Path) -> bool:
    with file.open("rb") as start:
        return file.suffix.lower() == ".eval" or bool(_INSPECT_JSON.match(start.read(200)))


def _read_json(file: Path, name: str, batches: BatchReader) -> Iterable[Response]:
    """The first line tells which program wrote the file."""
    rest = _whole_lines(file)
    if (first := next(rest, None)) is None:
        return ()
    rows = chain([first], rest)
    fields: dict[str, Any] = first[1]
    if "custom_id" in fields and not _holds_plain_reply(fields):
        return batches.read(file, rows, name)
    if {"doc", "resps"} <= fields.keys():
        return read_lm_eval_samples(file, rows, name)
    return _from_rows(file, rows, name, has_nulls=True)


def _whole_lines(file: Path) -> Iterator[Row]:
    rows = read_table(file, [])
    if not ends_in_cut_line(file):
        return rows
    print(
        f"Warning: {file}: the last line is cut off, so it is left out; "
        "if `triglot run` was interrupted, repeat its command to resume",
        file=sys.stderr,
    )
    with file.open("rb") as lines:
        return islice(rows, sum(not line.isspace() for line in lines) - 1)


def _holds_plain_reply(fields: dict[str, Any]) -> bool:
    return "id" in fields and isinstance(fields.get("response"), str)


def _from_rows(file: Path, rows: Iterable[Row], name: str, has_nulls: bool) -> Iterator[Response]:
    shown = str(file)
    for line, row in rows:
        if "id" not in row:
            raise MissingColumnsError(file, line, list(row), ["id"])
        yield response_from_row(f"{shown}:{line}", row, name, has_nulls=has_nulls)


def _model_names(files: Sequence[Path]) -> list[str]:
    """Each file's name, with as much of its path as tells it from the other files."""
    choices = {file.absolute(): _names_for(file.absolute()) for file in files}
    uses = Counter(chain.from_iterable(map(set, choices.values())))
    return [next(name for name in choices[file.absolute()] if uses[name] == 1) for file in files]


def _names_for(file: Path) -> list[str]:
    """Shortest first: `run`, `a/run`, and so on up the folders; then the same with the suffix."""
    folders = file.parent.parts
    return [
        Path(*folders[start:], name).as_posix()
        for name in (file.stem, file.name)
        for start in range(len(folders), -1, -1)
    ]
