"""Names on the Hugging Face Hub, and its failures in words that name the cure."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

from triglot.errors import TriglotError
from triglot.manifest import Manifest

REPO_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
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


@contextmanager
def explained(name: str) -> Iterator[None]:
    """Turns a failed call to the Hub about the dataset `name` into a TriglotError."""
    from huggingface_hub import constants, errors
    from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

    try:
        yield
    except errors.HFValidationError as error:
        raise TriglotError(f"{name} is no name on the Hub: {error}") from None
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
            cure = "try again" if status == 429 or status >= 500 else "nothing was changed"
            reason = f"the Hub answered {status} {error.server_message or ''}".strip() + f"; {cure}"
        raise TriglotError(f"{name}: {reason}") from error
    except errors.LocalEntryNotFoundError as error:
        raise TriglotError(
            f"{name}: it is no folder here, the cache lacks it, and {constants.ENDPOINT} does not "
            "answer; check the name, the connection and HF_HUB_OFFLINE"
        ) from error
    except (httpx.HTTPError, errors.OfflineModeIsEnabled) as error:
        raise TriglotError(
            f"{name}: no answer from {constants.ENDPOINT} ({error}); "
            "check the connection and try again"
        ) from error
