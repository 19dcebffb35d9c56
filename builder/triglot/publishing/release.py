"""Publishing: one commit, then its tag. Each step can be cut off and run again."""

from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import get_token
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import httpx  # type: ignore[attr-defined]
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from triglot.building.write.verifying import verify
from triglot.dataset.hub import LOG_IN, REPO_ID, Version, explained
from triglot.dataset.manifest import CARD, MANIFEST, REPO_ID_PLACEHOLDER, Manifest
from triglot.dataset.sources import Source, open_source
from triglot.publishing.plan import Plan, first_release, make_plan
from triglot.publishing.repository import Files, Repository
from triglot.support import parallel
from triglot.support.errors import TriglotError

ATTEMPTS = 3


@dataclass(frozen=True)
class Outcome:
    version: Version
    plan: Plan
    private: bool


def publish(folder: Path, repo_id: str, *, public: bool = False, dry_run: bool = False) -> Outcome:
    if not REPO_ID.fullmatch(repo_id):
        raise TriglotError(
            f"{repo_id!r} is no repository id; write it as owner/name, "
            "without a version, which comes from dataset.yaml"
        )
    built = open_source(folder)
    _check_licences(built.manifest)
    if not dry_run and not get_token():
        raise TriglotError(f"publishing needs a Hugging Face token that may write; {LOG_IN}")
    verify(folder)
    files = _files(built, repo_id)
    # Every attempt starts from what the Hub holds, since a request that failed may have landed.
    retrying = Retrying(
        retry=retry_if_exception(lambda error: _pause(error) is not None),
        wait=_wait,
        stop=stop_after_attempt(ATTEMPTS),
        reraise=True,
    )
    with explained(repo_id):
        return retrying(_attempt, built, files, Repository(repo_id), public, dry_run)


def _check_licences(manifest: Manifest) -> None:
    configs = manifest.configs.items()
    if names := [name for name, entry in configs if entry.kind.is_corpus and not entry.license]:
        raise TriglotError(
            f"{', '.join(names)}: other people's text, built without a licence; if its terms "
            "allow you to publish it, run `triglot corpus` again with --license ID"
        )


def _attempt(
    built: Source, files: Files, repository: Repository, public: bool, dry_run: bool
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
    plan = make_plan(built, repository, head)
    if plan.untagged and not dry_run:
        repository.tag(head.commit, plan.untagged.manifest)
    if plan.is_new and not dry_run:
        message = f"Release {version.tag}\n\n{plan.summary}"
        commit = repository.commit(head.commit, files, plan.dropped, message)
        repository.tag(commit, built.manifest)
    return Outcome(version, plan, head.private)


def _files(built: Source, repo_id: str) -> Files:
    try:
        # With a BOM before it, `datasets` would miss the header that lists the configs.
        card = (built.folder / CARD).read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise TriglotError(f"{built.folder / CARD} is not UTF-8; save it as UTF-8") from None
    return {
        CARD: card.replace(REPO_ID_PLACEHOLDER, repo_id).encode(),
        **{name: built.folder / name for name in (MANIFEST, *built.manifest.files)},
    }


def _pause(error: BaseException | None) -> float | None:
    """The seconds that the Hub asks us to wait, or None if another attempt is of no use."""
    if isinstance(error, HfHubHTTPError):
        meaning = parallel.http_error(error.response.status_code, error.response.headers, "", "")
        return meaning.retry_after if isinstance(meaning, parallel.TransientError) else None
    return 0 if isinstance(error, httpx.NetworkError | httpx.RemoteProtocolError) else None


def _wait(state: RetryCallState) -> float:
    asked = _pause(state.outcome.exception() if state.outcome else None)
    return asked or parallel.FIRST_WAIT_SECONDS * state.attempt_number
