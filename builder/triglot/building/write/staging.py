"""Replacing a dataset folder so that a failure or a kill leaves the earlier one whole."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from triglot.dataset.manifest import CARD, MANIFEST, read_manifest
from triglot.support.errors import TriglotError
from triglot.support.locking import locked

Command = Literal["build", "corpus"]


@contextmanager
def replacing_folder(out: Path, command: Command) -> Iterator[Path]:
    """Yields an empty folder, which takes the place of `out` if the block succeeds."""
    target = out.resolve()
    if Path.cwd().is_relative_to(target) or target.is_mount():
        raise TriglotError(
            f"{out} would be replaced as a whole, which the working folder or a mount point "
            f"cannot be; pass a folder inside it, such as --out {out / 'dataset'}"
        )
    new, old, lock = (
        target.with_name(f".{target.name}.triglot-{n}") for n in ("new", "old", "lock")
    )
    target.parent.mkdir(parents=True, exist_ok=True)
    with locked(lock):
        _tidy(target, new, old)
        _refuse_foreign(out, command)
        new.mkdir()
        try:
            yield new
            _refuse_foreign(out, command)  # a file may have been saved there meanwhile
            if target.exists():
                target.rename(old)
            new.rename(target)
        finally:
            _tidy(target, new, old)


def _tidy(target: Path, new: Path, old: Path) -> None:
    """Also mends what a killed run left, even between its two renames."""
    if old.exists() and new.exists() and not target.exists():
        old.rename(target)
    for leftover in (new, old):
        if leftover.exists():
            shutil.rmtree(leftover)


def _refuse_foreign(out: Path, command: Command) -> None:
    cure = "pass another --out, or move it away"
    if not out.exists():
        return
    if not out.is_dir():
        raise TriglotError(f"{out} is a file; {cure}")
    own: set[Path] = set()
    if (out / MANIFEST).exists():
        try:
            manifest = read_manifest(out)
        except TriglotError:
            raise TriglotError(
                f"{out} holds a {MANIFEST} that this Triglot cannot read; {cure}"
            ) from None
        if any(c.kind.is_corpus != (command == "corpus") for c in manifest.configs.values()):
            raise TriglotError(
                f"{out} holds a dataset that `triglot {command}` did not write; {cure}"
            )
        files = [Path(name) for name in (*manifest.files, MANIFEST, CARD)]
        own = {out / path for file in files for path in (file, *file.parents)}
    if foreign := next((path for path in out.rglob("*") if path not in own), None):
        raise TriglotError(
            f"{out} holds {foreign}, which `triglot {command}` did not write; {cure}"
        )
