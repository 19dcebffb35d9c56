"""Every rule that seeds must meet."""

from collections.abc import Collection
from pathlib import Path

from triglot.errors import Problem
from triglot.seeds import Seeds, read_seeds


def validate_seeds(
    root: Path, languages: Collection[str] | None = None
) -> tuple[Seeds, list[Problem]]:
    """The seeds in the source language and `languages` (default: all), and all their problems."""
    return read_seeds(root, languages)
