"""Responses and their rows to scored lines. This is the work that processes share."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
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
from triglot.evaluation.scoring.scorer import Scorer
from triglot.seeds.items import digest
from triglot.support import limits
from triglot.support.errors import TriglotError

Record = dict[str, Any]

_FACTORS = (
    *("item_id", "family", "instruction_lang", "content_lang", "response_lang", "mismatch"),
    *("difficulty", "phenomenon", "wording", "answer", "source_lang", "layout", "variant", "shots"),
)
_SCORED_BY = ("item_id", "response_lang", "gold", "constraints", "content", "shots")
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


class _Rows:
    """Those of one config in a batch. It works by column, which is several times as fast."""

    def __init__(self, config: Config, table: pa.Table, scorer: Scorer) -> None:
        entry, columns = config.entry, table.to_pydict()

        def derived(column: str, rule: Callable[[Any], object]) -> Iterator[object]:
            return map(cache(rule), columns[column])

        fields: dict[str, Iterable[object]] = {
            "weight": derived(
                "mismatch", lambda kind: entry.kind.weight(kind, len(entry.languages))
            ),
            **{name: columns.get(name, repeat(None)) for name in _FACTORS},
            "verdict": derived("gold", lambda gold: orjson.loads(gold).get("verdict")),
            "language_check": derived("response_lang", scorer.language_check),
        }
        self.config, self.languages = config.name, tuple(entry.languages)
        self.places = {row_id: place for place, row_id in enumerate(columns["id"])}
        self.numbers: list[int] = columns[ROW_NUMBER]
        self.prompts: list[str] = columns["prompt"]
        self._scored_by = [name for name in _SCORED_BY if name in columns]
        self._rows = list(zip(*(columns[name] for name in self._scored_by), strict=True))
        self._names, self._fields = list(fields), list(zip(*fields.values(), strict=False))
        self._blank_line: Record = {
            **dict.fromkeys(("id", "model", "sample")),
            "config": config.name,
            "config_rows": entry.rows,
            "config_items": entry.items,
            "design": entry.design,
            "signature": config.signature,
            **dict.fromkeys(fields),
        }

    def row(self, place: int) -> Record:
        """The columns that the scorer reads."""
        return dict(zip(self._scored_by, self._rows[place], strict=True))

    def new_line(self, place: int) -> Record:
        """With the fields that do not depend on the response."""
        line = self._blank_line.copy()
        line.update(zip(self._names, self._fields[place], strict=True))
        return line


class LineScorer:
    def __init__(self, source_name: str, scorer: Scorer, configs: list[Config]) -> None:
        self._source_name, self._scorer, self._configs = source_name, scorer, configs

    def __call__(self, batch: Batch) -> Scored:
        holders = [
            _Rows(config, batch.rows[config.name], self._scorer)
            for config in self._configs
            if config.name in batch.rows
        ]
        lines: list[bytes] = []
        numbers = defaultdict(list)
        for response in map(Response._make, batch.responses):
            written = len(lines)
            for rows in holders:
                if (place := rows.places.get(response.id)) is not None:
                    line = self._line(rows, place, response)
                    lines.append(orjson.dumps(line))
                    numbers[response.model, rows.config].append(
                        numbers_of(line, rows.numbers[place])
                    )
            if len(lines) == written:
                names = ", ".join(config.name for config in self._configs)
                raise TriglotError(
                    f"{response.place}: no row of {names} has the id {response.id!r:.200}; "
                    "use the rows' `id` column, and pass their config with --config"
                )
        lines.append(b"")
        return Scored(b"\n".join(lines), {key: np.array(part) for key, part in numbers.items()})

    def _line(self, rows: _Rows, place: int, response: Response) -> Record:
        row, prompt = rows.row(place), rows.prompts[place]
        if response.prompt_hash and response.prompt_hash != digest(prompt):
            raise TriglotError(
                f"{response.place}: this answers another prompt than {self._source_name} has for "
                f"{response.id!r}; score it with the build or version that the run asked"
            )
        try:
            marks = mark(
                self._scorer,
                row,
                response.text,
                response.error,
                response.finish_reason,
                rows.languages,
            )
        except TriglotError as error:
            raise TriglotError(f"{response.place}: {error}") from None
        line = rows.new_line(place)
        line["id"], line["model"], line["sample"] = response.id, response.model, response.sample
        line["response"] = (response.text or "")[: limits.RESPONSE_CHARACTERS]
        line |= marks
        line["prompt_tokens"] = response.prompt_tokens
        line["completion_tokens"] = response.completion_tokens
        line["settings"], line["served_model"] = response.settings, response.served_model
        if not marks["joint"]:
            line["prompt"] = prompt
        return line
