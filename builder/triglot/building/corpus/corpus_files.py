"""A corpus, as its authors ship it or as a table, to texts with label keys."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import mode
from typing import Any, NamedTuple

from triglot.building.corpus.hub_corpus import is_hub_dataset, read_hub
from triglot.seeds.tasks import Task, plain_raw
from triglot.support.errors import TriglotError
from triglot.support.tables import (
    MissingColumnsError,
    QuotingError,
    column_key,
    read_cells,
    read_table,
)

Entry = tuple[int, Any, Any]  # line, text, raw label
_ENCLOSED = re.compile(r'"(?:[^"]|"")*+"')
_TAB_SUFFIXES = (".tsv", ".txt", "")
_NO_HEADER = (
    "The file was read as tab-separated, with no header or title; "
    "if it has a header, name its columns with --text-column and --label-column"
)


class Example(NamedTuple):
    text: str
    labels: tuple[str, ...]  # keys, in the task's order


class Columns(NamedTuple):
    """Names, or numbers from 1 for a file with no header."""

    text: str | None = None
    label: str | None = None


def read_corpus(task: Task, source: str, split: str, chosen: Columns) -> list[Example]:
    """One example for every row. A row without text gives one with no text."""
    layouts = _layouts(task, chosen)
    named = [(text, label) for text, label in layouts if not (text + label).isdecimal()]
    numbered = [(int(text), int(label)) for text, label in layouts if (text + label).isdecimal()]
    labels = _RawLabels(task)
    entries: Iterable[Entry]
    if is_hub_dataset(source):
        entries = read_hub(source, split, named)
    else:
        entries = _read_file(Path(source), named, numbered, labels)
    examples = []
    for line, text, raw in entries:
        if isinstance(text, list | dict):
            raise TriglotError(f"{source}:{line}: expected a text, and found {text!r:.60}")
        text = "" if text is None else str(text)
        if mark := task.data.get("line_break"):
            text = text.replace(mark, "\n")
        if not (text := re.sub(r"\r\n?", "\n", text).strip()):
            examples.append(Example("", ()))
        elif keys := labels.keys(raw):
            examples.append(Example(text, keys))
        else:
            raise TriglotError(f"{source}:{line}: {labels.complaint(raw)}")
    if not any(example.text for example in examples):
        raise TriglotError(f"{source}: no row has a text; check the file and --text-column")
    return examples


def _layouts(task: Task, chosen: Columns) -> list[tuple[str, str]]:
    known = [*task.data.get("layouts", ()), {"text": "text", "label": "label"}]
    pairs = dict.fromkeys(
        (column_key(chosen.text or layout["text"]), column_key(chosen.label or layout["label"]))
        for layout in known
    )
    if usable := [pair for pair in pairs if pair[0].isdecimal() == pair[1].isdecimal()]:
        return usable
    raise TriglotError("give --text-column and --label-column both as names or both as numbers")


class _RawLabels:
    def __init__(self, task: Task) -> None:
        self.task = task
        # In a column such as `is_fake`, true and false mean the opposite of those keys.
        self.known = {key: key for key in task.classes if key not in ("true", "false")}
        self.known |= {plain_raw(raw): key for key in task.classes for raw in task.raw(key)}
        self.names = re.compile("|".join(map(re.escape, sorted(self.known, key=len)[::-1])))

    def keys(self, raw: object) -> tuple[str, ...]:
        """Empty if any part of the cell is unknown."""
        if not self.task.multi_label:
            only = raw[0] if isinstance(raw, list) and len(raw) == 1 else raw
            return (key,) if (key := self.known.get(plain_raw(only))) else ()
        # Some names hold a comma, so a list in one cell cannot just be split.
        cell = "|".join(map(plain_raw, raw)) if isinstance(raw, list) else plain_raw(raw)
        if re.search(r"[^\s,;|'\"\[\]]", self.names.sub("", cell)):
            return ()
        found = {self.known[name] for name in self.names.findall(cell)}
        if raw in ([], "[]"):
            found = {self.task.data.get("none", "")}
        return tuple(key for key in self.task.classes if key in found)

    def complaint(self, raw: object) -> str:
        expected = ", ".join(repr(self.task.raw(key)[0]) for key in self.task.classes)
        found = "no label" if raw in (None, "") else f"unknown label {raw!r:.200}"
        return (
            f"{found}; expected one of {expected}. "
            f"Other spellings go under `raw` in tasks/{self.task.name}.yaml"
        )


def _read_file(
    path: Path, named: list[tuple[str, str]], numbered: list[tuple[int, int]], labels: _RawLabels
) -> Iterable[Entry]:
    missing = []
    for text, label in named:
        try:
            return _under_header(path, text, label)
        except MissingColumnsError as error:
            missing.append(error)
    if numbered and (not named or path.suffix.lower() in _TAB_SUFFIXES):
        return _without_header(path, numbered, labels)
    raise TriglotError(
        f"{missing[0]}. Use a file with labels, or name its columns with "
        "--text-column and --label-column"
    )


def _under_header(path: Path, text: str, label: str) -> list[Entry]:
    """Tab-separated corpora come with and without quoting, where a stray quote swallows rows."""

    def read(quoted: bool) -> list[Entry]:
        rows = read_table(path, (text, label), quoted=quoted)
        return [(line, row[text], row[label]) for line, row in rows]

    if path.suffix.lower() not in _TAB_SUFFIXES:
        return read(quoted=True)
    try:
        entries = read(quoted=True)
    except QuotingError:
        return read(quoted=False)
    swallowed = any("\t" in cell and "\n" in cell for _, cell, _ in entries)
    return read(quoted=False) if swallowed else entries


def _without_header(
    path: Path, layouts: list[tuple[int, int]], labels: _RawLabels
) -> Iterator[Entry]:
    rows = list(read_cells(path, "\t", quoted=False))
    # A spreadsheet that saves such a file encloses every cell that has a quote, and doubles it.
    with_quotes = [cell for _, cells in rows for cell in cells if '"' in cell]
    if all(map(_ENCLOSED.fullmatch, with_quotes)) and any(
        '""' in cell or labels.keys(cell[1:-1]) for cell in with_quotes
    ):
        rows = list(read_cells(path, "\t", quoted=True))
    top = rows[:30]

    def labelled(field: int) -> list[list[str]]:
        return [cells for _, cells in top if labels.keys("".join(cells[field - 1 : field]))]

    text, label = max(layouts, key=lambda pair: (len(labelled(pair[1])), -pair[1]))
    width = mode(map(len, labelled(label) or [[]]))
    for line, cells in rows:
        if len(cells) < max(text, label):
            raise TriglotError(
                f"{path}:{line}: {len(cells)} tab-separated field(s); expected the text in field "
                f"{text} and the label in field {label}. {_NO_HEADER}"
            )
        if line == rows[0][0] and not labels.keys(cells[label - 1]):
            raise TriglotError(f"{path}:{line}: {labels.complaint(cells[label - 1])}. {_NO_HEADER}")
        if label < text < width and any(map(str.strip, cells[width:])):
            raise TriglotError(
                f"{path}:{line}: {len(cells)} tab-separated fields where other rows have {width}; "
                "remove the tab from the text"
            )
        # With no quoting, further tabs after a text in the last field are part of it.
        yield line, "\t".join(cells[text - 1 : None if text == width else text]), cells[label - 1]
