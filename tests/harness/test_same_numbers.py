import csv
import json

import pytest

from triglot.harness.marks import METRICS


@pytest.mark.parametrize("bench", ["uneven", "chat"], indirect=True)
def test_the_report_gives_the_numbers_of_triglot_score(cli, bench, server, own_numbers, tmp_path):
    expected, _ = own_numbers(server)
    assert cli("report", tmp_path / "scores.jsonl", "--out", tmp_path / "report").exit_code == 0
    with (tmp_path / "report/tables/metrics.csv").open(encoding="utf-8-sig") as file:
        found = {row["metric"]: float(row["value"]) for row in csv.DictReader(file)}
    for name in METRICS:
        assert found[name] == pytest.approx(expected[name], abs=1e-4), name


@pytest.mark.parametrize("bench", ["uneven"], indirect=True)
def test_a_balanced_configs_headline_is_no_plain_mean(bench, server, own_numbers, tmp_path):
    expected, _ = own_numbers(server)
    lines = map(json.loads, (tmp_path / "scores.jsonl").read_bytes().splitlines())
    counted = [line for line in lines if line["status"] != "failed"]
    # Of the 16 triplets with one response language, a row stands for these many.
    weights = [{"none": 1, "full": 6 / 4}.get(line["mismatch"], 3) for line in counted]
    right = [weight * line["joint"] for weight, line in zip(weights, counted, strict=True)]
    assert expected["joint"] == pytest.approx(sum(right) / sum(weights))
    assert expected["joint"] != pytest.approx(sum(map(bool, right)) / len(right))


@pytest.mark.parametrize("bench", ["arabic_factuality"], indirect=True)
def test_an_unanswered_corpus_row_has_no_label(bench, server, own_numbers, tmp_path):
    own_numbers(server)
    lines = map(json.loads, (tmp_path / "scores.jsonl").read_bytes().splitlines())
    unanswered = [line for line in lines if line["status"] in ("truncated", "withheld")]
    assert unanswered
    assert all(line["gold_labels"] and not line["predicted_labels"] for line in unanswered)
