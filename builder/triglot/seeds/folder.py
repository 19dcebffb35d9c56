"""Reads a seeds folder, gathering every problem on the way."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from triglot.seeds.document import Document, read_checked, read_document
from triglot.seeds.entries import mend_case, parse_item, parse_text
from triglot.seeds.families import FAMILIES
from triglot.seeds.items import Item, Place, Text
from triglot.seeds.packs import Pack
from triglot.seeds.probes import PROBES_FILE
from triglot.seeds.settings import Settings, read_settings
from triglot.seeds.slots import pack_slots
from triglot.support.errors import Problem, SeedError, TriglotError, raise_errors, suggest
from triglot.text.locales import canonical_tag

TASKS_FOLDER = "tasks"
_MISTAKEN_SUFFIXES = ("", ".txt", ".json")


@dataclass
class Seeds:
    root: Path
    settings: Settings
    packs: dict[str, Pack] = field(default_factory=dict)
    pack_documents: dict[str, Document] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    # Packs with a draft text stand apart from `packs`, so that no prompt is made from one.
    draft_packs: dict[str, Pack] = field(default_factory=dict)

    def item(self, item_id: str) -> Item:
        if item_id not in self.items:
            raise TriglotError(f"unknown item {item_id!r}; {suggest(item_id, self.items)}")
        return self.items[item_id]

    def pack(self, language: str) -> Pack:
        if language in self.draft_packs:
            raise TriglotError(f"the {language} pack has draft texts; {_pack_cure(language)}")
        if language not in self.packs:
            raise TriglotError(
                f"{self.root} has no language {language!r}; "
                f"add it with `triglot translate {language}`, or use one of: "
                + ", ".join(language_folders(self.root))
            )
        return self.packs[language]

    def translation_file(self, item: Item, language: str) -> Path:
        """Where the item's translation stands, or would."""
        if language in item.texts:
            return item.texts[language].place.file
        return self.root / language / item.family / item.source.place.file.name


def language_folders(root: Path) -> list[str]:
    return [path.name for path in _visible(root) if path.is_dir() and path.name != TASKS_FOLDER]


def load_seeds(root: Path, languages: Collection[str] | None = None) -> Seeds:
    """Seeds that satisfy their schemas, or a SeedError."""
    seeds, problems = read_seeds(root, languages)
    raise_errors(problems)
    return seeds


def read_seeds(root: Path, languages: Collection[str] | None = None) -> tuple[Seeds, list[Problem]]:
    """What is well-formed in the source language and in `languages` (default: all)."""
    seeds = Seeds(root, read_settings(root))
    source = seeds.settings.source_language
    wanted = [tag for tag in language_folders(root) if languages is None or tag in languages]
    reader = _Reader(seeds)
    for language in dict.fromkeys([source, *wanted]):
        reader.read_language(language)
    return seeds, reader.problems


def read_packs(root: Path) -> tuple[Seeds, list[Problem]]:
    """Every language's pack, without the items."""
    reader = _Reader(Seeds(root, read_settings(root)))
    for language in dict.fromkeys([reader.seeds.settings.source_language, *language_folders(root)]):
        reader.read_pack(language, root / language / "pack.yaml")
    return reader.seeds, reader.problems


def _pack_cure(language: str) -> str:
    return f"run `triglot translate {language}`, or `triglot review export {language} FILE`"


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if not path.name.startswith("."))


