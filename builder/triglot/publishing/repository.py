"""A dataset repository on the Hub: the few calls that a release needs."""

from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any

from huggingface_hub import (
    CommitOperationAdd,
    CommitOperationDelete,
    DatasetInfo,
    HfApi,
    get_session,
    set_client_factory,
)
from huggingface_hub.errors import HfHubHTTPError, RepositoryNotFoundError
from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

from triglot.dataset.hub import Version, download
from triglot.dataset.manifest import Manifest
from triglot.dataset.sources import Source, open_on_hub
from triglot.support.errors import TriglotError
from triglot.support.parallel import ServiceError, http_error, retried

Files = dict[str, Path | bytes]  # by their path in the repository
TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Head:
    commit: str
    files: set[str]
    private: bool
    versions: set[Version]  # those that have a tag


class _PatientClient(httpx.Client):
    """Waits out a rate limit at the request that met it, as starting again would meet it again."""

    def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        send = partial(super().send, request, **options)

        def unless_limited() -> httpx.Response:
            response = send()
            if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
                response.close()
                raise http_error(response.status_code, response.headers, "", "")
            return response

        # The library repeats the upload of a file itself, since only it can rewind the file.
        if not isinstance(request.stream, httpx.ByteStream):
            return send()
        try:
            return retried(unless_limited, unit="request")
        except ServiceError as error:
            raise TriglotError(f"{request.url.host}: {error}; try again later") from None


class Repository:
    def __init__(self, repo_id: str) -> None:
        self.id = repo_id
        self.api = HfApi()
        # The library's own client would wait for ever on a stalled request.
        hooks = get_session().event_hooks
        set_client_factory(
            lambda: _PatientClient(
                event_hooks=hooks, follow_redirects=True, timeout=TIMEOUT_SECONDS
            )
        )

    def head(self) -> Head | None:
        """None if there is no such repository. Tags are read last, so they are never behind."""
        try:
            info = self._info("main")
        except RepositoryNotFoundError:
            return None
        tags = {tag.name for tag in self.api.list_repo_refs(self.id, repo_type="dataset").tags}
        versions = {found for found in map(Version.parse, tags) if found and found.tag in tags}
        files = {file.rfilename for file in info.siblings or ()}
        return Head(str(info.sha), files, bool(info.private), versions)

    def release(self, version: Version) -> Source:
        # By the commit's id, since a download by tag turns to the cache when the Hub fails.
        return self.at(str(self._info(version.tag).sha))

    def at(self, commit: str) -> Source:
        return open_on_hub(self.id, commit)

    def file(self, commit: str, name: str) -> Path:
        return download(self.id, self.id, commit, name, offline=False)

    def create(self, public: bool) -> None:
        self.api.create_repo(self.id, repo_type="dataset", private=not public, exist_ok=True)

    def commit(self, parent: str, files: Files, dropped: list[str], message: str) -> str:
        """Changes everything or nothing, and only if `parent` is still the head."""
        title, _, description = message.partition("\n\n")
        additions = [CommitOperationAdd(path, content) for path, content in files.items()]
        try:
            return self.api.create_commit(
                self.id,
                [*additions, *map(CommitOperationDelete, dropped)],
                commit_message=title,
                commit_description=description,
                repo_type="dataset",
                parent_commit=parent,
            ).oid
        except HfHubHTTPError as error:
            if error.response.status_code in (409, 412):
                raise self._overtaken() from error
            raise
        except (ValueError, RuntimeError) as error:  # a card that the Hub rejects, a failed upload
            raise TriglotError(
                f"{self.id}: nothing was published: {error}; fix that or try again"
            ) from error

    def tag(self, commit: str, manifest: Manifest) -> None:
        # A commit that changes nothing is skipped and gives the head, whoever made that.
        if self.at(commit).manifest != manifest:
            raise self._overtaken()
        version = Version.of(manifest)
        try:
            self.api.create_tag(self.id, tag=version.tag, revision=commit, repo_type="dataset")
        except HfHubHTTPError as error:
            if error.response.status_code != 409:
                raise
            if self.release(version).manifest != manifest:
                raise TriglotError(
                    f"{self.id}: someone else gave the tag {version.tag} to other content; "
                    "raise the version in dataset.yaml, then build and publish again"
                ) from error

    def _info(self, revision: str) -> DatasetInfo:
        return self.api.dataset_info(self.id, revision=revision, timeout=TIMEOUT_SECONDS)

    def _overtaken(self) -> TriglotError:
        return TriglotError(
            f"another publisher changed {self.id} meanwhile, so nothing was published; "
            "run this again to compare with what is there now"
        )
