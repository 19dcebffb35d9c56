"""A classification task: its instruction, labels, file layouts and metric."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from triglot.seeds.document import Document, read_checked
from triglot.seeds.folder import TASKS_FOLDER
from triglot.seeds.items import digest
from triglot.support.errors import Problem, SeedError, TriglotError, suggest

FAMILY = "classification"
CONSTRAINT = "label_only"


@dataclass(frozen=True, eq=False)
class Task:
    name: str
    data: Mapping[str, Any]  # as in its file, and under `cues` those of its languages

    @property
    def language(self) -> str:
        return str(self.data["language"])

    @property
    def classes(self) -> list[str]:
        return list(self.data["labels"])

    @property
    def multi_label(self) -> bool:
        return str(self.data.get("multi_label")).lower() == "true"

    @property
    def label_languages(self) -> list[str]:
        labels = self.data["labels"].values()
        return sorted({language for label in labels for language in label["words"]})

    def item_id(self, text: str) -> str:
        return f"{self.name}.{digest(text)}"

    def raw(self, label: str) -> list[str]:
        return list(self.data["labels"][label]["raw"])

    def words(self, label: str, language: str, kind: str = "words") -> list[str]:
        return list(self.data["labels"][label].get(kind, {}).get(language, ()))

    def shown(self, label: str, language: str) -> str:
        return self.words(label, language)[0]

    def opposite(self, label: str) -> str:
        """What the label's negation chooses: the other of two labels, or else none."""
        others = [other for other in self.classes if other != label]
        return others[0] if len(others) == 1 and not self.multi_label else ""

    def cues(self, language: str) -> dict[str, list[str]]:
        return dict(self.data.get("cues", {}).get(language, {}))


def task_of(item_id: str) -> str:
    return item_id.partition(".")[0]


def plain_raw(raw: object) -> str:
    """A corpus's label without case and spacing. A data frame may have made 1.0 of 1."""
    return re.sub(r"^(\d+)\.0+$", r"\1", " ".join(str(raw).lower().split()))


def task_files(root: Path) -> dict[str, Path]:
    return {file.stem: file for file in sorted((root / TASKS_FOLDER).glob("[!.]*.y*ml"))}


def task_file(root: Path, name: str) -> Path:
    files = task_files(root)
    if not files:
        raise TriglotError(f"{root / TASKS_FOLDER} holds no tasks; `triglot init DIR` has some")
    if name not in files:
        raise TriglotError(f"unknown task {name!r}; {suggest(name, files)}")
    return files[name]


def read_task(file: Path) -> tuple[Task, Document]:
    """A task that satisfies its schema, or a SeedError."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", file.stem):
        message = "name the file with lower-case letters, digits, - and _"
        raise SeedError([Problem(file, 1, "layout", message)])
    document = read_checked(file, "task")
    languages = Task(file.stem, document.data).label_languages
    cues = {
        path.stem: read_checked(path, "cues").data
        for path in sorted((file.parent / "cues").glob("*.yaml"))
        if path.stem in languages
    }
    return Task(file.stem, {**document.data, "cues": cues}), document
