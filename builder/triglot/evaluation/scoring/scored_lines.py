"""Responses and their rows to scored lines. This is the work that processes share."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
import orjson
import pyarrow as pa

from triglot.dataset.manifest import ConfigEntry
from triglot.evaluation.headline import Floats, numbers_of
from triglot.evaluation.scoring.marking import mark
from triglot.evaluation.scoring.responses import Response
from triglot.evaluation.scoring.row_lookup import ROW_NUMBER
from triglot.evaluation.scoring.scorer import Scope, Scorer
from triglot.seeds.items import digest
from triglot.support import limits
from triglot.support.errors import TriglotError

Record = dict[str, Any]

_FACTORS = (
    *("item_id", "family", "instruction_lang", "content_lang", "response_lang", "mismatch"),
    *("difficulty", "phenomenon", "wording", "answer", "source_lang", "layout", "variant", "shots"),
)
COLUMNS = ("id", *_FACTORS, "gold", "constraints", "prompt")


class Config(NamedTuple):
    name: str
    entry: ConfigEntry
    signature: str


class Batch(NamedTuple):
    responses: list[tuple[Any, ...]]  # plain tuples pass to a process three times as fast
    rows: dict[str, pa.Table]  # by config


class Scored(NamedTuple):
    lines: bytes
    numbers: dict[tuple[str, str], Floats]  # for the headline of each model and config


class _Row(NamedTuple):
    columns: Record
    fields: Record  # of its scored lines


class LineScorer:
    def __init__(self, source_name: str, scorer: Scorer, configs: list[Config]) -> None:
        self._source_name, self._scorer, self._configs = source_name, scorer, configs

    def __call__(self, batch: Batch) -> Scored:
        holders = [
            (config, _rows_by_id(config, batch.rows[config.name], self._scorer))
            for config in self._configs
            if config.name in batch.rows
        ]
        lines: list[bytes] = []
        numbers = defaultdict(list)
        for response in map(Response._make, batch.responses):
            written = len(lines)
            for config, rows in holders:
                if row := rows.get(response.id):
                    line = self._line(*row, response, tuple(config.entry.languages))
                    lines.append(orjson.dumps(line))
                    numbers[response.model, config.name].append(
                        numbers_of(line, row.columns[ROW_NUMBER])
                    )
            if len(lines) == written:
                names = ", ".join(config.name for config in self._configs)
                raise TriglotError(
                    f"{response.place}: no row of {names} has the id {response.id!r:.200}; "
                    "use the rows' `id` column, and pass their config with --config"
                )
        lines.append(b"")
        return Scored(b"\n".join(lines), {key: np.array(part) for key, part in numbers.items()})

    def _line(self, row: Record, fields: Record, response: Response, languages: Scope) -> Record:
        if response.prompt_hash and response.prompt_hash != digest(row["prompt"]):
            raise TriglotError(
                f"{response.place}: this answers another prompt than {self._source_name} has for "
                f"{response.id!r}; score it with the build or version that the run asked"
            )
        try:
            marks = mark(
                self._scorer, row, response.text, response.error, response.finish_reason, languages
            )
        except TriglotError as error:
            raise TriglotError(f"{response.place}: {error}") from None
        line = {
            "id": response.id,
            "model": response.model,
            "sample": response.sample,
            **fields,
            "response": (response.text or "")[: limits.RESPONSE_CHARACTERS],
            **marks,
            "prompt_tokens": response.prompt_tokens,
            "completion_tokens": response.completion_tokens,
            "settings": response.settings,
            "served_model": response.served_model,
        }
        if not marks["joint"]:
            line["prompt"] = row["prompt"]
        return line


def _rows_by_id(config: Config, table: pa.Table, scorer: Scorer) -> dict[str, _Row]:
    """Works by column, which is several times faster than by row."""
    entry, columns = config.entry, table.to_pydict()

    def derived(column: str, rule: Callable[[Any], object]) -> Iterator[object]:
        return map(cache(rule), columns[column])

    fields: dict[str, Iterable[object]] = {
        "config": repeat(config.name),
        "config_rows": repeat(entry.rows),
        "config_items": repeat(entry.items),
        "design": repeat(entry.design),
        "signature": repeat(config.signature),
        "weight": derived("mismatch", lambda kind: entry.kind.weight(kind, len(entry.languages))),
        **{name: columns.get(name, repeat(None)) for name in _FACTORS},
        "verdict": derived("gold", lambda gold: orjson.loads(gold).get("verdict")),
        "language_check": derived("response_lang", scorer.language_check),
    }
    rows = map(_Row, _records(columns), _records(fields))
    return dict(zip(columns["id"], rows, strict=True))


def _records(columns: Mapping[str, Iterable[Any]]) -> Iterator[dict[str, Any]]:
    names = list(columns)
    return (dict(zip(names, row, strict=False)) for row in zip(*columns.values(), strict=False))
