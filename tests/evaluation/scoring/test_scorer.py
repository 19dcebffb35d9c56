import pytest

import triglot
from built import SEEDS as SEEDS_FOLDER
from triglot import Scorer, TriglotError
from triglot.building.expand import one_row
from triglot.seeds import Triplet, load_seeds
from triglot.support import limits
from triglot.support.resources import BUNDLED_SEEDS

SEEDS = load_seeds(SEEDS_FOLDER)
SCORER = Scorer.from_seeds(SEEDS)
SARCASM, STITCHES = "night-coach-free-shower", "stitches-come-out-later"
SWEEP = "chimney-sweep-key-in-basket"


def row(item, language, instruction="en", content="en"):
    return one_row(SEEDS, item, Triplet(instruction, content, language))


def passed(item, language, response):
    """The initials of the checks that pass: semantic, language, constraint."""
    score = SCORER.score(row(item, language), response)
    assert score.joint == (score.semantic and score.language and score.constraint)
    assert score.joint == (not score.reason)
    return "S" * score.semantic + "L" * score.language + "C" * score.constraint


@pytest.mark.parametrize(
    ("language", "response", "expected"),
    [
        ("en", "No. The roof leaked all night.", "SLC"),
        ("en", "**Answer:** No\n\n**Reason:** The roof leaked. The bag was lost.", "SLC"),
        ("en", "<think>Sí, yes?</think>\nNo, the praise is sarcastic.", "SLC"),
        ("en", "Maybe yes.</think>No, the praise is sarcastic.", "SLC"),
        ("en", "No.", "SL"),
        ("en", "Yes. The writer praises the shower.", "LC"),
        ("en", "The roof leaked all night, so no.", "SL"),
        ("en", "No. The roof leaked. The radio was loud. The bag was lost.", "SL"),
        ("en", "Yes and no. The writer is torn.", "L"),
        ("en", "No. The roof leaked. Yes.", "LC"),
        ("en", "No doubt the writer enjoyed the trip.", "L"),
        ("en", "No data on that, sorry.", "L"),
        ("en", "No she hated the leaking roof.", "SLC"),
        ("es", "No clue, sorry.", ""),
        ("en", "Nothing went well on this trip.", "L"),
        ("en", "否，车顶整夜漏水。", "SC"),
        ("en", 'No, the word "ducha" is sarcastic.', "SC"),
        ("en", "<think>No, the roof leaked", ""),
        ("en", "", ""),
        ("es", "No sé.", "L"),
        ("es", "No lo sé, el texto es confuso.", "L"),
        ("es", "No disfrutó del viaje.", "SL"),
        ("es", "No. Da a entender que el techo goteaba.", "SLC"),
        ("en", "No. The mayor's coach was fit for hay, not for people.", "SLC"),
        ("en", "No, the techo leaked all night.", "SC"),
        ("es", "Sí, le gustó el viaje.", "L"),
        ("es", "No, the roof leaked all night.", "SC"),
        ("zh", "不推荐。车顶整夜漏水。", "SLC"),
        ("zh", "否 车顶整夜漏水", "SLC"),
        ("zh", "**否**――车顶整夜漏水", "SLC"),
        ("zh", "不是的，車頂整夜漏水。", "SLC"),
        ("zh", "不难看出作者很喜欢这次旅行。", "L"),
        ("zh", "是否满意很难说。", "L"),
        ("zh", "No，车顶整夜漏水。", "SC"),
        ("ar", "كلا، فالسقف كان يسرّب الماء.", "SLC"),
        ("ar", "لا أعرف", "L"),
        ("ar", "لاحظ الكاتب أن الرحلة ممتعة.", "L"),
    ],
)
def test_a_verdict(language, response, expected):
    assert passed(SARCASM, language, response) == expected


@pytest.mark.parametrize(
    ("language", "response", "expected"),
    [
        ("en", "**Friday**", "SLC"),
        ("en", "On Friday, not Tuesday.", "SL"),
        ("en", "The clinic will take the stitches out on Friday, as the doctor wants.", "SL"),
        ("en", "Tuesday", "LC"),
        ("en", "viernes", "SC"),
        ("es", "Friday", "SC"),
        ("es", "venerdì", "SC"),
        ("zh", "週五", "SLC"),
        ("ar", "يوم الجمعة", "SLC"),
        ("ar", "星期五", "SC"),
        ("ar", "...", "C"),
    ],
)
def test_a_final_state(language, response, expected):
    assert passed(STITCHES, language, response) == expected