class _Reader:
    def __init__(self, seeds: Seeds) -> None:
        self.seeds = seeds
        self.problems: list[Problem] = []

    def read_language(self, language: str) -> None:
        folder = self.seeds.root / language
        try:
            if (tag := canonical_tag(language)) != language:
                raise TriglotError(f"rename the folder to {tag}")
        except TriglotError as error:
            self.problems.append(Problem(folder, 1, "layout", str(error)))
            return
        self.read_pack(language, folder / "pack.yaml")
        for family, file in self._item_files(folder):
            for entry, place in self._entries(language, file):
                self._add(family, entry, parse_text(language, entry, place))

    def read_pack(self, language: str, file: Path) -> None:
        if not file.is_file():
            misnamed = next((p for p in _visible(file.parent) if p.stem.lower() == "pack"), None)
            cure = f"`triglot translate {language}` makes it"
            message = f"the pack is missing; {f'rename {misnamed.name}' if misnamed else cure}"
            self.problems.append(Problem(file, 1, "layout", message))
            return
        try:
            document = read_checked(file, "pack")
        except SeedError as error:
            self.problems += error.problems
        else:
            self._add_pack(language, document)

    def _add_pack(self, language: str, document: Document) -> None:
        source = self.seeds.packs.get(self.seeds.settings.source_language)
        states = {
            slot: slot.state(document.data, source.data if source else {})
            for slot in pack_slots()
            if slot.required
        }
        for slot, state in states.items():
            if state != "ready":
                message = f"{slot.name} is {state}; {_pack_cure(language)}"
                line = document.line(slot.path)
                self.problems.append(Problem(document.file, line, "pack-text", message, "warning"))
        if "draft" in states.values():
            self.seeds.draft_packs[language] = Pack(language, document.data)
        else:
            self.seeds.pack_documents[language] = document
            self.seeds.packs[language] = Pack(language, document.data)

    def _item_files(self, folder: Path) -> Iterator[tuple[str, Path]]:
        for path in _visible(folder):
            if path.name in FAMILIES:
                for file in sorted(filter(Path.is_file, path.rglob("[!.]*"))):
                    if _is_yaml(file):
                        yield path.name, file
                    elif file.suffix.lower() in _MISTAKEN_SUFFIXES:
                        message = "this file is not read; end its name with .yaml"
                        self.problems.append(Problem(file, 1, "layout", message, "warning"))
            elif path.is_dir():
                message = f"unknown family {path.name!r}; {suggest(path.name, FAMILIES)}"
                self.problems.append(Problem(path, 1, "layout", message))
            elif _is_yaml(path) and path.stem.lower() != "pack" and path.name != PROBES_FILE:
                message = "move this file into its family's folder: " + ", ".join(FAMILIES)
                self.problems.append(Problem(path, 1, "layout", message))

    def _entries(self, language: str, file: Path) -> Iterator[tuple[dict[str, Any], Place]]:
        is_source = language == self.seeds.settings.source_language
        try:
            document = read_document(file)
        except SeedError as error:
            problems: list[tuple[Any, Problem]] = [((), problem) for problem in error.problems]
        else:
            if document.data is None:
                return
            mend_case(document.data)
            problems = document.schema_problems("item" if is_source else "translation")
        self.problems += [problem for _, problem in problems]
        broken = {path[:1] for path, _ in problems}
        if () not in broken:
            for index, entry in enumerate(document.data):
                if (index,) not in broken:
                    yield entry, document.place((index,), entry)

    def _add(self, family: str, entry: dict[str, Any], text: Text) -> None:
        items, item_id = self.seeds.items, entry["id"]
        item = items.get(item_id)
        if item and (first := item.texts.get(text.language)):
            message = (
                f"{item_id!r} already stands at {first.place.file}:{first.place.line}; "
                "rename or remove one"
            )
            self.problems.append(text.place.problem("repeated-id", message))
        elif text.language == self.seeds.settings.source_language:
            items[item_id] = parse_item(family, entry, text)
        elif item and item.family == family:
            item.texts[text.language] = text
        elif item:
            message = f"{item_id!r} belongs to {item.family}; move it to that folder"
            self.problems.append(text.place.problem("layout", message))
        elif not self._may_be_unread(text.place.file):
            message = f"no source item is called {item_id!r}; {suggest(item_id, items)}"
            self.problems.append(text.place.problem("unknown-item", message))

    def _may_be_unread(self, translation: Path) -> bool:
        """A broken or misplaced source file is reported once, not again by its translations."""
        source = self.seeds.root / self.seeds.settings.source_language
        return any(
            problem.rule == "layout" or problem.file.stem == translation.stem
            for problem in self.problems
            if problem.file.is_relative_to(source)
        )


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")
