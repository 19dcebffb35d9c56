"""Values as people and models write them, and their near misses."""

from functools import cache
from math import isfinite

import pytest
from hypothesis import given
from hypothesis import strategies as st
from unicode_rbnf import RbnfEngine

from triglot.answers.judging import Gold, Judgement, Vocabulary
from triglot.answers.values.finder import finder
from triglot.answers.values.spelling import Speller
from triglot.seeds.document import read_checked
from triglot.seeds.items import WEEKDAYS, Value
from triglot.seeds.packs import Pack
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.tokens import tokenize

PACKS = {
    file.parent.name: Pack(file.parent.name, read_checked(file, "pack").data)
    for file in sorted(BUNDLED_SEEDS.glob("*/pack.yaml"))
}


def values(text):
    return tuple(Value(*pair.split("=")) for pair in text.split())


def find_values(text, pack):
    return [piece.values for piece in finder(pack).find(tokenize(text)) if piece.values]


def gives(language, response, answer, wrong=""):
    vocabulary = Vocabulary(PACKS[language], Gold("", values(answer), values(wrong)), {}, {})
    return not Judgement(response, [vocabulary]).semantic()


@pytest.mark.parametrize(
    ("language", "response", "answer", "wrong"),
    [
        ("en", "4 p. m.", "time=16:00", "time=15:00"),
        ("en", "16:00", "time=16:00", ""),
        ("en", "at four thirty in the afternoon", "time=16:30", "time=16:00"),
        ("en", "Tuesday evening at 7", "time=19:00 weekday=tue", ""),
        ("en", "Ten past nine", "time=09:10", ""),
        ("en", "quarter to one p.m.", "time=12:45", ""),
        ("en", "12 noon", "time=12:00", ""),
        ("en", "12:30 a.m.", "time=00:30", ""),
        ("en", "5.15pm", "time=17:15", ""),
        ("en", "It moved from 10 to 11 am.", "time=11:00", "time=10:00"),
        ("en", "It won't open until Friday.", "weekday=fri", "weekday=mon"),
        ("en", "No later than Friday", "weekday=fri", ""),
        ("en", "Friday instead of Monday", "weekday=fri", "weekday=mon"),
        ("en", "Not Monday but Friday", "weekday=fri", "weekday=mon"),
        ("en", "Monday → Friday", "weekday=fri", "weekday=mon"),
        ("en", "It stays on the original Monday.", "weekday=mon", "weekday=fri"),
        (
            "en",
            "From Monday at 9 to Friday at 14:40",
            "weekday=fri time=14:40",
            "weekday=mon time=09:00",
        ),
        ("en", "Sunday. The operation is on Wednesday.", "weekday=sun", "weekday=wed"),
        ("en", "12 May (the manual says 20 May)", "date=05-12", "date=05-20"),
        ("en", "Original date: Monday\nNew date: Friday", "weekday=fri", "weekday=mon"),
        ("en", "It moved to Wednesday, and then to Friday.", "weekday=fri", "weekday=wed"),
        ("en", "It is Friday, because the hall is shut on Monday.", "weekday=fri", "weekday=mon"),
        ("en", "On Sunday, as he is going to work late on Saturday.", "weekday=sun", "weekday=sat"),
        ("hi", "12 दिसंबर (20 दिसंबर नहीं)", "date=12-12", "date=12-20"),
        ("en", "16h", "time=16:00", ""),
        ("en", "04-14", "date=04-14", ""),
        ("en", "v1.4", "number=1.4", ""),
        ("en", "two and a half", "number=2.5", ""),
        ("en", "Room three twenty-seven", "number=327", ""),
        ("en", "moved from 14 to 15 April", "date=04-15", "date=04-14"),
        ("es", "1ro de mayo", "date=05-01", ""),
        ("es", "un millón y medio", "number=1500000", ""),
        ("ar", "خمسة و عشرون", "number=25", ""),
        ("zh", "24千克", "number=24", ""),
        ("en", "Sept. 3rd", "date=09-03", ""),
        ("en", "Thursday, 3 September 2026", "date=09-03", ""),
        ("en", "Gate **B-12**", "code=B12", "code=B21"),
        ("en", "£1,250.50", "number=1250.5", ""),
        ("en", "two hundred and fifty thousand", "number=250000", ""),
        ("en", "3 nights", "number=3", ""),
        ("es", "las cuatro y media", "time=16:30", "time=16:00"),
        ("es", "a las 4 y 20 de la tarde", "time=16:20", ""),
        ("es", "16.30 h", "time=16:30", ""),
        ("es", "el miercoles", "weekday=wed", ""),
        ("es", "sala n.º 327", "number=327", ""),
        ("es", "1.250,5", "number=1250.5", ""),
        ("es", "26 750 euros", "number=26750", ""),
        ("es", "ciento quince", "number=115", ""),
        ("es", "unos treinta", "number=30", ""),
        ("es", "once", "number=11", ""),
        ("es", "No el lunes, sino el viernes", "weekday=fri", "weekday=mon"),
        ("es", "3/4", "date=04-03", ""),
        ("zh", "下午四点半", "time=16:30", ""),
        ("zh", "中午十二点半", "time=12:30", ""),
        ("zh", "下午４：３０", "time=16:30", ""),
        ("zh", "两点零五分", "time=14:05", ""),
        ("zh", "不是周二是周四", "weekday=thu", "weekday=tue"),
        ("zh", "三百五", "number=350", ""),
        ("zh", "2.5万", "number=25000", ""),
        ("zh", "三二七", "number=327", ""),
        ("zh", "B12登机口", "code=B12", ""),
        ("ar", "الرابعة والنصف مساءً", "time=16:30", ""),
        ("ar", "مساء الجمعة الساعة ٧", "time=19:00 weekday=fri", ""),
        ("ar", "الواحدة ظهرا", "time=13:00", ""),
        ("ar", "للأربعاء", "weekday=wed", ""),
        ("ar", "يوم الإثنين", "weekday=mon", ""),
        ("ar", "١٬٢٥٠٫٥", "number=1250.5", ""),
        ("ar", "خمسة وعشرين", "number=25", "number=15"),
        ("ar", "خمسًا وأربعين", "number=45", ""),
        ("ar", "اثنتين وثلاثين", "number=32", ""),
        ("zh", "十分钟", "number=10", ""),
        ("ar", "ثلاثة آلاف وخمسمئة", "number=3500", ""),
    ],
)
def test_a_value_is_found(language, response, answer, wrong):
    assert gives(language, response, answer, wrong)


