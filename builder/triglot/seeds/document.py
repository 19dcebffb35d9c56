"""One YAML file: every scalar as text, with the line of every field."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from triglot.seeds.items import Place
from triglot.support import limits
from triglot.support.errors import Problem, SeedError
from triglot.support.schemas import KeyPath, violations


@dataclass(frozen=True)
class Document:
    file: Path
    data: Any
    lines: dict[KeyPath, int]

    def line(self, path: KeyPath) -> int:
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)

    def problem(self, path: KeyPath, rule: str, message: str) -> Problem:
        return Problem(self.file, self.line(path), rule, message)

    def place(self, path: KeyPath, entry: dict[str, Any]) -> Place:
        return Place(self.file, self.line(path), {key: self.line((*path, key)) for key in entry})

    def schema_problems(self, schema: str) -> list[tuple[KeyPath, Problem]]:
        return [
            (path, self.problem(path, "schema", message))
            for path, message in violations(schema, self.data)
        ]


def read_checked(file: Path, schema: str) -> Document:
    """A document that satisfies the schema, or a SeedError with all that does not."""
    document = read_document(file)
    if problems := [problem for _, problem in document.schema_problems(schema)]:
        raise SeedError(problems)
    return document


def read_document(file: Path) -> Document:
    """Raises a SeedError for a file that is not plain YAML."""
    if file.stat().st_size > limits.SEED_FILE_BYTES:
        raise _refusal(file, 1, f"the file is over {limits.SEED_FILE_BYTES:,} bytes; split it")
    return parse_document(file, file.read_bytes())


def parse_document(file: Path, content: bytes) -> Document:
    builder = _Builder(file, yaml.parse(content, Loader=yaml.CBaseLoader))
    try:
        return Document(file, builder.build(), builder.lines)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        fix = "check the indentation, and put text that holds ': ' or starts with a sign in quotes"
        text = b"".join(content.splitlines()[line - 1 : line])
        if re.match(rb" *\t", text):
            fix = "indent with spaces, not tabs"
        elif text.startswith(b"```"):
            fix = "remove the lines of ``` around it"
        elif "\u00a0".encode() in text:
            fix += "; this line also has a no-break space, which YAML takes for a letter"
        elif "nesting" in str(error.problem):  # the parser's own limit, met while it looks ahead
            fix = "flatten it"
        elif error.context_mark and (start := error.context_mark.line + 1) < line:
            fix += f"; the cause may lie anywhere from line {start}"
        raise _refusal(file, line, f"not valid YAML ({error.problem}); {fix}") from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        fix = "save the file as UTF-8, without control characters"
        raise _refusal(file, line, f"unreadable text ({error.reason}); {fix}") from None


def _refusal(file: Path, line: int, message: str) -> SeedError:
    return SeedError([Problem(file, line, "yaml", message)])


class _Builder:
    """Builds from parser events, as a loader would keep no lines and let repeated keys pass."""

    def __init__(self, file: Path, events: Iterator[Any]) -> None:
        self.file = file
        self.events = events
        self.lines: dict[KeyPath, int] = {}

    def build(self) -> Any:
        roots = [
            (event, self._node(event, ()))
            for event in self.events
            if isinstance(event, yaml.NodeEvent)
        ]
        if len(roots) > 1:
            raise self._refuse(roots[1][0], "a second YAML document; remove the `---` line")
        return roots[0][1] if roots else None

    def _node(self, event: Any, path: KeyPath) -> Any:
        self.lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, yaml.ScalarEvent):
            return event.value.strip()
        if isinstance(event, yaml.AliasEvent):
            fix = "write the text out, in quotes if it starts with *"
            raise self._refuse(event, f"YAML aliases (*name) are not allowed; {fix}")
        if len(path) >= limits.YAML_DEPTH:
            raise self._refuse(event, f"nested over {limits.YAML_DEPTH} levels deep; flatten it")
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._node(child, (*path, i)) for i, child in enumerate(self._children())]
        fields = {}
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refuse(key, "a field's name must be text; put text with { } in quotes")
            if key.value in fields:
                raise self._refuse(key, f"{key.value!r} is given twice; keep one")
            self.lines[*path, key.value] = key.start_mark.line + 1  # type: ignore[union-attr]
            fields[key.value] = self._node(next(self.events), (*path, key.value))
        return fields

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _refuse(self, event: Any, message: str) -> SeedError:
        return _refusal(self.file, event.start_mark.line + 1, message)
