"""Which files of a folder an earlier `triglot build` or `triglot corpus` wrote."""

from pathlib import Path
from typing import Literal

from triglot.dataset.manifest import CARD, MANIFEST, Manifest, read_manifest
from triglot.support.errors import TriglotError
from triglot.support.files import edited_after, sha256
from triglot.support.resources import CARD_TEMPLATE

_OTHER_FOLDER = "pass another --out, or move it away"


def built_files(command: Literal["build", "corpus"], out: Path) -> list[Path]:
    """Damaged data files count, since building again is the fix for them."""
    if not (out / MANIFEST).exists():
        return []
    try:
        manifest = read_manifest(out)
    except TriglotError:
        raise TriglotError(
            f"{out} holds a {MANIFEST} that this Triglot cannot read; {_OTHER_FOLDER}"
        ) from None
    if any(entry.kind.is_corpus != (command == "corpus") for entry in manifest.configs.values()):
        raise TriglotError(
            f"{out} holds a dataset that `triglot {command}` did not write; {_OTHER_FOLDER}"
        )
    files = [out / name for name in (*manifest.files, MANIFEST)]
    if _card_was_edited(out / CARD, manifest, files):
        keep_the_edit = {
            "build": f"put your text into {CARD_TEMPLATE.name} beside the seeds folder "
            f"(`triglot init` makes one), and delete this {CARD}",
            "corpus": "move it away, and add your text again after the last corpus",
        }
        raise TriglotError(
            f"{out / CARD} was edited, and `triglot {command}` would overwrite it; "
            + keep_the_edit[command]
        )
    return [*files, out / CARD]


def _card_was_edited(card: Path, manifest: Manifest, files: list[Path]) -> bool:
    if not card.is_file():
        return False
    if manifest.card:
        return sha256(card) != manifest.card
    return edited_after(card, [file for file in files if file.exists()])
