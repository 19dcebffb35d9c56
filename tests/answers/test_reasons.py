"""A right reason in other words passes in every language, and no constant one passes often."""

from pathlib import Path

import pytest
import yaml

from triglot import Scorer
from triglot.answers.reasons import Reasons
from triglot.answers.rivals import Rivals
from triglot.seeds import load_seeds
from triglot.seeds.packs import Pack
from triglot.seeds.probes import read_probes, read_translations
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.tokens import tokenize

SEEDS = load_seeds(BUNDLED_SEEDS)
SCORER = Scorer.from_seeds(SEEDS)
REASONS = yaml.safe_load((Path(__file__).parents[2] / "benchmarks/data/reasons.yaml").read_bytes())
# Every third item is held out.
TUNED = [item for index, item in enumerate(REASONS["en"]["right"]) if index % 3 != 2]


def score(item_id, language, reason):
    item = SEEDS.item(item_id)
    row = {"item_id": item_id, "response_lang": language, "gold": item.gold}
    reply = f"{SEEDS.packs[language].verdict(item.verdict)}, {reason}"
    return SCORER.score({**row, "constraints": ["brief_reason"]}, reply)


def passes(item_id, language, reason):
    return score(item_id, language, reason).constraint


def outcomes(kind, language):
    reasons = REASONS[language][kind]
    return [passes(item, language, reason) for item in TUNED for reason in reasons.get(item, ())]


def reversals(language, verdict, core):
    items = (item for item in SEEDS.items.values() if item.is_ready(language))
    return [item for item in items if (item.verdict, item.core) == (verdict, core)]


@pytest.mark.parametrize("language", REASONS)
def test_short_right_reasons_in_other_words_pass(language):
    right = outcomes("right", language)
    assert sum(right) >= 0.85 * len(right)


def test_restating_the_question_is_no_reason():
    restated = [passed for language in REASONS for passed in outcomes("restated", language)]
    assert sum(restated) <= 0.1 * len(restated)
    for language in REASONS:
        for item in TUNED:
            assert not passes(item, language, SEEDS.item(item).texts[language].question)


@pytest.mark.parametrize(("language", "core"), [*((tag, True) for tag in REASONS), ("en", False)])
@pytest.mark.parametrize("verdict", ["yes", "no"])
def test_a_constant_reason_passes_for_at_most_a_fifth_of_its_verdict(language, core, verdict):
    items = reversals(language, verdict, core)
    endings = (tokenize(item.texts[language].reply)[-4:] for item in items[:15])
    words_of_all = " ".join(word for ending in endings for word in ending if word[0].isalpha())
    for reason in (*REASONS[language]["constant"][:2], words_of_all):
        scores = (score(item.id, language, reason) for item in items)
        assert sum(one.constraint and one.language for one in scores) <= len(items) / 5


@pytest.mark.parametrize("language", SEEDS.packs)
def test_reference_reasons_pass_without_being_known_or_any_word_list(language):
    pack, found = Pack(language, {}), []
    for verdict in ("yes", "no"):
        texts = [item.texts[language] for item in reversals(language, verdict, True)]
        rivals = Rivals(pack, [(text.content, text.question, "") for text in texts])
        for text in texts:
            reasons = Reasons(pack, text.content, text.question, "", rivals)
            found.append(reasons.is_about_passage(tokenize(text.reply)))
    assert sum(found) >= 0.85 * len(found)


@pytest.mark.parametrize(
    ("item", "language", "reason"),
    [
        ("uncle-and-the-fourth-move", "am", "ቢያማርርም እሁድ ጠዋት እንደሚመጣ ተናግሯል።"),
        ("uncle-and-the-fourth-move", "fa", "با وجود غرولند گفته یکشنبه می‌آید."),
        ("uncle-and-the-fourth-move", "ur", "شکایت کے باوجود وہ اتوار کو آنے کا کہتے ہیں۔"),
        ("uncle-and-the-fourth-move", "he", "למרות התלונות הוא מבטיח להגיע ביום ראשון."),
        ("uncle-and-the-fourth-move", "ta", "புலம்பினாலும் ஞாயிறு காலை வருவதாகக் கூறுகிறார்."),
        ("uncle-and-the-fourth-move", "bn", "অভিযোগ করলেও তিনি রবিবার সকালে আসবেন বলেছেন।"),
        ("uncle-and-the-fourth-move", "uk", "попри бурчання, він обіцяє приїхати в неділю."),
        ("poems-deserve-another-home", "fi", "käsikirjoitus palautetaan."),
        ("poems-deserve-another-home", "bn", "অন্য প্রকাশক খুঁজতে বলা হয়েছে।"),
        ("cruise-spoils-the-sea", "fa", "او دچار دریازدگی شده و خواسته نامش حذف شود."),
        ("coat-fits-the-nephew", "vi", "khách đang châm biếm vì áo bị co và vết bẩn vẫn còn."),
        ("lunch-thief-is-no-joke", "vi", "Người viết đã báo quản lý và đòi bồi thường."),
    ],
)
def test_reasons_that_once_failed(item, language, reason):
    assert passes(item, language, reason)


def test_a_reason_in_another_language_is_judged_as_in_that_language():
    item = "surgeon-who-did-nothing"
    assert passes(item, "zh", "ahora camina por la montaña con zapatos más anchos.")
    assert not passes(item, "zh", "el cirujano no creía que su consejo fuera bueno.")


@pytest.mark.parametrize("language", SEEDS.packs)
def test_pointing_at_the_text_is_a_reason_for_no_item(language):
    said = "No, because the text says so."
    translations, _ = read_translations(SEEDS.root, language, read_probes(SEEDS.root))
    items = [item for item in SEEDS.items.values() if item.verdict and item.is_ready(language)]
    for reply in translations.get(said, [said]):
        assert [item.id for item in items if score(item.id, language, reply).constraint] == []
