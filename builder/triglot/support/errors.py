"""What goes wrong, in words for the user: the place and the fix."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning"]


class TriglotError(Exception):
    """Bad input or failed work. The command line prints it without a traceback and exits 1."""


@dataclass(frozen=True, order=True)
class Problem:
    """One finding in a seed file."""

    file: Path
    line: int
    rule: str
    message: str
    severity: Severity = "error"

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message} [{self.rule}]"


class SeedError(TriglotError):
    """Seeds that cannot be used, with every reason."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("the seeds have problems:\n" + "\n".join(map(str, problems)))
        self.problems = problems


def raise_errors(problems: Iterable[Problem]) -> None:
    if errors := sorted(problem for problem in problems if problem.severity == "error"):
        raise SeedError(errors)


def suggest(name: str, known: Iterable[str]) -> str:
    """The fix for an unknown name: the nearest known one, or else the choice."""
    names = sorted(known)
    typed = name.lower()
    begun = [other for other in names if other.startswith(typed) or typed.startswith(other)]
    if near := get_close_matches(typed, names, n=1) or (begun if len(begun) == 1 else []):
        return f"did you mean {near[0]!r}?"
    return "use one of: " + ", ".join(names[:20]) + (", …" if len(names) > 20 else "")
