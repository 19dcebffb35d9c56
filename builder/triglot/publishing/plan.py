"""What publishing a folder would do to a repository, or why it must not."""

from dataclasses import dataclass, field

from triglot.dataset.hub import Version
from triglot.dataset.manifest import MANIFEST
from triglot.dataset.sources import Source
from triglot.publishing.difference import Difference, compare
from triglot.publishing.ownership import (
    check_card_edits_are_kept,
    check_is_empty,
    check_same_dataset,
)
from triglot.publishing.repository import Head, Repository
from triglot.support.errors import TriglotError

ITEMS_SHOWN = 20


@dataclass(frozen=True)
class Plan:
    summary: str
    is_new: bool  # False if the Hub has this version's commit already
    untagged: Source | None = None  # a release at the head that was cut off before its tag
    dropped: list[str] = field(default_factory=list)


def first_release(built: Source) -> Plan:
    configs = built.manifest.configs.items()
    lines = [f"{name}: {entry.rows:,} rows added" for name, entry in configs]
    return Plan("\n".join([*lines, "This is the first release."]), is_new=True)


def make_plan(built: Source, card: str, repository: Repository, head: Head) -> Plan:
    version = Version.of(built.manifest)
    if MANIFEST not in head.files:
        check_is_empty(repository, head)
    if version in head.versions:
        return Plan(_unchanged(repository.release(version), built), is_new=False)
    releases = [repository.release(max(head.versions))] if head.versions else []
    untagged = None
    if MANIFEST in head.files:
        releases.append(at_head := repository.at(head.commit))
        # Its commit has claimed the version: others may have loaded those rows already.
        if all(Version.of(at_head.manifest) > tagged for tagged in head.versions):
            untagged = _whole(at_head)
    if untagged and Version.of(untagged.manifest) == version:
        return Plan(_unchanged(untagged, built), is_new=False, untagged=untagged)
    ours = {file for release in releases for file in release.manifest.files}
    if taken := sorted(head.files.intersection(built.manifest.files) - ours):
        raise TriglotError(
            f"{repository.id} has {taken[0]}, which no release of Triglot's wrote; "
            "move that file, or publish to another repository"
        )
    if not releases:
        return first_release(built)
    newest = untagged or releases[0]
    summary = _step_from(newest, built).summary(ITEMS_SHOWN)
    check_card_edits_are_kept(repository, head, newest, card)
    dropped = sorted(head.files & (ours - built.manifest.files.keys()))
    return Plan(summary, is_new=True, untagged=untagged, dropped=dropped)


def _whole(release: Source) -> Source:
    for file in release.manifest.files:
        release.file(file)
    return release


def _compare(release: Source, built: Source) -> Difference:
    difference = compare(release, built)
    check_same_dataset(release, built, difference)
    return difference


def _unchanged(release: Source, built: Source) -> str:
    if difference := _compare(release, built):
        raise _refusal(
            f"{release.repo_id} has version {built.manifest.version} already, with other content, "
            "and a version never changes",
            difference,
        )
    return "The rows are the same."


def _step_from(newest: Source, built: Source) -> Difference:
    difference = _compare(newest, built)
    version, newest_version = Version.of(built.manifest), Version.of(newest.manifest)
    if version < newest_version:
        raise TriglotError(
            f"version {version} is lower than {newest_version}, the newest of {newest.repo_id}; "
            "raise the version in dataset.yaml, then build again"
        )
    if version < difference.least_version:
        raise _refusal(f"{newest_version} to {version} is too small a step", difference)
    return difference


def _refusal(reason: str, difference: Difference) -> TriglotError:
    return TriglotError(
        f"{reason}; raise the version in dataset.yaml, then build again\n"
        + difference.summary(ITEMS_SHOWN)
    )
