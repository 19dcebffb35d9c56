import pytest

from triglot import TriglotError, check_language

OTHERS = ["en", "es", "zh", "ar", "fr", "de", "pt", "ru", "ja", "ko", "hi", "tr"]


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("The war hat lies in a red tin pan.", "en"),
        ("No.", "es"),
        ("La llave estará en la cesta, a las 4 p. m.", "es"),
        ("週日晚上七點半，B12登机口，C座", "zh"),
        ("金曜日の午後に温室で行われます。", "ja"),
        ("يومَ الأربعاءِ الساعة ٤:٣٠ م", "ar"),
        ("L'échelle est dans la cave.", "fr"),
        ("Toplantı Salı günü 14:30'da.", "tr"),
        ("बैठक शुक्रवार को होगी।", "hi"),
        ("四月十四日", "ja"),
        ("Dolap D8'in yanında, 160'a kadar.", "tr"),
        ("327", "ko"),
        ("Det blir på fredag.", "no"),
        ("A reunião é na sexta-feira.", "pt-BR"),
    ],
)
def test_clean_text_passes(text, target):
    result = check_language(text, target, OTHERS)
    assert (result.ok, result.contamination, result.foreign) == (True, 0, ())


@pytest.mark.parametrize(
    ("text", "target", "foreign"),
    [
        ("Friday", "es", ("Friday",)),
        ("martes", "en", ("martes",)),
        ("The key is in the cobertizo behind the house.", "en", ("cobertizo",)),
        ("La llave está en el greenhouse de la escuela.", "es", ("greenhouse",)),
        ("钥匙在greenhouse里", "zh", ("greenhouse",)),
        ("المفتاح في 温室", "ar", ("温室",)),
        ("金曜日", "zh", ("金曜日",)),
        ("星期五", "ja", ("星期五",)),
        ("sexta", "ru", ("sexta",)),
    ],
)
def test_foreign_words_are_named(text, target, foreign):
    result = check_language(text, target, OTHERS)
    assert (result.ok, result.foreign) == (False, foreign)


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("Il treno parte venerdì dalla stazione centrale.", "es"),
        ("A reunião não será na quinta-feira.", "es"),
        ("جلسه روز جمعه برگزار می‌شود", "ar"),
        ("", "en"),
        ("?!", "en"),
    ],
)
def test_a_language_that_is_not_listed_and_a_text_without_words_fail(text, target):
    assert not check_language(text, target, ["en"]).ok


def test_contamination_is_comparable_across_scripts():
    leak_in_spanish = check_language("Las llaves están dentro del greenhouse", "es", ["en"])
    leak_in_chinese = check_language("钥匙放在学校那个greenhouse", "zh", ["en"])
    assert leak_in_spanish.contamination == pytest.approx(1 / 6)
    assert leak_in_chinese.contamination == pytest.approx(1 / 6, abs=0.02)


def test_a_language_that_nothing_can_check_is_refused(monkeypatch):
    monkeypatch.delenv("TRIGLOT_FASTTEXT_MODEL", raising=False)
    with pytest.raises(TriglotError, match="TRIGLOT_FASTTEXT_MODEL"):
        check_language("A xuntanza é o venres.", "gl", ["en"])
