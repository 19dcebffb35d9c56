"""The rules for task files."""

from collections.abc import Iterator

from triglot.answers.labels.parser import LabelParser
from triglot.seeds import Seeds, Triplet
from triglot.seeds.document import Document
from triglot.seeds.folder import language_folders
from triglot.seeds.tasks import Task, plain_raw, read_task, task_files
from triglot.support.errors import Problem, SeedError, suggest

_SEPARATORS = set(",،，、")


def task_problems(seeds: Seeds) -> list[Problem]:
    problems: list[Problem] = []
    for file in task_files(seeds.root).values():
        try:
            problems += check_task(seeds, *read_task(file))
        except SeedError as error:
            problems += error.problems
    return list(dict.fromkeys(problems))  # Every task reports a broken file of cues.


def task_variants(seeds: Seeds, task: Task) -> dict[str, Triplet]:
    variants = seeds.settings.variants.items()
    return {name: triplet for name, triplet in variants if triplet.content == task.language}


def check_task(seeds: Seeds, task: Task, document: Document) -> list[Problem]:
    problems = [*_keys(task, document), *_raw(task, document), *_languages(seeds, task, document)]
    if problems or not set(task.label_languages) <= set(seeds.packs):
        return problems
    return list(_words(LabelParser(task, seeds.packs), document))


def _keys(task: Task, document: Document) -> Iterator[Problem]:
    def problem(field: str, message: str) -> Problem:
        return document.problem((field,), "task", message)

    data = task.data
    for field in ("positive", "yes_means", "none"):
        if field in data and data[field] not in task.classes:
            fix = suggest(data[field], task.classes)
            yield problem(field, f"{field} names no label: {data[field]!r}; {fix}")
    if (data["metric"] == "binary_f1") != ("positive" in data):
        yield problem("metric", "the metric binary_f1 and the field `positive` go together")
    if task.multi_label != (data["metric"] == "micro_f1"):
        yield problem("metric", "the metric micro_f1 and `multi_label: true` go together")
    if "yes_means" in data and len(task.classes) != 2:
        yield problem("yes_means", "a yes can only choose between two labels; remove yes_means")
    if any(one["text"].isdecimal() != one["label"].isdecimal() for one in data.get("layouts", ())):
        yield problem("layouts", "give a layout's columns both as names or both as numbers")


def _raw(task: Task, document: Document) -> Iterator[Problem]:
    owners: dict[str, str] = {}
    for label in task.classes:
        for raw in task.raw(label):
            if (owner := owners.setdefault(plain_raw(raw), label)) != label:
                message = f"{raw!r} already stands for {owner}; remove one"
                yield document.problem(("labels", label, "raw"), "task", message)


def _languages(seeds: Seeds, task: Task, document: Document) -> Iterator[Problem]:
    variants = task_variants(seeds, task).values()
    if not variants:
        message = f"no variant has {task.language} as its content; add one to dataset.yaml"
        yield document.problem(("language",), "task", message)
    for language in sorted({v.instruction for v in variants} - set(task.data["instruction"])):
        message = f"a variant needs the instruction in {language}; add it"
        yield document.problem(("instruction",), "task", message)
    for language in sorted({*task.label_languages, *(v.response for v in variants)}):
        if language not in language_folders(seeds.root):
            message = f"{language} has no pack; `triglot translate {language}` makes it"
            yield document.problem(("labels",), "task", message)
        for label in task.classes:
            if not task.words(label, language):
                message = f"{label} has no words in {language}; add them"
                yield document.problem(("labels", label, "words"), "task", message)


def _words(parser: LabelParser, document: Document) -> Iterator[Problem]:
    """Each of a label's words must be read as that label, and as no other."""
    task = parser.task
    for label in task.classes:
        for language in task.label_languages:
            path = ("labels", label, "words", language)
            if _SEPARATORS & set(task.shown(label, language)):
                message = "prompts list the labels with commas, so the first word may hold none"
                yield document.problem(path, "task", message)
            for word in task.words(label, language) + task.words(label, language, "alone"):
                if (read := parser.parse(word).labels) != (label,):
                    found = " and ".join(read) or "no label"
                    message = f"the answer {word!r} is read as {found}, not {label}; reword it"
                    yield document.problem(path, "task", message)
