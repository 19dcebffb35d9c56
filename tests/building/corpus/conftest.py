import shutil

import pytest

from triglot.support.resources import BUNDLED_SEEDS


@pytest.fixture
def task_seeds(seeds_folder):
    """The small test seeds with the bundled tasks."""
    shutil.copytree(BUNDLED_SEEDS / "tasks", seeds_folder / "tasks")
    return seeds_folder


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TRIGLOT_CACHE", str(tmp_path / "cache"))
