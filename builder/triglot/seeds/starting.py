"""`triglot init`: a copy of the bundled seeds and card to work on, or a benchmark with no items."""

import json
import re
import uuid
from pathlib import Path

from triglot.seeds.families import FAMILIES
from triglot.seeds.folder import PACK_FILE, language_folders
from triglot.support.errors import TriglotError
from triglot.support.files import replacing, replacing_folder
from triglot.support.resources import BUNDLED_SEEDS, CARD_TEMPLATE, SCHEMAS
from triglot.text.locales import base_language, canonical_tag, script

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
_OUR_CREDITS = re.compile(rb"\{# Triglot's own:.*?\{# End of Triglot's own\. #\}\r?\n", re.DOTALL)
_EMPTY_SETTINGS = """\
format: 1
name: "{name}"
version: 0.1.0
license: unknown  # a Hugging Face licence id, such as cc-by-4.0
canary: BENCHMARK DATA, KEEP OUT OF TRAINING CORPORA. canary {canary}
source_language: "{language}"
scoring_languages: []  # every reply is read in these, besides the languages of its config

# The first config is the default. List here each language that `triglot translate` adds.
configs:
  core:
    description: Every item in every triplet of the languages.
    design: full
    items: all
    languages: ["{language}"]
"""


def init(folder: Path) -> None:
    """Can be run again, until someone changes what it wrote."""
    files = filter(Path.is_file, BUNDLED_SEEDS.rglob("*"))
    copies = {file.relative_to(BUNDLED_SEEDS): file.read_bytes() for file in files}
    _write(folder, copies, CARD_TEMPLATE.read_bytes())


def init_empty(folder: Path, typed_language: str) -> Path:
    """Returns the source language's folder, which has a pack only if Triglot has one for it."""
    language = canonical_tag(typed_language)
    name = "-".join(re.findall("[a-z0-9_]+", folder.resolve().name.lower())).strip("_-")
    text = _EMPTY_SETTINGS.format(name=name or "benchmark", canary=uuid.uuid4(), language=language)
    files = {Path("dataset.yaml"): text.encode()}
    if bundled := bundled_language(language):
        files[Path(language, PACK_FILE)] = (BUNDLED_SEEDS / bundled / PACK_FILE).read_bytes()
    _write(folder, files, _OUR_CREDITS.sub(b"", CARD_TEMPLATE.read_bytes()))
    own = folder / BUNDLED_SEEDS.name / language
    for family in FAMILIES:
        (own / family).mkdir(parents=True, exist_ok=True)
    return own


def bundled_language(language: str) -> str | None:
    """pt-BR can start from the pack of pt, but zh-Hant not from that of zh."""
    kin = (tag for tag in (language, base_language(language)) if script(tag) == script(language))
    return next((tag for tag in kin if tag in language_folders(BUNDLED_SEEDS)), None)


def _write(folder: Path, in_seeds: dict[Path, bytes], card: bytes) -> None:
    if folder.resolve().is_relative_to(BUNDLED_SEEDS):
        raise TriglotError(f"{folder} lies inside the bundled seeds; name another folder")
    seeds = folder / BUNDLED_SEEDS.name
    seed_files = {seeds / path: content for path, content in in_seeds.items()}
    other_files = {folder / CARD_TEMPLATE.name: card} | _editor_files(folder)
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
