"""`triglot init`: a copy of the bundled seeds and card to work on."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from triglot.errors import TriglotError
from triglot.resources import BUNDLED_SEEDS, CARD_TEMPLATE


def init(folder: Path) -> None:
    seeds, card = folder / BUNDLED_SEEDS.name, folder / CARD_TEMPLATE.name
    for path in (seeds, card):
        if path.exists():
            raise TriglotError(f"{path} is already there; name another folder, or move it away")
    if folder.resolve().is_relative_to(BUNDLED_SEEDS):
        raise TriglotError(f"{folder} lies inside the seeds to be copied; name another folder")
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".") as partial:
        # File by file, so that the copies are writable even if the installed package is not.
        for file in filter(Path.is_file, BUNDLED_SEEDS.rglob("*")):
            copy = Path(partial, seeds.name, file.relative_to(BUNDLED_SEEDS))
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        Path(partial, seeds.name).rename(seeds)
    shutil.copyfile(CARD_TEMPLATE, card)
