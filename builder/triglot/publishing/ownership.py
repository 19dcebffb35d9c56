"""A release replaces only what an earlier release of the same dataset wrote."""

from triglot.dataset.manifest import CARD, MANIFEST
from triglot.dataset.sources import Source
from triglot.publishing.difference import Difference
from triglot.publishing.repository import Head, Repository
from triglot.support.errors import TriglotError
from triglot.support.resources import CARD_TEMPLATE

_NO_DATASET = {".gitattributes", ".gitignore", "LICENSE", "LICENSE.md", "LICENSE.txt", CARD}
_OTHER_REPO = "publish to a new or empty repository"


def check_is_empty(repository: Repository, head: Head) -> None:
    """The Hub's form for a new repository leaves a card that holds the licence alone."""
    foreign = sorted(head.files - _NO_DATASET)
    card = _card_lines(repository, head.commit) if CARD in head.files else []
    if any(line != "---" and not line.startswith("license") for line in card):
        foreign.append(CARD)
    if foreign:
        raise TriglotError(
            f"{repository.id} holds another dataset: it has {foreign[0]}, and no {MANIFEST} of "
            f"Triglot's; {_OTHER_REPO}"
        )


def check_same_dataset(release: Source, built: Source, difference: Difference) -> None:
    theirs, ours = release.manifest, built.manifest
    if theirs.name != ours.name:
        raise TriglotError(
            f"{release.repo_id} holds another dataset, {theirs.name!r}, and this one is "
            f"{ours.name!r}; {_OTHER_REPO}, or restore `name` in dataset.yaml"
        )
    changes = [pair for items in difference.configs.values() for pair in items.items()]
    gone = sum(change.removed for _, change in changes)
    every_row_goes = gone == sum(entry.rows for entry in theirs.configs.values())
    old_items = {item for item, change in changes if change.removed}
    new_items = {item for item, change in changes if change.added}
    if every_row_goes and old_items.isdisjoint(new_items):
        raise TriglotError(
            f"{release.repo_id} holds another dataset, which shares no item with this one; "
            + _OTHER_REPO
        )


def check_card_edits_are_kept(
    repository: Repository, head: Head, release: Source, new_card: str
) -> None:
    """Lines that someone added on the Hub since the release must be in the new card too."""
    if CARD not in head.files or head.commit == release.commit:
        return
    known = {*_card_lines(repository, release.commit), *map(str.strip, new_card.splitlines())}
    if lost := [line for line in _card_lines(repository, head.commit) if line not in known]:
        raise TriglotError(
            f"the {CARD} of {repository.id} was edited on the Hub, and this release would drop "
            f"{len(lost)} line(s), such as {lost[0]!r:.80}; add them to {CARD_TEMPLATE.name} and "
            f"build again, add them to the built {CARD}, or undo the edit on the Hub"
        )


def _card_lines(repository: Repository, commit: str) -> list[str]:
    text = repository.file(commit, CARD).read_text("utf-8-sig", errors="replace")
    return [line.strip() for line in text.splitlines() if line.strip()]
