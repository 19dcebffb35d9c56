"""Reading tables, choosing shots and building a corpus. Random vectors stand in for the model."""

import json
import os
import sys
import time
from pathlib import Path

import numpy as np

from timings import Case, call, python, triglot

DIMENSIONS, QUERIES = 384, 1000
MODEL = "random-vectors"


def vectors(rows, seed):
    return np.random.default_rng(seed).standard_normal((int(rows), DIMENSIONS), np.float32)


def select(size):
    from triglot.building.corpus.shots import select_shots

    queries, pool = vectors(QUERIES, 0), vectors(size, 1)
    start = time.perf_counter()
    select_shots(queries, pool, 3)
    print(f"seconds: {time.perf_counter() - start}")


def select_with_langchain(size):
    """The steps of its in-memory store, on a matrix that is ready. A tenth of the rows is timed."""
    from langchain_core.vectorstores.utils import _cosine_similarity, maximal_marginal_relevance

    queries, pool = vectors(QUERIES // 10, 0), vectors(size, 1)
    start = time.perf_counter()
    for query in queries:
        nearest = _cosine_similarity([query], pool)[0].argsort()[::-1][:20]
        maximal_marginal_relevance(query, pool[nearest], 0.5, 3)
    print(f"seconds: {10 * (time.perf_counter() - start)}")


def fill_cache(cache, *files):
    from triglot.building.corpus.embedding import Cache, cache_file

    os.environ["TRIGLOT_CACHE"] = str(cache)
    texts = [line.split("\t")[1] for file in files for line in file.read_text().splitlines()]
    Cache(cache_file(MODEL)).put(texts, vectors(len(texts), 2))


def tweets(path, rows, seed):
    rng = np.random.default_rng(seed)
    letters = list("ابتثجحخدذرزسشصضطظعغفقكلمنهوي")
    words = np.array(["".join(word) for word in rng.choice(letters, (20_000, 5))])
    labels = rng.choice(["__label__ADS", "__label__NOTADS"], rows, p=[0.2, 0.8])
    texts = map(" ".join, rng.choice(words, (rows, 18)))
    path.write_text("".join(map("{}\t{}\n".format, labels, texts)))
    return path


def read(path):
    from triglot.support.tables import read_table

    print(sum(1 for _ in read_table(Path(path), ["id", "response"])), file=sys.stderr)


def cases(folder):
    for size in (3_000, 95_000):
        name = f"shots from {size:,} texts"
        baseline = call(select_with_langchain, size)
        yield Case(name, call(select, size), "LangChain, row by row", baseline, QUERIES)

    for size in (3_000, 95_000):
        test = tweets(folder / f"test-{size}.txt", size * 3 // 10, 0)
        train = tweets(folder / f"train-{size}.txt", size, 1)
        fill_cache(folder / "cache", test, train)
        files = ["--test", test, "--train", train, "--out", folder / f"corpus-{size}"]
        command = triglot("corpus", "spam", *files, "--embedding-model", MODEL)
        yield Case(f"corpus, {size:,} cached training texts", command, rows=size)

    lines, rows = folder / "responses.jsonl", 400_000
    line = {"model": "some-model", "response": "The ferry now leaves on Wednesday at 14:40."}
    lines.write_text("".join(json.dumps({"id": f"row-{n}"} | line) + "\n" for n in range(rows)))
    pandas = python(f"import pandas; pandas.read_json({str(lines)!r}, lines=True, dtype=False)")
    yield Case("read JSON Lines", call(read, lines), "pandas.read_json", pandas, rows)
