import pytest
from click.testing import CliRunner
from hypothesis import settings

from triglot.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def cli():
    """Runs `triglot ARGS` in this process. A traceback fails the test."""

    def run(*args):
        return CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)

    return run
