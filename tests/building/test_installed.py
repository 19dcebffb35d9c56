"""The package as users get it, with the bundled seeds."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from built import contents
from triglot.dataset.manifest import read_manifest
from triglot.support.resources import BUNDLED_SEEDS, CARD_TEMPLATE

CHECKOUT = Path(__file__).parents[2]
SHIPPED = ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "dataset_card.md")


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def pip(*arguments):
    """Uses this environment's packages, and no network."""
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")
    run(sys.executable, "-m", "pip", *arguments, *offline, "--disable-pip-version-check")


def as_wheel(folder):
    pip("wheel", CHECKOUT, "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def as_git_url(folder):
    """A repository of the files as they are now, committed or not."""
    for name in ("builder", "schemas", "seeds"):
        shutil.copytree(CHECKOUT / name, folder / name)
    for name in SHIPPED:
        shutil.copy(CHECKOUT / name, folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *author, *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_install_outside_the_checkout_builds_the_dataset(tmp_path, package):
    site = tmp_path / "site"
    pip("install", package(tmp_path / "package"), "--target", site, "--no-compile")
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    found = run(
        sys.executable, "-c", "from triglot.support.resources import *; print(DATA)", **elsewhere
    )
    assert Path(found.strip()).is_relative_to(site.resolve())
    run(sys.executable, site / "bin/triglot", "build", "--config", "core", **elsewhere)
    assert read_manifest(tmp_path / "build/dataset").config("core").rows == 2430
    tasks = Path(run(sys.executable, "-m", "triglot.harness", **elsewhere).strip())
    assert tasks.is_relative_to(site.resolve()) and (tasks / "triglot.yaml").is_file()


def test_init_copies_the_seeds_and_the_card_and_overwrites_nothing(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert cli("init", tmp_path).exit_code == 0
    assert contents(tmp_path / "seeds") == contents(BUNDLED_SEEDS)
    assert (tmp_path / "dataset_card.md").read_bytes() == CARD_TEMPLATE.read_bytes()
    made = {"seeds", "dataset_card.md", "schemas", ".vscode"}
    assert {path.name for path in tmp_path.iterdir()} == {"notes.txt", *made}
    (tmp_path / "seeds/dataset.yaml").write_text("edited")
    result = cli("init", tmp_path)
    assert (result.exit_code, "already there" in result.stderr) == (1, True)
    assert (tmp_path / "seeds/dataset.yaml").read_text() == "edited"