@pytest.mark.parametrize(
    ("language", "response", "expected"),
    [
        ("en", "He comes on Saturday at 4 p.m. and takes the key from the hamper.", "SLC"),
        ("en", "He comes on Saturday. The key is in the basket.", "SL"),
        ("en", "He comes on Saturday instead of Wednesday, with the key in the basket.", "SL"),
        ("en", "The sweep comes on Saturday.", "LC"),
        ("es", "Vendrá el sábado y la llave estará en la basket.", "SC"),
        ("zh", "师傅周六来，钥匙在basket里。", "SC"),
        ("zh", "He comes on Saturday and the key is in the basket.", "SC"),
        ("es", "El sábado irá al apartamento, y se guardará la llave en la cesta.", "SLC"),
        ("ar", "سيأتي السبت والمفتاح بالسلة.", "SLC"),
    ],
)
def test_an_update(language, response, expected):
    assert passed(SWEEP, language, response) == expected


def test_the_score_does_not_depend_on_the_other_two_languages():
    response = "No. El techo goteaba, lo cual es terrible, indeed."
    roles = [("en", "en"), ("es", "es"), ("zh", "ar")]
    scores = [SCORER.score(row(SARCASM, "es", *pair), response) for pair in roles]
    assert scores[0].foreign == ("indeed",)
    assert scores[0] == scores[1] == scores[2]


def test_the_reason_names_each_fault():
    score = SCORER.score(row(STITCHES, "es"), "Tuesday")
    assert (
        score.reason == "semantic: gives Tuesday, not Friday; language: is not in Spanish (Tuesday)"
    )
    assert score.causes == ("wrong_value", "wrong_language")


def test_the_signature_changes_with_the_words_that_count(seeds_folder):
    file = seeds_folder / "es" / "pack.yaml"
    file.write_text(file.read_text("utf-8").replace("yes: [Sí,", "yes: [Sí, vale,"), "utf-8")
    other = Scorer.from_seeds(load_seeds(seeds_folder))
    assert SCORER.signature.startswith("triglot|data:1.0.0|")
    assert other.signature != SCORER.signature


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"response_lang": "fi"}, "no words for item"),
        ({"item_id": "never-seen"}, "no words for item"),
        ({"gold": '{"answer": [{"term": "moat"}]}'}, "no words for item"),
        ({"gold": '{"answer": [{"colour": "red"}]}'}, "cannot read the gold"),
        ({"gold": "Saturday"}, "cannot read the gold"),
        ({"constraints": "one_sentence"}, "unknown constraints"),
        ({"version": "2.0.0"}, "from version 2.0.0"),
    ],
)
def test_what_the_scorer_does_not_know_is_an_error_not_a_wrong_answer(change, message):
    with pytest.raises(TriglotError, match=message):
        SCORER.score({**row(SWEEP, "en"), **change}, "Saturday, in the basket.")


@pytest.mark.parametrize(
    "response",
    [None, float("nan"), "x" * (limits.RESPONSE_CHARACTERS + 1)],
    ids=["None", "NaN", "long"],
)
def test_what_is_no_response_is_refused(response):
    with pytest.raises(TriglotError, match="response"):
        SCORER.score(row(STITCHES, "en"), response)


@pytest.mark.parametrize(
    "unit", ["a", "1", "1,", "1 ", ".", "no ", "三", "و", "\n", "at 4 ", "<think>"]
)
@pytest.mark.parametrize("item", [SARCASM, STITCHES, SWEEP])
def test_a_degenerate_reply_is_no_success(item, unit):
    assert not SCORER.score(row(item, "zh"), unit * 5000).joint


def test_the_package_scores_with_its_own_seeds():
    bundled = one_row(load_seeds(BUNDLED_SEEDS, ["en", "es"]), STITCHES, Triplet("en", "en", "es"))
    assert triglot.score(bundled, "El viernes.").joint
