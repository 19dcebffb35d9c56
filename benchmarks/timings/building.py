"""`build`, `verify` and `init`, and expanding and writing alone, beside the usual recipe."""

import json
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice, product
from pathlib import Path

from timings import Case, call, triglot

RECIPE = "loop, jsonschema, from_list, to_parquet"


def cases(folder: Path) -> Iterator[Case]:
    from triglot.dataset.designs import FULL
    from triglot.seeds.settings import read_settings
    from triglot.support.resources import BUNDLED_SEEDS

    yield Case("init --empty", triglot("init", folder / "empty", "--empty"))
    yield Case(
        "build --config chat", triglot("build", "--config", "chat", "--out", folder / "chat")
    )
    yield Case("init", triglot("init", folder / "copy"))
    for name, config in read_settings(BUNDLED_SEEDS).configs.items():
        if config.design == FULL.name and not config.layouts:
            out = folder / name
            rows = len(_seeds(name)[1]) * len(config.languages) ** 3
            build = triglot("build", "--config", name, "--out", out)
            yield Case(f"build --config {name}", build, RECIPE, call(recipe, name, 0), rows)
            yield Case(f"verify {name}", triglot("verify", out), rows=rows)
    yield Case("build, all configs", triglot("build", "--out", folder / "all"))
    # The last config of every triplet is the widest. Its items are repeated under new ids.
    widest = out.name
    million = call(expand_and_write, widest, 10**6)
    yield Case("expand and write 1M rows", million, RECIPE, call(recipe, widest, 10**6), 10**6)
    yield Case("expand and write 10M rows", call(expand_and_write, widest, 10**7), rows=10**7)


def _seeds(name, rows=0):
    """The bundled seeds, the config's items, repeated to make `rows` rows, and the config."""
    from triglot.seeds import load_seeds
    from triglot.seeds.settings import read_settings
    from triglot.support.resources import BUNDLED_SEEDS

    config = read_settings(BUNDLED_SEEDS).configs[name]
    seeds = load_seeds(BUNDLED_SEEDS, config.languages)
    items = [
        item
        for item in seeds.items.values()
        if (item.core or not config.core_only) and all(map(item.is_ready, config.languages))
    ]
    if rows:
        copies = islice(cycle(items), -(-rows // len(config.languages) ** 3))
        items = [replace(item, id=f"{item.id}-{n}") for n, item in enumerate(copies)]
    return replace(seeds, items={item.id: item for item in items}), items, config


def expand_and_write(name, rows):
    """The rows alone, as in the recipe: scoring.json and the card stay empty."""
    from triglot.building.expand import expand
    from triglot.building.write import write_dataset
    from triglot.dataset.manifest import Manifest

    seeds, _, config = _seeds(name, int(rows))
    start = time.perf_counter()
    about = Manifest("timed", seeds.settings.version, "")
    write_dataset(Path("expanded"), about, expand(seeds, [config]), {}, lambda _: "")
    print(f"seconds: {time.perf_counter() - start}")


def recipe(name, rows):
    """The same rows as a user would make them, with the validator and each text made once."""
    from datasets import Dataset
    from jsonschema import Draft202012Validator

    from triglot.dataset.columns import id_suffix, mismatch
    from triglot.dataset.prompt import Case, render
    from triglot.seeds import Triplet
    from triglot.support.schemas import schema

    seeds, items, config = _seeds(name, int(rows))
    start = time.perf_counter()
    triplets = [Triplet(*roles) for roles in product(config.languages, repeat=3)]
    made, validator = [], Draft202012Validator(schema("row"))
    for item in items:
        wording, gold = item.wording, json.dumps(item.gold)
        answers = {tag: seeds.pack(tag).answer(item) for tag in config.languages}
        instructions = {
            (own, tag): seeds.pack(own).instruction(item.family, wording, tag)
            for own, tag in product(config.languages, repeat=2)
        }
        for triplet in triplets:
            instruction = instructions[triplet.instruction, triplet.response]
            task = Case(
                item.texts[triplet.content].content, item.texts[triplet.instruction].question
            )
            row = {
                "id": item.id + id_suffix(triplet),
                "item_id": item.id,
                "family": item.family,
                "instruction_lang": triplet.instruction,
                "content_lang": triplet.content,
                "response_lang": triplet.response,
                "mismatch": mismatch(triplet),
                "instruction": instruction,
                "content": task.content,
                "question": task.question,
                "prompt": render(seeds.pack(triplet.instruction), instruction, task),
                "answer": answers[triplet.response],
                "constraints": list(item.kind.constraints),
                "gold": gold,
                "difficulty": item.difficulty,
                "phenomenon": item.phenomenon,
                "source_lang": item.source.language,
                "wording": wording,
                "version": seeds.settings.version,
                "canary": seeds.settings.canary,
            }
            validator.validate(row)
            made.append(row)
    Dataset.from_list(made).to_parquet("recipe.parquet")
    if int(rows):
        print(f"seconds: {time.perf_counter() - start}")
