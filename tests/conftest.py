import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from triglot.cli import main

FIXTURES = Path(__file__).parent / "fixtures"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def cli():
    """Runs `triglot ARGS` in this process. A traceback fails the test."""

    def run(*args):
        return CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)

    return run


@pytest.fixture
def seeds_folder(tmp_path):
    """A copy of the small test seeds: 15 core items in en, es, zh and ar."""
    return Path(shutil.copytree(FIXTURES / "seeds", tmp_path / "seeds"))
