"""Telling a name on the Hugging Face Hub from a path that is missing."""

import re
import sys
from pathlib import Path

from triglot.support.errors import TriglotError

REPO_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
HUB_PREFIX = "hf://"
_BUILD_FOLDER = "build"


def hub_name(name: str) -> str:
    """What to ask the Hub for, given a name that is not a file or folder here.

    Anyone could publish a `build/dataset`, so what reads as a path is refused.
    """
    if name.startswith(HUB_PREFIX):
        return name.removeprefix(HUB_PREFIX)
    top = next(iter(Path(name).parts), "")
    if top.lower() == _BUILD_FOLDER:
        raise TriglotError(
            f"{name} does not exist; check the path, or make it first (`triglot build` makes "
            "build/dataset)"
        )
    if not re.match(r"\w", name):
        raise TriglotError(f"{name} does not exist; check the path")
    if Path(top).is_dir():
        raise TriglotError(
            f"{name} does not exist in the folder {top}; check the path, or write "
            f"{HUB_PREFIX}{name} if you mean the Hugging Face Hub"
        )
    return name


def announce(name: str) -> None:
    print(f"Downloading {name} from the Hugging Face Hub, unless it is cached.", file=sys.stderr)
