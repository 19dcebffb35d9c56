"""A run's file of responses. At every moment it holds at most one line for a sample of a row."""

import mmap
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

import orjson
from filelock import Timeout

from triglot.answers.replies import ReplyStatus, status
from triglot.evaluation.run.identity import Line, Run
from triglot.support.errors import TriglotError
from triglot.support.files import already_read, replacing
from triglot.support.locking import locked

Key = tuple[str, int]  # a row's id, and the number of the sample
IsWanted = Callable[[Key], bool]

_SUFFIXES = (".jsonl", ".ndjson", ".json")
_LINE_START = b'{"id":"'
_FIELD_TYPES: dict[str, type | tuple[type, ...]] = {
    "id": str,
    "response": (str, type(None)),
    "model": str,
    "settings": dict,
    "config": str,
    "rows": str,
    "run": str,
    "sample": int,
}
_OTHER_FILE = "give --out another name"


class Log:
    """The lines that are due to be asked again leave the file until that has happened."""

    def __init__(self, path: Path, run: Run, is_wanted: IsWanted) -> None:
        if path.suffix.lower() not in _SUFFIXES:
            raise TriglotError(
                f"{path}: responses are written as JSON Lines; end the name in .jsonl"
            )
        self.path, self._run, self._is_wanted = path, run, is_wanted
        self.statuses: dict[Key, str] = {}  # of the lines that stay
        self.due: dict[Key, Line] = {}
        self.damaged: dict[int, bytes] = {}  # by line number
        self.damaged_path = path.with_name(f"{path.name}.damaged")

    def read(self) -> Iterator[Line]:
        """Yields the lines that stay, and notes the others. It changes no file."""
        if not self.path.exists():
            return
        with self.path.open("rb") as file:
            for number, text in enumerate(file, 1):
                text = text.removeprefix(BOM_UTF8)
                if not text.strip() or _is_cut(text):
                    continue
                line = self._line_of_the_run(text)
                if line is None or _key(line) in self.statuses:
                    self.damaged[number] = text
                elif self._is_due(line):
                    self.due[_key(line)] = line
                else:
                    self.due.pop(_key(line), None)
                    self.statuses[_key(line)] = status_of(line).name
                    yield line
        is_another_file = len(self.damaged) > len(self.statuses) + len(self.due)
        if is_another_file:
            place = f"{self.path}:{min(self.damaged)}"
            raise TriglotError(f"{place}: not a line of `triglot run`; {_OTHER_FILE}")

    @contextmanager
    def writing(self) -> Iterator[Callable[[Line], None]]:
        """Yields the function that appends a line."""
        target = self.path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            try:
                stack.enter_context(locked(target.with_name(f".{target.name}.lock"), wait=False))
            except Timeout:
                raise TriglotError(
                    f"another run is writing {self.path}; wait for it, or stop it"
                ) from None
            self._rewrite()
            stack.callback(_remove_if_empty, target)
            file = stack.enter_context(target.open("ab"))
            try:
                yield lambda line: self._append(file, line)
            finally:
                for line in list(self.due.values()):
                    self._append(file, line)

    def _line_of_the_run(self, text: bytes) -> Line | None:
        if (line := _parsed(text)) is None:
            return None
        if difference := self._run.difference(line):
            raise TriglotError(
                f"{self.path} holds a run {difference}; "
                f"repeat that run's options to resume it, or {_OTHER_FILE}"
            )
        return line | {"settings": self._run.secrets.hidden_in_data(line["settings"])}

    def _is_due(self, line: Line) -> bool:
        name = status_of(line).name
        could_finish = name == "truncated" and self._run.allows_more_tokens(line)
        return (name == "failed" or could_finish) and self._is_wanted(_key(line))

    def _rewrite(self) -> None:
        if not self.path.exists():
            return
        with replacing(self.path, already_read) as new, new.open("wb") as kept:
            kept.writelines(map(_encoded, self.read()))
            if self.damaged:
                with self.damaged_path.open("ab") as aside:
                    aside.writelines(text.rstrip(b"\n") + b"\n" for text in self.damaged.values())

    def _append(self, file: BinaryIO, line: Line) -> None:
        earlier = self.due.pop(_key(line), line)
        if status_of(line).name == "failed" and status_of(earlier).name == "truncated":
            line = earlier  # else a reply that counts against the model would be left out
        file.write(_encoded(line))
        file.flush()
        self.statuses[_key(line)] = status_of(line).name


def status_of(line: Line) -> ReplyStatus:
    return status(line["response"], line.get("error"), line.get("finish_reason"))


def _key(line: Line) -> Key:
    return line["id"], line.get("sample", 0)


def _encoded(line: Line) -> bytes:
    return orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)


def _remove_if_empty(path: Path) -> None:
    if not path.stat().st_size:
        path.unlink()


def _parsed(text: bytes) -> Line | None:
    try:
        line = orjson.loads(text)
    except orjson.JSONDecodeError:
        return None
    fields = {"sample": 0, **line} if isinstance(line, dict) else {}
    is_whole = all(isinstance(fields.get(name, ...), kind) for name, kind in _FIELD_TYPES.items())
    return dict(line) if is_whole else None


def _is_cut(text: bytes) -> bool:
    """Whether it is the start of a line, as a kill or a full disk leaves it."""
    if not text or text.endswith(b"\n") or not _LINE_START.startswith(text[: len(_LINE_START)]):
        return False
    try:
        orjson.loads(text)
    except orjson.JSONDecodeError:
        return _LINE_START not in text[1:]  # lines that lost their line feeds are not to be dropped
    return False


def ends_in_cut_line(path: Path) -> bool:
    if not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return data[:1] == b"{" and _is_cut(data[data.rfind(b"\n") + 1 :])
