"""The one rule for outputs: Triglot replaces only what it wrote.

An output is made beside its place and then renamed, so it appears whole or not at all. A link is
written through. What a killed process left is removed when the same output is written again.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from triglot.support.errors import TriglotError
from triglot.support.locking import locked

IsOwn = Callable[[Path], bool]  # whether an existing file is this command's earlier output
OwnFiles = Callable[[Path], Collection[Path]]  # the same, for all the files of a folder

RECORD = ".triglot-files.json"  # the checksums of Triglot's files, in a folder that users share
_FILE_MANAGER_LITTER = {".DS_Store", "Thumbs.db"}
_SECONDS_TO_WRITE_AN_OUTPUT = 2


def never(_: Path) -> bool:
    return False


def already_read(_: Path) -> bool:
    """For a file that the command has read, and saves with its changes."""
    return True


def every_line_has(mark: bytes) -> IsOwn:
    def is_own(path: Path) -> bool:
        with path.open("rb") as lines:
            return all(mark in line or line.isspace() for line in lines)

    return is_own


def edited_after(file: Path, others: Collection[Path]) -> bool:
    """For outputs of version 0.1.0, where only a file's time can show that someone edited it."""
    written = max(other.stat().st_mtime for other in others)
    return file.stat().st_mtime > written + _SECONDS_TO_WRITE_AN_OUTPUT


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def check_replaceable(path: Path, is_own: IsOwn = never) -> None:
    """Lets a command refuse before its costly work. An empty file has nothing to lose."""
    if not path.exists():
        return
    if not path.is_file():
        raise TriglotError(f"{path} is not an ordinary file; name a file to write")
    if path.stat().st_size and not is_own(path):
        raise TriglotError(
            f"{path} holds something that this command did not write; "
            "name another file, or move it away"
        )


@contextmanager
def replacing(path: Path, is_own: IsOwn = never) -> Iterator[Path]:
    """Yields a path to write to, which takes the place of `path` if the block succeeds."""
    check_replaceable(path, is_own)
    before = _last_change(path)
    target = path.resolve()
    with _staging(target) as new:
        yield new
        if _last_change(path) != before:
            check_replaceable(path, is_own)
        if target.exists():
            shutil.copymode(target, new)
        new.replace(target)


@contextmanager
def replacing_folder(out: Path, own_files: OwnFiles) -> Iterator[Path]:
    """Yields an empty folder, which takes the place of `out` if the block succeeds.

    `out` is refused if it holds anything but its `own_files`.
    """
    target = out.resolve()
    if not _can_be_renamed(target):
        raise TriglotError(
            f"{out} would be replaced as a whole, which the working folder, a mount point or a "
            "folder in a read-only one cannot be; "
            f"pass a folder inside it, such as --out {out / 'dataset'}"
        )

    def check() -> None:
        _check_is_folder(out)
        if out.exists() and (foreign := _first_foreign(out, own_files(out))):
            raise _refusal(out, foreign)

    with _staging(target) as new:
        check()
        new.mkdir()
        yield new
        check()  # a file may have been saved there meanwhile
        _swap(target, new)


@contextmanager
def replacing_in_folder(out: Path, unrecorded_files: OwnFiles, last: str) -> Iterator[Path]:
    """Yields an empty folder, whose files take the place of those written to `out` before.

    A user's files stay, and one that is in the way is refused. `unrecorded_files` finds our own
    where there is no RECORD. The file named `last` is there only while all the others are.
    """
    _check_is_folder(out)
    target = out.resolve()
    # Where `out` cannot be renamed, the folder above it may be read-only, or on another disk.
    with _staging(target if _can_be_renamed(target) else target / "output") as new:
        new.mkdir()
        yield new
        written = _checksums(new, [path for path in new.rglob("*") if path.is_file()])
        earlier = _unchanged_files(out, unrecorded_files)
        for name in sorted(written.keys() - earlier.keys()):
            if obstacle := _obstacle(out, name):
                raise _refusal(out, obstacle)
        own = [out / name for name in (*earlier, RECORD)]
        if _can_be_renamed(target) and not _first_foreign(out, own):
            _save_record(new, written)
            _swap(target, new)
            return
        # A user's folder stays where it is. Old files go before new ones come, so none are mixed.
        _save_record(out, earlier, written)
        for name in sorted(earlier, key=lambda name: name != last):
            (out / name).resolve().unlink()
        for name in sorted(written, key=lambda name: name == last):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(new / name, (out / name).resolve())
        _save_record(out, written)


