"""Replies that were cut off, requests that failed, and rows that were never asked."""

import json
import random

import pytest
from simulated import Simulator, Study, write_lines

from spoiling import CUT_OFF, FAILED, number, spoiled
from triglot.dataset.sources import open_source
from triglot.evaluation.headline import headline


def with_losses(lines, seed=0):
    rng = random.Random(seed)
    fates = [{}] * 17 + [FAILED, CUT_OFF, None]
    return [line | fate for line in lines if (fate := rng.choice(fates)) is not None]


@pytest.mark.parametrize("status", ["truncated", "withheld"])
def test_a_model_that_gives_no_answer_on_hard_rows_does_not_win(report, perfect, status):
    lines = spoiled(perfect(items=30, models=2), lambda line: number(line) < 3)
    lost = CUT_OFF | {"status": status}
    done = report(spoiled(lines, lambda x: x["model"] == "model-01" and number(x) < 15, lost))
    scores = {(r["model"], r["metric"]): r["value"] for r in done.all("metrics")}
    assert (scores["model-01", "joint"], scores["model-01", "best_case"]) == (0.5, 1)
    assert (scores["model-02", "joint"], scores["model-02", "best_case"]) == (0.9, 0.9)
    assert done.finding("model-02 is clearly ahead").endswith("could overturn this.")


def test_a_finding_that_lost_replies_cannot_overturn_has_no_warning(report, perfect):
    lines = spoiled(
        perfect(items=30, models=2), lambda x: x["model"] == "model-01" and number(x) < 15
    )
    lines[0] |= CUT_OFF
    lines[-1] |= FAILED
    assert "overturn" not in report(lines).finding("model-02 is clearly ahead")


def test_failed_requests_can_overturn_a_cost(report, perfect):
    lines = spoiled(perfect(items=30), lambda x: x["mismatch"] == "full" and number(x) < 8)
    assert "overturn" not in report(lines).finding("Mixing languages costs")
    lines = spoiled(lines, lambda x: x["mismatch"] == "none" and number(x) >= 20, FAILED)
    assert "overturn" in report(lines).finding("Mixing languages costs")


def test_failed_and_unasked_rows_are_left_out_for_that_model_alone(report, perfect):
    lines = spoiled(perfect(models=2), lambda line: number(line) == 0)
    lines[0] |= FAILED
    lines[27] |= CUT_OFF
    del lines[54]
    done = report(lines)
    own = done.one("coverage", model="model-01")
    counts = [own[key] for key in ("ok", "failed", "truncated", "missing", "complete_items")]
    assert counts == [321, 1, 1, 1, 10]
    cases = [own[key] for key in ("on_scored_rows", "worst_case", "best_case")]
    assert cases == pytest.approx([295 / 322, 295 / 324, 296 / 322], abs=1e-6)
    assert done.one("metrics", metric="joint", model="model-02")["value"] == round(11 / 12, 6)


def test_differences_are_paired_on_the_rows_that_both_have(report, perfect):
    def in_chinese(line):
        return line["response_lang"] == "zh"

    lines = spoiled(perfect(models=2), in_chinese)
    done = report([x for x in lines if x["model"] == "model-01" or not in_chinese(x)])
    assert done.one("model_differences")["value"] == 0
    assert {pair["value"] for pair in done.csv("pairs/role_marginals")} == {"0.0"}
    assert "clearly ahead" not in done.stdout


def test_models_with_no_row_in_common_are_not_compared(report):
    lines = Simulator(Study(items=20)).draw(0).to_pylist()
    done = report([x for x in lines if (x["model"] == "model-01") == (number(x) < 10)])
    assert not done.all("model_differences")
    assert "It shares no row with" in done.finding("No model is clearly ahead.")


@pytest.mark.parametrize("design", ["full", "balanced"])
def test_a_models_figures_are_the_same_whoever_else_is_in_the_report(report, design):
    study = Study(languages=4, items=21, models=3, design=design, sources=3, samples=2)
    lines = with_losses(Simulator(study).draw(0).to_pylist())
    own = [line for line in lines if line["model"] == "model-02" and number(line) > 2]
    others = [line for line in lines if line["model"] != "model-02" and number(line) < 18]
    alone, together = report(own), report(own, others)
    for name in alone.config["tables"].keys() - {"failures"}:
        rows = (done.all(name, model="model-02") for done in (alone, together))
        assert len({frozenset(map(json.dumps, of_report)) for of_report in rows}) == 1, name
    assert together.config["findings_by_model"]["model-02"] == alone.config["findings"]


@pytest.mark.parametrize("role", ["instruction", "content", "response"])
def test_the_language_where_lost_replies_gather_is_named(report, perfect, role):
    done = report(spoiled(perfect(), lambda line: line[f"{role}_lang"] == "zh", CUT_OFF))
    assert f"gather where the {role} language is Chinese (108 of 108, 100.0%)." in done.page


def test_replies_lost_at_random_gather_nowhere(report, perfect):
    done = report(with_losses(perfect(items=30, models=3)))
    assert done.all("lost_replies")
    assert "gather where" not in done.page


def test_samples_of_a_row_do_not_pass_for_more_items(report):
    once = Simulator(Study(items=12, models=1)).draw(0).to_pylist()
    repeated = [
        line | {"sample": sample} for line in once for sample in range(1 + number(line) % 4)
    ]
    assert report(repeated).all("metrics") == report(once).all("metrics")


def test_score_and_report_agree_on_a_balanced_config(cli, report, seeds_folder, tmp_path):
    settings = seeds_folder / "dataset.yaml"
    config = "configs:\n  even: {design: balanced, items: core, languages: [en, es, zh, ar]}\n"
    settings.write_text(settings.read_text().replace("configs:\n", config))
    dataset, scores = tmp_path / "dataset", tmp_path / "scores.jsonl"
    built = cli("build", "--seeds", seeds_folder, "--config", "even", "--out", dataset)
    assert built.exit_code == 0, built.output
    rng = random.Random(0)
    fates = [{}] * 6 + [{"finish_reason": "length"}, {"error": "timeout"}, {"response": ""}]
    responses = [
        {"id": row["id"], "model": "m", "sample": sample}
        | {"response": "Bananas" if row["mismatch"] == "full" else row["answer"]}
        | rng.choice(fates)
        for row in open_source(dataset).rows("even", ["id", "answer", "mismatch"]).to_pylist()
        for sample in range(2)
    ]
    file = write_lines(tmp_path / "responses.jsonl", responses)
    printed = cli("score", dataset, file, "--config", "even", "--out", scores).stdout
    lines = [json.loads(line) for line in scores.read_bytes().splitlines()]
    expected, done = headline(lines), report(lines)
    reported = {record["metric"]: record["value"] for record in done.all("metrics")}
    for metric, value in (expected.scores | {"best_case": expected.best_case}).items():
        assert reported[metric] == round(value, 6)
    assert done.one("coverage")["on_scored_rows"] == reported["joint"]
    assert f"joint {reported['joint']:.3f}" in printed
    # Lines of 0.1.0 state no weight.
    unweighted = report([line | {"weight": None} for line in lines])
    assert unweighted.all("metrics") == done.all("metrics")
