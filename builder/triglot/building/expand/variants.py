"""Variant rows: triplet rows whose prompts add a label list and solved examples."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import pyarrow as pa

from triglot.building.expand.label_lists import LabelLists
from triglot.building.expand.triplets import TripletColumns, positions
from triglot.dataset.arrays import Lookup, integers, joined, string_lists, strings
from triglot.dataset.columns import VARIANT_SCHEMA, id_suffix, record_batch
from triglot.dataset.prompt import Case, label_list, render
from triglot.seeds import Config, Seeds, Triplet
from triglot.seeds.items import Item, digest


def examples(item: Item, core: Sequence[Item], count: int) -> list[Item]:
    """Other core items of the family. Two or more with verdicts show both verdicts."""
    if not count:
        return []
    others = (other for other in core if other.family == item.family and other.id != item.id)
    ranked = sorted(others, key=lambda other: digest("shot", item.id, other.id))
    chosen = ranked[:count]
    shows_one_verdict = len({other.verdict for other in chosen}) == 1
    if item.verdict and count > 1 and shows_one_verdict:
        chosen[-1] = next(other for other in ranked if other.verdict != chosen[0].verdict)
    return sorted(chosen, key=lambda other: digest("shot order", item.id, other.id))


def variant_batches(
    seeds: Seeds, items: Sequence[Item], config: Config
) -> Iterator[pa.RecordBatch]:
    tags = config.languages
    core = [item for item in items if item.core]
    shown = {(item.id, n): examples(item, core, n) for item in items for n in config.shots}
    # From all items of the seeds, so that a row is the same in every config.
    labels = LabelLists(seeds.items.values()).labels
    listed = {(item.id, tag): labels(item, seeds.pack(tag)) for item in items for tag in tags}

    def case(item: Item, triplet: Triplet) -> Case:
        return Case(
            item.texts[triplet.content].content,
            item.texts[triplet.instruction].question,
            label_list(listed[item.id, triplet.response], triplet.response),
            seeds.pack(triplet.response).answer(item),
        )

    def prompt(item: Item, triplet: Triplet, shots: int) -> str:
        pack = seeds.pack(triplet.instruction)
        instruction = pack.instruction(item.family, item.wording, triplet.response)
        solved = [case(other, triplet) for other in shown[item.id, shots]]
        return render(pack, instruction, case(item, triplet), solved)

    names, counts = zip(*product(config.variants, config.shots), strict=True)
    triplets = [config.variants[name] for name in names]
    roles = np.array([list(map(tags.index, triplet)) for triplet in triplets])
    suffixes = strings(map(id_suffix, triplets, names, counts))
    lists = Lookup(lambda item, tag: listed[item.id, tag], items, tags, array=string_lists)
    maker = TripletColumns(seeds, items, tags)
    for item, row in positions(len(items), len(names)):
        instruction, content, response = roles[row].T
        columns = maker.columns(item, (instruction, content, response))
        # No two of these prompts share their examples, so each is a text of its own.
        prompts = (prompt(items[i], triplets[r], counts[r]) for i, r in zip(item, row, strict=True))
        columns |= {
            "id": joined("", columns["item_id"], suffixes.take(integers(row))),
            "prompt": strings(prompts),
            "variant": strings(names).take(integers(row)),
            "shots": integers(np.take(counts, row)),
            "labels": lists.take(item, response),
        }
        yield record_batch(VARIANT_SCHEMA, columns)
