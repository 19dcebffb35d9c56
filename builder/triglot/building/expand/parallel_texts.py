"""The parallel texts: one row for each item and each language that it is ready in."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa

from triglot.building.expand.facts import Facts
from triglot.dataset.arrays import integers, strings
from triglot.dataset.columns import BATCH_ROWS, TEXT_SCHEMA, record_batch
from triglot.seeds import Seeds
from triglot.seeds.items import Item


def text_batches(
    seeds: Seeds, items: Sequence[Item], languages: Sequence[str]
) -> Iterator[pa.RecordBatch]:
    step = BATCH_ROWS // len(languages)
    for start in range(0, len(items), step):
        yield _batch(seeds, items[start : start + step], languages)


def _batch(seeds: Seeds, items: Sequence[Item], languages: Sequence[str]) -> pa.RecordBatch:
    ready = [[tag for tag in languages if item.is_ready(tag)] for item in items]
    rows = [
        (item, item.texts[tag]) for item, tags in zip(items, ready, strict=True) for tag in tags
    ]
    position = np.repeat(np.arange(len(items)), list(map(len, ready)))
    columns = Facts(seeds.settings, items).columns(position) | {
        "id": strings(f"{item.id}:{text.language}" for item, text in rows),
        "answer": strings(seeds.pack(text.language).answer(item) for item, text in rows),
        "source": strings(item.taken_from for item, _ in rows),
        "core": integers([item.core for item, _ in rows]).cast(pa.bool_()),
    }
    for name in ("language", "content", "question", "origin"):
        columns[name] = strings(getattr(text, name) for _, text in rows)
    for name in ("setting", "text_type", "author"):
        columns[name] = strings(getattr(item, name) for item, _ in rows)
    return record_batch(TEXT_SCHEMA, columns)
