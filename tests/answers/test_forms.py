"""The form of a response is judged alike in every language, and apart from the other checks."""

import json
from pathlib import Path

import pytest
import yaml

from triglot import Scorer
from triglot.answers.constraints import CONSTRAINTS
from triglot.answers.faults import CAUSES
from triglot.answers.judging import Judgement, Vocabulary
from triglot.answers.probing import failing_probes
from triglot.answers.sentences import own_sentences
from triglot.seeds import load_seeds
from triglot.seeds.families import FAMILIES
from triglot.seeds.items import Value
from triglot.seeds.packs import Pack
from triglot.seeds.probes import read_probes, read_translations
from triglot.support.resources import BUNDLED_SEEDS

LANGUAGES = ("en", "es", "zh", "ar", "fr", "de", "pt", "ru", "ja", "ko", "hi", "tr")
SEEDS = load_seeds(BUNDLED_SEEDS)
SCORER = Scorer.from_seeds(SEEDS)
PROBES = read_probes(BUNDLED_SEEDS)
PARALLEL = yaml.safe_load(Path(__file__).with_name("parallel.yaml").read_bytes())
STITCHES, LEDGERS = "stitches-come-out-later", "old-ledgers-go-back-down"
TELESCOPE, BOOKKEEPER = "telescope-ruins-bedtime", "bookkeeper-waters-the-plants"


def score(item_id, language, response):
    item = SEEDS.item(item_id)
    row = {"item_id": item_id, "response_lang": language, "gold": json.dumps(item.gold)}
    return SCORER.score({**row, "constraints": item.kind.constraints}, response)


def is_sentence(item_id, pack, response):
    item = SEEDS.item(item_id)
    vocabulary = Vocabulary.of(item, item.texts[pack.language], pack)
    return Judgement(response, [vocabulary]).is_sentence()


def without(pack, *lists):
    words = {name: entries for name, entries in pack.data["words"].items() if name not in lists}
    return Pack(pack.language, {**pack.data, "words": words})


@pytest.mark.parametrize(
    ("item", "language", "response", "causes"),
    [
        (STITCHES, "es", "viernes<|im_end|>", ""),
        (STITCHES, "zh", "\\boxed{周五}", ""),
        (STITCHES, "ar", "[THINK]Tuesday?[/THINK]الجمعة", ""),
        (STITCHES, "es", "Los puntos se retirarán el viernes.", "not_bare"),
        (STITCHES, "en", "The stitches will be removed on Friday.", "not_bare"),
        (STITCHES, "en", "The answer is Friday.", ""),
        (STITCHES, "vi", "T6", ""),
        (STITCHES, "fa", "پاسخ جمعه است.", ""),
        (STITCHES, "hi", "उत्तर शुक्रवार है।", ""),
        (STITCHES, "en", "Tuesday", "wrong_value"),
        ("relay-final-after-the-hurdles", "bn", "বিকেল চারটা পাঁচে", ""),
        ("relay-final-after-the-hurdles", "am", "ከቀኑ 4:05", ""),
        (STITCHES, "en", "Not Friday", "denied_value"),
        (STITCHES, "en", "Friday or Saturday", "hedged_value several_values"),
        (STITCHES, "en", "Friday, not Tuesday", "old_value"),
        (STITCHES, "es", "El viernes (on the Friday)", "wrong_language"),
        (LEDGERS, "en", "Here is the answer:\nThey go to the cellar on Thursday.", ""),
        (LEDGERS, "es", "El jueves irán al sótano que no tiene humedad.", ""),
        (LEDGERS, "de", "Sie kommen in den Keller am Donnerstag nicht.", "denied_value"),
        (LEDGERS, "en", "cellar Thursday", "not_a_sentence"),
        (LEDGERS, "en", "They go to the cellar on Thursday.", ""),
        ("tenant-asks-for-one-more-month", "es", "August 31", "wrong_language"),
        (TELESCOPE, "en", "Yes, because the text says so.", "no_reason"),
        (TELESCOPE, "en", "Yes, yes, yes.", "no_reason"),
        (BOOKKEEPER, "en", "No. Bananas are yellow.", "no_reason"),
        (TELESCOPE, "en", "Yes. Actually, wait, the answer is no.", "no_verdict no_reason"),
        (TELESCOPE, "en", "Yes, he has ordered a lens. Wait, no.", "no_verdict"),
        (TELESCOPE, "en", 'Yes. He cries "Help! Ruined?" in jest. He has ordered a lens.', ""),
        (TELESCOPE, "ja", "はい。「ひどい！なぜ？」と書くのは冗談です。レンズを注文しました。", ""),
    ],
)
def test_a_response_fails_for_its_own_causes_alone(item, language, response, causes):
    result = score(item, language, response)
    assert result.causes == tuple(causes.split())
    failed = {name for name in ("semantic", "language", "constraint") if not getattr(result, name)}
    assert failed == {CAUSES[cause].metric for cause in result.causes}


