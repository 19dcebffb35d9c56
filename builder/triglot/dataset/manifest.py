"""manifest.json: what a built folder holds, and the checksums that prove it."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from triglot.dataset.designs import DESIGNS, Design
from triglot.support.errors import TriglotError, suggest
from triglot.support.files import sha256
from triglot.support.schemas import violations

FORMAT = 1
MANIFEST, CARD, SCORING = "manifest.json", "README.md", "scoring.json"
SPLIT = "test"
# The card is not among the files, since publishing puts the repository's id in place of this.
REPO_ID_PLACEHOLDER = "REPO_ID"


@dataclass(frozen=True)
class ConfigEntry:
    design: str  # a name in DESIGNS
    languages: list[str]
    items: int
    rows: int
    rows_hash: str  # of every column but `version`, whatever wrote the files
    files: list[str]
    description: str = ""
    left_out: dict[str, str] = field(default_factory=dict)  # item id: why
    license: str = ""  # of a corpus; empty where the dataset's applies or none is known
    layouts: list[str] = field(default_factory=list)  # with any, rows have `layout` and `messages`

    @property
    def kind(self) -> Design:
        """The record of its design."""
        return DESIGNS[self.design]

    @property
    def short_hash(self) -> str:
        """The start of `rows_hash`, as signatures and runs record it."""
        return self.rows_hash[:8]


@dataclass(frozen=True)
class Manifest:
    name: str
    version: str
    license: str
    configs: dict[str, ConfigEntry] = field(default_factory=dict)  # the first is the default
    files: dict[str, str] = field(default_factory=dict)  # path in the folder: SHA-256
    card: str = field(default="", compare=False)  # its SHA-256 as built, which shows an edit

    def config(self, name: str) -> ConfigEntry:
        if name not in self.configs:
            raise TriglotError(f"unknown config {name!r}; {suggest(name, self.configs)}")
        return self.configs[name]

    def checked_file(self, folder: Path, name: str) -> Path:
        """The path of one of the folder's files, which is as it was built."""
        path, fix = folder / name, "build or download the dataset again"
        if name not in self.files:
            raise TriglotError(f"{folder / MANIFEST} does not list {name}; {fix}")
        if not path.is_file():
            raise TriglotError(f"{path} is missing; {fix}")
        if sha256(path) != self.files[name]:
            raise TriglotError(f"{path} does not match its checksum in {MANIFEST}; {fix}")
        return path

    def save(self, folder: Path) -> None:
        text = json.dumps({"format": FORMAT, **asdict(self)}, ensure_ascii=False, indent=2)
        (folder / MANIFEST).write_bytes(f"{text}\n".encode())


def read_manifest(folder: Path) -> Manifest:
    """The schema admits only paths that stay inside the folder."""
    file = folder / MANIFEST
    if not file.is_file():
        raise TriglotError(
            f"{folder} is not a built dataset (no {MANIFEST}); make one with `triglot build`"
        )
    try:
        data = json.loads(file.read_bytes())
    except (ValueError, RecursionError) as error:
        raise _damaged(file, str(error)) from None
    stored = data.get("format") if isinstance(data, dict) else None
    if isinstance(stored, int) and stored > FORMAT:
        raise TriglotError(f"{file} has format {stored}, which is newer; upgrade Triglot")
    if violation := next(violations("manifest", data), None):
        raise _damaged(file, violation.message.partition(";")[0])
    configs = {name: ConfigEntry(**entry) for name, entry in data["configs"].items()}
    about = data["name"], data["version"], data["license"]
    return Manifest(*about, configs, data["files"], card=data.get("card", ""))


def _damaged(file: Path, reason: str) -> TriglotError:
    return TriglotError(
        f"{file} is damaged or not Triglot's ({reason}); build or download the dataset again"
    )
