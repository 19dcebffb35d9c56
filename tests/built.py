"""Reading built folders, and seeds of any size, for tests of the build."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from pathlib import Path

import pyarrow.parquet as pq

from triglot.building.expand import expand
from triglot.dataset.manifest import read_manifest
from triglot.seeds import load_seeds
from triglot.seeds.document import read_document
from triglot.seeds.packs import Pack
from triglot.seeds.saving import editing, update_entries
from triglot.support.resources import BUNDLED_SEEDS

SEEDS = Path(__file__).parent / "fixtures" / "seeds"
TWELVE = ("en", "es", "zh", "ar", "fr", "de", "pt", "ru", "ja", "ko", "hi", "tr")


@cache
def small_seeds():
    return load_seeds(SEEDS)


def grown_seeds(items):
    """The small seeds' items under new ids, in twelve languages that each mark their texts."""
    seeds = small_seeds()
    packs = {tag: seeds.packs.get(tag) or Pack(tag, seeds.packs["es"].data) for tag in TWELVE}
    models, grown = list(seeds.items.values()), {}
    for number in range(items):
        model = models[number % len(models)]
        spanish, name = model.texts["es"], f"{model.id}-{number}"
        texts = {
            tag: replace(spanish, language=tag, content=f"{name} {tag}.", question=f"{name} {tag}?")
            for tag in TWELVE
        }
        grown[name] = replace(model, id=name, texts=texts)
    return replace(seeds, packs=packs, items=grown)


def move_source(root, item_id, language, **more):
    """Makes an item's translation its source, as if it had been first written in that language."""
    item = load_seeds(root).item(item_id)
    old, new = item.source, item.texts[language]
    (entry,) = (e for e in read_document(old.place.file).data if e["id"] == item_id)
    facts = {name: entry[name] for name in entry.keys() - vars(old).keys() - {"id"}}
    stamps = {"source_hash": new.hash_as_source}
    for text in item.texts.values():
        update_entries(text.place.file, {item_id: stamps})
    translation = {"origin": "model-translated", **dict.fromkeys(facts)}
    source = {"origin": "model-written", "source_hash": None, "text_hash": None, **facts, **more}
    update_entries(old.place.file, {item_id: translation})
    update_entries(new.place.file, {item_id: source})


def add_chat(root, languages=("en", "es", "zh", "ar")):
    """Gives the small seeds, whose packs are of 0.1.0, the config `chat` and its wordings."""
    for language in languages:
        bundled = read_document(BUNDLED_SEEDS / language / "pack.yaml").data
        with editing(root / language / "pack.yaml", {}) as pack:
            pack["implied_wordings"] = bundled["implied_wordings"]
    with editing(root / "dataset.yaml", {}) as settings:
        core = settings["configs"]["core"]
        settings["configs"]["chat"] = {**deepcopy(core), "layouts": ["named", "implied"]}


def expanded_rows(seeds, config):
    (rows,) = expand(seeds, [config])
    return [row for batch in rows.batches for row in batch.to_pylist()]


def built_rows(folder, config):
    files = read_manifest(folder).config(config).files
    return [row for name in files for row in pq.read_table(folder / name).to_pylist()]


def triplet_of(row):
    return row["instruction_lang"], row["content_lang"], row["response_lang"]


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
