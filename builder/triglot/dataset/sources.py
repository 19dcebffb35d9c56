"""A SOURCE, which is a built folder or `repo_id[@version]`, as checked local files."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING

from triglot.dataset.hub import Version, cannot_connect, download
from triglot.dataset.manifest import MANIFEST, Manifest, read_manifest
from triglot.support.errors import TriglotError, suggest
from triglot.support.hub_names import REPO_ID, announce, hub_name

if TYPE_CHECKING:
    import pyarrow as pa

Filters = Mapping[str, object]


@dataclass(frozen=True)
class Source:
    name: str  # as the user gave it
    manifest: Manifest
    folder: Path  # for the Hub, the cache's folder of one commit
    repo_id: str | None = None
    offline: bool = False

    @property
    def commit(self) -> str:
        """Of a release. `hf_hub_download` documents that it names the cache's folder."""
        return self.folder.name

    def file(self, name: str) -> Path:
        """The local path of a file that the manifest lists, fetched if need be, and checked."""
        if self.repo_id is None:
            return self.manifest.checked_file(self.folder, name)
        if not (self.folder / name).is_file():
            download(self.name, self.repo_id, self.commit, name, self.offline)
        try:
            return self.manifest.checked_file(self.folder, name)
        except TriglotError as error:
            raise TriglotError(f"{error}, after `hf cache rm dataset/{self.repo_id}`") from None

    def config_files(self, config: str) -> list[Path]:
        return [self.file(name) for name in self.manifest.config(config).files]

    def configs(self, pattern: str) -> list[str]:
        """The configs that match a name or a pattern such as `arabic_*`; at least one."""
        known = self.manifest.configs
        if matches := [name for name in known if fnmatchcase(name, pattern.lower())]:
            return matches
        raise TriglotError(f"{self.name} has no config {pattern!r}; {suggest(pattern, known)}")

    def prompt_configs(self, pattern: str | None) -> list[str]:
        """As `configs`, or else the default one, for a command that needs prompts."""
        names = self.configs(pattern) if pattern else list(self.manifest.configs)[:1]
        for name in names:
            if not self.manifest.config(name).kind.has_prompts:
                raise TriglotError(f"config {name} holds texts, not prompts; choose another")
        return names

    def batches(
        self, config: str, columns: Sequence[str] | None = None, filters: Filters | None = None
    ) -> "Iterator[pa.Table]":
        """The same rows as `rows`, a Parquet row group at a time."""
        from triglot.dataset.selection import select

        return select(self.config_files(config), columns, filters or {}, f"config {config!r}")

    def rows(
        self, config: str, columns: Sequence[str] | None = None, filters: Filters | None = None
    ) -> "pa.Table":
        """A config's rows, in order. A filter gives a column one value, or several to allow."""
        import pyarrow as pa

        return pa.concat_tables(self.batches(config, columns, filters))


def open_source(source: str | os.PathLike[str], revision: str | None = None) -> Source:
    """`revision` is a version, such as 1.0.0 or v1.0.0, or else a branch or commit on the Hub."""
    name = os.fspath(source)
    revision = None if revision is None else str(revision)
    folder = Path(name).expanduser()
    if folder.is_dir():
        opened = Source(name, read_manifest(folder), folder.absolute())
    else:
        may_be_on_hub = isinstance(source, str) and not folder.exists()
        repo_id, at, suffix = (hub_name(name) if may_be_on_hub else "").partition("@")
        if not REPO_ID.fullmatch(repo_id):
            raise TriglotError(
                f"{name} is not a folder; give one that `triglot build` wrote, "
                "or a dataset on the Hub as owner/name or owner/name@1.0.0"
            )
        if at and revision is not None and _on_hub(suffix) != _on_hub(revision):
            raise TriglotError(f"{name} and revision {revision!r} disagree; give only one")
        revision = suffix if at else revision
        announce(repo_id)
        opened = open_on_hub(repo_id, revision, offline=cannot_connect(repo_id))
    if revision is not None:
        _check_version(opened, revision)
    return opened


def open_on_hub(repo_id: str, revision: str | None, offline: bool = False) -> Source:
    name = repo_id if revision is None else f"{repo_id}@{revision}"
    if revision == "":
        raise TriglotError(f"{name} lacks its version; write it as in {repo_id}@1.0.0")
    # Every later file comes from the manifest's commit, so a release in between mixes nothing.
    folder = download(name, repo_id, _on_hub(revision or "main"), MANIFEST, offline).parent
    return Source(name, read_manifest(folder), folder, repo_id, offline)


def _on_hub(revision: str) -> str:
    version = Version.parse(revision)
    return version.tag if version else revision


def _check_version(source: Source, revision: str) -> None:
    wanted, found = Version.parse(revision), source.manifest.version
    is_branch_or_commit = wanted is None and source.repo_id is not None
    if not is_branch_or_commit and wanted != Version.of(source.manifest):
        raise TriglotError(
            f"{source.name} holds version {found}, not {revision}; "
            "ask for that version, or use a source that holds the other"
        )
