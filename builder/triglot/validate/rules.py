"""Runs the rules over a seeds folder, or over some of its files."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from triglot.errors import Problem, TriglotError
from triglot.model import Item, Text
from triglot.seeds import Seeds, read_seeds
from triglot.seeds.folder import TASKS_FOLDER
from triglot.validate.balance import balance_problems
from triglot.validate.coverage import coverage_problems, unready_problem
from triglot.validate.items import duplicate_problems, item_problems, length_problems
from triglot.validate.packs import pack_problems
from triglot.validate.texts import text_findings

Chosen = Callable[[Path], bool]


def validate_seeds(
    root: Path, languages: Collection[str] | None = None, chosen: Chosen = lambda file: True
) -> tuple[Seeds, list[Problem]]:
    """The seeds in the source language and `languages` (default: all), and their problems."""
    seeds, problems = read_seeds(root, languages)
    for language, pack in seeds.packs.items():
        if chosen(seeds.pack_documents[language].file):
            problems += pack_problems(pack, seeds.pack_documents[language])
    is_whole = not any(problem.severity == "error" for problem in problems)
    for item in seeds.items.values():
        if faults := list(item_problems(item)):
            problems += faults
            continue
        problems += length_problems(item)
        for text in item.texts.values():
            if chosen(text.place.file) and text.language in seeds.packs:
                problems += _text_problems(seeds, item, text)
    if any(chosen(item.source.place.file) for item in seeds.items.values()):
        problems += duplicate_problems(seeds.items.values())
        if is_whole:  # else the shares would be those of the items that could be read
            problems += balance_problems(seeds, seeds.packs[seeds.settings.source_language])
    return seeds, sorted(problems)


def _text_problems(seeds: Seeds, item: Item, text: Text) -> Iterator[Problem]:
    if not item.is_ready(text.language):
        return
    overruled = text.accepted if text.text_hash in ("", text.hash) else ()
    for finding in text_findings(seeds, item, text, seeds.packs[text.language]):
        if finding.rule not in overruled:
            message = f"{item.id}: {finding.field}: {finding.message}"
            yield text.place.problem(finding.rule, message, finding.field)


def validate_paths(root: Path, paths: Sequence[Path] = ()) -> tuple[Seeds, list[Problem]]:
    """The problems in these files and folders (default: all), loading only their languages."""
    targets = [path.resolve() for path in paths or [root]]
    parts = {_part(root, target) for target in targets}
    is_everything = bool(parts & {"", "dataset.yaml"})
    resolved = root.resolve()

    def chosen(file: Path) -> bool:
        absolute = resolved / file.relative_to(root)
        return is_everything or any(map(absolute.is_relative_to, targets))

    languages = None if is_everything or TASKS_FOLDER in parts else parts
    seeds, problems = validate_seeds(root, languages, chosen)
    if is_everything or TASKS_FOLDER in parts:
        from triglot.validate.tasks import task_problems

        problems += task_problems(seeds)
    problems += _readiness_problems(seeds, problems, is_everything)
    return seeds, sorted({p for p in problems if chosen(p.file) or p.rule == "balance"})


def _part(root: Path, path: Path) -> str:
    """The language, or else the entry of the seeds folder, that a path lies in."""
    if root.resolve().is_relative_to(path):
        return ""
    if not path.is_relative_to(root.resolve()):
        raise TriglotError(f"{path} is outside {root}; name its seeds folder with --seeds")
    return path.relative_to(root.resolve()).parts[0]


def _readiness_problems(
    seeds: Seeds, known: list[Problem], is_everything: bool
) -> Iterator[Problem]:
    """A text that no build can use is an error where a declared config needs it."""
    configs = seeds.settings.configs.values()
    unread = {problem.file for problem in known if problem.rule in ("yaml", "schema")}
    if is_everything and not unread:
        yield from coverage_problems(seeds, configs)
    declared = {language for config in configs for language in config.languages}
    for item in seeds.items.values():
        for language in (tag for tag in item.texts if not item.is_ready(tag)):
            problem = unready_problem(seeds, item, language)
            is_needed = item.core and language in declared
            yield problem if is_needed else replace(problem, severity="warning")
