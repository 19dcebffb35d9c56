"""Prompt rows. Python makes each text once, and Arrow copies it to its rows."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product

import numpy as np
import pyarrow as pa

from triglot.building.expand.facts import Facts
from triglot.dataset.arrays import Lookup, joined, record_lists, repeated
from triglot.dataset.columns import (
    BATCH_ROWS,
    CHAT_SCHEMA,
    TRIPLET_SCHEMA,
    id_suffix,
    mismatch,
    record_batch,
)
from triglot.dataset.designs import Cross, Indices, Roles
from triglot.dataset.layouts import NAMED, Layout
from triglot.dataset.prompt import GAP, Case, prompt_parts
from triglot.seeds import Seeds, Triplet
from triglot.seeds.families import FAMILIES, WORDINGS_PER_FAMILY
from triglot.seeds.items import Item
from triglot.seeds.packs import Pack

_WORDINGS = list(product(FAMILIES, range(WORDINGS_PER_FAMILY)))
_ITEMS_AT_ONCE = 256  # so that memory does not grow with the seeds


class TripletColumns:
    """The columns of any rows of these items in these languages. With a layout, they are chats."""

    def __init__(
        self,
        seeds: Seeds,
        items: Sequence[Item],
        languages: Sequence[str],
        layout: Layout | None = None,
    ) -> None:
        packs = [seeds.pack(language) for language in languages]
        cube = (languages,) * 3
        self.schema = CHAT_SCHEMA if layout else TRIPLET_SCHEMA
        self._is_chat = layout is not None
        self._layout = layout or NAMED  # a single prompt holds the texts of `named`
        self._facts = Facts(seeds.settings, items)
        self._wording = np.array([_WORDINGS.index((item.family, item.wording)) for item in items])
        self._language = Lookup(str, languages)
        self._suffix = Lookup(lambda *roles: id_suffix(Triplet(*roles)), *cube)
        self._mismatch = Lookup(lambda *roles: mismatch(Triplet(*roles)), *cube)
        self._heading = cache(lambda name: Lookup(partial(Pack.prompt, name=name), packs))
        self._instruction = Lookup(self._instruction_text, _WORDINGS, packs, languages)
        self._content = Lookup(lambda item, tag: item.texts[tag].content, items, languages)
        self._question = Lookup(lambda item, tag: item.texts[tag].question, items, languages)
        self._answer = Lookup(lambda item, pack: pack.answer(item), items, packs)
        section = self._layout.earlier_turns
        turns = zip(*(pack.data[section] for pack in packs), strict=True) if section else ()
        self._turns = [Lookup(str, in_each_language) for in_each_language in turns]

    def columns(self, item: Indices, roles: Roles) -> dict[str, pa.Array]:
        instruction, content, response = roles
        asking = response if self._layout.question_in == "response" else instruction
        columns = self._facts.columns(item) | {
            "instruction_lang": self._language.take(instruction),
            "content_lang": self._language.take(content),
            "response_lang": self._language.take(response),
            "mismatch": self._mismatch.take(*roles),
            "instruction": self._instruction.take(self._wording[item], instruction, response),
            "content": self._content.take(item, content),
            "question": self._question.take(item, asking),
            "answer": self._answer.take(item, response),
        }
        columns["id"] = joined("", columns["item_id"], self._suffix.take(*roles))
        return columns | self._prompt_columns(columns, instruction, content)

    def _prompt_columns(
        self, columns: dict[str, pa.Array], pack: Indices, content: Indices
    ) -> dict[str, pa.Array]:
        def heading(name: str) -> pa.Array:
            return self._heading(name).take(pack)

        instruction, task = columns["instruction"], Case(columns["content"], columns["question"])
        if not self._is_chat:
            return {"prompt": joined("", *prompt_parts(heading, instruction, task))}
        turns = [turn.take(content) for turn in self._turns]
        messages = [
            {"role": repeated(role, len(pack)), "content": joined("", *parts)}
            for role, parts in self._layout.messages(heading, instruction, task, turns)
        ]
        return {
            "id": joined(":", columns["id"], self._layout.name),
            "layout": repeated(self._layout.name, len(pack)),
            "messages": record_lists(messages),
            "prompt": joined(GAP, *(message["content"] for message in messages)),
        }

    def _instruction_text(self, wording: tuple[str, int], pack: Pack, response: str) -> str:
        return pack.instruction(*wording, response, self._layout.wordings)


def positions(items: int, rows_per_item: int) -> Iterator[tuple[Indices, Indices]]:
    """For each batch, which item each row is of, and which of that item's rows it is."""
    total = items * rows_per_item
    for start in range(0, total, BATCH_ROWS):
        yield np.divmod(np.arange(start, min(start + BATCH_ROWS, total)), rows_per_item)


def triplet_batches(
    seeds: Seeds,
    items: Sequence[Item],
    languages: Sequence[str],
    cross: Cross,
    layouts: Sequence[Layout | None] = (),
) -> Iterator[pa.RecordBatch]:
    """All rows of one layout come before those of the next."""
    starts = range(0, len(items), _ITEMS_AT_ONCE)
    for layout, first in product(layouts or [None], starts):
        some = items[first : first + _ITEMS_AT_ONCE]
        maker = TripletColumns(seeds, some, languages, layout)
        for item, row in positions(len(some), cross.rows_per_item):
            yield record_batch(maker.schema, maker.columns(item, cross.roles(first + item, row)))
