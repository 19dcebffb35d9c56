"""`triglot init`: a copy of the bundled seeds and card to work on."""

import json
from pathlib import Path

from triglot.support.errors import TriglotError
from triglot.support.files import replacing, replacing_folder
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
    """Can be run again, until someone changes what it wrote."""
    if folder.resolve().is_relative_to(BUNDLED_SEEDS):
        raise TriglotError(f"{folder} lies inside the seeds to be copied; name another folder")
    seeds = folder / BUNDLED_SEEDS.name
    seed_files = {
        seeds / file.relative_to(BUNDLED_SEEDS): file.read_bytes()
        for file in filter(Path.is_file, BUNDLED_SEEDS.rglob("*"))
    }
    other_files = {folder / CARD_TEMPLATE.name: CARD_TEMPLATE.read_bytes()} | _editor_files(folder)
    wanted = seed_files | other_files

    def is_own(file: Path) -> bool:
        return file.is_file() and file.read_bytes() == wanted.get(file)

    for path in (seeds, *seeds.rglob("*"), *other_files):
        if path.is_file() and not is_own(path):
            raise TriglotError(f"{path} is already there; name another folder, or move it away")
    with replacing_folder(seeds, lambda _: list(filter(is_own, seed_files))) as new_seeds:
        for path, content in seed_files.items():
            copy = new_seeds / path.relative_to(seeds)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
    for path, content in other_files.items():
        with replacing(path, is_own) as copy:
            copy.write_bytes(content)


def _editor_files(folder: Path) -> dict[Path, bytes]:
    """A folder that has its own schemas or settings gets none."""
    schemas, settings = folder / SCHEMAS.name, folder / ".vscode" / "settings.json"
    if schemas.exists() or settings.exists():
        return {}
    files = {schemas / file.name: file.read_bytes() for file in SCHEMAS.glob("*.json")}
    return files | {settings: (json.dumps(EDITOR_SETTINGS, indent=2) + "\n").encode()}
