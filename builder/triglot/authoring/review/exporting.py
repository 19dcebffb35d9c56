"""Seeds to a review sheet."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from triglot.authoring.review.cells import write_cell
from triglot.authoring.review.review_sheet import (
    COLUMNS,
    Entry,
    cell_hash,
    field_of,
    item_entries,
    probe_entries,
    slot_entry,
)
from triglot.authoring.translate.fields import fields_of
from triglot.authoring.translate.probe_texts import how_to_fix
from triglot.authoring.translate.readiness import rules_in
from triglot.authoring.translate.target import Target
from triglot.authoring.translation_checks import Finding
from triglot.authoring.validate.text_rules import closer_text_findings
from triglot.support.errors import TriglotError
from triglot.support.files import already_read
from triglot.support.tables import read_table, write_table
from triglot.text.locales import is_right_to_left

_STALE = "The source has changed since this was translated."


def export_sheet(
    root: Path, language: str, file: Path, *, all_items: bool = False, overwrite: bool = False
) -> int:
    """Writes the pack, the probes and the items, a row for each text. Returns how many items."""
    target = Target(root, language)
    items = target.items(all_items)
    rows: list[dict[str, str]] = []
    for slot in () if target.has_source_pack else target.slots:
        entry = slot_entry(target, slot)
        findings = target.slot_findings(slot, entry.value) if entry.value else []
        notes = [_STALE] if target.slot_state(slot) == "stale" else []
        rows += _rows(target, [entry], findings, notes)
    rows += _probe_rows(target)
    for item in items:
        findings, notes = [], []
        if text := item.texts.get(target.language):
            findings = target.findings(item, fields_of(text))
            notes = [note for note in text.draft if not rules_in([note])]
            notes += [_STALE] if text.source_hash != item.source.hash_as_source else []
            if not findings and text.origin == "machine-translated":
                found = closer_text_findings(target.seeds, item, text, target.pack)
                notes += [f"Perhaps: {finding.field} {finding.message}" for finding in found]
        rows += _rows(target, item_entries(target, item), findings, notes)
    if not overwrite and _may_hold_work(file, rows):
        raise TriglotError(
            f"{file} exists and may hold a reviewer's work; choose another name, or pass --force"
        )
    languages = {"source": target.source_pack.language, "translation": target.language}
    write_table(
        file,
        COLUMNS,
        rows,
        right_to_left=[column for column, tag in languages.items() if is_right_to_left(tag)],
        wrapped=["source", "translation", "findings", "about"],
        is_own=already_read,
    )
    return len(items)


def _probe_rows(target: Target) -> Iterator[dict[str, str]]:
    """A failure stands on the row of its reply, with the lists that would fix it."""
    probes = target.probes
    failures = probes.failures(target.pack) if target.pack.data else []
    for entry in probe_entries(target):
        text = probes.rows[entry.field]
        notes = [how_to_fix(f) for f in failures if f.text and f.probe.text == text]
        if failures and not entry.value:
            notes = ["Not translated yet, and the language is not ready without it."]
        yield from _rows(target, [entry], [], notes)


def _may_hold_work(file: Path, new_rows: Sequence[dict[str, str]]) -> bool:
    """False for a sheet that is as an export wrote it."""
    if not file.is_file() or not file.stat().st_size:
        return False
    try:
        rows = [row for _, row in read_table(file, ["item", "field", "translation", "version"])]
    except TriglotError:
        return True
    overrules = {(row["item"], row["field"]): row["overrule"] for row in new_rows}

    def is_untouched(row: dict[str, Any]) -> bool:
        has_own_cells = row.get("read") or any(row[name] for name in row.keys() - COLUMNS)
        is_same_text = str(row["version"]).endswith("/" + cell_hash(str(row["translation"])))
        is_same_overrule = row.get("overrule") in ("", overrules.get((row["item"], row["field"])))
        return is_same_text and is_same_overrule and not has_own_cells

    return not all(map(is_untouched, rows)) or _is_annotated(file)


def _is_annotated(file: Path) -> bool:
    """Whether someone added a worksheet, a comment or a colour."""
    if file.suffix.lower() != ".xlsx":
        return False
    from openpyxl import load_workbook

    sheet, *others = load_workbook(file).worksheets
    return bool(others) or any(cell.comment or cell.fill.fill_type for row in sheet for cell in row)


def _rows(
    target: Target, entries: Sequence[Entry], findings: Sequence[Finding], notes: list[str]
) -> Iterator[dict[str, str]]:
    for entry in entries:
        here = [finding for finding in findings if field_of(finding, entries) == entry.field]
        lines = [f"{finding.message} [{finding.rule}]" for finding in here]
        yield {
            "item": entry.item,
            "field": entry.field,
            "source": write_cell(entry.source, entry.shape),
            "translation": entry.cell,
            "findings": "\n".join(notes + lines if entry is entries[0] else lines),
            "overrule": "; ".join(sorted({f.rule for f in here}.intersection(entry.accepted))),
            "about": entry.about,
            "version": entry.version(target.language),
        }
