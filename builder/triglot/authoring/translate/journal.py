"""Every answer of an engine, kept until the run ends, so that a killed run asks for none twice."""

import json
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from triglot.seeds.items import digest


class Journal:
    """Threads may share it. `engine` tells one engine's answers from another's."""

    def __init__(self, file: Path, engine: object) -> None:
        self._file = file
        self._engine = engine
        self._lock = threading.Lock()
        self._answers: dict[str, Any] = {}
        for line in file.read_bytes().splitlines() if file.exists() else ():
            with suppress(ValueError, TypeError):  # a kill may have cut the line
                self._answers.update(json.loads(line))

    def get(self, question: str) -> Any:
        return self._answers.get(digest(self._engine, question))

    def add(self, answers: dict[str, Any]) -> None:
        keyed = {digest(self._engine, question): answer for question, answer in answers.items()}
        with self._lock, self._file.open("a", encoding="utf-8") as file:
            file.write("\n" + json.dumps(keyed))
            self._answers.update(keyed)

    def discard(self) -> None:
        self._file.unlink(missing_ok=True)
