"""Reads a seeds folder, gathering every problem on the way."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from triglot.seeds.document import Document, read_checked
from triglot.seeds.entries import Entry, may_hold_sources, parse_item, parse_text, read_entries
from triglot.seeds.families import FAMILIES
from triglot.seeds.folder import PACK_FILE, Seeds, language_folders, pack_fix, visible
from triglot.seeds.items import Text
from triglot.seeds.packs import Pack
from triglot.seeds.probes import PROBES_FILE
from triglot.seeds.settings import read_settings
from triglot.seeds.slots import pack_slots
from triglot.support.errors import Problem, SeedError, TriglotError, raise_errors, suggest
from triglot.text.locales import canonical_tag

_MISTAKEN_SUFFIXES = ("", ".txt", ".json")


def load_seeds(root: Path, languages: Collection[str] | None = None) -> Seeds:
    """Seeds that satisfy their schemas, or a SeedError."""
    seeds, problems = read_seeds(root, languages)
    raise_errors(problems)
    return seeds


def read_seeds(root: Path, languages: Collection[str] | None = None) -> tuple[Seeds, list[Problem]]:
    """Every item, with its translations in `languages` (default: all) and `source_language`."""
    seeds = Seeds(root, read_settings(root))
    first = seeds.settings.source_language
    reader = _Reader(seeds)
    for language in dict.fromkeys([first, *language_folders(root)]):
        if languages is None or language in languages or language == first:
            reader.read_language(language)
        else:
            reader.read_sources(language)
    reader.attach_translations()
    return seeds, reader.problems


def read_packs(root: Path) -> tuple[Seeds, list[Problem]]:
    """Every language's pack, without the items."""
    seeds = Seeds(root, read_settings(root))
    languages = dict.fromkeys([seeds.settings.source_language, *language_folders(root)])
    return seeds, [problem for language in languages for problem in _read_pack(seeds, language)]


class _Reader:
    def __init__(self, seeds: Seeds) -> None:
        self.seeds = seeds
        self.problems: list[Problem] = []
        self._translations: list[tuple[str, str, Text]] = []  # after their family and item's id
        self._in_other_languages: list[Problem] = []  # of sources in languages not asked for

    def read_language(self, language: str) -> None:
        folder = self.seeds.root / language
        if fault := _tag_fault(language):
            self.problems.append(Problem(folder, 1, "layout", fault))
            return
        self.seeds.languages.append(language)
        self.problems += _read_pack(self.seeds, language)
        self.problems += _layout_problems(folder)
        for family, file in _item_files(folder):
            entries, problems = read_entries(file)
            self.problems += problems
            for entry in entries:
                self._add(family, language, entry)

    def read_sources(self, language: str) -> None:
        """Only the items that were first written in this language, and the pack to read them."""
        files = _item_files(self.seeds.root / language)
        chosen = [(family, file) for family, file in files if may_hold_sources(file)]
        if not chosen or _tag_fault(language):
            return
        self.problems += map(_as_warning, _read_pack(self.seeds, language))
        for family, file in chosen:
            entries, problems = read_entries(file, sources_only=True)
            self._in_other_languages += problems
            for entry in entries:
                self._add(family, language, entry)

    def attach_translations(self) -> None:
        """Comes last, as an item's source may stand in any language's folder."""
        # Only errors: a warning beside a translation with no source would let it pass unnoticed.
        found = (*self.problems, *self._in_other_languages)
        unread = [problem for problem in found if problem.severity == "error"]
        for family, item_id, text in self._translations:
            item = self.seeds.items.get(item_id)
            if item and (twin := item.texts.get(text.language)):
                message = f"{item_id!r} already stands at {twin.place}; rename or remove one"
                self.problems.append(text.place.problem("repeated-id", message))
            elif item and item.family == family:
                item.texts[text.language] = text
            elif item:
                message = f"{item_id!r} belongs to {item.family}; move it to that folder"
                self.problems.append(text.place.problem("layout", message))
            elif not any(self._may_hide_source(problem, text) for problem in unread):
                fix = suggest(item_id, self.seeds.items)
                message = f"no source item is called {item_id!r}; {fix}"
                self.problems.append(text.place.problem("unknown-item", message))
        # A language that was not asked for stops the work only if one that was depends on it.
        lacks_a_source = any(key not in self.seeds.items for _, key, _ in self._translations)
        others = self._in_other_languages
        self.problems += others if lacks_a_source else map(_as_warning, others)

    def _add(self, family: str, language: str, entry: Entry) -> None:
        item_id, text = entry.fields["id"], parse_text(language, entry.fields, entry.place)
        if not entry.is_source:
            self._translations.append((family, item_id, text))
        elif twin := self.seeds.items.get(item_id):
            fix = "rename or remove one"
            if twin.source.language != language:
                fix += ", or make this a translation, which has no facts"
            message = f"{item_id!r} already stands at {twin.source.place}; {fix}"
            self.problems.append(text.place.problem("repeated-id", message))
        else:
            self.seeds.items[item_id] = parse_item(family, entry.fields, text)

    def _may_hide_source(self, problem: Problem, translation: Text) -> bool:
        """A broken or misplaced source file is reported once, not again by its translations."""
        is_elsewhere = not problem.file.is_relative_to(self.seeds.root / translation.language)
        has_same_name = problem.file.stem == translation.place.file.stem
        return is_elsewhere and (has_same_name or problem.rule == "layout")