@pytest.mark.parametrize(
    ("language", "response", "answer", "wrong"),
    [
        ("en", "13", "number=3", ""),
        ("en", "3.5", "number=3", ""),
        ("en", "3 April", "number=3", ""),
        ("en", "twenty-three", "number=3", ""),
        ("en", "4 a.m.", "time=16:00", ""),
        ("en", "04:00", "time=16:00", ""),
        ("en", "16:00", "time=04:00", ""),
        ("en", "four thirty", "time=04:00", ""),
        ("en", "It is not on Friday.", "weekday=fri", ""),
        ("en", "Friday is wrong.", "weekday=fri", ""),
        ("en", "Neither Monday nor Friday", "weekday=fri", "weekday=mon"),
        ("en", "Friday or Saturday", "weekday=fri", "weekday=mon"),
        ("en", "Friday/Monday", "weekday=fri", "weekday=mon"),
        ("en", "Thursday, Friday, Saturday", "weekday=fri", "weekday=mon"),
        ("en", "Monday instead of Friday", "weekday=fri", "weekday=mon"),
        ("en", "It moved from Friday to Saturday.", "weekday=fri", "weekday=mon"),
        ("en", "Friday. Monday. Tuesday.", "weekday=fri", "weekday=mon"),
        (
            "en",
            "Friday. Wait, the notice says it was moved to Monday.",
            "weekday=fri",
            "weekday=mon",
        ),
        ("en", "Friday (or maybe it is Monday)", "weekday=fri", "weekday=mon"),
        ("en", "3 or 4 pm", "time=16:00", ""),
        ("en", "3–4 pm", "time=16:00", ""),
        ("en", "14 or 15 April", "date=04-15", ""),
        ("en", "April 14 or 15", "date=04-14", ""),
        ("en", "April 14-15", "date=04-14", ""),
        ("en", "two and a half", "number=2", ""),
        ("es", "El viernes no.", "weekday=fri", ""),
        ("en", "We sat in the sun.", "weekday=sun", ""),
        ("en", "AB12", "code=B12", ""),
        ("en", "B120", "code=B12", ""),
        ("es", "junto al mar", "weekday=tue", ""),
        ("es", "las cuatro de la madrugada", "time=16:00", ""),
        ("es", "ni el lunes ni el viernes", "weekday=fri", ""),
        ("es", "35 o 40", "number=35", ""),
        ("zh", "十三", "number=3", ""),
        ("zh", "三百零五", "number=350", ""),
        ("zh", "上午四点半", "time=16:30", ""),
        ("zh", "11月3日", "date=01-03", ""),
        ("ar", "خمسة عشر", "number=5", ""),
        ("ar", "الرابعة صباحًا", "time=16:00", ""),
        ("ar", "لم يحضر أحد", "weekday=sun", ""),
    ],
)
def test_a_near_miss_is_wrong(language, response, answer, wrong):
    assert not gives(language, response, answer, wrong)


