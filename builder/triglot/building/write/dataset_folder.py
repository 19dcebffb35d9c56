"""A whole dataset folder: Parquet, what scoring needs, the manifest and the card."""

import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from triglot.building.expand import ConfigRows
from triglot.building.write.earlier_build import built_files
from triglot.building.write.parquet import write_config
from triglot.dataset.manifest import CARD, MANIFEST, SCORING, SPLIT, Manifest, read_manifest
from triglot.support.files import replacing_folder, sha256
from triglot.text.locales import base_language

CardText = Callable[[Manifest], str]  # the card's text below its YAML header
Scoring = dict[str, Any]


def write_dataset(
    out: Path, about: Manifest, configs: Sequence[ConfigRows], scoring: Scoring, card: CardText
) -> Manifest:
    """Replaces an earlier build. `about` gives the name, the version and the licence."""
    with replacing_folder(out, partial(built_files, "build")) as folder:
        entries = {config.name: write_config(folder, config) for config in configs}
        return _finish(folder, replace(about, configs=entries), scoring, card)


def add_config(
    out: Path,
    about: Manifest,
    config: ConfigRows,
    scoring: Callable[[Scoring], Scoring],
    card: CardText,
) -> Manifest:
    """Adds or replaces one config in a folder of corpora, and keeps the others.

    `scoring` gets what the folder's scoring.json holds so far, which is {} at first.
    """
    with replacing_folder(out, partial(built_files, "corpus")) as folder:
        entries, so_far = {}, {}
        if (out / MANIFEST).exists():
            earlier = read_manifest(out)
            so_far = json.loads(earlier.checked_file(out, SCORING).read_bytes())
            entries = {name: c for name, c in earlier.configs.items() if name != config.name}
            for name in (name for entry in entries.values() for name in entry.files):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(earlier.checked_file(out, name), folder / name)
        entries[config.name] = write_config(folder, config)
        licences = {entry.license for entry in entries.values()}
        licence = _common_licence(licences)
        manifest = replace(about, license=licence, configs=dict(sorted(entries.items())))
        return _finish(folder, manifest, scoring(so_far), card)


def _common_licence(licences: set[str]) -> str:
    """Empty, which means unknown, if that of any corpus is."""
    if "" in licences:
        return ""
    return "other" if len(licences) > 1 else next(iter(licences))


def card_configs(manifest: Manifest) -> list[dict[str, Any]]:
    """The part of the card's header by which `datasets` finds the files."""
    return [
        {"config_name": name, "data_files": [{"split": SPLIT, "path": list(entry.files)}]}
        | ({"default": True} if position == 0 else {})
        for position, (name, entry) in enumerate(manifest.configs.items())
    ]


def _finish(folder: Path, manifest: Manifest, scoring: Scoring, card: CardText) -> Manifest:
    (folder / SCORING).write_bytes(json.dumps(scoring, ensure_ascii=False).encode())
    names = [SCORING, *(name for entry in manifest.configs.values() for name in entry.files)]
    manifest = replace(manifest, files={name: sha256(folder / name) for name in names})
    (folder / CARD).write_bytes(f"---\n{_header(manifest)}---\n\n{card(manifest)}".encode())
    manifest = replace(manifest, card=sha256(folder / CARD))
    manifest.save(folder)
    return manifest


def _header(manifest: Manifest) -> str:
    tags = (tag for entry in manifest.configs.values() for tag in entry.languages)
    is_corpus = any(entry.kind.is_corpus for entry in manifest.configs.values())
    licences = sorted({entry.license for entry in manifest.configs.values()})
    is_mixed = len(licences) > 1 and all(licences)
    header = {
        "pretty_name": manifest.name.title(),
        # The Hub takes `other` only with a name, and a list of licences as it is.
        "license": licences if is_mixed else manifest.license or "unknown",
        "language": sorted(set(map(base_language, tags))),
        "task_categories": ["text-classification" if is_corpus else "text-generation"],
        "tags": ["benchmark", "multilingual", "instruction-following"],
        "configs": card_configs(manifest),
    }
    return yaml.safe_dump(header, sort_keys=False, allow_unicode=True)