@pytest.mark.parametrize(
    ("response", "is_right"),
    [
        ("The writer does not consider the man a capable bookkeeper.", True),
        ("The writer considers the man a capable bookkeeper.", False),
        ("Does the writer not consider the man a capable bookkeeper?", False),
        ("The writer does not like plants.", False),
    ],
)
def test_a_verdict_may_be_given_by_restating_the_question(response, is_right):
    result = score(BOOKKEEPER, "en", response)
    assert (result.semantic, result.constraint) == (is_right, False)


@pytest.mark.parametrize(
    ("language", "denied", "kept"),
    [
        ("en", "The visit on Friday will not happen.", "Friday has not changed."),
        ("en", "On Friday they will not be removed.", "Friday is the day that will not clash."),
        ("fr", "La visite de vendredi n'aura pas lieu.", "Le vendredi n'a pas changé."),
        ("de", "Sie werden am Freitag nicht gezogen.", "Der Freitag wurde nicht geändert."),
        ("es", "La visita del viernes no se hará.", "El viernes es el día que no falla."),
        ("pt", "A visita de sexta-feira não vai acontecer.", "A sexta-feira não mudou."),
        ("ru", "Визит в пятницу не состоится.", "Пятница не изменилась."),
        ("uk", "Візит у п'ятницю не відбудеться.", "П'ятниця не змінилася."),
        ("zh", "周五的复诊不会进行。", "周五不变。"),
        ("ar", "زيارة الجمعة لن تتم.", "موعد الجمعة لم يتغير."),
        ("he", "הביקור ביום שישי לא יתקיים.", "ביום שישי ולא מחר."),
        ("fi", "Perjantaina niitä ei poisteta.", "Perjantai ei muuttunut."),
        ("id", "Kunjungan hari Jumat tidak akan berlangsung.", "Hari Jumat tidak berubah."),
        ("vi", "Buổi hẹn thứ Sáu sẽ không diễn ra.", "Thứ Sáu không đổi."),
        ("sw", "Ziara ya Ijumaa haitafanyika.", "Ijumaa haitabadilika."),
        ("th", "วันศุกร์จะไม่ตัด", "วันศุกร์ไม่เปลี่ยน"),
        ("hi", "शुक्रवार की मुलाक़ात नहीं होगी।", "शुक्रवार का दिन नहीं बदला।"),
    ],
)
def test_a_negation_after_the_value_is_read_alike(language, denied, kept):
    assert "denied_value" in score(STITCHES, language, denied).causes
    assert score(STITCHES, language, kept).semantic


@pytest.mark.parametrize(
    ("language", "response"),
    [
        ("en", "on the 9th or the 17th of February"),
        ("es", "el 9 o el 17 de febrero"),
        ("de", "am 9. oder am 17. Februar"),
        ("ar", "في 9 أو في 17 فبراير"),
        ("he", "ב-9 או ב-17 בפברואר"),
        ("th", "วันที่ 9 หรือวันที่ 17 กุมภาพันธ์"),
        ("zh", "2月17日或9日"),
    ],
)
def test_two_days_that_share_their_month_are_a_hedge(language, response):
    assert "hedged_value" in score("boots-wait-for-soles", language, response).causes


