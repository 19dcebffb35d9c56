"""Every release must open these folders as they are. Never regenerate them to make a test pass."""

import json
from pathlib import Path

import pytest

import triglot

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"
DATASET, SEEDS = FORMAT_1 / "dataset", FORMAT_1 / "seeds"
ROWS = {"core": 40, "labelled": 5, "items": 10}
JOINT = {
    ("stitches-come-out-later:en:en:es", "El viernes."): True,
    ("stitches-come-out-later:en:es:es", "El martes."): False,
    ("stitches-come-out-later:es:en:es", "Friday"): False,
    ("junior-choir-swaps-rooms:es:es:en", "The dining hall."): True,
    ("junior-choir-swaps-rooms:en:es:en", "The gym."): False,
    ("night-coach-free-shower:en:es:en", "No. The praise is sarcastic."): True,
    ("night-coach-free-shower:es:es:en", "Yes. The coach got full marks."): False,
}


@pytest.mark.parametrize("config", ROWS)
def test_it_loads(config):
    assert len(triglot.load(DATASET, config, revision="1.0.0")) == ROWS[config]


def test_it_verifies(cli):
    result = cli("verify", DATASET)
    assert result.exit_code == 0, result.output
    assert "55 rows" in result.stdout


def test_its_own_answers_pass():
    scorer = triglot.Scorer(DATASET)
    assert all(scorer.score(row, row["answer"]).joint for row in triglot.load(DATASET))


def test_known_responses_keep_their_scores(cli, tmp_path):
    responses, scores = tmp_path / "responses.jsonl", tmp_path / "scores.jsonl"
    responses.write_text("\n".join(json.dumps({"id": id_, "response": r}) for id_, r in JOINT))
    result = cli("score", DATASET, responses, "--config", "core", "--out", scores)
    assert result.exit_code == 0, result.output
    lines = map(json.loads, scores.read_bytes().splitlines())
    assert {(line["id"], line["response"]): line["joint"] for line in lines} == JOINT


def test_its_seeds_validate_and_build_the_same_ids_and_gold(cli, tmp_path):
    for command in ["validate"], ["build", "--out", tmp_path / "dataset"]:
        result = cli(*command, "--seeds", SEEDS)
        assert result.exit_code == 0, result.output
    for config in ROWS:
        then, now = (triglot.load(folder, config) for folder in (DATASET, tmp_path / "dataset"))
        assert {row["id"]: row["gold"] for row in now} == {row["id"]: row["gold"] for row in then}
