"""Figures that can be worked out by hand."""

import random

import pytest
from simulated import Simulator, Study

from spoiling import FAILED, LEAK, number, spoiled

POOLED = {"metric": "joint", "family": "all", "response_lang": "all"}


def values(records, key):
    return {record[key]: pytest.approx(record["value"], abs=1e-6) for record in records}


def test_weakness_in_one_response_language_is_no_cost_of_mixing(report, perfect):
    done = report(spoiled(perfect(), lambda line: line["response_lang"] == "zh"))
    assert [cost["value"] for cost in done.all("mismatch_cost", **POOLED)] == [0, 0, 0, 0]
    roles = done.all("role_sensitivity", family="all")
    assert values(roles, "role") == {"instruction": 0, "content": 0, "response": 1}
    assert [role["p"] for role in roles] == [1, 1, pytest.approx(1 / 2001, abs=1e-6)]
    assert done.finding("No mix of languages has a clear cost.")
    found = done.finding("The choice of response language moves joint success by 100.0 points")
    assert "English is highest, but not clearly apart from Spanish." in found
    assert "Chinese is clearly lowest." in found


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
    lead = "Mixing languages costs 33.3 points when only the response language differs."
    assert done.finding(lead).endswith("semantic correctness suffers most.")


def test_breakdowns(report, perfect):
    done = report(spoiled(perfect(items=20), lambda line: line["difficulty"] == "expert"))
    by_difficulty = done.all("difficulty", metric="joint")
    assert [(r["difficulty"], r["value"], r["items"]) for r in by_difficulty] == [
        *(("easy", 1, 5), ("medium", 1, 5), ("hard", 1, 5), ("expert", 0, 5))
    ]
    revert = done.one("phenomenon", metric="joint", phenomenon="revert")
    assert (revert["value"], revert["items"], revert["low"]) == (0.75, 4, None)


def test_the_item_is_the_unit_of_an_interval(report, perfect):
    done = report(spoiled(perfect(items=100), lambda line: number(line) % 2))
    joint = done.one("metrics", metric="joint")
    assert (joint["low"], joint["high"]) == pytest.approx((0.4, 0.6), abs=0.011)


def test_differences_between_models_are_paired(report, perfect):
    lines = spoiled(perfect(models=2), lambda line: number(line) % 2)
    lines = spoiled(lines, lambda line: line["model"] == "model-01" and "en.en.en" in line["id"])
    done = report(lines)
    gap = done.one("model_differences")
    assert (gap["model"], gap["minus"], gap["value"]) == ("model-02", "model-01", 0.018519)
    assert 0 < gap["low"] < gap["high"] < 1 / 27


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
    done = report(spoiled(perfect(models=2), lambda line: line["model"] == "model-02", FAILED))
    assert (done.config["models"], done.config["items"]) == (["model-01"], 12)
    assert done.one("coverage", model="model-02")["worst_case"] == 0
    done = report(spoiled(perfect(), lambda line: True, FAILED))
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
    assert "model-01 is level with model-02" in done.page
    assert "hardest family" not in done.page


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
    lines = spoiled(lines, lambda line: (line["variant"], line["shots"]) == ("native", 0))
    done = report(lines, figures=True)
    assert (done.folder / "figures/arabic_variants.svg").exists()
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


def test_a_level_is_called_the_lowest_or_said_to_suffer_most_only_if_it_clearly_is(report, perfect):
    def fails(line):
        return line["response_lang"] == ("es", "zh")[number(line) % 2] or number(line) == 29

    lines = spoiled(perfect(items=30), fails)
    found = report(lines).finding("The choice of response language")
    assert "Spanish is lowest, but not clearly apart from Chinese." in found
    assert "English is clearly highest." in found

    lines = spoiled(perfect(items=30), lambda x: x["mismatch"] == "full" and number(x) < 15)
    lines = spoiled(lines, lambda x: x["mismatch"] == "full" and number(x) >= 16, LEAK)
    assert "suffers most" not in report(lines).finding("Mixing languages costs")


