"""The whole way with a real translator behind the LibreTranslate protocol."""

import json
import subprocess
import sys

import pytest

from stand_in_translators import StandInLibre, apertium, needs_apertium
from triglot.seeds import load_seeds


def run(*args):
    """In a process of its own, which loads the fastText model that the environment names."""
    command = [sys.executable, "-m", "triglot", *map(str, args)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def translate_and_build(root, language, pair):
    with StandInLibre(apertium(pair)) as server:
        run("translate", language, "--engine", "libre", "--base-url", server.url, "--seeds", root)
    out = root.parent / "dataset"
    run("build", "--languages", f"en,{language}", "--seeds", root, "--out", out)
    return out


def load_rows(folder):
    import datasets

    cache = str(folder.parent / "cache")
    return list(datasets.load_dataset(str(folder), "custom", split="test", cache_dir=cache))


def score(folder, responses):
    given, scored = folder.parent / "responses.jsonl", folder.parent / "scores.jsonl"
    lines = (json.dumps({"id": key, "response": text}) for key, text in responses.items())
    given.write_text("\n".join(lines))
    scored.unlink(missing_ok=True)
    run("score", folder, given, "--config", "custom", "--out", scored)
    return [json.loads(line) for line in scored.read_text().splitlines()]


def check_scores(folder, rows, language):
    assert all(line["joint"] for line in score(folder, {r["id"]: r["answer"] for r in rows}))
    english = {row["item_id"]: row["answer"] for row in rows if row["response_lang"] == "en"}
    sentences = [r for r in rows if r["response_lang"] == language and r["family"] != "final_state"]
    lines = score(folder, {row["id"]: english[row["item_id"]] for row in sentences})
    assert lines
    assert not any(line["language"] for line in lines)


@needs_apertium("eng-cat")
def test_catalan_from_translate_to_load_dataset(seeds_folder):
    folder = translate_and_build(seeds_folder, "ca", "eng-cat")
    seeds, rows = load_seeds(seeds_folder), load_rows(folder)
    ready = {item.id for item in seeds.items.values() if item.is_ready("ca")}
    assert len(ready) >= 8
    assert {row["item_id"] for row in rows} == ready
    assert len(rows) == len(ready) * 2**3
    assert [seeds.pack("ca").verdict(verdict) for verdict in ("yes", "no")] == ["Sí", "No"]
    own = [row for row in rows if row["instruction_lang"] == row["response_lang"] == "ca"]
    assert all(row["instruction"].endswith(": català") for row in own)
    check_scores(folder, rows, "ca")


@needs_apertium("en-gl")
def test_galician_with_a_fasttext_model(seeds_folder, tmp_path, monkeypatch):
    fasttext = pytest.importorskip("fasttext")

    texts = [item.source for item in load_seeds(seeds_folder).items.values()]
    english = "\n\n".join(part for t in texts for part in (t.content, t.question, t.reply))
    samples = {"eng_Latn": english, "glg_Latn": apertium("en-gl")(english)}
    lines = [
        f"__label__{label} {' '.join(words[start : start + 3])}"
        for label, words in ((label, text.lower().split()) for label, text in samples.items())
        for start in range(len(words))
    ]
    training = tmp_path / "training.txt"
    training.write_text("\n".join(sorted(lines, key=lambda line: line[::-1])))
    model = fasttext.train_supervised(
        str(training), dim=16, minn=2, maxn=4, bucket=20_000, epoch=20, lr=0.5, thread=1, verbose=0
    )
    model.save_model(str(tmp_path / "model.bin"))
    monkeypatch.setenv("TRIGLOT_FASTTEXT_MODEL", str(tmp_path / "model.bin"))

    folder = translate_and_build(seeds_folder, "gl", "en-gl")
    rows = load_rows(folder)
    assert len({row["item_id"] for row in rows}) >= 8
    check_scores(folder, rows, "gl")
