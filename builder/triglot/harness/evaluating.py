"""From a Python function to its scores and its report, in one call."""

import os
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import cached_property
from numbers import Integral
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import orjson

from triglot.dataset.manifest import MANIFEST
from triglot.dataset.sources import Source, open_source
from triglot.evaluation.headline import headline
from triglot.evaluation.run.models import FunctionModel, Generate
from triglot.evaluation.run.prompts import Choice
from triglot.evaluation.run.running import Plan, run_model
from triglot.evaluation.scoring.score_files import holds_scores, score_files
from triglot.support.errors import TriglotError
from triglot.support.files import check_replaceable
from triglot.support.masking import Secrets, secrets_in
from triglot.support.resources import default_seeds

if TYPE_CHECKING:
    import pandas as pd

RESPONSES, SCORES, REPORT = "responses.jsonl", "scores.jsonl", "report"

AnyPath = str | os.PathLike[str]


class Result:
    """One model's scored replies to the chosen rows."""

    def __init__(self, lines: list[dict[str, Any]]) -> None:
        self._lines = lines
        self._headline = headline(lines)

    @property
    def joint(self) -> float:
        """The headline, from 0 to 1."""
        return self._headline.joint

    @cached_property
    def scores(self) -> "pd.DataFrame":
        """The scored lines."""
        import pandas as pd

        return pd.DataFrame(self._lines)

    def write_report(self, folder: AnyPath) -> Path:
        """Gives the path of the report's page."""
        from triglot.report import PAGE, write_report

        with TemporaryDirectory() as temporary:
            scores = Path(temporary, SCORES)
            scores.write_bytes(b"".join(orjson.dumps(line) + b"\n" for line in self._lines))
            write_report([scores], Path(folder))
        return Path(folder, PAGE)

    def __repr__(self) -> str:
        counts = ", ".join(f"{name}={n}" for name, n in sorted(self._headline.statuses.items()))
        return f"Result(joint={self.joint:.3f}, {counts})"


def evaluate(
    generate: Generate,
    source: AnyPath | None = None,
    config: str = "core",
    limit: int | None = None,
    *,
    out: AnyPath | None = None,
    model: str | None = None,
    batch_size: int = 32,
    samples: int = 1,
    system: str | None = None,
    settings: Mapping[str, Any] | None = None,
    **column_filters: object,
) -> Result:
    """Asks `generate` the rows of a config, and scores its replies.

    `generate(chats)` gets up to `batch_size` lists of messages. For each it returns a text, or a
    mapping with `response` and optionally `finish_reason` and `usage`. None is a failed request.

    `source` is a built folder, a seeds folder or `repo_id[@version]`; by default, the default
    seeds. `limit` counts whole items. The folder `out` keeps the responses of `model`, and the
    same call again resumes. `settings`, such as {"max_tokens": 128}, describe how `generate` runs.
    """
    _check_counts(limit=1 if limit is None else limit, batch_size=batch_size, samples=samples)
    if out is not None and not model:
        raise TriglotError(
            "with out=, pass the model's name as model=, so that no other model resumes its run"
        )
    settings = orjson.loads(orjson.dumps(dict(settings or {}), default=str))  # such as a dtype
    choice = Choice(config, column_filters, limit, samples, system)
    with dataset_of(source, config) as dataset, TemporaryDirectory() as temporary:
        if len(names := dataset.prompt_configs(config)) > 1:
            raise TriglotError(f"{config!r} matches {', '.join(names)}; evaluate one at a time")
        folder = Path(temporary if out is None else out).expanduser()
        check_replaceable(folder / SCORES, holds_scores)
        plan = Plan(dataset, choice, model or "model", settings, Secrets(secrets_in(settings)))
        outcome = run_model(plan, FunctionModel(generate, batch_size, settings), folder / RESPONSES)
        if outcome.warning:
            warnings.warn(outcome.warning, stacklevel=2)
        if failed := outcome.statuses["failed"]:
            warnings.warn(f"{failed:,} rows are left out ({outcome.last_failure})", stacklevel=2)
        score_files(dataset, [folder / RESPONSES], config, folder / SCORES)
        with (folder / SCORES).open("rb") as file:
            lines = [x for x in map(orjson.loads, file) if plan.wants((x["id"], x["sample"]))]
    row_order = plan.prompts.places
    return Result(sorted(lines, key=lambda line: (row_order[line["id"]], line["sample"])))


@contextmanager
def dataset_of(source: AnyPath | None, pattern: str | None) -> Iterator[Source]:
    """Seeds are built for the occasion. The same seeds give the same rows, so a run resumes."""
    seeds = default_seeds() if source is None else Path(source).expanduser()
    is_seeds = (seeds / "dataset.yaml").is_file() and not (seeds / MANIFEST).exists()
    if source is not None and not is_seeds:
        yield open_source(source)
        return
    from triglot.building.build import build
    from triglot.seeds.settings import read_settings

    declared = list(read_settings(seeds).configs)
    pattern = (pattern or declared[0]).lower()
    names = [name for name in declared if fnmatchcase(name, pattern)] or [pattern]
    with TemporaryDirectory() as temporary:
        build(seeds, Path(temporary, "dataset"), names)
        yield open_source(Path(temporary, "dataset"))


def _check_counts(**counts: object) -> None:
    for name, count in counts.items():
        if not isinstance(count, Integral) or int(count) < 1:
            raise TriglotError(f"{name} must be a whole number from 1, not {count!r}")
