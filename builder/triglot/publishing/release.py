"""Publishing: one commit, then its tag. Each step can be cut off and run again."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import get_token
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

from triglot.building.write.verifying import card_header, verify
from triglot.dataset.hub import LOG_IN, Version, explained
from triglot.dataset.manifest import CARD, MANIFEST, REPO_ID_PLACEHOLDER
from triglot.dataset.sources import Source, open_source
from triglot.publishing.licences import check_licences
from triglot.publishing.plan import Plan, first_release, make_plan
from triglot.publishing.repository import Files, Repository
from triglot.support.errors import TriglotError
from triglot.support.hub_names import REPO_ID
from triglot.support.parallel import TransientError, retried


@dataclass(frozen=True)
class Outcome:
    version: Version
    plan: Plan
    private: bool


def publish(folder: Path, repo_id: str, *, public: bool = False, dry_run: bool = False) -> Outcome:
    if not REPO_ID.fullmatch(repo_id):
        raise TriglotError(
            f"{repo_id!r} is not a repository id; write it as owner/name, "
            "without a version, which comes from dataset.yaml"
        )
    built = open_source(folder)
    if not dry_run and not get_token():
        raise TriglotError(f"publishing needs a Hugging Face token that may write; {LOG_IN}")
    verify(folder)
    check_licences(built.manifest, card_header(folder / CARD))
    card = _card(built, repo_id)
    repository = Repository(repo_id)

    def attempt() -> Outcome:
        """Starts from what the Hub holds, since a request that failed may have landed."""
        with _passing_faults(), explained(repo_id):
            return _release(built, card, repository, public, dry_run)

    return retried(attempt, unit="release")


def _release(
    built: Source, card: str, repository: Repository, public: bool, dry_run: bool
) -> Outcome:
    version = Version.of(built.manifest)
    head = repository.head()
    if head is None:
        if dry_run:
            return Outcome(version, first_release(built), private=not public)
        repository.create(public)
        head = repository.head()
    if head is None:
        raise TriglotError(f"this token cannot see {repository.id}; {LOG_IN}, with access to it")
    plan = make_plan(built, card, repository, head)
    if plan.untagged and not dry_run:
        repository.tag(head.commit, plan.untagged.manifest)
    if plan.is_new and not dry_run:
        message = f"Release {version.tag}\n\n{plan.summary}"
        files: Files = {name: built.folder / name for name in (MANIFEST, *built.manifest.files)}
        files[CARD] = card.encode()
        commit = repository.commit(head.commit, files, plan.dropped, message)
        repository.tag(commit, built.manifest)
    return Outcome(version, plan, head.private)


def _card(built: Source, repo_id: str) -> str:
    try:
        # With a BOM before it, `datasets` would miss the header that lists the configs.
        card = (built.folder / CARD).read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise TriglotError(f"{built.folder / CARD} is not UTF-8; save it as UTF-8") from None
    return card.replace(REPO_ID_PLACEHOLDER, repo_id)


@contextmanager
def _passing_faults() -> Iterator[None]:
    """Marks the failures that another attempt may not meet."""
    try:
        yield
    except TriglotError as error:
        cause = error.__cause__
        is_server_fault = isinstance(cause, HfHubHTTPError) and cause.response.status_code >= 500
        if is_server_fault or isinstance(cause, httpx.NetworkError | httpx.RemoteProtocolError):
            raise TransientError(str(error)) from cause
        raise
