"""Every release must open these files of 0.1.0. Never regenerate them to make a test pass."""

import json
import shutil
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


def test_its_responses_are_scored(cli, tmp_path):
    scores = tmp_path / "scores.jsonl"
    result = cli("score", DATASET, FORMAT_1 / "responses.jsonl", "--out", scores)
    assert result.exit_code == 0, result.output

    def outcomes(file):
        lines = map(json.loads, file.read_bytes().splitlines())
        return {line["id"]: (line["status"], bool(line["joint"])) for line in lines}

    assert outcomes(scores) == outcomes(FORMAT_1 / "scores.jsonl")


def test_its_scored_lines_are_reported(cli, tmp_path):
    result = cli("report", FORMAT_1 / "scores.jsonl", "--out", tmp_path / "report")
    assert result.exit_code == 0, result.output
    summary = json.loads((tmp_path / "report" / "summary.json").read_bytes())
    assert summary["configs"]["core"]["signature"].endswith("rows:6aff80a8")


def test_its_audit_sheet_is_read(cli, tmp_path):
    sheet = shutil.copy(FORMAT_1 / "audit.csv", tmp_path)
    result = cli("audit", DATASET, FORMAT_1 / "scores.jsonl", "--sheet", sheet, "--format", "json")
    assert result.exit_code == 0, result.output
    overall = json.loads(result.stdout)["agreement"][0]
    assert (overall["rows"], overall["agreement"]) == (8, 1.0)


def test_its_review_sheet_is_imported(cli, tmp_path):
    seeds, sheet = shutil.copytree(SEEDS, tmp_path / "seeds"), tmp_path / "review.csv"
    sheet.write_bytes((FORMAT_1 / "review.csv").read_bytes().replace(b"Hola, le", b"Buenas, le"))
    result = cli("review", "import", "es", sheet, "--seeds", seeds)
    assert result.exit_code == 0, result.output
    assert "Buenas, le" in (seeds / "es/final_state/health.yaml").read_text(encoding="utf-8")
