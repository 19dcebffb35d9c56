"""`triglot validate`: the problems of a seeds folder, or of some of its files."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from triglot.authoring.translation_checks import skipped_checks
from triglot.authoring.validate.coverage import coverage_problems, unready_problem
from triglot.authoring.validate.rules import hides_sources, rule_problems
from triglot.seeds import Seeds, read_seeds
from triglot.seeds.folder import PACK_FILE, TASKS_FOLDER
from triglot.seeds.probes import PROBES_FILE
from triglot.support.errors import Problem, SeedError, TriglotError

_SETTINGS = "dataset.yaml"


class Outcome(NamedTuple):
    problems: list[Problem]
    read: str
    skipped: list[str]  # checks that a language's pack or libraries do not allow


def seeds_root(path: Path) -> Path | None:
    """The seeds folder that a path lies in."""
    folders = (path, *path.parents, *path.resolve().parents)
    return next((folder for folder in folders if (folder / _SETTINGS).is_file()), None)


def validate_paths(root: Path, paths: Sequence[Path] = ()) -> Outcome:
    """Checks these files and folders (default: all), loading only their languages."""
    resolved, targets = root.resolve(), [path.resolve() for path in paths or [root]]
    parts = {_part(resolved, target) for target in targets}
    is_everything = bool(parts & {"", _SETTINGS, PROBES_FILE})
    has_tasks = is_everything or TASKS_FOLDER in parts

    @cache
    def chosen(file: Path) -> bool:
        return is_everything or any(
            map((resolved / file.relative_to(root)).is_relative_to, targets)
        )

    try:
        seeds, unread = read_seeds(root, None if has_tasks else parts)
    except SeedError as error:
        return Outcome(sorted(error.problems), f"no items, as {_SETTINGS} is broken", [])
    probed = [
        tag
        for tag in seeds.packs
        if chosen(root / tag / PACK_FILE) or chosen(root / tag / PROBES_FILE)
    ]
    problems = unread + rule_problems(seeds, list(seeds.items.values()), unread, chosen, probed)
    if has_tasks:
        from triglot.authoring.validate.task_rules import task_problems

        problems += task_problems(seeds)
    if is_everything:
        problems += _coverage_problems(seeds, unread + [p for p in problems if p.rule == "fields"])
    problems += _unready_problems(seeds)

    def is_told(problem: Problem) -> bool:
        """A misnamed folder, or a broken pack or source, keeps a chosen file from being checked."""
        holds_target = any(t.is_relative_to(problem.file.resolve()) for t in targets)
        blocks = problem in unread and _blocks(seeds, problem)
        return holds_target or blocks or problem.rule in ("balance", "probe")

    read = [tag for tag in seeds.languages if tag in seeds.packs]
    translated = [seeds.packs[tag] for tag in read if tag != seeds.settings.source_language]
    return Outcome(
        sorted({problem for problem in problems if chosen(problem.file) or is_told(problem)}),
        f"{len(seeds.items)} items in {', '.join(read)}",
        [note for pack in translated for note in skipped_checks(pack)],
    )


def _blocks(seeds: Seeds, problem: Problem) -> bool:
    is_broken_pack = problem.severity == "error" and problem.file.name == PACK_FILE
    return is_broken_pack or hides_sources(seeds, problem)


def _part(root: Path, path: Path) -> str:
    """The language, or else the entry of the seeds folder, that a path lies in."""
    if root.is_relative_to(path):
        return ""
    if not path.is_relative_to(root):
        raise TriglotError(f"{path} is outside {root}; name its seeds folder with --seeds")
    return path.relative_to(root).parts[0]


def _coverage_problems(seeds: Seeds, causes: list[Problem]) -> set[Problem]:
    """Without those that may only follow from `causes`, such as a file that could not be read."""
    broken = {_part(seeds.root, p.file) for p in causes if p.severity == "error"}
    problems = set(coverage_problems(seeds, seeds.settings.configs.values()))
    if any(hides_sources(seeds, cause) for cause in causes):
        problems = {problem for problem in problems if problem.rule != "config"}
    return problems - {
        unready_problem(seeds, item, language)
        for language in broken
        for item in seeds.items.values()
        if language not in item.texts
    }


def _unready_problems(seeds: Seeds) -> Iterator[Problem]:
    """A stale text or a draft is an error only where a declared config needs it."""
    declared = {tag for config in seeds.settings.configs.values() for tag in config.languages}
    for item in seeds.items.values():
        for language in (tag for tag in item.texts if not item.is_ready(tag)):
            problem = unready_problem(seeds, item, language)
            is_needed = item.core and language in declared
            yield problem if is_needed else replace(problem, severity="warning")
