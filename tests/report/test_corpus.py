import random
import re

import numpy as np
import pytest
from simulated import write_lines
from sklearn.metrics import accuracy_score, f1_score
from sklearn.preprocessing import MultiLabelBinarizer

from spoiling import CUT_OFF, FAILED

CELLS = [(variant, shots) for variant in ("native", "mixed", "non_native") for shots in (0, 3)]


def corpus(metric, classes, golds, predict, model="m"):
    return [
        {
            **{"id": f"{item}.{variant}.{shots}", "item_id": str(item), "model": model},
            **{"config": f"arabic_{metric}", "design": "corpus", "signature": "s", "status": "ok"},
            **{"config_rows": 6 * len(golds), "config_items": len(golds)},
            **{"instruction_lang": "ar", "content_lang": "ar", "response_lang": "ar"},
            **{"family": "classification", "task": metric, "metric": metric, "classes": classes},
            **{"variant": variant, "shots": shots, "positive": classes[1], "gold_labels": gold},
            "predicted_labels": (predicted := predict(gold, variant)),
            "outcome": "label" if predicted else "refusal",
            **dict.fromkeys(("semantic", "joint"), set(predicted) == set(gold)),
            **{"language": True, "constraint": True, "contamination": 0},
        }
        for item, gold in enumerate(golds)
        for variant, shots in CELLS
    ]


def by_scikit_learn(metric, classes, golds, predictions):
    if metric == "micro_f1":
        marks = MultiLabelBinarizer(classes=classes).fit_transform
        return f1_score(marks(golds), marks(predictions), average="micro")
    true, said = [gold[0] for gold in golds], [(labels or ["-"])[0] for labels in predictions]
    if metric == "accuracy":
        return accuracy_score(true, said)
    if metric == "binary_f1":
        wrong = dict(zip(classes, classes[::-1], strict=True))
        said = [wrong[gold] if one == "-" else one for gold, one in zip(true, said, strict=True)]
        return f1_score(true, said, pos_label=classes[1], zero_division=0)
    labels = sorted({*true, *said} - {"-"})
    average = "weighted" if metric == "weighted_f1" else "macro"
    return f1_score(true, said, labels=labels, average=average, zero_division=0)


@pytest.mark.parametrize(
    ("metric", "classes"),
    [
        ("accuracy", "ab"),
        ("binary_f1", "ab"),
        ("macro_f1", "ab"),
        ("macro_f1", "abcde"),
        ("weighted_f1", "abcde"),
        ("micro_f1", "abcde"),
    ],
)
def test_metrics_and_baselines_are_those_of_scikit_learn(report, metric, classes):
    rng, classes = random.Random(0), list(classes)

    def labels(among):
        chosen = rng.choices(among, range(len(among), 0, -1), k=1 + 2 * (metric == "micro_f1"))
        return sorted(set(chosen))

    # With five classes, "d" is only ever predicted, and "e" never occurs.
    golds = [labels(classes[:3]) for _ in range(300)]
    lines = corpus(
        metric, classes, golds, lambda gold, _: rng.choice([gold, gold, labels(classes[:4]), []])
    )
    done = report(lines)
    for variant, shots in CELLS:
        cell = [line for line in lines if (line["variant"], line["shots"]) == (variant, shots)]
        said = [line["predicted_labels"] for line in cell]
        found = done.one("variants", variant=variant, shots=shots)
        assert found["value"] == round(by_scikit_learn(metric, classes, golds, said), 6)
        assert found["low"] < found["value"] < found["high"]
        refused = done.one("outcomes", variant=variant, shots=shots, outcome="refusal")
        assert refused["value"] == round(said.count([]) / 300, 6)

    majority = by_scikit_learn(metric, classes, golds, [["a"]] * 300)
    assert done.one("baselines", baseline="majority")["value"] == round(majority, 6)

    def guess():
        coins = [label for label in classes if rng.random() < 0.5]
        return coins if metric == "micro_f1" else [rng.choice(classes)]

    guessed = by_scikit_learn(metric, classes, golds * 50, [guess() for _ in golds * 50])
    assert done.one("baselines", baseline="random")["value"] == pytest.approx(guessed, abs=0.015)


def test_a_refusal_on_a_negative_text_lowers_the_f1_of_the_positive_class(report):
    golds = [["a"], ["b"]] * 5
    lines = corpus("binary_f1", ["a", "b"], golds, lambda gold, _: gold if gold == ["b"] else [])
    assert {cell["value"] for cell in report(lines).all("variants")} == {0.666667}