speller = cache(RbnfEngine.for_language)
LANGUAGES = st.sampled_from(sorted(PACKS))
WRITTEN = {
    "weekday": st.sampled_from(WEEKDAYS),
    "time": st.times().map(lambda time: f"{time:%H:%M}"),
    "date": st.dates().map(lambda date: f"{date:%m-%d}"),
    "number": st.decimals(0, 10**6, places=2).map(lambda number: f"{number.normalize():f}"),
}


@pytest.mark.parametrize("kind", WRITTEN)
@given(LANGUAGES, st.data())
def test_what_a_pack_writes_is_found_and_no_other_value(kind, language, data):
    value, other = data.draw(st.lists(WRITTEN[kind], min_size=2, max_size=2, unique=True))
    written = PACKS[language].write(Value(kind, value), {})
    assert gives(language, written, f"{kind}={value}")
    is_same_on_a_dial = kind == "time" and value[2:] == other[2:]
    assert is_same_on_a_dial or not gives(language, written, f"{kind}={other}")


@pytest.mark.parametrize("language", [tag for tag in PACKS if Speller(tag).engine])
@given(number=st.integers(0, 9999))
def test_spelled_numbers_are_found(language, number):
    assert gives(language, speller(language).format_number(number).text, f"number={number}")


@given(LANGUAGES, st.text() | st.text("0123456789:.,/- apmh点半月日٤"))
def test_any_text_is_read_into_well_formed_values(language, text):
    for kind, value in (value for found in find_values(text, PACKS[language]) for value in found):
        assert kind != "time" or (int(value[:2]) < 24 and int(value[3:]) < 60)
        assert kind != "number" or isfinite(float(value))


@pytest.mark.parametrize("language", PACKS)
def test_a_remembered_reading_is_that_of_the_whole_text(language):
    reader = finder(PACKS[language])
    for example in PACKS[language].data.get("examples", ()):
        tokens = tokenize(example["text"])
        for start in range(len(tokens)):
            assert reader._in_context(tokens, start) == reader._longest(tokens, start)


def test_a_language_without_a_pack_has_what_cldr_knows():
    found = find_values("venerdì 14 aprile, ventitré sedie", Pack("it", {}))
    assert found == [values("weekday=fri"), values("date=04-14"), values("number=23")]


def test_hours_in_words_can_count_from_six():
    swahili = Pack(
        "sw", {"clock": {"hour": ["saa {hour}"], "am": ["asubuhi"], "spoken_offset": "6"}}
    )
    assert find_values("saa tatu asubuhi", swahili) == [values("time=09:00")]


def test_a_number_that_fills_a_clock_phrase_is_still_a_number():
    found = find_values("خمس وعشرين دقيقة", PACKS["ar"])
    assert values("number=25")[0] in found[0]


def test_minutes_can_count_into_the_coming_hour():
    russian = Pack("ru", {"clock": {"minutes_into": ["{minute} минут {hour}"], "pm": ["дня"]}})
    assert find_values("пять минут пятого дня", russian) == [values("time=16:05")]
    assert find_values("десять минут первого дня", russian) == [values("time=12:10")]


@pytest.mark.parametrize(
    ("response", "is_given"),
    [("Cuma yapılacak", True), ("Cuma yapılmayacak", False), ("Cuma yapılmayacaktır", False)],
)
def test_the_end_of_a_word_can_negate(response, is_given):
    data = {"words": {"negators_after": ["-mayacak"]}, "affixes": {"suffixes": ["tır"]}}
    vocabulary = Vocabulary(Pack("tr", data), Gold("", values("weekday=fri")), {}, {})
    assert (not Judgement(response, [vocabulary]).semantic()) == is_given


