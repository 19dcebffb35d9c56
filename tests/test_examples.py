"""The real responses in examples/ answer today's prompts."""

import json
from pathlib import Path

from triglot.support.resources import BUNDLED_SEEDS

FILES = sorted((Path(__file__).parents[1] / "examples").glob("*.jsonl"))


def test_every_response_is_scored_and_reported(cli, tmp_path):
    dataset = tmp_path / "dataset"
    cli("build", "--seeds", BUNDLED_SEEDS, "--config", "core", "--config", "chat", "--out", dataset)
    scores = [tmp_path / file.name for file in FILES]
    for file, out in zip(FILES, scores, strict=True):
        result = cli("score", dataset, file, "--config", "c*", "--out", out)
        assert result.exit_code == 0, result.output
        assert out.read_bytes().count(b"\n") == file.read_bytes().count(b"\n")
    assert cli("report", *scores, "--out", tmp_path / "report").exit_code == 0
    summary = json.loads((tmp_path / "report/summary.json").read_bytes())
    assert "SmolLM3-3B" in str(summary["configs"]["core"]["findings"])
