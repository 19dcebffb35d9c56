"""`triglot init`: a copy of the bundled seeds and card to work on."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from triglot.support.errors import TriglotError
from triglot.support.resources import BUNDLED_SEEDS, CARD_TEMPLATE, SCHEMAS

# Which schema an editor's YAML extension completes and checks each seed file from.
EDITOR_SETTINGS = {
    "yaml.schemas": {
        "./schemas/dataset.schema.json": ["seeds/dataset.yaml"],
        "./schemas/pack.schema.json": ["seeds/*/pack.yaml"],
        "./schemas/probes.schema.json": ["seeds/probes.yaml"],
        "./schemas/probe_texts.schema.json": ["seeds/*/probes.yaml"],
        "./schemas/entries.schema.json": ["seeds/*/*_*/*.y*ml"],
        "./schemas/task.schema.json": ["seeds/tasks/*.yaml"],
        "./schemas/cues.schema.json": ["seeds/tasks/cues/*.yaml"],
    }
}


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
    _set_up_editor(folder)


def _set_up_editor(folder: Path) -> None:
    """A folder that has its own schemas or settings is left as it is."""
    schemas, settings = folder / SCHEMAS.name, folder / ".vscode" / "settings.json"
    if not schemas.exists() and not settings.exists():
        schemas.mkdir()
        for file in SCHEMAS.glob("*.json"):
            shutil.copyfile(file, schemas / file.name)
        settings.parent.mkdir(exist_ok=True)
        settings.write_text(json.dumps(EDITOR_SETTINGS, indent=2) + "\n")
