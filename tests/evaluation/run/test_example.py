import re
from pathlib import Path

from triglot.support.resources import BUNDLED_SEEDS

EXAMPLE = Path(__file__).parents[3] / "examples" / "smollm2-135m.jsonl"


def test_a_real_models_responses_score_and_report(cli, tmp_path):
    dataset, scores = tmp_path / "dataset", tmp_path / "scores.jsonl"
    cli("build", "--seeds", BUNDLED_SEEDS, "--config", "core", "--out", dataset)
    # Without the hash of its rows, so that a new wording of a prompt does not fail this test.
    responses = tmp_path / "responses.jsonl"
    responses.write_bytes(re.sub(rb'"rows":\s*"\w+"', b'"rows":null', EXAMPLE.read_bytes()))
    result = cli("score", dataset, responses, "--out", scores)
    assert "81 scored, 0 failed, 81 truncated, 0 withheld, 2,268 missing" in result.stdout
    assert cli("report", scores, "--out", tmp_path / "report").exit_code == 0
    assert b"SmolLM2-135M-Instruct" in (tmp_path / "report/report.html").read_bytes()
