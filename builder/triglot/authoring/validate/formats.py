"""Problems as text, as JSON, or as GitHub's annotations."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict

from triglot.support.errors import Problem


def as_text(problems: Sequence[Problem]) -> str:
    return "".join(f"{problem}\n" for problem in problems)


def as_json(problems: Sequence[Problem]) -> str:
    listed = [{**asdict(problem), "file": str(problem.file)} for problem in problems]
    return json.dumps(listed, ensure_ascii=False, indent=2) + "\n"


def as_github(problems: Sequence[Problem]) -> str:
    """GitHub shows ten annotations a step, so the whole list follows as text."""
    annotations = [
        f"::{p.severity} file={_property(os.path.relpath(p.file))},line={p.line},"
        f"title={_property(p.rule)}::{_data(p.message)}\n"
        for p in problems
    ]
    # A runner obeys a line that starts with :: or holds ##[, so neither may come from a seed.
    lines = ["- " + " ".join(str(p).splitlines()).replace("##[", "## [") + "\n" for p in problems]
    return "".join(annotations + lines)


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")


FORMATS = {"text": as_text, "json": as_json, "github": as_github}
