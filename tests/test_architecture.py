"""Data flows one way, and the command line starts without heavy libraries."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import triglot

PACKAGE = Path(triglot.__file__).parent
# A stage imports shared parts and the stages before it. Everything else is a shared part.
STAGES = [
    "validate",
    "translate",
    "review",
    "expand",
    "write",
    "corpus",
    "publish",
    "loading",
    "run",
    "scoring",
    "report",
    "audit",
    "harness",
    "trial",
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


def test_no_part_imports_a_later_stage():
    def place(part):
        return STAGES.index(part) if part in STAGES else -1

    backwards = [
        f"{file.relative_to(PACKAGE)} imports {imported}"
        for file in sorted(PACKAGE.rglob("*.py"))
        if (part := file.relative_to(PACKAGE).with_suffix("").parts[0]) not in ENTRY_POINTS
        for imported in imported_parts(file)
        if place(imported) > place(part)
    ]
    assert backwards == []
    assert [stage for stage in STAGES if not list(PACKAGE.glob(f"{stage}*"))] == []


@pytest.mark.parametrize("arguments", [["-c", "import triglot"], ["-m", "triglot", "--help"]])
def test_starting_loads_no_heavy_library(arguments):
    command = [sys.executable, "-X", "importtime", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "triglot.errors" in loaded
    assert not loaded & {"datasets", "pandas", "pyarrow", "torch", "numpy", "openai"}
