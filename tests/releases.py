"""Fixtures for tests that build and publish releases."""

import json
import shutil
import time
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from click.testing import CliRunner

from triglot.cli import main

SEEDS = Path(__file__).parent / "fixtures" / "seeds"
PAIR = {"design": "full", "items": "core", "languages": ["en", "es"]}
CONFIGS = {
    "core": PAIR,
    "extra": PAIR | {"languages": ["en", "zh"]},
    "arabic": {"design": "variants", "items": "all", "variants": ["mixed"], "shots": [0, 3]},
    "items": PAIR | {"design": "items"},
}
EDITS = {
    "prompt": ("es/final_state/health.yaml", "Hola, le", "Buenas, le"),
    "gold": ("en/final_state/health.yaml", "weekday: tue, weekday: wed", "weekday: tue"),
    "difficulty": ("en/final_state/health.yaml", "difficulty: easy", "difficulty: medium"),
    "synonym": ("en/final_state/school.yaml", "refectory", "refectory, mess hall"),
    "licence": ("dataset.yaml", "cc-by-4.0", "cc0-1.0"),
    "typo": ("dataset.yaml", "cc-by-4.0", "cc-by-4"),
    "name": ("dataset.yaml", '"name": "', '"name": "other-'),
    "fewer": ("en/final_state/health.yaml", "core: true", "core: false"),
}


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """A built folder of the test seeds, shared between tests. Its `core` has 15 x 8 rows."""

    @cache
    def built(version="1.0.0", edit=None, configs=("core",)):
        folder = tmp_path_factory.mktemp("build")
        seeds = shutil.copytree(SEEDS, folder / "seeds")
        settings = yaml.safe_load((seeds / "dataset.yaml").read_bytes())
        settings |= {"version": version, "configs": {name: CONFIGS[name] for name in configs}}
        (seeds / "dataset.yaml").write_text(json.dumps(settings))
        commands = [["build", "--out", str(folder / "dataset")]]
        if edit:
            file, old, new = EDITS[edit]
            (seeds / file).write_bytes(
                (seeds / file).read_bytes().replace(old.encode(), new.encode())
            )
            commands.insert(0, ["confirm", "stitches-come-out-later", "junior-choir-swaps-rooms"])
        for command in commands:
            result = CliRunner().invoke(main, [*command, "--seeds", str(seeds)])
            assert result.exit_code == 0, result.output
        return folder / "dataset"

    return built


@pytest.fixture
def copy(tmp_path):
    return lambda folder: shutil.copytree(folder, tmp_path / "copy")


@pytest.fixture
def publish(cli, hub):
    """Publishes to lab/bench, and expects that to work."""

    def run(folder, *options):
        result = cli("publish", folder, "lab/bench", *options)
        assert result.exit_code == 0, result.output
        return result

    return run


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    """The Hub's client retries for 23 seconds; here it does so at once."""
    hurried = SimpleNamespace(**{**vars(time), "sleep": lambda seconds: None})
    monkeypatch.setattr("huggingface_hub.utils._http.time", hurried)
    monkeypatch.setattr("huggingface_hub.file_download.time", hurried)
