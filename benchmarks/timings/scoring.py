"""`score`, `show`, and the checks that Python users call."""

import os
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import orjson

from timings import Case, call, python, triglot
from triglot.dataset.sources import open_source
from triglot.seeds import load_seeds
from triglot.support.resources import BUNDLED_SEEDS

ITEM = "chimney-sweep-key-in-basket"


def write_responses(dataset: Path, config: str, models: int, out: Path) -> int:
    """Right answers, answers in other languages, and parts of passages. No two are the same."""
    rows = open_source(dataset).rows(config, ["id", "item_id", "answer", "content"]).to_pylist()
    answers: dict[str, list[str]] = {}
    for row in rows:
        answers.setdefault(row["item_id"], []).append(row["answer"])
    draw = random.Random(0)
    with out.open("wb") as file:
        for model in range(models):
            for row in rows:
                start = draw.randrange(len(row["content"]))
                texts = [row["answer"], draw.choice(answers[row["item_id"]])]
                texts.append(f"{row['answer']} {row['content'][start : start + 100]}")
                (text,) = draw.choices(texts, [7, 1, 2])
                text += f" ({draw.randrange(10**6)})"
                line = {"id": row["id"], "model": f"model-{model}", "response": text}
                file.write(orjson.dumps(line) + b"\n")
    return models * len(rows)


def write_model_responses(dataset: Path, models: int, out: Path) -> int:
    """The model-written answers in data/, on every row of their item and response language.

    A number at the end makes each one new to the scorer.
    """
    texts: dict[tuple[str, str], list[str]] = {}
    for name in ("blind.jsonl", "flawed.jsonl"):
        file = Path(__file__).parents[1] / "data" / name
        for line in map(orjson.loads, file.read_bytes().splitlines()):
            item, _, _, language = line["id"].split(":")
            texts.setdefault((item, language), []).append(line["response"])
    rows = open_source(dataset).rows("full", ["id", "item_id", "response_lang"]).to_pylist()
    rows = [row for row in rows if (row["item_id"], row["response_lang"]) in texts]
    draw = random.Random(0)
    with out.open("wb") as file:
        for model in range(models):
            for row in rows:
                text = draw.choice(texts[row["item_id"], row["response_lang"]])
                text = f"{text.rstrip()} ({draw.randrange(10**6)})"
                line = {"id": row["id"], "model": f"model-{model}", "response": text}
                file.write(orjson.dumps(line) + b"\n")
    return models * len(rows)


def score_rows(dataset: str) -> None:
    import triglot

    for row in open_source(dataset).rows("full").to_pylist():
        triglot.score(row, row["answer"])


def score_repeats(dataset: str, count: str) -> None:
    import triglot

    row = open_source(dataset).rows("core", filters={"item_id": ITEM}).to_pylist()[0]
    triglot.score(row, "1")
    start = time.perf_counter()
    for character in "a1.三":
        triglot.score(row, character * int(count))
    print(f"seconds: {(time.perf_counter() - start) / 4}")


def check_texts(check: str) -> None:
    import triglot

    for item in load_seeds(BUNDLED_SEEDS).items.values():
        for tag, text in item.texts.items():
            if check == "language":
                triglot.check_language(text.content, tag, ["en", "es", "zh"])
            else:
                triglot.check_translation(item.source.content, text.content, "en", tag)


def check_without_a_cache(folder: str) -> None:
    """The first check on a machine indexes the word lists of each script."""
    os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=folder)
    check_texts("language")


def _small_files(dataset: Path, folder: Path) -> Iterator[Case]:
    """Time and memory should follow the responses, however large the config is."""
    source, file = open_source(dataset), folder / "small.jsonl"
    wide = source.rows("wide", ["id", "answer"])
    rows = wide.take(list(range(0, len(wide), len(wide) // 24))[:24]).to_pylist()
    lines = [{"id": row["id"], "response": row["answer"]} for row in rows]
    file.write_bytes(b"\n".join(map(orjson.dumps, lines)))
    command = triglot("score", dataset, file, "--out", "scores.jsonl")
    yield Case("`score`, 24 responses to `wide`", [*command, "--config", "wide"])
    lines = [
        {
            "custom_id": row["id"],
            "response": {
                "body": {"model": "m", "choices": [{"message": {"content": row["answer"]}}]}
            },
        }
        for row in source.rows("core", ["id", "answer"]).to_pylist()
    ]
    file.write_bytes(b"\n".join(map(orjson.dumps, lines)))
    yield Case(f"`score`, a batch of {len(lines):,} responses", command, rows=len(lines))


def cases(folder: Path) -> Iterator[Case]:
    dataset, responses = folder / "dataset", folder / "responses.jsonl"
    build = triglot(
        "build", "--config", "core", "--config", "full", "--config", "wide", "--out", dataset
    )
    subprocess.run(list(map(str, build)), cwd=folder, check=True, capture_output=True)
    yield Case("`triglot --help`", triglot("--help"))
    yield Case("`import triglot`", python("import triglot"))
    for config, models in (("core", 1), ("full", 20)):
        count = write_responses(dataset, config, models, responses)
        command = triglot("score", dataset, responses, "--config", config, "--out", "scores.jsonl")
        yield Case(f"`score`, {count:,} padded and mixed responses", command, rows=count)
    count = write_model_responses(dataset, 20, responses)
    yield Case(f"`score`, {count:,} model-written responses", command, rows=count)
    yield from _small_files(dataset, folder)
    yield Case("`triglot.score`, 19,200 answers", call(score_rows, dataset), rows=19_200)
    for count in (100_000, 1_000_000):
        name = f"`triglot.score`, one character {count:,} times"
        yield Case(name, call(score_repeats, dataset, count))
    yield Case("`show`", triglot("show", ITEM))
    texts = sum(len(item.texts) for item in load_seeds(BUNDLED_SEEDS).items.values())
    yield Case("`check_language`, the first time", call(check_without_a_cache, folder), rows=texts)
    for check in ("language", "translation"):
        yield Case(f"`check_{check}`, {texts:,} passages", call(check_texts, check), rows=texts)
