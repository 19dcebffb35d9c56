"""`triglot corpus`: read, sample, choose shots, write."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from triglot.answers.bundle import scoring_packs
from triglot.authoring.validate.task_rules import check_task, task_variants
from triglot.building.corpus.corpus_card import describe, render_card
from triglot.building.corpus.corpus_files import Columns, Example, read_corpus
from triglot.building.corpus.corpus_rows import corpus_batches
from triglot.building.corpus.embedding import embed
from triglot.building.corpus.sampling import draw_sample, shot_pool
from triglot.building.corpus.shots import select_shots
from triglot.building.expand import ConfigRows
from triglot.building.write import add_config
from triglot.dataset.columns import VARIANT_SCHEMA
from triglot.dataset.designs import CORPUS
from triglot.dataset.manifest import ConfigEntry, Manifest
from triglot.seeds.reading import read_packs
from triglot.seeds.tasks import Task, read_task, task_file
from triglot.support.errors import TriglotError, raise_errors
from triglot.text.locales import base_language, locale


@dataclass(frozen=True)
class Options:
    test: str
    train: str | None
    shots: Sequence[int]
    columns: Columns
    sample_size: int
    seed: int
    embedding_model: str
    license: str


class Built(NamedTuple):
    name: str
    entry: ConfigEntry


def build_corpus(
    root: Path, name: str, options: Options, out: Path, note: Callable[[str], None]
) -> Built:
    """Adds the task's config to `out`. `note` is told what became of every input row."""
    task, document = read_task(task_file(root, name))
    seeds, problems = read_packs(root)
    raise_errors(check_task(seeds, task, document))
    variants = task_variants(seeds, task)
    languages = list(dict.fromkeys(tag for triplet in variants.values() for tag in triplet))
    for language in {*languages, *task.label_languages}:
        raise_errors(problem for problem in problems if problem.file.parent.name == language)
        seeds.pack(language)

    test = read_corpus(task, options.test, "test", options.columns)
    sample, fates = draw_sample(test, options.sample_size, options.seed)
    note(_account("Test", fates))
    shares = Counter(label for example in sample for label in example.labels)
    note("Labels in the sample: " + ", ".join(f"{key} {n:,}" for key, n in shares.most_common()))
    how = f"{_account('Test', fates)} The sample's seed is {options.seed}."
    shots: list[list[Example]] = [[] for _ in sample]
    if most := max(options.shots):
        if not options.train:
            raise TriglotError("shots come from the training set; pass --train, or --shots 0")
        pool, fates = shot_pool(read_corpus(task, options.train, "train", options.columns), test)
        note(_account("Training", fates))
        shots = _choose_shots(sample, pool, most, options)
        how += f" {_account('Training', fates)} Shots by {Path(options.embedding_model).name}."

    pairs = list(zip(sample, shots, strict=True))
    config = ConfigRows(
        name=_config_name(task),
        schema=VARIANT_SCHEMA,
        batches=corpus_batches(seeds, task, variants, sorted(set(options.shots)), pairs),
        design=CORPUS.name,
        languages=languages,
        items=len(sample),
        description=describe(task.data, how),
        license=options.license,
    )

    def scoring(so_far: dict[str, Any]) -> dict[str, Any]:
        tasks = dict(sorted({**so_far.get("tasks", {}), task.name: task.data}.items()))
        # An earlier task may have come from seeds with other languages.
        packs = so_far.get("packs", {}) | scoring_packs(seeds, {*languages, *task.label_languages})
        return {"scoring_languages": [], "packs": packs, "items": {}, "tasks": tasks}

    about = Manifest(f"{seeds.settings.name}-corpora", seeds.settings.version, "")
    manifest = add_config(out, about, config, scoring, render_card)
    return Built(config.name, manifest.configs[config.name])


def _config_name(task: Task) -> str:
    language = str(locale(base_language(task.language)).english_name)
    return f"{re.sub('[^a-z]+', '_', language.lower())}_{task.name}"


def _account(title: str, fates: Counter[str]) -> str:
    parts = (f"{count:,} {fate}" for fate, count in fates.items() if count or fate == "used")
    return f"{title} rows: {fates.total():,} read, {', '.join(parts)}."


def _choose_shots(
    sample: list[Example], pool: list[Example], count: int, options: Options
) -> list[list[Example]]:
    if len(pool) < count:
        raise TriglotError(
            f"{options.train}: {count} shots need {count} training texts, and only {len(pool)} "
            "remain without test texts, repeats and conflicts; pass more, or fewer --shots"
        )
    vectors = embed([example.text for example in (*sample, *pool)], options.embedding_model)
    picks = select_shots(vectors[: len(sample)], vectors[len(sample) :], count)
    return [[pool[index] for index in row] for row in picks.tolist()]
