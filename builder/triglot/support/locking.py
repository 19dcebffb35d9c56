"""One process at a time, by a lock that a kill releases."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock


@contextmanager
def locked(file: Path, wait: bool = True) -> Iterator[None]:
    """Without `wait`, raises filelock's Timeout if another process holds the lock."""
    with FileLock(file, blocking=wait):
        try:
            yield
        finally:
            with suppress(PermissionError):  # on Windows, FileLock removes it itself
                file.unlink(missing_ok=True)
