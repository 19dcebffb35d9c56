"""A missing path is never looked up on the Hub, wherever a source or a model is named."""

import pytest

import triglot
from triglot.building.corpus.embedding import embed
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.language.identifier import identifier

MISSING = ["build/dataset", "build/dataset@1.0.0", "runs/dataset", "./other/dataset"]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRIGLOT_CACHE", str(tmp_path / "cache"))
    (tmp_path / "runs").mkdir()
    (tmp_path / "responses.jsonl").write_text('{"id": "a", "response": "b"}\n')


@pytest.mark.parametrize("name", MISSING)
def test_a_missing_dataset_or_corpus(cli, hub, name):
    for command in (
        ["score", name, "responses.jsonl", "--out", "scores.jsonl"],
        ["run", name, "--model", "m", "--base-url", hub.url, "--out", "new.jsonl"],
        ["diff", name, name],
        ["corpus", "factuality", "--test", name, "--seeds", BUNDLED_SEEDS],
    ):
        result = cli(*command)
        assert (result.exit_code, name.removeprefix("./") in result.stderr) == (1, True)
    with pytest.raises(triglot.TriglotError, match="does not exist"):
        triglot.load(name)
    assert not hub.requests


@pytest.mark.parametrize("name", MISSING)
def test_a_missing_model(hub, monkeypatch, name):
    with pytest.raises(triglot.TriglotError, match="does not exist"):
        embed(["a text"], name)
    monkeypatch.setenv("TRIGLOT_FASTTEXT_MODEL", name)
    with pytest.raises(triglot.TriglotError, match="does not exist"):
        identifier("gl")
    assert not hub.requests


def test_a_missing_build_says_to_build_first(cli):
    assert "`triglot build`" in cli("diff", "build/dataset", "build/dataset").stderr
