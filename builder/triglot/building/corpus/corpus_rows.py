"""Sampled texts and their shots to rows."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any

import pyarrow as pa

from triglot.building.corpus.corpus_files import Example
from triglot.dataset.arrays import integers, string_lists, strings
from triglot.dataset.columns import (
    BATCH_ROWS,
    VARIANT_SCHEMA,
    id_suffix,
    mismatch,
    record_batch,
)
from triglot.dataset.prompt import Case, label_list, render
from triglot.seeds import Seeds, Triplet
from triglot.seeds.tasks import CONSTRAINT, FAMILY, Task

Row = dict[str, Any]
_ARRAYS: dict[pa.DataType, Callable[[list[Any]], pa.Array]] = {
    pa.string(): strings,
    pa.int32(): integers,
    pa.list_(pa.string()): string_lists,
}


def corpus_batches(
    seeds: Seeds,
    task: Task,
    variants: Mapping[str, Triplet],
    counts: Sequence[int],
    sample: Sequence[tuple[Example, Sequence[Example]]],
) -> Iterator[pa.RecordBatch]:
    """`sample` pairs each test text with its shots, of which a row takes the first so many."""
    rows = _rows(seeds, task, variants, counts, sample)
    while batch := list(islice(rows, BATCH_ROWS)):
        columns = {
            column.name: _ARRAYS[column.type]([row[column.name] for row in batch])
            for column in VARIANT_SCHEMA
        }
        yield record_batch(VARIANT_SCHEMA, columns)


def _rows(
    seeds: Seeds,
    task: Task,
    variants: Mapping[str, Triplet],
    counts: Sequence[int],
    sample: Sequence[tuple[Example, Sequence[Example]]],
) -> Iterator[Row]:
    shared = {name: _variant(seeds, task, name, triplet) for name, triplet in variants.items()}
    seen: Counter[str] = Counter()

    def answer(example: Example, language: str) -> str:
        return label_list([task.shown(label, language) for label in example.labels], language)

    for example, shots in sample:
        item_id = task.item_id(example.text)
        seen[item_id] += 1
        item_id += f"-{seen[item_id]}" if seen[item_id] > 1 else ""
        gold = json.dumps({"labels": example.labels})
        for (name, triplet), count in product(variants.items(), counts):
            row, language = shared[name], triplet.response
            asked = Case(example.text, labels=label_list(row["labels"], language))
            solved = [Case(shot.text, answer=answer(shot, language)) for shot in shots[:count]]
            yield row | {
                "id": item_id + id_suffix(triplet, name, count),
                "item_id": item_id,
                "content": example.text,
                "prompt": render(
                    seeds.pack(triplet.instruction), row["instruction"], asked, solved
                ),
                "answer": answer(example, language),
                "gold": gold,
                "shots": count,
            }


def _variant(seeds: Seeds, task: Task, name: str, triplet: Triplet) -> Row:
    language = seeds.pack(triplet.instruction).language_name(triplet.response)
    return {
        **{f"{role}_lang": tag for role, tag in triplet._asdict().items()},
        **dict.fromkeys(("question", "difficulty", "phenomenon"), ""),
        "family": FAMILY,
        "mismatch": mismatch(triplet),
        "instruction": task.data["instruction"][triplet.instruction].replace(
            "{language}", language
        ),
        "constraints": [CONSTRAINT],
        "source_lang": task.language,
        "wording": 0,
        "version": seeds.settings.version,
        "canary": seeds.settings.canary,
        "variant": name,
        "labels": [task.shown(label, triplet.response) for label in task.classes],
    }
