"""Adds a sheet's rows to the seeds: all of them, or none if one is wrong."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from triglot.authoring.sheet_import.item_sheet import SheetRow, read_item_sheet
from triglot.authoring.validate.rules import validate_seeds
from triglot.seeds import Seeds, load_seeds
from triglot.seeds.entries import fact_fields, parse_item, parse_text
from triglot.seeds.items import Item
from triglot.seeds.saving import check_writable, update_entries
from triglot.support.errors import Problem, TriglotError
from triglot.support.files import already_read, replacing
from triglot.support.schemas import violations

Entries = dict[Path, dict[str, dict[str, Any]]]  # by file within the seeds folder, and by id


class Imported(NamedTuple):
    items: list[str]
    translations: int
    already_there: int
    warnings: list[Problem]
    ignored_columns: list[str]
    languages: list[str]  # of the seeds


def import_items(file: Path, root: Path) -> Imported:
    check_writable(root)
    seeds = load_seeds(root)
    sheet = read_item_sheet(file, seeds.packs)
    plan = _Plan(seeds)
    for row in sorted(sheet.rows, key=lambda row: not row.is_source):
        # The translations of a refused source would only say that it is missing.
        lacks_its_source = row.id in sheet.unread_ids or row.id in plan.refused_ids
        if row.is_source or not lacks_its_source:
            plan.add(row)
    with TemporaryDirectory() as folder:
        trial = Path(shutil.copytree(root, Path(folder, "seeds")))
        for path, entries in plan.entries.items():
            update_entries(trial / path, entries)
        found = _new_problems(root, trial, plan.added) if plan.added else []
        problems = sorted({*sheet.problems, *plan.problems, *found})
        if any(problem.severity == "error" for problem in problems):
            listed = "\n".join(map(str, problems))
            raise TriglotError(f"nothing was imported; fix these rows and import again:\n{listed}")
        with ExitStack() as stack:  # no file is replaced until all are written
            for path in plan.entries:
                new = stack.enter_context(replacing(root / path, already_read))
                shutil.copyfile(trial / path, new)
    items = [row.id for row in plan.added.values() if row.is_source]
    translations = len(plan.added) - len(items)
    ignored = sorted(sheet.ignored_columns)
    return Imported(items, translations, plan.already_there, problems, ignored, list(seeds.packs))


class _Plan:
    """The entries that the rows make. Sources are added before their translations."""

    def __init__(self, seeds: Seeds) -> None:
        self.items = dict(seeds.items)
        self.entries: Entries = defaultdict(dict)
        self.added: dict[tuple[str, str], SheetRow] = {}  # by id and language
        self.file_names: dict[str, str] = {}  # of new items, by id
        self.already_there = 0
        self.problems: list[Problem] = []
        self.refused_ids: set[str] = set()

    def add(self, row: SheetRow) -> None:
        item = self.items.get(row.id)
        if faults := list(self._faults(row, item)):
            self.problems += map(row.problem, faults)
            self.refused_ids.update([] if item else [row.id])
        elif item and row.language in item.texts:
            self.already_there += 1
        elif item:
            self._add_translation(row, item)
        else:
            self._add_source(row)

    def _faults(self, row: SheetRow, item: Item | None) -> Iterator[str]:
        if twin := self.added.get((row.id, row.language)):
            yield f"row {twin.place.line} has this item in {row.language} too; keep one"
        elif item is None and not row.is_source:
            yield "no row is this item's source; give one the facts and the origin human-written"
        elif item is None and not row.family:
            yield "family: is empty; fill it in"
        elif item is None:
            yield from (message for _, message in violations("item", [row.fields]))
        elif row.is_source and row.language != item.source.language:
            yield (
                f"the item was first written in {item.source.language}; for a translation, "
                "use an origin such as human-translated, and for a new item, another id"
            )
        else:
            yield from _conflicts(row, item)

    def _add_source(self, row: SheetRow) -> None:
        path = Path(row.language, row.family, f"{row.fields['setting']}.yaml")
        self.items[row.id] = _item(row.family, row, row.fields)
        self.file_names[row.id] = path.name
        self._store(row, path, row.fields)

    def _add_translation(self, row: SheetRow, item: Item) -> None:
        fields = _without_facts(row.fields)
        text_hash = parse_text(row.language, fields, row.place).hash
        hashes = {"source_hash": item.source.hash_as_source, "text_hash": text_hash}
        name = self.file_names.get(row.id, item.source.place.file.name)
        self._store(row, Path(row.language, item.family, name), fields | hashes)

    def _store(self, row: SheetRow, path: Path, fields: dict[str, Any]) -> None:
        self.entries[path][row.id] = fields
        self.added[row.id, row.language] = row


def _item(family: str, row: SheetRow, fields: dict[str, Any]) -> Item:
    as_stored = fields | {"core": str(fields.get("core", False)).lower()}
    return parse_item(family, as_stored, parse_text(row.language, fields, row.place))


def _without_facts(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in fact_fields()}


def _conflicts(row: SheetRow, item: Item) -> Iterator[str]:
    """A row of a known item may repeat its facts and its stored text, but not change them."""
    needed = ("difficulty", "phenomenon", "setting", "text_type")
    whole = {name: getattr(item, name) for name in needed} | row.fields
    if faults := list(violations("item", [whole | {"origin": item.source.origin}])):
        yield from (message for _, message in faults)
        return
    said = _item(row.family or item.family, row, whole)
    for name in sorted({"family", *fact_fields().intersection(row.fields)}):
        attribute = "taken_from" if name == "source" else name
        if getattr(said, attribute) != getattr(item, attribute):
            yield f"{name} is not as in {item.source.place}; make them agree, or use another id"
    if (stored := item.texts.get(row.language)) and stored.hash != said.source.hash:
        yield f"{stored.place} has another text under this id; edit it there, or use another id"


def _new_problems(
    root: Path, trial: Path, added: Mapping[tuple[str, str], SheetRow]
) -> Iterator[Problem]:
    """What `validate` would say after the import and not before, each at the row that causes it."""
    languages = {language for _, language in added}
    seeds, problems = validate_seeds(trial, languages)
    row_at: dict[tuple[Path, int], SheetRow] = {}
    for (item_id, language), row in added.items():
        place = seeds.items[item_id].texts[language].place
        row_at |= {(place.file, line): row for line in (place.line, *place.field_lines.values())}
    elsewhere = any((problem.file, problem.line) not in row_at for problem in problems)
    earlier = {p.message for p in validate_seeds(root, languages)[1]} if elsewhere else set()
    for problem in problems:
        message = problem.message.replace(str(trial), str(root))
        if found := row_at.get((problem.file, problem.line)):
            yield replace(problem, file=found.place.file, line=found.place.line, message=message)
        elif message not in earlier:
            yield replace(problem, file=root / problem.file.relative_to(trial), message=message)
