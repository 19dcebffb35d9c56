"""Items: facts in no language, and their texts in each."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from triglot.seeds.families import FAMILIES, WORDINGS_PER_FAMILY, Family
from triglot.support.errors import Problem, Severity

VALUE_TYPES = ("weekday", "time", "date", "number", "code", "term")
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def digest(*parts: object) -> str:
    """A short hash of JSON data that is the same on every machine."""
    encoded = json.dumps(parts, ensure_ascii=False, sort_keys=True).encode()
    return hashlib.sha256(encoded).hexdigest()[:12]


class Value(NamedTuple):
    """A fact such as ("time", "14:40") or ("term", "greenhouse")."""

    type: str
    value: str

    @classmethod
    def parse(cls, pair: Mapping[str, object]) -> "Value":
        ((kind, value),) = pair.items()
        text = str(value)
        if kind == "number" and "." in text:
            text = text.rstrip("0").rstrip(".")
        return cls(kind, text.zfill(5) if kind == "time" else text)

    def __str__(self) -> str:
        return f"{self.type} {self.value}"


@dataclass(frozen=True)
class Place:
    """Where an entry stands in a seed file."""

    file: Path
    line: int
    field_lines: Mapping[str, int] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def problem(
        self, rule: str, message: str, at: str = "", severity: Severity = "error"
    ) -> Problem:
        return Problem(self.file, self.field_lines.get(at, self.line), rule, message, severity)


@dataclass(frozen=True)
class Text:
    """An item in one language."""

    language: str
    content: str
    question: str
    reply: str
    terms: Mapping[str, list[str]]
    echo: Mapping[str, list[str]]
    origin: str
    place: Place
    source_hash: str = ""
    text_hash: str = ""
    draft: tuple[str, ...] = ()  # why the text may not reach a build
    accepted: tuple[str, ...] = ()  # rules that a reviewer overruled

    @cached_property
    def hash(self) -> str:
        """Changes with any edit. It differs from `text_hash` once a person has made one."""
        return digest(self.content, self.question, self.reply, self.terms, self.echo)

    @cached_property
    def hash_as_source(self) -> str:
        """Changes with an edit that translations must follow, which a new synonym is not."""
        named = {key: words[0] for key, words in self.terms.items()}
        return digest(self.content, self.question, self.reply, named)


@dataclass(frozen=True)
class Item:
    id: str
    family: str
    core: bool
    difficulty: str
    phenomenon: str
    setting: str
    text_type: str
    verdict: str  # "yes" or "no" in semantic_reversal, else empty
    answer: tuple[Value, ...]
    wrong: tuple[Value, ...]
    computed: tuple[str, ...]
    source: Text  # the text that was written first, in any language
    texts: dict[str, Text]  # by language: the source and all translations, ready or not
    author: str = ""
    taken_from: str = ""  # the field `source`: the work that the passage comes from

    @property
    def kind(self) -> Family:
        """The record of its family."""
        return FAMILIES[self.family]

    @property
    def wording(self) -> int:
        """Which of its family's wordings the item has in every row, from 0."""
        return int(digest("wording", self.id), 16) % WORDINGS_PER_FAMILY

    @property
    def gold(self) -> dict[str, Any]:
        if self.verdict:
            return {"verdict": self.verdict}
        return {
            "answer": [{kind: value} for kind, value in self.answer],
            "wrong": [{kind: value} for kind, value in self.wrong],
        }

    def state(self, language: str) -> str:
        """`ready`, or why the item is not: `missing`, `draft` or `stale`."""
        text = self.texts.get(language)
        if text is None:
            return "missing"
        if text.draft:
            return "draft"
        if text is not self.source and text.source_hash != self.source.hash_as_source:
            return "stale"
        return "ready"

    def is_ready(self, language: str) -> bool:
        return self.state(language) == "ready"
