"""Runs the rules over the seeds."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path

from triglot.authoring.translation_checks import Finding
from triglot.authoring.validate.balance import balance_problems
from triglot.authoring.validate.copies import copy_problems
from triglot.authoring.validate.fact_rules import fact_findings, length_problems
from triglot.authoring.validate.pack_rules import pack_problems, probe_problems
from triglot.authoring.validate.prompt_rules import prompt_problems
from triglot.authoring.validate.text_rules import (
    closer_text_findings,
    shape_findings,
    source_warnings,
    text_findings,
)
from triglot.seeds import Seeds, read_seeds
from triglot.seeds.entries import may_hold_sources
from triglot.seeds.items import Item, Text
from triglot.seeds.packs import Pack
from triglot.support.errors import Problem, Severity
from triglot.support.processes import shared_out

Chosen = Callable[[Path], bool]
_TEXTS_PER_PROCESS = 400  # fewer are checked sooner than a process starts


def validate_seeds(
    root: Path,
    languages: Collection[str] | None = None,
    core_only: bool = False,
    probed: Collection[str] = (),
) -> tuple[Seeds, list[Problem]]:
    """The items, their translations in `languages` (default: all), and their problems."""
    seeds, problems = read_seeds(root, languages)
    items = [item for item in seeds.items.values() if item.core or not core_only]
    return seeds, sorted(problems + rule_problems(seeds, items, problems, probed=probed))


def rule_problems(
    seeds: Seeds,
    items: list[Item],
    unread: list[Problem],
    chosen: Chosen = lambda file: True,
    probed: Collection[str] = (),
) -> list[Problem]:
    """The problems of these items in the chosen files, and of the `probed` languages' probes.

    `unread` are the problems that reading found.
    """
    problems: list[Problem] = []
    sound = []
    for item in items:
        if faults := list(fact_findings(item)):
            problems += (_problem(item, item.source, fault) for fault in faults)
        else:
            problems += length_problems(item)
            sound.append(item)
    texts = [text for item in items for text in item.texts.values()]
    packs = {seeds.pack_documents[tag].file for tag in seeds.languages if tag in seeds.packs}
    files = set(filter(chosen, packs | {text.place.file for text in texts}))

    # A language is one job, so that only one process builds its word tables.
    sizes = Counter(text.language for text in texts if text.place.file in files)
    jobs = [
        partial(_language_problems, seeds, sound, files, probed, language)
        for language in sorted(seeds.packs, key=lambda language: -sizes[language])
    ]
    if any(item.source.place.file in files for item in items):
        jobs.insert(0, partial(_collection_problems, seeds, items, unread))
    for found in shared_out(jobs, sizes.total() // _TEXTS_PER_PROCESS):
        problems += found
    return problems


def _collection_problems(seeds: Seeds, items: list[Item], unread: list[Problem]) -> list[Problem]:
    problems = list(copy_problems(items))
    # With a broken source, the shares would be those of the items that could be read.
    has_packs = all(item.source.language in seeds.packs for item in items)
    if has_packs and not any(hides_sources(seeds, problem) for problem in unread):
        problems += balance_problems(seeds, items)
    return problems


def _language_problems(
    seeds: Seeds, items: list[Item], files: set[Path], probed: Collection[str], language: str
) -> list[Problem]:
    problems: list[Problem] = []
    if seeds.pack_documents[language].file in files:
        problems += pack_problems(seeds.packs[language], seeds.pack_documents[language])
        problems += prompt_problems(seeds, language)
    if language in probed:
        problems += probe_problems(seeds.root, seeds.packs[language])
    for item in items:
        if item.is_ready(language) and item.texts[language].place.file in files:
            problems += _text_problems(seeds, item, item.texts[language], files)
    return problems


def hides_sources(seeds: Seeds, problem: Problem) -> bool:
    """Whether this problem of reading may have kept an item out of the seeds."""
    if problem.severity != "error":
        return False
    if problem.file.is_relative_to(seeds.root / seeds.settings.source_language):
        return True
    return problem.file.is_file() and may_hold_sources(problem.file)


def unfit_problems(item: Item) -> Iterator[Problem]:
    """Faults with which no row can be made. An author may try replies on an item with others."""
    for text in filter(lambda text: item.is_ready(text.language), item.texts.values()):
        faults = list(fact_findings(item)) if text is item.source else []
        yield from (_problem(item, text, fault) for fault in faults or shape_findings(item, text))


def _text_problems(seeds: Seeds, item: Item, text: Text, files: set[Path]) -> Iterator[Problem]:
    pack = seeds.packs[text.language]
    findings = text_findings(seeds, item, text, pack)
    if text is item.source:
        notes = [] if findings else _standing(text, list(source_warnings(item, pack)))
        yield from (_problem(item, text, note, "warning") for note in notes)
    elif findings:
        told = _told_of_source(seeds, item, files)
        findings = [finding for finding in findings if (finding.rule, finding.field) not in told]
    else:
        yield from _closer_problems(seeds, item, text)
    for finding in _standing(text, findings):
        if finding.rule == "shortcut" and _cannot_tell_sentences(item, pack):
            message = f"{finding.message}, or list `predicates` in {pack.language}/pack.yaml"
            yield _problem(item, text, finding._replace(message=message), "warning")
        else:
            yield _problem(item, text, finding)


def _cannot_tell_sentences(item: Item, pack: Pack) -> bool:
    """With a pack of 0.1.0, a short sentence may pass as a bare answer. Its seeds still build."""
    return "answer_only" in item.kind.constraints and not pack.words("words", "predicates")


def _told_of_source(seeds: Seeds, item: Item, files: set[Path]) -> set[tuple[str, str]]:
    """The rule and field of each fault of the source, which every translation would repeat."""
    source = item.source
    if source.place.file not in files or source.language not in seeds.packs:
        return set()
    findings = _standing(source, text_findings(seeds, item, source, seeds.source_pack(item)))
    return {(finding.rule, finding.field) for finding in findings}


def _standing(text: Text, findings: list[Finding]) -> list[Finding]:
    """An edit ends what a reviewer has overruled."""
    overruled = () if _is_edited(text) else text.accepted
    return [finding for finding in findings if finding.rule not in overruled]


def _is_edited(text: Text) -> bool:
    return text.text_hash not in ("", text.hash)


def open_closer_findings(seeds: Seeds, item: Item, text: Text) -> list[Finding]:
    """Free translations get false alarms, so this checks only edits and an engine's work."""
    if not _is_edited(text) and text.origin != "machine-translated":
        return []
    found = closer_text_findings(seeds, item, text, seeds.packs[text.language])
    return [finding for finding in found if finding.rule not in text.accepted]


def _closer_problems(seeds: Seeds, item: Item, text: Text) -> Iterator[Problem]:
    for finding in open_closer_findings(seeds, item, text):
        message = f"{finding.message}, or run `triglot confirm {item.id}` if it is right"
        severity: Severity = "error" if _is_edited(text) else "warning"
        yield _problem(item, text, finding._replace(message=message), severity)


def _problem(item: Item, text: Text, finding: Finding, severity: Severity = "error") -> Problem:
    message = f"{item.id}: {finding.field}: {finding.message}"
    return text.place.problem(finding.rule, message, finding.field, severity)
