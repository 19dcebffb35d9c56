"""An item sheet: one row for each item and language."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from triglot.authoring.sheet_import.item_cells import read_field
from triglot.seeds.families import FAMILIES
from triglot.seeds.items import Place
from triglot.support.errors import Problem, TriglotError, suggest
from triglot.support.schemas import schema
from triglot.support.tables import read_table
from triglot.text.locales import canonical_tag, locale

_REQUIRED = ("id", "language", "family", "origin", "content", "question")


@dataclass(frozen=True)
class SheetRow:
    place: Place
    language: str
    family: str  # may be empty in a translation
    fields: dict[str, Any]

    @property
    def id(self) -> str:
        return str(self.fields["id"])

    @property
    def is_source(self) -> bool:
        return str(self.fields["origin"]).endswith("-written")

    def problem(self, message: str) -> Problem:
        return self.place.problem("import", f"{self.id}: {message}")


@dataclass
class ItemSheet:
    rows: list[SheetRow] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    unread_ids: set[str] = field(default_factory=set)
    ignored_columns: set[str] = field(default_factory=set)


def read_item_sheet(file: Path, languages: Collection[str]) -> ItemSheet:
    sheet = ItemSheet()
    known = ["language", "family", *schema("item")["items"]["properties"]]
    for line, row in read_table(file, _REQUIRED):
        cells = {name: str(cell).strip() for name, cell in row.items() if cell is not None}
        sheet.ignored_columns.update(name for name in cells if cells[name] and name not in known)
        fields, faults = {}, []
        for name in known:
            try:
                if cells.get(name):
                    fields[name] = _read_cell(name, cells[name], languages)
                elif name in _REQUIRED and name != "family":
                    raise TriglotError("is empty; fill it in")
            except TriglotError as error:
                faults.append(Place(file, line).problem("import", f"{name}: {error}"))
        if faults:
            sheet.problems += faults
            sheet.unread_ids.add(fields.get("id", ""))
        else:
            language, family = fields.pop("language"), fields.pop("family", "")
            sheet.rows.append(SheetRow(Place(file, line), language, family, fields))
    if not sheet.rows and not sheet.problems:
        raise TriglotError(f"{file} has no rows under its header; add an item")
    return sheet


def _read_cell(name: str, cell: str, languages: Collection[str]) -> Any:
    if name == "language":
        return _language(cell, languages)
    value = read_field(name, cell)
    if name == "family" and value not in FAMILIES:
        raise TriglotError(f"cannot be {cell!r:.60}; {suggest(value, FAMILIES)}")
    if name == "origin" and value not in _origins():
        raise TriglotError(f"cannot be {cell!r:.60}; {suggest(value, _origins())}")
    return value


def _origins() -> list[str]:
    entries = (schema(name)["items"]["properties"] for name in ("item", "translation"))
    return [origin for entry in entries for origin in entry["origin"]["enum"]]


def _language(cell: str, languages: Collection[str]) -> str:
    """By its tag, or by its name in English or in itself."""
    for tag in languages:
        names = (locale(tag).english_name, locale(tag).display_name)
        if cell.casefold() in (str(name).casefold() for name in names):
            return tag
    if (tag := canonical_tag(cell)) not in languages:
        raise TriglotError(
            f"the seeds have no usable pack for {tag}; add it with `triglot translate {tag}`"
        )
    return tag