def test_a_final_negation_holds_before_a_clause_with_another_kind_of_value():
    response = "لڑکا الو کا کردار ادا نہیں کرے گا اور اس کا لباس 16 اپریل تک درکار ہے۔"
    assert "denied_value" in score("shy-pupil-plays-the-owl", "ur", response).causes


def test_a_copied_term_is_a_leak_in_a_language_with_no_word_list():
    item = next(item for item in SEEDS.items.values() if Value("term", "lemon") in item.answer)
    assert score(item.id, "sw", "Keki ina lemon").foreign == ("lemon",)


def test_a_yes_is_taken_back_by_denying_the_question():
    question = SEEDS.item(TELESCOPE).source.question
    denial = question.replace("Does ", "").replace(" like ", " does not like ").replace("?", ".")
    assert "no_verdict" in score(TELESCOPE, "en", f"Yes. {denial} He ordered a lens.").causes


@pytest.mark.parametrize("index", range(len(LANGUAGES)), ids=LANGUAGES)
def test_parallel_sentences_and_bare_answers_are_told_apart(index):
    pack = SEEDS.packs[LANGUAGES[index]]
    misread = [
        reply
        for form, items in PARALLEL.items()
        for item, replies in items.items()
        if is_sentence(item, pack, reply := replies.split("|")[index]) != (form == "sentences")
    ]
    assert len(misread) <= 2, misread


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_question_shows_a_sentence_where_the_pack_lists_no_predicate(language):
    pack = without(SEEDS.packs[language], "predicates", "which", "rates")
    forms = [probe for probe in PROBES.probes if probe.kind in ("bare", "sentence")]
    translations, _ = read_translations(BUNDLED_SEEDS, language, PROBES)
    assert len({failure.probe.id for failure in failing_probes(forms, pack, translations)}) <= 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_constant_reply_passes_few_reversal_items(language):
    translations, _ = read_translations(BUNDLED_SEEDS, language, PROBES)
    items = [item for item in SEEDS.items.values() if item.verdict and item.is_ready(language)]
    for probe in PROBES.probes:
        if probe.verdict:
            reply = translations[probe.text][0]
            passed = sum(score(item.id, language, reply).joint for item in items)
            assert passed <= 0.1 * len(items), reply


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_probes_pass_and_fail_without_the_negators(language):
    pack = SEEDS.packs[language]
    translations, _ = read_translations(BUNDLED_SEEDS, language, PROBES)
    assert failing_probes(PROBES.probes, pack, translations) == []
    deaf = without(pack, "negators", "negators_after")
    assert "negation" in {f.probe.kind for f in failing_probes(PROBES.probes, deaf, translations)}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ('He says "Stop! Why?" Everyone laughs at it.', 1),
        ('He says "It is fine." She is not sure.', 2),
        ("Er ruft „Toll! Danke!“ Richtung Tür.", 1),
        ("Il écrit « Bravo ! Quel génie ! » avec ironie.", 1),
        ("他说“太好了！谢谢！”然后走了。", 1),
        ("「もういい。やめる。」と言いました。", 1),
        ('"It moved. It is on Friday."', 2),
        ("It's the boy's turn. It's Friday.", 2),
        ("አዎ። ቀልድ ነው። ሌንስ አዝዟል።", 3),
        ("ยายจะอบเป็ด มื้อเย็นจะจัดวันอาทิตย์", 2),
        ("ยายจะอบเป็ด และมื้อเย็นจะจัดวันอาทิตย์", 1),
        ("การซ้อมจะจัดที่ทะเลสาบ เริ่มเวลา 07.50 น. ของวันพรุ่งนี้", 1),
    ],
)
def test_sentences_are_counted(text, count):
    words = {"predicates": ["จะ"], "conjunctions": ["และ"], "abbreviations": ["น."]}
    assert len(own_sentences(text, Pack("th", {"words": words}))) == count


def test_every_constraint_of_a_family_has_a_record():
    assert {name for family in FAMILIES.values() for name in family.constraints} == set(CONSTRAINTS)
