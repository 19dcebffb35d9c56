"""Names and files on the Hugging Face Hub, and its failures in words that name the fix."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Self

from triglot.dataset.manifest import MANIFEST, Manifest
from triglot.support.errors import TriglotError

LOG_IN = "run `hf auth login` or set HF_TOKEN"


class Version(NamedTuple):
    major: int
    minor: int
    patch: int

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """Reads 1.2.3 or v1.2.3. Any other revision gives None."""
        match = re.fullmatch(r"[vV]?([0-9]{1,18})\.([0-9]{1,18})\.([0-9]{1,18})", text)
        return cls(*map(int, match.groups())) if match else None

    @classmethod
    def of(cls, manifest: Manifest) -> Self:
        return cls(*map(int, manifest.version.split(".")))

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}.{self.patch}"

    @property
    def tag(self) -> str:
        return f"v{self}"


def download(name: str, repo_id: str, revision: str, file: str, offline: bool) -> Path:
    """A file's path in the cache. With the Hub out of reach, the cache must have this revision."""
    from huggingface_hub import hf_hub_download

    with explained(name):
        return Path(
            hf_hub_download(
                repo_id, file, repo_type="dataset", revision=revision, local_files_only=offline
            )
        )


def cannot_connect(repo_id: str) -> bool:
    """With no network, a download would log its retries for half a minute before it fails."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

    with suppress(httpx.HTTPError, OSError, ValueError):  # the download meets these again
        try:
            get_hf_file_metadata(hf_hub_url(repo_id, MANIFEST, repo_type="dataset"))
        except (httpx.ConnectError, httpx.ConnectTimeout):
            return True
    return False


@contextmanager
def explained(name: str) -> Iterator[None]:
    """Turns a failed call to the Hub about the dataset `name` into a TriglotError."""
    from huggingface_hub import constants, errors
    from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

    try:
        yield
    except errors.HFValidationError as error:
        raise TriglotError(f"{name} is not a name on the Hub: {error}") from None
    except errors.HfHubHTTPError as error:
        status = error.response.status_code
        if isinstance(error, errors.RevisionNotFoundError):
            reason = "there is no such version; the dataset's page on the Hub lists its tags"
        elif isinstance(error, errors.RemoteEntryNotFoundError):
            file = error.response.url.path.rpartition("/")[2]
            reason = f"it lacks {file}; only what `triglot publish` wrote can be read"
        elif isinstance(error, errors.GatedRepoError):
            reason = f"the dataset is gated; ask for access on its page, then {LOG_IN}"
        elif isinstance(error, errors.RepositoryNotFoundError):
            reason = (
                "there is no such folder here, and no such dataset on the Hub; "
                f"check the name or, if it is private, {LOG_IN}"
            )
        elif status in (401, 403):
            reason = f"the Hub refused the token ({status}); {LOG_IN}, with access to this dataset"
        else:
            may_pass = status == 429 or status >= 500
            fix = "try again" if may_pass else "nothing was changed"
            reason = f"the Hub answered {status} {error.server_message or ''}".strip() + f"; {fix}"
        raise TriglotError(f"{name}: {reason}") from error
    except errors.LocalEntryNotFoundError as error:
        no_folder = "" if "@" in name else "there is no such folder here, "
        raise TriglotError(
            f"{name}: {no_folder}the cache lacks it, and the download from {constants.ENDPOINT} "
            "failed; check the connection and HF_HUB_OFFLINE, and try again"
        ) from error
    except (httpx.HTTPError, errors.OfflineModeIsEnabled) as error:
        raise TriglotError(
            f"{name}: no answer from {constants.ENDPOINT} ({error}); "
            "check the connection and try again"
        ) from error
