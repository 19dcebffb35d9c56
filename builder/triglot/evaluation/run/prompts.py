"""The rows that a run asks."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from triglot.dataset.arrays import strings
from triglot.dataset.sources import Filters, Source
from triglot.seeds.items import digest

_COLUMNS = ("id", "item_id", "family", "prompt")


@dataclass(frozen=True)
class Choice:
    """What to ask of a dataset."""

    config: str | None = None  # a name or a pattern
    filters: Filters = field(default_factory=dict)
    limit: int | None = None
    samples: int = 1
    system: str | None = None


class Request(NamedTuple):
    row_id: str
    samples: tuple[int, ...]  # several where the server gives several choices at once


class Prompts:
    """The chosen rows by id. A row that several configs hold belongs to the first."""

    def __init__(self, source: Source, choice: Choice) -> None:
        self._system = choice.system
        self._tables: dict[str, pa.Table] = {}
        self.places: dict[str, tuple[str, int]] = {}  # id: config and row number
        self.hashes: dict[str, str] = {}  # config: a hash of all its rows
        for config in source.prompt_configs(choice.config):
            entry = source.manifest.config(config)
            columns = (*_COLUMNS, "messages") if entry.layouts else _COLUMNS
            rows = source.rows(config, columns, choice.filters)
            if choice.limit:
                items = strings(_item_order(rows)[: choice.limit])
                rows = rows.filter(pc.is_in(rows["item_id"], items))
            self._tables[config] = rows
            self.hashes[config] = entry.short_hash
            for number, row_id in enumerate(rows["id"].to_pylist()):
                self.places.setdefault(row_id, (config, number))

    def hash(self, row_id: str) -> str:
        return digest(self._cell(row_id, "prompt"))

    def length(self, row_id: str) -> int:
        return len(self._cell(row_id, "prompt").encode())

    def chat(self, row_id: str) -> list[dict[str, str]]:
        messages: list[dict[str, str]] = self._cell(row_id, "messages") or [
            {"role": "user", "content": self._cell(row_id, "prompt")}
        ]
        return with_system(messages, self._system)

    def _cell(self, row_id: str, column: str) -> Any:
        config, number = self.places[row_id]
        rows = self._tables[config]
        return rows[column][number].as_py() if column in rows.schema.names else None


def with_system(messages: list[dict[str, str]], system: str | None) -> list[dict[str, str]]:
    """Many chat templates take only one system message, so the row's own is joined to it."""
    if not system:
        return messages
    own = [messages[0]["content"]] if messages[0]["role"] == "system" else []
    return [{"role": "system", "content": "\n\n".join([system, *own])}, *messages[len(own) :]]


def _item_order(rows: pa.Table) -> list[str]:
    """The families take turns, each in a fixed shuffle, so any start of it is a fair sample."""
    families = defaultdict(list)
    for item, family in dict(
        zip(rows["item_id"].to_pylist(), rows["family"].to_pylist(), strict=True)
    ).items():
        families[family].append(item)
    turns = zip_longest(*(sorted(items, key=digest) for items in families.values()))
    return [item for item in chain.from_iterable(turns) if item]
