from itertools import islice, product

import pytest
import wordfreq

from triglot import TriglotError, check_language
from triglot.text.language import word_index
from triglot.text.language.checker import Checker, Hints
from triglot.text.language.frequencies import common_words, covered_languages, list_name, zipf
from triglot.text.language.identifier import label_languages
from triglot.text.language.own_words import OwnWords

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
        ("Ele veio avisá-los cedo.", "pt"),
        ("Artificial intelligence (AI) helps.", "en"),
        ("AI helps the writer.", "en"),
        ("Welches Genre deckt dein Kanal ab?", "de"),
        ("いいえ。一般的な約束と同じで、一般的に守られないと考えています。", "ja"),
        ("出版社は安全性を重視します。", "ja"),
        ("السمک", "ar"),
        ("جلسه روز يكشنبه برگزار می\u200cشود.", "fa"),
        ("Зустріч відбудеться у п'ятницю.", "uk"),
        ("การประชุมจัดวันศุกร์", "th"),
        ("ስብሰባው ዓርብ ነው።", "am"),
        ("會議在星期五下午之後，時間不變。", "zh-Hant"),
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
        ("The Geschäftsbücher will be stored in the cellar.", "en", ("Geschäftsbücher",)),
        ("YES, 他很满意。", "zh", ("YES",)),
        ("下午5時15分に", "ja", ("下午",)),
        ("训练在7時开始", "zh", ("時开始",)),
        ("会议在星期五", "zh-Hant", ("会议在星期五",)),
        ("會議在星期五", "zh-Hans", ("會議在星期五",)),
        ("Зустріч буде у воскресенье.", "uk", ("воскресенье",)),
        ("การประชุมจัด Friday", "th", ("Friday",)),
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


@pytest.mark.parametrize(
    ("text", "target", "leaked"),
    [
        ("钥匙在greenhouse里", "zh", ("en",)),
        ("The criador comes on Monday.", "en", ("pt",)),
        ("金曜日です", "ar", ("ja",)),
        ("The key is in the 温室 by the cobertizo.", "en", ("zh", "es")),
        ("میٹنگ جمعے کو ہوگی", "fa", ("ur",)),
    ],
)
def test_the_languages_that_leaked_are_named(text, target, leaked):
    assert check_language(text, target, OTHERS).leaked == leaked


def test_own_texts_stand_in_for_a_list():
    syllables = [consonant + vowel for consonant in "kmntwzhb" for vowel in "aiu"]
    words = [first + second + third for first, second, third in product(syllables, repeat=3)]
    own = OwnWords("sw", words)
    assert not own.needs_fasttext
    checker = Checker(own, ("en",))
    assert checker.check("kazini hatutakuwa nazi").ok
    assert checker.check("kazini hatutakuwa Thursday").foreign == ("Thursday",)
    in_english = Checker(OwnWords("en"), ()).check("It is kazini.", Hints(unlisted=(own,)))
    assert in_english.leaked == ("sw",)


def test_a_word_of_the_own_texts_is_no_leak():
    sentence = "大家様に感謝しています。"
    assert not Checker(OwnWords("ja"), ("zh",)).check(sentence).ok
    assert Checker(OwnWords("ja", ["大家"]), ("zh",)).check(sentence).ok


def test_texts_that_are_much_like_a_listed_language_are_not_enough():
    portuguese = (word for word, _ in islice(common_words("pt"), 3000))
    assert OwnWords("gl", portuguese).needs_fasttext


@pytest.mark.parametrize(
    ("label", "counts_for", "not_for"),
    [
        ("pbt_Arab", "ps", "fa"),
        ("fuv_Latn", "ff", "ha"),
        ("quy_Latn", "qu", "es"),
        ("als_Latn", "sq", "gsw"),
        ("als", "gsw", "sq"),
        ("arz_Arab", "arz", "apc"),
        ("arb_Arab", "ar", "arz"),
    ],
)
def test_a_fasttext_label_counts_for_its_language(label, counts_for, not_for):
    tags = label_languages(f"__label__{label}")
    assert counts_for in tags
    assert not_for not in tags


def test_the_files_are_read_as_wordfreq_reads_them():
    assert set(map(list_name, covered_languages())) == set(wordfreq.available_languages())
    for word in ("the", "cellar", "willows", "qwzxv"):
        assert zipf(word, "en", rare_too=True) == pytest.approx(wordfreq.zipf_frequency(word, "en"))


@pytest.mark.parametrize("fault", ["damaged", "empty", "unwritable"])
def test_a_faulty_cache_changes_no_frequency(fault, tmp_path, monkeypatch):
    monkeypatch.setattr(word_index, "user_cache_path", lambda name: tmp_path)
    expected = word_index.WordIndex(("vi",), "small", 0)["không"]
    (file,) = (tmp_path / "word-lists").iterdir()
    size = file.stat().st_size
    file.unlink()
    if fault == "unwritable":
        file.parent.rmdir()
        file.parent.touch()
    else:
        file.write_bytes(bytes(size if fault == "damaged" else 0))
    assert expected["vi"] > 6
    assert word_index.WordIndex(("vi",), "small", 0)["không"] == expected
