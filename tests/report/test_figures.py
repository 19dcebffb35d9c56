"""Figures that can be worked out by hand."""

import random

import pytest
from simulated import Simulator, Study

WRONG = {"semantic": False, "joint": False, "reason": "weekday thu is missing"}
UNSCORED = dict.fromkeys(("semantic", "language", "constraint", "joint", "contamination"))
POOLED = {"metric": "joint", "family": "all", "response_lang": "all"}


def spoiled(lines, when, change=WRONG):
    return [line | change if when(line) else line for line in lines]


def values(records, key):
    return {record[key]: pytest.approx(record["value"], abs=1e-6) for record in records}


def test_weakness_in_one_response_language_is_no_cost_of_mixing(report, perfect):
    done = report(spoiled(perfect(), lambda line: line["response_lang"] == "zh"))
    assert [cost["value"] for cost in done.all("mismatch_cost", **POOLED)] == [0, 0, 0, 0]
    roles = done.all("role_sensitivity", family="all")
    assert values(roles, "role") == {"instruction": 0, "content": 0, "response": 1}
    assert [role["p"] for role in roles] == [1, 1, pytest.approx(1 / 2001, abs=1e-6)]
    assert done.config["findings"][0].startswith("No mix of languages has a clear cost.")
    assert "response language matters most: English does best and Chinese worst" in done.stdout


def test_each_class_is_paired_with_the_monolingual_triplet(report, perfect):
    def fails(line):
        return line["mismatch"] == "response" and line["response_lang"] == "es"

    done = report(spoiled(perfect(), fails))
    costs = {"instruction": 0, "content": 0, "response": 1 / 3, "full": 0}
    assert values(done.all("mismatch_cost", **POOLED), "mismatch") == costs
    spanish = POOLED | {"response_lang": "es", "mismatch": "response"}
    assert done.one("mismatch_cost", **spanish)["value"] == 1
    assert done.one("response_vs_full", family="all")["value"] == -0.333333
    triplet = {"instruction_lang": "zh", "content_lang": "zh", "response_lang": "es"}
    assert done.one("triplets", **triplet)["value"] == 0
    lead = "Mixing languages costs up to 33.3 points, when only the response language differs."
    assert done.config["findings"][0].startswith(lead)
    assert done.config["findings"][0].endswith("semantic correctness suffers most.")


def test_breakdowns(report, perfect):
    done = report(spoiled(perfect(items=20), lambda line: line["difficulty"] == "expert"))
    by_difficulty = done.all("difficulty", metric="joint")
    assert [(r["difficulty"], r["value"], r["items"]) for r in by_difficulty] == [
        *(("easy", 1, 5), ("medium", 1, 5), ("hard", 1, 5), ("expert", 0, 5))
    ]
    revert = done.one("phenomenon", metric="joint", phenomenon="revert")
    assert (revert["value"], revert["items"], revert["low"]) == (0.75, 4, None)


def test_the_item_is_the_unit_of_an_interval(report, perfect):
    done = report(spoiled(perfect(items=100), lambda line: int(line["item_id"][5:]) % 2))
    joint = done.one("metrics", metric="joint")
    assert (joint["low"], joint["high"]) == pytest.approx((0.4, 0.6), abs=0.011)


def test_differences_between_models_are_paired(report, perfect):
    lines = spoiled(perfect(models=2), lambda line: int(line["item_id"][5:]) % 2)
    lines = spoiled(lines, lambda line: line["model"] == "model-01" and "en.en.en" in line["id"])
    done = report(lines)
    gap = done.one("model_differences")
    assert (gap["model"], gap["minus"], gap["value"]) == ("model-02", "model-01", 0.018519)
    assert 0 < gap["low"] < gap["high"] < 1 / 27


def test_lost_rows_are_counted_apart_and_their_items_left_out(report, perfect):
    lines = spoiled(perfect(models=2), lambda line: line["item_id"] == "item-0")
    lines[0] |= UNSCORED | {"status": "failed"}
    lines[27] |= UNSCORED | {"status": "truncated"}
    del lines[54]
    done = report(lines)
    own = done.one("coverage", model="model-01")
    counts = [own[key] for key in ("ok", "failed", "truncated", "missing", "complete_items")]
    assert counts == [321, 1, 1, 1, 9]
    cases = [own[key] for key in ("on_scored_rows", "worst_case", "best_case")]
    assert cases == pytest.approx([295 / 321, 295 / 324, 298 / 324], abs=1e-6)
    assert (done.config["basis"], done.config["items"]) == ("complete_items", 9)
    assert done.one("metrics", metric="joint", model="model-02")["value"] == 1
    assert "9 of 12 items" in done.stdout


def test_with_no_complete_item_models_meet_the_same_rows(report, perfect):
    def in_chinese(line):
        return line["response_lang"] == "zh"

    lines = spoiled(perfect(models=2), in_chinese)
    done = report([x for x in lines if x["model"] == "model-01" or not in_chinese(x)])
    assert (done.config["basis"], done.config["rows"]) == ("shared_rows", 12 * 18)
    assert done.one("model_differences")["value"] == 0
    assert "Few or no items are complete" in done.page