def test_the_hardest_family_is_set_against_the_other_families(report, perfect):
    lines = spoiled(perfect(items=30), lambda x: x["family"] == "final_state" and number(x) > 3)
    assert (
        report(lines)
        .finding("Final state is clearly the hardest family")
        .endswith("semantic reversal 100.0% and language purity 100.0%.")
    )


def test_each_model_has_findings_of_its_own(report, perfect):
    weak = {"model-01": "zh", "model-02": "es", "model-03": "es"}
    done = report(spoiled(perfect(models=3), lambda x: x["response_lang"] == weak[x["model"]]))
    assert "Chinese is clearly lowest" in " ".join(done.config["findings_by_model"]["model-01"])
    assert "Chinese for model-01" in done.finding("The choice of response language")


def test_a_perfect_score_on_few_items_is_not_certain(report, perfect):
    joint = report(perfect(items=30)).one("metrics", metric="joint")
    assert (joint["low"], joint["high"]) == pytest.approx((0.88, 1), abs=0.01)


def test_triplets_have_intervals(report):
    triplets = report(Simulator(Study(items=30, models=1)).draw(0).to_pylist()).all("triplets")
    assert len(triplets) == 27
    assert all(one["low"] < one["value"] < one["high"] for one in triplets)


def test_the_relaxed_check_allows_a_little_contamination_but_no_empty_reply(report, perfect):
    lines = perfect(items=4)
    for item, contamination in enumerate((0.05, 0.06, 0.0)):
        lines = spoiled(
            lines, lambda x, n=item: number(x) == n, LEAK | {"contamination": contamination}
        )
    scores = values(report(lines).all("metrics"), "metric")
    assert [scores[name] for name in ("language", "relaxed_language", "relaxed_joint")] == [
        0.25,
        0.5,
        0.5,
    ]


def test_a_constant_answer_scores_the_share_of_its_verdict(report, perfect):
    lines = spoiled(perfect(), lambda line: number(line) == 0, {"verdict": "no"})
    done = report(lines)
    scores = values(done.all("constant_answers"), "metric")
    assert (scores["always_yes"], scores["always_no"]) == (1 / 4, 3 / 4)


class TestOriginalsAgainstTranslations:
    def test_difficulty_and_skill_in_a_language_are_no_gain(self, report, perfect):
        """Items from English are easy, and English is read well: a plain split would see a gain."""

        def fails(line):
            is_hard = line["source_lang"] != "en" and line["response_lang"] == "es"
            is_misread = line["content_lang"] != "en" and line["response_lang"] == "zh"
            return is_hard or is_misread

        lines = spoiled(perfect(items=30), lambda x: number(x) >= 22, {"source_lang": "zh"})
        assert report(spoiled(lines, fails)).one("original_advantage", metric="joint")["value"] == 0

    def test_a_true_gain_is_found(self, report, perfect):
        def fails(line):
            return line["content_lang"] != line["source_lang"] and line["response_lang"] == "es"

        done = report(spoiled(perfect(items=18, sources=3), fails))
        assert done.one("original_advantage", metric="joint")["value"] == 0.333333
        assert done.finding("Original passages are easier than their translations.")

    def test_one_source_language_cannot_show_it(self, report, perfect):
        done = report(spoiled(perfect(), lambda line: line["content_lang"] != "en"))
        assert not done.all("original_advantage")
        assert "cannot be compared with translations" in done.page


def test_each_layout_is_paired_with_the_named_one(report, perfect):
    lines = [
        line | {"id": f"{line['id']}:{layout}", "layout": layout, "config_rows": 3 * 324}
        for line in perfect()
        for layout in ("thread", "implied", "named")
    ]
    lines = spoiled(lines, lambda line: number(line) < 6)
    lines = spoiled(lines, lambda x: (x["layout"], x["response_lang"]) == ("implied", "zh"), LEAK)
    # The hard items were never asked in one layout, which must not make it look better.
    done = report([line for line in lines if line["layout"] != "thread" or number(line) >= 6])
    costs = done.all("layout_cost", metric="joint", mismatch="all", response_lang="all")
    assert values(costs, "layout") == {"implied": 1 / 6, "thread": 0}
    assert done.finding("The implied layout costs 16.7 points.")
    assert done.finding("The thread layout has no clear cost.")


