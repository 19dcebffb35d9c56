"""A run's file of responses. At every moment it holds at most one line for an id."""

import mmap
import shutil
from codecs import BOM_UTF8
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from triglot.answers.replies import status
from triglot.seeds.items import digest
from triglot.support.errors import TriglotError
from triglot.support.files import already_read, replacing

Line = dict[str, Any]

_LINE_START = b'{"id":"'
_FIELDS = {"id", "response", "model", "settings", "config", "rows", "run"}
_OTHER_FILE = "give --out another file"


@dataclass(frozen=True)
class Run:
    """What the lines of one file share. The server's address may change between its parts."""

    model: str
    settings: Mapping[str, Any]  # as asked for, before the model refused any
    rows: Mapping[str, str]  # config: a hash of its rows

    @cached_property
    def name(self) -> str:
        return digest(self.model, self.settings)

    def difference(self, line: Line) -> str:
        if line["model"] != self.model:
            return f"of the model {line['model']!r}"
        if line["run"] != self.name:
            return f"with other settings, {orjson.dumps(line['settings']).decode()}"
        if line["config"] not in list(self.rows):
            return f"of the config {line['config']!r}"
        if line["rows"] != self.rows[line["config"]]:
            return f"of another build or version of {line['config']}"
        return ""


class Log:
    """Appends to the file. The failed lines of wanted ids leave it until they are asked again."""

    def __init__(self, path: Path, run: Run, wanted: Container[str]) -> None:
        self.statuses: dict[str, str] = {}  # of the lines that the file holds, by id
        self._retried: dict[str, Line] = {}
        if path.exists():
            with replacing(path, already_read) as partial, partial.open("wb") as kept:
                shutil.copymode(path, partial)
                self._file: BinaryIO = kept
                for line in _lines(path, run):
                    if _status(line) == "failed" and line["id"] in wanted:
                        self._retried[line["id"]] = line
                    else:
                        self._write(line)
        self._path, self._file = path, path.open("ab")

    def add(self, line: Line) -> None:
        self._retried.pop(line["id"], None)
        self._write(line)
        self._file.flush()

    def close(self) -> None:
        with self._file:
            for line in self._retried.values():
                self._write(line)
        if not self._path.stat().st_size:
            self._path.unlink()

    def _write(self, line: Line) -> None:
        self._file.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
        self.statuses[line["id"]] = _status(line)


def _status(line: Line) -> str:
    return status(line["response"], line.get("error"), line.get("finish_reason"))[0]


def _lines(path: Path, run: Run) -> Iterator[Line]:
    seen = set()
    with path.open("rb") as file:
        for number, text in enumerate(file, 1):
            text = text.removeprefix(BOM_UTF8)
            if not text.strip() or _is_cut(text):
                continue
            if (line := _parsed(text)) is None:
                raise TriglotError(f"{path}:{number}: not a line of `triglot run`; {_OTHER_FILE}")
            if difference := run.difference(line):
                raise TriglotError(
                    f"{path} holds a run {difference}; "
                    f"repeat that run's options to resume it, or {_OTHER_FILE}"
                )
            if line["id"] in seen:
                raise TriglotError(f"{path}:{number}: a second line for {line['id']!r}; keep one")
            seen.add(line["id"])
            yield line


def _parsed(text: bytes) -> Line | None:
    try:
        line = orjson.loads(text)
    except orjson.JSONDecodeError:
        return None
    if not isinstance(line, dict) or not line.keys() >= _FIELDS:
        return None
    return (
        line if isinstance(line["id"], str) and isinstance(line["response"], str | None) else None
    )


def _is_cut(text: bytes) -> bool:
    """Whether it is the start of a line, as a kill or a full disk leaves it."""
    if not text or text.endswith(b"\n") or not _LINE_START.startswith(text[: len(_LINE_START)]):
        return False
    try:
        orjson.loads(text)
    except orjson.JSONDecodeError:
        return _LINE_START not in text[1:]  # lines that lost their line feeds are not to be dropped
    return False


def refuse_cut_line(path: Path) -> None:
    if not path.stat().st_size:
        return
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        if data[:1] == b"{" and _is_cut(data[data.rfind(b"\n") + 1 :]):
            raise TriglotError(
                f"{path}: the last line is cut off; "
                "if `triglot run` was interrupted, repeat its command to resume"
            )
