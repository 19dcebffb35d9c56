"""A seeds folder as objects: its settings, packs and items."""

from dataclasses import dataclass, field
from pathlib import Path

from triglot.seeds.document import Document
from triglot.seeds.items import Item
from triglot.seeds.packs import Pack
from triglot.seeds.settings import Settings
from triglot.support.errors import TriglotError, suggest

TASKS_FOLDER = "tasks"
PACK_FILE = "pack.yaml"


@dataclass
class Seeds:
    root: Path
    settings: Settings
    packs: dict[str, Pack] = field(default_factory=dict)
    pack_documents: dict[str, Document] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    # Packs with a draft text stand apart from `packs`, so that no prompt is made from one.
    draft_packs: dict[str, Pack] = field(default_factory=dict)
    # Read in full. Of any other language, only the sources of items and their pack were read.
    languages: list[str] = field(default_factory=list)

    def item(self, item_id: str) -> Item:
        if item_id not in self.items:
            raise TriglotError(f"unknown item {item_id!r}; {suggest(item_id, self.items)}")
        return self.items[item_id]

    def pack(self, language: str) -> Pack:
        if language in self.draft_packs:
            raise TriglotError(f"the {language} pack has draft texts; {pack_fix(language)}")
        if language not in self.packs and (self.root / language / PACK_FILE).is_file():
            raise TriglotError(f"the {language} pack has errors; `triglot validate` lists them")
        if language not in self.packs:
            raise TriglotError(
                f"{self.root} has no language {language!r}; "
                f"add it with `triglot translate {language}`, or use one of: "
                + ", ".join(language_folders(self.root))
            )
        return self.packs[language]

    def source_pack(self, item: Item) -> Pack:
        return self.pack(item.source.language)

    def translation_file(self, item: Item, language: str) -> Path:
        """Where the item's translation stands, or would."""
        if language in item.texts:
            return item.texts[language].place.file
        return self.root / language / item.family / item.source.place.file.name


def language_folders(root: Path) -> list[str]:
    return [path.name for path in visible(root) if path.is_dir() and path.name != TASKS_FOLDER]


def pack_fix(language: str) -> str:
    return f"run `triglot translate {language}`, or `triglot review export {language} FILE`"


def visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if not path.name.startswith("."))