def test_translations_are_cleared_only_as_far_as_they_were_tested(report, perfect):
    lines = [x for x in perfect(items=6) if number(x) == 0 or x["mismatch"] == "none"]
    page = " ".join(report(lines).page.split())
    assert "which 1 of 6 items have" in page
    assert "Nothing is known about the rest." in page


def test_settings_and_tokens_are_shown_by_model_and_language(report, perfect):
    asked = {"settings": '{"max_tokens": 64}', "served_model": "m-2026", "prompt_tokens": 100}
    lines = [
        x | asked | {"completion_tokens": 30 if x["response_lang"] == "zh" else 15}
        for x in perfect()
    ]
    lines[0]["settings"] = '{"max_tokens": 999}'
    done = report(lines)
    ways = {(r["served_model"], r["settings"]): r["replies"] for r in done.all("settings")}
    assert ways == {("m-2026", "max_tokens: 64"): 323, ("m-2026", "max_tokens: 999"): 1}
    assert (done.one("tokens")["prompt_tokens"], done.one("tokens")["mean_completion_tokens"]) == (
        32400,
        20,
    )
    replies = done.all("tokens_by_language", metric="completion_tokens")
    assert values(replies, "language") == {"en": 15, "es": 15, "zh": 30}


def test_an_item_that_is_wrong_in_every_language_clears_no_translation(report, perfect):
    wrong = {"semantic": False, "joint": False}
    lines = [x | wrong if number(x) < 2 else x for x in perfect(items=6)]
    assert "which 4 of 6 items have" in " ".join(report(lines).page.split())


def test_a_model_that_always_says_yes_is_set_against_that_constant(report, perfect):
    lines = perfect(items=36)
    assert not any("constant" in text for text in report(lines).config["findings"])
    wrong = {"semantic": False, "joint": False}
    done = report([x | wrong if x["verdict"] == "no" else x for x in lines])
    assert "on them is 50.0%" in done.finding("Yes-or-no items are not answered clearly better")


def test_a_run_of_some_items_says_so_at_the_top(report, perfect):
    done = report([x for x in perfect() if number(x) < 7])
    assert "7 of 12 items" in done.stdout.splitlines()[0]
    assert "on 7 of 12 items" in done.page


def test_pairs_on_equal_rows_get_the_figures_that_measuring_them_gives(report, monkeypatch):
    lines = Simulator(Study(3, 12, 3, sources=2)).draw(0).to_pylist()
    lines[0] |= {"status": "truncated"}
    lines[-1] |= {"status": "failed"}

    def tables():
        done = report(lines)
        return {file.name: file.read_text("utf-8") for file in done.folder.glob("tables/pairs/*")}

    assert (at_once := tables())
    monkeypatch.setattr("triglot.report.panel.Panel._pairs_with_equal_rows", lambda *_: set())
    assert tables() == at_once


def test_a_model_that_always_fails_does_not_hide_anothers_cost(report, perfect):
    def is_wrong(line):
        return line["model"] == "model-02" or line["mismatch"] == "response"

    wrong = {"semantic": False, "joint": False}
    done = report([x | wrong if is_wrong(x) else x for x in perfect(models=2)])
    assert "from 0.0 for model-02 to 100.0 for model-01" in done.finding("Mixing languages costs")
    assert any("under 5% for model-02" in caution for caution in done.config["cautions"])
    assert "the models' mean" in done.stdout.splitlines()[0]


def test_rows_that_a_weak_model_lacks_give_the_mean_no_effect_of_a_language(report, perfect):
    def is_asked(line):
        is_rare = line["model"] == "model-02" and line["response_lang"] == "zh"
        return not is_rare or line["mismatch"] == "none"

    wrong = {"semantic": False, "joint": False}
    lines = [x | wrong if x["model"] == "model-02" else x for x in perfect(items=30, models=2)]
    done = report(list(filter(is_asked, lines)))
    spread = done.one("role_sensitivity", model="mean of models", role="response", family="all")
    assert spread["value"] == 0
    assert spread["p"] > 0.5
