"""One module for each area. Each has `cases(folder)`, which prepares inputs and yields Cases."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

Command = Sequence[object]


@dataclass(frozen=True)
class Case:
    """Two processes to time. One that prints `seconds: X` last is timed by that figure."""

    name: str
    command: Command
    baseline_name: str = ""
    baseline: Command = ()
    rows: int = 0


def triglot(*args: object) -> Command:
    return [sys.executable, "-m", "triglot", *args]


def python(code: str) -> Command:
    return [sys.executable, "-c", code]


def call(function: object, *args: object) -> Command:
    """Calls a function of this package in a new process, with text arguments."""
    module, name = function.__module__, function.__name__
    return python(f"import {module}; {module}.{name}(*{[str(arg) for arg in args]!r})")
