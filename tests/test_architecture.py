"""Data flows one way, and the command line starts without heavy libraries."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import triglot

PACKAGE = Path(triglot.__file__).parent
# Each folder imports only those before it.
FOLDERS = [
    "support",
    "text",
    "seeds",
    "answers",
    "dataset",
    "authoring",
    "building",
    "publishing",
    "evaluation",
    "report",
    "harness",
    "cli",
]
ENTRY_POINTS = ["__init__", "__main__"]


def imported_parts(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (name.split(".")[1] for name in names if name.startswith("triglot."))


def test_the_top_of_the_package_holds_the_folders_alone():
    tops = {file.relative_to(PACKAGE).with_suffix("").parts[0] for file in PACKAGE.rglob("*.py")}
    assert tops == {*FOLDERS, *ENTRY_POINTS}


def test_no_folder_imports_a_later_one():
    backwards = [
        f"{file.relative_to(PACKAGE)} imports {imported}"
        for place, folder in enumerate(FOLDERS)
        for file in sorted((PACKAGE / folder).rglob("*.py"))
        for imported in imported_parts(file)
        if imported not in FOLDERS[: place + 1]
    ]
    assert backwards == []


def test_no_two_files_share_a_name():
    """A command's file is named after the command, so `cli/` is left out."""
    files = [file for folder in FOLDERS[:-1] for file in (PACKAGE / folder).rglob("[a-z]*.py")]
    assert [name for name, count in Counter(file.name for file in files).items() if count > 1] == []


@pytest.mark.parametrize("arguments", [["-c", "import triglot"], ["-m", "triglot", "--help"]])
def test_starting_loads_no_heavy_library(arguments):
    command = [sys.executable, "-X", "importtime", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "triglot.support.errors" in loaded
    assert not loaded & {"datasets", "pandas", "pyarrow", "torch", "numpy", "openai"}