def _as_warning(problem: Problem) -> Problem:
    return replace(problem, severity="warning")


def _tag_fault(language: str) -> str:
    try:
        tag = canonical_tag(language)
    except TriglotError as error:
        return str(error)
    return "" if tag == language else f"rename the folder to {tag}"


def _read_pack(seeds: Seeds, language: str) -> list[Problem]:
    file = seeds.root / language / PACK_FILE
    if not file.is_file():
        misnamed = next((p for p in visible(file.parent) if p.stem.lower() == "pack"), None)
        fix = f"rename {misnamed.name}" if misnamed else f"`triglot translate {language}` makes it"
        return [Problem(file, 1, "layout", f"the pack is missing; {fix}")]
    try:
        document = read_checked(file, "pack")
    except SeedError as error:
        return list(error.problems)
    return _add_pack(seeds, language, document)


def _add_pack(seeds: Seeds, language: str, document: Document) -> list[Problem]:
    source = seeds.packs.get(seeds.settings.source_language)
    states = {
        slot: slot.state(document.data, source.data if source else {})
        for slot in pack_slots()
        if slot.required and slot.read(document.data)
    }
    if any(slot.is_essential and state == "draft" for slot, state in states.items()):
        seeds.draft_packs[language] = Pack(language, document.data)
    else:
        seeds.pack_documents[language] = document
        seeds.packs[language] = Pack(language, document.data)
    fix = pack_fix(language)
    return [
        _as_warning(document.problem(slot.path, "pack-text", f"{slot.name} is {state}; {fix}"))
        for slot, state in states.items()
        if state != "ready"
    ]


def _item_files(folder: Path) -> list[tuple[str, Path]]:
    """The YAML files of a language's folder, each after its family."""
    return [(family, file) for family, file in _family_files(folder) if _is_yaml(file)]


def _family_files(folder: Path) -> Iterator[tuple[str, Path]]:
    for family in sorted(FAMILIES):
        for file in sorted(filter(Path.is_file, (folder / family).rglob("[!.]*"))):
            yield family, file


def _layout_problems(folder: Path) -> Iterator[Problem]:
    for _, file in _family_files(folder):
        if file.suffix.lower() in _MISTAKEN_SUFFIXES:
            message = "this file is not read; end its name with .yaml"
            yield Problem(file, 1, "layout", message, "warning")
    for path in visible(folder):
        if path.is_dir() and path.name not in FAMILIES:
            message = f"unknown family {path.name!r}; {suggest(path.name, FAMILIES)}"
            yield Problem(path, 1, "layout", message)
        elif _is_yaml(path) and path.stem.lower() != "pack" and path.name != PROBES_FILE:
            message = "move this file into its family's folder: " + ", ".join(FAMILIES)
            yield Problem(path, 1, "layout", message)


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")