@pytest.mark.parametrize(
    "keep",
    [
        lambda line: line["mismatch"] == "none",
        lambda line: line["mismatch"] == "full",
        lambda line: line["id"] == "item-0.en.es.zh",
        lambda line: line["item_id"] == "item-0",
        lambda line: random.Random(line["id"]).random() < 0.1,
    ],
)
def test_a_part_of_a_config_still_gives_a_report(report, perfect, keep):
    done = report([line for line in perfect() if keep(line)])
    assert done.one("metrics", metric="joint")["value"] == 1
    assert {cost["value"] for cost in done.all("mismatch_cost")} <= {0}
    assert "nan" not in done.stdout


def test_a_model_that_never_answered_does_not_empty_the_report(report, perfect):
    failed = UNSCORED | {"status": "failed"}
    done = report(spoiled(perfect(models=2), lambda line: line["model"] == "model-02", failed))
    assert (done.config["models"], done.config["items"]) == (["model-01"], 12)
    assert done.one("coverage", model="model-02")["worst_case"] == 0
    done = report(spoiled(perfect(), lambda line: True, failed))
    assert "nothing to compare" in done.page
    assert not (done.folder / "tables/metrics.csv").exists()


@pytest.mark.parametrize("languages", [3, 4, 12])
def test_a_balanced_design_gives_the_figures_of_the_full_cross(report, perfect, languages):
    def figures(design):
        lines = perfect(languages=languages, design=design, items=6)
        done = report(spoiled(lines, lambda line: line["mismatch"] in ("full", "content")))
        records = done.all("metrics") + done.all("role_marginals") + done.all("family")
        return [record["value"] for record in records], done.one("coverage")["worst_case"]

    assert figures("balanced") == figures("full")


def test_a_suspect_translation_is_one_item_in_one_language(report, perfect):
    def fails(line):
        broken = (line["item_id"], line["content_lang"]) == ("item-3", "es")
        return broken or line["item_id"] == "item-5"

    suspect = report(spoiled(perfect(), fails)).one("suspect_translations")
    assert suspect == {
        **{"item_id": "item-3", "content_lang": "es"},
        **{"semantic": 0, "elsewhere": 1, "responses": 9},
    }
    unread = spoiled(perfect(), lambda line: line["content_lang"] == "zh")
    assert not report(unread).all("suspect_translations")


def test_a_few_responses_make_no_translation_suspect(report, perfect):
    lines = spoiled(perfect(), lambda line: line["id"] == "item-3.es.es.es")
    assert not report([x for x in lines if x["mismatch"] == "none"]).all("suspect_translations")


@pytest.mark.parametrize(
    ("items", "fails", "opening"),
    [
        (4, lambda line: line["response_lang"] == "zh", "Too few items to conclude anything."),
        (12, lambda line: True, "Too few successes"),
        (12, lambda line: line["id"] != "item-0.es.es.es", "Too few successes"),
        (12, lambda line: line["id"] == "item-0.es.es.es", "Too few failures"),
    ],
)
@pytest.mark.parametrize("models", [1, 2])
def test_too_little_evidence_is_said_plainly(report, perfect, items, fails, opening, models):
    done = report(spoiled(perfect(items=items, models=models), fails))
    shortage, score = done.config["findings"]
    assert shortage.startswith(opening)
    assert "reaches" in score
    assert {role["p"] for role in done.all("role_sensitivity")} == {None}
    assert ">0.0 to 0.0" not in done.page
    assert "(0.0 to 0.0)" not in done.page


def test_ties_are_not_ranked(report, perfect):
    def fails(line):
        return line["family"] != "final_state"

    done = report(spoiled(perfect(items=15, models=2), fails))
    assert "model-01 and model-02 share the highest score" in done.page
    assert "lowest joint success" not in done.page


def test_the_order_of_lines_and_files_changes_nothing(report):
    lines = Simulator(Study(items=12)).draw(0).to_pylist()
    first = report(lines)
    random.Random(0).shuffle(lines)
    second = report(lines[:100], lines[100:])
    assert (second.configs, second.page) == (first.configs, first.page)


def test_variants_are_compared_within_shots(report, perfect):
    lines = [
        line
        | {"id": f"{line['id']}.{variant}.{shots}", "variant": variant, "shots": shots}
        | {"design": "variants", "config": "arabic", "config_rows": 12 * 6}
        for line in perfect()[::27]
        for variant in ("native", "mixed", "non_native")
        for shots in (0, 3)
    ]
    done = report(spoiled(lines, lambda line: (line["variant"], line["shots"]) == ("native", 0)))
    gaps = {
        (g["variant"], g["minus"], g["shots"]): g["value"] for g in done.all("variant_differences")
    }
    assert len(gaps) == 6
    assert {pair for pair, gap in gaps.items() if gap} == {
        ("native", "mixed", 0),
        ("native", "non_native", 0),
    }
    assert done.one("shot_differences", variant="native", shots=3, minus=0)["value"] == 1
    assert "Examples help native prompts." in done.page