def test_a_code_may_be_typed_in_letters_that_look_latin():
    assert find_values("\u041214", Pack("ru", {})) == [values("code=B14")]
    assert find_values("\u0412 14", Pack("ru", {})) == [values("number=14")]


@pytest.mark.parametrize(
    ("response", "answer", "is_given"),
    [
        ("월요일에서 목요일로", "weekday=thu", True),
        ("월요일에서 목요일로", "weekday=mon", False),
        ("월요일이나 목요일로 변경", "weekday=thu", False),
        ("10시 30분에서 17시 15분으로", "time=17:15", True),
        ("이 4월 18일 공연", "date=04-18", True),
        ("유월 이십일일", "date=06-21", True),
        ("유월 이십일일", "date=06-20", False),
        ("십이월 십이일", "date=12-12", True),
        ("오후 네 시 이십이 분", "time=16:22", True),
        ("백오", "number=105", True),
        ("백이", "number=102", True),
        ("일", "number=1", True),
        ("일 10:30", "weekday=sun time=10:30", True),
    ],
)
def test_particles_and_numerals_of_one_syllable(response, answer, is_given):
    assert gives("ko", response, answer) == is_given


@pytest.mark.parametrize(("response", "is_given"), [("강에서", True), ("강의는", False)])
def test_a_listed_word_is_no_term_with_a_suffix(response, is_given):
    gold = Gold("", values("term=river"))
    vocabulary = Vocabulary(PACKS["ko"], gold, {"river": ["강"]}, {})
    assert (not Judgement(response, [vocabulary]).semantic()) == is_given


@pytest.mark.parametrize(
    ("response", "days"),
    [("Salıdan cumaya alındı", ["fri"]), ("Salıya veya cumaya alındı", []), ("Salı cuma", [])],
)
def test_a_verb_after_two_values_can_mark_a_change(response, days):
    words = {"new_after": ["alındı"], "alternatives": ["veya"]}
    pack = Pack("tr", {"words": words, "affixes": {"suffixes": ["dan", "ya"]}})
    for day in ("tue", "fri"):
        vocabulary = Vocabulary(pack, Gold("", values(f"weekday={day}")), {}, {})
        assert (not Judgement(response, [vocabulary]).semantic()) == (day in days)


@pytest.mark.parametrize(
    ("response", "terms"),
    [
        ("Stein", "term=stone"),
        ("aus Sandsteinen", "term=stone"),
        ("aus Backsteinen", "term=brick"),
        ("Lehmziegelstein", "term=brick"),
        ("Steinmetz", ""),
        ("Patienten", ""),
    ],
)
def test_a_term_may_be_the_last_part_of_a_compound(response, terms):
    pack = Pack("de", {"affixes": {"suffixes": ["n", "en"]}})
    words = {"stone": ["-stein"], "brick": ["Backstein", "-ziegelstein"], "duck": ["Ente"]}
    pieces = Vocabulary(pack, Gold(), words, {}).find([response.split()[-1].lower()])
    assert pieces[0].values == values(terms)


@pytest.mark.parametrize(
    ("language", "response", "time", "is_given"),
    [
        ("hi", "दोपहर डेढ़ बजे", "13:30", True),
        ("hi", "रात ढाई बजे", "02:30", True),
        ("hi", "रात ढाई बजे", "14:30", False),
        ("hi", "डेढ़ घंटे", "13:30", False),
        ("pt", "ao meio-dia e meia", "12:30", True),
        ("pt", "ao meio-dia e meia", "12:00", False),
        ("pt", "meia-noite e meia", "12:30", False),
    ],
)
def test_a_time_may_have_a_name_of_its_own(language, response, time, is_given):
    assert gives(language, response, f"time={time}") == is_given


def test_a_pack_may_write_times_its_own_way():
    assert PACKS["hi"].write(Value("time", "16:05"), {}) == "16:05 बजे"


@pytest.mark.parametrize(("text", "number"), [("czterdzieści", "40"), ("sto sześćdziesiąt", "160")])
def test_rules_for_a_part_of_a_number_spell_no_number(text, number):
    (piece,) = finder(Pack("pl", {})).find(tokenize(text))
    assert piece.values == (Value("number", number),)
