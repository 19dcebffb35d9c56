import atexit
import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from stand_in_hub import StandInHub
from triglot.cli import main

FIXTURES = Path(__file__).parent / "fixtures"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pop_hub_variables(environment):
    names = [name for name in environment if name.startswith(("HF_", "HUGGING"))]
    return {name: environment.pop(name) for name in names}


# The Hub's clients read the environment once, on import, so it is set before any test loads.
# The user's own settings are kept in a variable, where xdist's workers find them too.
os.environ.setdefault("TRIGLOT_TEST_USER_HUB", json.dumps(pop_hub_variables(os.environ)))
HUB, HUB_HOME = StandInHub(), tempfile.mkdtemp()
os.environ.update(HUB.environment(HUB_HOME))
atexit.register(shutil.rmtree, HUB_HOME, ignore_errors=True)


@pytest.fixture
def hub():
    """An empty stand-in Hub and an empty cache, which the clients in this process use."""
    import datasets

    datasets.config.USE_PARQUET_EXPORT = False  # it would ask another host
    HUB.reset()
    shutil.rmtree(HUB_HOME, ignore_errors=True)
    yield HUB
    HUB.reset()


@pytest.fixture
def user_environment():
    """The environment for a subprocess that needs a real model from the real Hub."""
    environment = dict(os.environ)
    pop_hub_variables(environment)
    return environment | json.loads(environment["TRIGLOT_TEST_USER_HUB"])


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


@pytest.fixture(autouse=True)
def no_real_services(monkeypatch):
    """The developer's keys stay out of the tests, and retries are quick."""
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "DEEPL_", "LIBRE_"))]:
        monkeypatch.delenv(name)
    monkeypatch.delenv("TRIGLOT_API_KEY", raising=False)
    monkeypatch.setattr("triglot.support.parallel.FIRST_WAIT_SECONDS", 0.002)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped_in_ci((yield))


def fail_if_skipped_in_ci(report):
    """CI installs every optional tool, so a skip there means that a test has gone missing."""
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report