def test_the_interval_of_a_difference_is_that_of_a_paired_t_test(report):
    rng = random.Random(1)
    golds = [[rng.choice("ab")] for _ in range(200)]
    right = {"native": 0.6, "mixed": 0.8, "non_native": 0.9}
    lines = corpus(
        "accuracy", ["a", "b"], golds, lambda gold, v: gold if rng.random() < right[v] else []
    )
    gaps = np.array(
        [a["semantic"] - b["semantic"] for a, b in zip(lines[::6], lines[2::6], strict=True)]
    )
    found = report(lines).one("variant_differences", variant="native", minus="mixed", shots=0)
    margin = 1.97 * gaps.std(ddof=1) / 200**0.5
    expected = gaps.mean() - margin, gaps.mean(), gaps.mean() + margin
    assert (found["low"], found["value"], found["high"]) == pytest.approx(expected, abs=0.001)


def test_tasks_share_one_table_with_their_baselines(report):
    golds = [["a"], ["a"], ["b"]] * 4
    done = report(
        corpus("accuracy", ["a", "b"], golds, lambda gold, _: gold),
        corpus("accuracy", ["a", "b"], golds, lambda gold, _: [], model="refuser"),
        corpus("macro_f1", ["a", "b"], golds, lambda gold, _: ["a"]),
    )
    table = done.latex("tasks_by_model")
    assert "& Mean of models & m & refuser & (random) & (majority) & (best constant)" in table
    assert re.search(
        r"0-shot Native & 50.0 {.*} & 100.0 {.*} & 0.0 {.*} & 50.0 & 66.7 & 66.7", table
    )
    assert re.search(r"0-shot Native &  & 40.0 {.*} &  & 48.6 & 40.0 & 40.0", table)
    assert "m is clearly ahead" in done.page
    assert "Some means are over fewer than the 2 tasks: refuser (1)" in done.page


def test_the_mean_over_tasks_stands_beside_the_random_baseline(report):
    golds = [["a"], ["a"], ["b"]] * 4

    def native_only(gold, variant):
        return gold if variant == "native" else []

    done = report(
        *(corpus("accuracy", ["a", "b"], golds, native_only, model) for model in "mn"),
        *(corpus("macro_f1", ["a", "b"], golds, lambda *_: ["a"], model) for model in "mn"),
        figures=True,
    )
    means = {
        (r["model"], r["variant"], r["shots"]): float(r["value"]) for r in done.csv("task_means")
    }
    assert (means["m", "native", "0"], means["mean of models", "mixed", "3"]) == (0.7, 0.2)
    assert means["(random)", "native", "3"] == pytest.approx((0.5 + 0.485714) / 2, abs=1e-6)
    drawn = {file.name for file in (done.folder / "figures").glob("*.pdf")}
    assert drawn == {"tasks_mean_0_shots.pdf", "tasks_mean_3_shots.pdf"}


def test_always_the_positive_class_is_the_best_constant_for_its_f1(report):
    done = report(corpus("binary_f1", ["a", "b"], [["a"], ["a"], ["b"]] * 4, lambda gold, _: gold))
    scores = {record["baseline"]: record["value"] for record in done.all("baselines")}
    assert (scores["majority"], scores["best_constant"]) == (0, 0.5)


def test_a_cut_off_reply_is_wrong_and_a_failed_one_is_left_out(report):
    lines = corpus("accuracy", ["a", "b"], [["a"], ["b"]] * 5, lambda gold, _: gold)
    lines[0] |= CUT_OFF
    lines[6] |= FAILED
    assert report(lines).one("variants", variant="native", shots=0)["value"] == round(8 / 9, 6)


def test_findings_say_which_variant_is_ahead(report):
    def task(metric):
        golds = [["a"], ["b"]] * 5
        return corpus(metric, ["a", "b"], golds, lambda gold, v: gold if v == "non_native" else [])

    done = report(task("accuracy"), task("macro_f1"))
    assert "Non-native prompts clearly beat native ones in 4 of 4 comparisons" in done.page
    assert "Native prompts clearly beat mixed ones in 0 of 4 comparisons" in done.page
    assert "The lead is 100.0 points (100.0 to 100.0) over native" in done.config["findings"][0]


def test_an_unknown_label_is_an_error(cli, tmp_path):
    lines = corpus("accuracy", ["a", "b"], [["a"]], lambda gold, _: ["c"])
    result = cli("report", write_lines(tmp_path / "s.jsonl", lines), "--out", tmp_path)
    assert (result.exit_code, "unknown label" in result.stderr) == (1, True)
