"""What differs between two builds or versions, and which version number that calls for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from triglot.dataset.hub import Version
from triglot.dataset.manifest import Manifest
from triglot.dataset.sources import Source

if TYPE_CHECKING:
    from triglot.publishing.changed_rows import Change

Step = Literal["major", "minor", "patch"]
DEFINING_COLUMNS = {"prompt", "messages", "gold"}


@dataclass(frozen=True)
class Difference:
    old_version: Version
    configs: "dict[str, dict[str, Change]]"  # config, then item; only those that differ
    others: list[str]  # what differs besides rows: the scoring rules, a licence
    added_columns: dict[str, list[str]]  # by config, as are the removed ones
    removed_columns: dict[str, list[str]]

    def __bool__(self) -> bool:
        return bool(self.configs or self.others or self.added_columns or self.removed_columns)

    @property
    def step(self) -> Step:
        changes = [change for items in self.configs.values() for change in items.values()]
        changed_columns = {column for change in changes for column in change.columns}
        has_lost = self.removed_columns or any(change.removed for change in changes)
        if has_lost or changed_columns & DEFINING_COLUMNS:
            return "major"
        has_gained = self.added_columns or any(change.added for change in changes)
        return "minor" if has_gained else "patch"

    @property
    def least_version(self) -> Version:
        major, minor, patch = self.old_version
        return {
            "major": Version(major + 1, 0, 0),
            "minor": Version(major, minor + 1, 0),
            "patch": Version(major, minor, patch + 1),
        }[self.step]

    def summary(self, most_items: int | None = None) -> str:
        return "\n".join(self._lines(most_items))

    def _lines(self, most_items: int | None) -> Iterator[str]:
        for config, items in self.configs.items():
            yield f"{config}: {_totals(items.values())}"
            yield from (f"  {item}: {items[item]}" for item in islice(items, most_items))
            if most_items and len(items) > most_items:
                yield f"  and {len(items) - most_items:,} more item(s)"
        if not self.configs:
            yield "The rows are the same."
        for what, by_config in {
            "added": self.added_columns,
            "removed": self.removed_columns,
        }.items():
            for config, columns in by_config.items():
                yield f"{config}: column(s) {what}: {', '.join(columns)}"
        yield from (f"Changed: {other}" for other in self.others)
        yield f"Step: {self.step} ({self.old_version} to at least {self.least_version})"


def compare(old: Source, new: Source) -> Difference:
    configs, added_columns, removed_columns = {}, {}, {}
    for name in {**new.manifest.configs, **old.manifest.configs}:
        if _rows_hash(old.manifest, name) != _rows_hash(new.manifest, name):
            from triglot.publishing.changed_rows import column_names, compare_rows

            files = _files(old, name), _files(new, name)
            if changes := compare_rows(*files):
                configs[name] = changes
            if all(files):
                had, has = map(column_names, files)
                if added := [column for column in has if column not in had]:
                    added_columns[name] = added
                if removed := [column for column in had if column not in has]:
                    removed_columns[name] = removed
    before, after = _besides_rows(old.manifest), _besides_rows(new.manifest)
    others = [name for name in after if name in before and before[name] != after[name]]
    return Difference(Version.of(old.manifest), configs, others, added_columns, removed_columns)


def _totals(changes: "Iterable[Change]") -> str:
    counts = ((change.added, change.removed, change.changed) for change in changes)
    added, removed, changed = map(sum, zip(*counts, strict=True))
    return f"{added:,} rows added, {removed:,} removed, {changed:,} changed"


def _rows_hash(manifest: Manifest, config: str) -> str | None:
    return manifest.configs[config].rows_hash if config in manifest.configs else None


def _files(source: Source, config: str) -> list[Path]:
    return source.config_files(config) if config in source.manifest.configs else []


def _besides_rows(manifest: Manifest) -> dict[str, str]:
    configs = manifest.configs
    data = {file for entry in configs.values() for file in entry.files}
    return {
        **{file: checksum for file, checksum in manifest.files.items() if file not in data},
        "the licence": manifest.license,
        **{f"the licence of {name}": entry.license for name, entry in configs.items()},
    }
