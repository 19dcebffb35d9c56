"""One row of a returned sheet, read against what the seeds hold now."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from triglot.authoring.review.cells import read_cell
from triglot.authoring.review.review_sheet import Entry, cell_hash, field_of
from triglot.authoring.translate.readiness import INCOMPLETE, rules_in
from triglot.authoring.translation_checks import Finding
from triglot.support.errors import TriglotError
from triglot.support.tables import read_table

_YES = {"yes", "y", "x", "ok", "true", "1", "✓", "✔", "read", "done"}
_NO = {"", "no", "n", "false", "0", "-"}
_VERSION = re.compile(r"([\w-]+)/(\w+)/(\w+)")


class RefusalError(TriglotError):
    """A row that cannot be applied. The rest of its item is left out with it."""

    def __init__(self, row: "Row", message: str) -> None:
        super().__init__(f"{row.place}: {row.item} {row.field}: {message}")


@dataclass(frozen=True)
class Row:
    place: str
    item: str
    field: str
    cell: str
    source_hash: str
    exported_hash: str
    read: str
    overrule: str
    shown_rules: list[str]

    @property
    def is_blank(self) -> bool:
        """Empty when exported, and empty still."""
        return cell_hash(self.cell) == self.exported_hash == cell_hash("")

    @property
    def is_changed(self) -> bool:
        return cell_hash(self.cell) != self.exported_hash

    @property
    def has_overrule(self) -> bool:
        return self.overrule not in _NO

    def is_marked_read(self, yes_words: Collection[str]) -> bool:
        if self.read not in {*_YES, *_NO, *yes_words}:
            raise RefusalError(self, f"`read` takes yes, no or nothing, not {self.read!r:.40}")
        return self.read in _YES or self.read in yes_words

    @property
    def is_marked_unread(self) -> bool:
        return bool(self.read) and self.read in _NO

    def value(self, entry: Entry) -> Any:
        """What the field is to hold."""
        if self.source_hash != entry.source_hash:
            raise RefusalError(self, "its source has changed since the export; export again")
        now, returned = cell_hash(entry.cell), cell_hash(self.cell)
        if returned == now or self.is_blank:
            return entry.value
        seeds_have_changed = now != self.exported_hash
        if seeds_have_changed and (entry.is_edited or not self.is_changed):
            raise RefusalError(self, "the seeds hold a newer translation of it; export again")
        try:
            value = read_cell(self.cell, entry.shape)
        except TriglotError as error:
            raise RefusalError(self, str(error)) from None
        if entry.required and entry.value and not value:
            raise RefusalError(self, "the translation was emptied; fill it in")
        return value

    def overrules(self, rule: str, yes_words: Collection[str]) -> bool:
        """A yes covers the findings that the row showed, or any if it showed none."""
        if self.overrule in _YES or self.overrule in yes_words:
            return rule in self.shown_rules or not self.shown_rules
        named = re.findall(r"[\w-]+", self.overrule)
        names_a_rule = not {rule, *self.shown_rules}.isdisjoint(named)
        if self.has_overrule and not names_a_rule:
            raise RefusalError(self, f"overrule takes `yes` or a rule's name, such as {rule}")
        return rule in named


def read_rows(file: Path, language: str) -> dict[str, dict[str, Row]]:
    """The rows by item and field. Raises a TriglotError if the sheet as a whole is unfit."""
    rows: dict[str, dict[str, Row]] = {}
    for line, raw in read_table(file, ["item", "field", "translation", "version"]):
        cells = {name: "" if cell is None else str(cell) for name, cell in raw.items()}
        place = f"{file}:{line}"
        item, field = cells["item"].strip().lower(), cells["field"].strip().lower()
        if not (field or cells["translation"].strip()):
            continue  # a remark between or below the rows
        version = _VERSION.fullmatch(cells["version"].strip().lower())
        if not version:
            raise TriglotError(f"{place}: the cell under `version` was changed; restore it")
        if version[1] != language.lower():
            raise TriglotError(f"{place}: this sheet is for {version[1]}, not for {language}")
        if first := rows.setdefault(item, {}).get(field):
            raise TriglotError(f"{place}: {item} {field} also stands at {first.place}; keep one")
        rows[item][field] = Row(
            place=place,
            item=item,
            field=field,
            cell=cells["translation"],
            source_hash=version[2],
            exported_hash=version[3],
            read=cells.get("read", "").strip().lower(),
            overrule=cells.get("overrule", "").strip().lower(),
            shown_rules=rules_in([cells.get("findings", "")]),
        )
    if not rows:
        raise TriglotError(f"{file} has no rows under its header")
    return rows


def overruled(
    findings: Sequence[Finding],
    entries: Sequence[Entry],
    rows: Mapping[str, Row],
    yes_words: Collection[str],
) -> set[str]:
    """The rules that are overruled on every row where they have a finding."""
    standing = {INCOMPLETE}
    for finding in findings:
        row = rows.get(field_of(finding, entries))
        if not (row and row.overrules(finding.rule, yes_words)):
            standing.add(finding.rule)
    return {finding.rule for finding in findings} - standing
