import subprocess
import sys
import zlib
from importlib.util import find_spec

import numpy as np
import pytest

from corpus_files import build, rows_of, table
from triglot.building.corpus import embedding
from triglot.building.corpus.shots import select_shots


class Encoder:
    """Gives each text a vector of its own, and keeps what it was asked."""

    def __init__(self):
        self.asked, self.version = [], 0

    def encode(self, texts, **options):
        self.asked += texts
        seeds = ([zlib.crc32(text.encode()), self.version] for text in texts)
        return np.array([np.random.default_rng(seed).normal(size=8) for seed in seeds], np.float32)


@pytest.fixture
def encoder(monkeypatch):
    encoder = Encoder()
    monkeypatch.setattr(embedding, "_load", lambda model: encoder)
    return encoder


@pytest.fixture
def with_shots(cli, task_seeds, tmp_path):
    def run(test, train, *options):
        (tmp_path / "test.csv").write_text(table(test))
        (tmp_path / "train.csv").write_text(table(train))
        files = [tmp_path / "test.csv", "--train", tmp_path / "train.csv"]
        return build(cli, task_seeds, "factuality", *files, *options)

    return run


@pytest.mark.parametrize(("size", "count"), [(3, 3), (15, 3), (2000, 3), (2000, 8)])
def test_selection_is_that_of_langchain(size, count):
    from langchain_core.vectorstores.utils import maximal_marginal_relevance

    rng = np.random.default_rng(0)
    queries, pool = (rng.normal(size=(n, 24)).astype(np.float32) for n in (300, size))
    pool *= rng.uniform(0.5, 5, (size, 1))
    for query, picks in zip(queries, select_shots(queries, pool, count), strict=True):
        nearest = np.argsort(-(pool @ query) / np.linalg.norm(pool, axis=1))[:20]
        expected = maximal_marginal_relevance(query, list(pool[nearest]), 0.5, count)
        assert picks.tolist() == nearest[expected].tolist()


def test_shots_are_clean_and_the_same_in_every_variant(with_shots, encoder, tmp_path):
    tested = "ارتفع سعر القمح"
    copies = ["اِرْتَفَعَ  سعر القمح", "\u200fارتفع سعرالقمح!", f"{tested} https://t.co/x"]
    clean = {"خبر أول": 0, "خبر ثان": 1, "خبر ثالث": 1}
    train = [*clean.items(), ("خبر أول", 0), ("خبر مختلف", 0), ("خبر  مختلف", 1), ("", 0)]
    result = with_shots([(tested, 0)], train + [(copy, 0) for copy in copies])
    assert "Training rows: 10 read, 3 used" in result.stderr
    for fate in ("3 also in the test set", "2 with conflicting labels", "1 repeated", "1 empty"):
        assert fate in result.stderr
    rows = rows_of(tmp_path, "arabic_factuality")
    assert [row["shots"] for row in rows] == [0, 3] * 3
    orders = set()
    for row in rows[1::2]:
        prompt = row["prompt"]
        assert prompt.count("القمح") == 1
        orders.add(tuple(sorted(clean, key=prompt.index)))
        for text, raw in clean.items():
            assert prompt.partition(text)[2].splitlines()[3] == row["labels"][raw]
    assert len(orders) == 1
    assert not any("خبر أول" in row["prompt"] for row in rows[::2])


def test_too_few_training_texts(with_shots, cli, task_seeds, tmp_path):
    result = with_shots([("a", 0)], [("a", 0), ("b", 0), ("c", 1)])
    assert "3 shots need 3 training texts, and only 2 remain" in result.stderr
    result = build(cli, task_seeds, "factuality", tmp_path / "test.csv", "--shots", "3")
    assert "pass --train" in result.stderr


def test_a_missing_extra_names_its_fix(with_shots, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    assert ".[shots]" in with_shots([("a", 0)], [("b", 0)], "--shots", "1").stderr


def test_a_text_is_embedded_once_for_each_model(encoder):
    first = embedding.embed(["a", "b", "a"], "one")
    assert np.array_equal(embedding.embed(["c", "b"], "one")[1], first[1])
    assert [text for text in encoder.asked if len(text) == 1] == ["a", "b", "c"]
    encoder.version = 1
    assert np.array_equal(embedding.embed(["a"], "one"), first[:1])
    assert np.array_equal(embedding.embed(["a"], "two"), encoder.encode(["a"]))
    # New vectors of a model that has changed never stand beside old ones.
    assert np.array_equal(embedding.embed(["a", "d"], "one"), encoder.encode(["a", "d"]))


def test_a_changed_folder_gets_another_cache(tmp_path):
    (tmp_path / "weights").write_text("1")
    before = embedding.cache_file(str(tmp_path))
    (tmp_path / "weights").write_text("22")
    assert embedding.cache_file(str(tmp_path)) != before


@pytest.mark.skipif(not find_spec("sentence_transformers"), reason="needs the shots extra")
def test_the_real_model_picks_the_text_of_like_meaning(task_seeds, tmp_path, user_environment):
    pairs = {
        "ارتفعت أسعار النفط": "صعود سعر برميل البترول",
        "فاز الفريق بمباراة كرة القدم": "انتصار النادي في نهائي الدوري",
        "هطلت أمطار غزيرة": "عاصفة وسيول تضرب الساحل",
    }
    (tmp_path / "test.csv").write_text(table((text, 0) for text in pairs))
    (tmp_path / "train.csv").write_text(table((text, 1) for text in pairs.values()))
    files = ["--test", "test.csv", "--train", "train.csv", "--out", "out"]
    # One thread, as torch's spin while they wait, which is slow beside other tests.
    environment = user_environment | {"TRIGLOT_CACHE": str(tmp_path), "OMP_NUM_THREADS": "1"}
    command = [sys.executable, "-m", "triglot", "corpus", "factuality", *files, "--shots", "1"]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    rows = rows_of(tmp_path, "arabic_factuality")
    assert [pairs[row["content"]] in row["prompt"] for row in rows] == [True] * 9