@contextmanager
def _staging(target: Path) -> Iterator[Path]:
    """Yields a free path beside the target, to one process at a time."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with locked(_beside(target, "lock")):
        _tidy(target)
        try:
            yield _beside(target, "new")
        finally:
            _tidy(target)


def _beside(target: Path, role: str) -> Path:
    return target.with_name(f".{target.name}.triglot-{role}")


def _swap(target: Path, new: Path) -> None:
    if target.exists():
        shutil.copymode(target, new)
        target.rename(_beside(target, "old"))
    new.rename(target)


def _tidy(target: Path) -> None:
    new, old = _beside(target, "new"), _beside(target, "old")
    stopped_in_mid_swap = old.exists() and new.exists() and not target.exists()
    if stopped_in_mid_swap:
        old.rename(target)
    for leftover in (new, old):
        if leftover.is_dir():
            shutil.rmtree(leftover)
        leftover.unlink(missing_ok=True)


def _last_change(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None


def _can_be_renamed(folder: Path) -> bool:
    is_in_read_only_folder = folder.exists() and not os.access(folder.parent, os.W_OK)
    return not (Path.cwd().is_relative_to(folder) or folder.is_mount() or is_in_read_only_folder)


def _check_is_folder(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise TriglotError(f"{out} is a file; pass another --out, or move it away")


def _first_foreign(folder: Path, own_files: Collection[Path]) -> Path | None:
    """Triglot makes no links, so a link is a user's."""
    own = {path for file in own_files for path in (file, *file.parents)}
    paths = (path for path in folder.rglob("*") if path.name not in _FILE_MANAGER_LITTER)
    return next((path for path in paths if path not in own or path.is_symlink()), None)


def _obstacle(folder: Path, name: str) -> Path | None:
    """What has the file's place, or the place of a folder that it needs."""
    if (folder / name).exists():
        return folder / name
    return next(filter(Path.is_file, (folder / parent for parent in Path(name).parents)), None)


def _refusal(out: Path, foreign: Path) -> TriglotError:
    return TriglotError(
        f"{out} holds {foreign}, which was edited or which this command did not write; "
        "pass another --out, or move it away"
    )


def _checksums(folder: Path, files: Collection[Path]) -> dict[str, str]:
    return {file.relative_to(folder).as_posix(): sha256(file) for file in files}


def _unchanged_files(folder: Path, unrecorded_files: OwnFiles) -> dict[str, str]:
    """The checksums of the files that are still as Triglot wrote them."""
    record = folder / RECORD
    if not record.exists():
        return _checksums(folder, unrecorded_files(folder))
    try:
        recorded = {(Path(name), checksum) for name, checksum in json.loads(record.read_bytes())}
    except (ValueError, TypeError):
        raise _refusal(folder, record) from None
    inside = {name for name, _ in recorded if not name.anchor and ".." not in name.parts}
    found = _checksums(folder, [folder / name for name in inside if (folder / name).is_file()])
    return {name: found[name] for name in found if (Path(name), found[name]) in recorded}


def _save_record(folder: Path, *checksums: dict[str, str]) -> None:
    pairs = sorted(pair for part in checksums for pair in part.items())
    with replacing(folder / RECORD, already_read) as new:
        new.write_text(json.dumps(pairs) + "\n")
