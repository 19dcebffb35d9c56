"""Prompt rows. Python makes each text once, and Arrow copies it to its rows."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import pyarrow as pa

from triglot.building.expand.facts import Facts
from triglot.building.expand.prompt import opening, section
from triglot.dataset.arrays import Lookup, joined
from triglot.dataset.columns import (
    BATCH_ROWS,
    TRIPLET_SCHEMA,
    id_suffix,
    mismatch,
    record_batch,
)
from triglot.dataset.designs import Cross, Indices, Roles
from triglot.seeds import Seeds, Triplet
from triglot.seeds.families import FAMILIES, WORDINGS_PER_FAMILY
from triglot.seeds.items import Item
from triglot.seeds.packs import Pack

_WORDINGS = list(product(FAMILIES, range(WORDINGS_PER_FAMILY)))
_ITEMS_AT_ONCE = 256  # so that memory does not grow with the seeds


class TripletColumns:
    """The columns of any rows of these items in these languages."""

    def __init__(self, seeds: Seeds, items: Sequence[Item], languages: Sequence[str]) -> None:
        packs = [seeds.pack(language) for language in languages]
        cube = (languages,) * 3
        self._facts = Facts(seeds.settings, items)
        self._wording = np.array([_WORDINGS.index((item.family, item.wording)) for item in items])
        self._language = Lookup(str, languages)
        self._suffix = Lookup(lambda *roles: id_suffix(Triplet(*roles)), *cube)
        self._mismatch = Lookup(lambda *roles: mismatch(Triplet(*roles)), *cube)
        self._instruction = Lookup(_instruction, _WORDINGS, packs, languages)
        self._opening = Lookup(_opening, _WORDINGS, packs, languages)
        self._content = Lookup(lambda item, tag: item.texts[tag].content, items, languages)
        self._question = Lookup(lambda item, tag: item.texts[tag].question, items, languages)
        self._closing = Lookup(_closing, items, packs)
        self._answer = Lookup(lambda item, pack: pack.answer(item), items, packs)

    def columns(self, item: Indices, roles: Roles) -> dict[str, pa.Array]:
        instruction, content, response = roles
        facts = self._facts.columns(item)
        wording = (self._wording[item], instruction, response)
        passage = self._content.take(item, content)
        closing = self._closing.take(item, instruction)
        return facts | {
            "id": joined("", facts["item_id"], self._suffix.take(*roles)),
            "instruction_lang": self._language.take(instruction),
            "content_lang": self._language.take(content),
            "response_lang": self._language.take(response),
            "mismatch": self._mismatch.take(*roles),
            "instruction": self._instruction.take(*wording),
            "content": passage,
            "question": self._question.take(item, instruction),
            "prompt": joined("", self._opening.take(*wording), passage, closing),
            "answer": self._answer.take(item, response),
        }


def _instruction(wording: tuple[str, int], pack: Pack, response_language: str) -> str:
    return pack.instruction(*wording, response_language)


def _opening(wording: tuple[str, int], pack: Pack, response_language: str) -> str:
    return opening(pack, _instruction(wording, pack, response_language))


def _closing(item: Item, pack: Pack) -> str:
    return section(pack, "question", item.texts[pack.language].question)


def positions(items: int, rows_per_item: int) -> Iterator[tuple[Indices, Indices]]:
    """For each batch, which item each row is of, and which of that item's rows it is."""
    total = items * rows_per_item
    for start in range(0, total, BATCH_ROWS):
        yield np.divmod(np.arange(start, min(start + BATCH_ROWS, total)), rows_per_item)


def triplet_batches(
    seeds: Seeds, items: Sequence[Item], languages: Sequence[str], cross: Cross
) -> Iterator[pa.RecordBatch]:
    for first in range(0, len(items), _ITEMS_AT_ONCE):
        some = items[first : first + _ITEMS_AT_ONCE]
        maker = TripletColumns(seeds, some, languages)
        for item, row in positions(len(some), cross.rows_per_item):
            roles = cross.roles(first + item, row)
            yield record_batch(TRIPLET_SCHEMA, maker.columns(item, roles))
