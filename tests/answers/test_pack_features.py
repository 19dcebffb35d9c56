"""What a pack can say of its language, tried with small packs of the languages that need it."""

import unicodedata

import pytest

from triglot.answers.values.finder import finder
from triglot.answers.values.stance import mentions, value_fault
from triglot.authoring.translation_checks.changed_values import value_findings
from triglot.authoring.translation_checks.passage import Passage
from triglot.seeds.document import read_checked
from triglot.seeds.items import Value
from triglot.seeds.packs import Pack
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.locales import canonical_tag, language_name
from triglot.text.tokens import fold, tokenize

SMALL = {
    "sw": {
        "words": {"negators": ["hatuta*"], "conjunctions": ["na"]},
        "numbers": {"1000": ["elfu"]},
        "clock": {
            "spoken_offset": 6,
            "written": ["saa {hour}:{minute} {period}"],
            "day_parts": {"4": "asubuhi", "12": "mchana", "16": "jioni", "19": "usiku"},
            "quarter_past": ["saa {hour} na robo"],
            "am": ["asubuhi"],
            "daytime": ["mchana"],
            "pm": ["jioni"],
            "night": ["usiku"],
        },
    },
    "am": {
        "words": {"negators_after": ["አይ*ም"]},
        "affixes": {"prefixes": ["ወደ"], "suffixes": ["ኡ", "ኦች"]},
    },
    "fa": {"weekdays": {"tue": ["سه\u200cشنبه"]}},
    "fi": {
        "accents": "required",
        "words": {"negators": ["älkää"], "old_after": ["lta"], "new": ["siirrettiin"]},
        "affixes": {"suffixes": ["lta", "lle", "kin"], "endings": ["n", "lla"]},
        "weekdays": {"mon": ["maanantai"], "thu": ["torstai"]},
    },
    "he": {
        "words": {"old": ["מ"], "new": ["ל"], "negators": ["לא"]},
        "affixes": {"prefixes": ["מ", "ל", "ב"]},
        "clock": {"minutes_to": ["{minute} ל{hour}"]},
    },
    "ta": {"words": {"negators_after": ["-ாது"]}, "not_values": ["ஆக"]},
    "th": {
        "clock": {"hour": ["ตี {hour+0}"], "minutes_past": ["{hour+18} ทุ่ม {minute}"]},
        "times": {"13h00": ["บ่ายโมง {minute}"]},
    },
    "uk": {"affixes": {"endings": ["а", "у"]}, "not_values": ["серед"]},
    "bn": {
        "words": {"negators_after": ["নয়"]},
        "numbers": {"9": ["নয়"]},
        "affixes": {"suffixes": ["য়ের"]},
        "not_values": ["মেয়ের"],
    },
    "vi": {"words": {"negators": ["không", "không phải"]}, "weekdays": {"fri": ["T6"]}},
    "ur": {"letters": {"A": ["اے"]}, "numbers": {"17": ["سترہ"]}},
    "it": {},
}
TERMS = {
    "am": ["ግመል", "ሐይቅ"],
    "fa": ["لیمو", "حوله"],
    "fi": ["silta", "pöllö*", "ullakon"],
    "he": ["עליית גג", "ג׳ינג׳ר"],
    "ja": ["ご飯"],
    "ar": ["السمك"],
    "th": ["เปล"],
    "it": ["cantina"],
}
PACKS = {tag: Pack(tag, data) for tag, data in SMALL.items()} | {
    tag: Pack(tag, read_checked(BUNDLED_SEEDS / tag / "pack.yaml", "pack").data)
    for tag in ("en", "ar", "hi", "ja", "ru")
}


def gives(pack, response, answer, wrong=()):
    reader = finder(pack)
    terms = reader.terms({"it": TERMS.get(pack.language, [])}, [answer])
    pieces = reader.find(tokenize(response), terms)
    return not value_fault(mentions(pieces, answer.type), answer, wrong)


@pytest.mark.parametrize(
    ("language", "response", "given", "not_given"),
    [
        ("sw", "saa 4:30 asubuhi", "time=10:30", "time=04:30"),
        ("sw", "saa 10:30 asubuhi", "time=04:30", "time=16:30"),
        ("sw", "saa 10:30 asubuhi", "time=10:30", "time=22:30"),
        ("sw", "saa 7:40 jioni", "time=19:40", "time=07:40"),
        ("sw", "saa 4:05 mchana", "time=16:05", "time=04:05"),
        ("sw", "saa 8:15 usiku", "time=20:15", "time=08:15"),
        ("sw", "saa kumi na robo asubuhi", "time=04:15", "time=10:15"),
        ("vi", "Thứ Năm không phải thứ Hai", "weekday=thu", "number=550"),
        ("vi", "thứ Bảy không", "weekday=sat", "number=770"),
        ("vi", "Sẽ không trả 22 euro.", "", "number=22"),
        ("vi", "không euro", "number=0", ""),
        ("vi", "T6", "weekday=fri", "weekday=sat"),
        ("vi", "T6", "code=T6", ""),
        ("ur", "اے سترہ", "code=A17", "code=A7"),
        ("en", "first second third", "", "number=123"),
        ("en", "room one two three", "number=123", ""),
        ("sw", "saa 3 na robo asubuhi", "time=09:15", "time=03:15"),
        ("sw", "saa 9:15 asubuhi", "time=09:15", "time=15:15"),
        ("sw", "saa 11:20 jioni", "time=17:20", "time=23:20"),
        ("sw", "saa 5:30 mchana", "time=11:30", "time=23:30"),
        ("sw", "16:05", "time=16:05", "time=22:05"),
        ("sw", "mchana", "", "time=12:00"),
        ("sw", "Februari 17", "date=02-17", ""),
        ("sw", "elfu tatu", "number=3000", "number=1003"),
        ("sw", "Hatutakutana Jumanne.", "", "weekday=tue"),
        ("am", "ዓርብ አይፈታም።", "", "weekday=fri"),
        ("am", "አርብ። አይፈታም።", "weekday=fri", ""),
        ("am", "ወደሰኞ", "weekday=mon", ""),
        ("am", "ግመሎች", "term=it", ""),
        ("am", "ሀይቁ", "term=it", ""),
        ("am", "10፡30", "time=10:30", ""),
        ("am", "ጁን ፳፬", "date=06-24", ""),
        ("fa", "ليمو", "term=it", ""),
        ("fa", "حولۀ", "term=it", ""),
        ("fa", "سه شنبه", "weekday=tue", "weekday=sat"),
        ("fi", "Siltä aukiolta", "", "term=it"),
        ("fi", "työ alkaa 18. maaliskuuta", "date=03-18", ""),
        ("fi", "pöllöpuku", "term=it", ""),
        ("fi", "ullakollakin", "term=it", ""),
        ("he", "בעליית־גג", "term=it", ""),
        ("he", "לג'ינג'ר", "term=it", ""),
        ("he", "לא ב-14 ביוני", "", "date=06-14"),
        ("he", "עשרה לשמונה", "time=07:50", ""),
        ("he", "עשרה ל-8", "time=07:50", ""),
        ("he", "עשרה שמונה", "", "time=07:50"),
        ("ta", "வெள்ளி எடுக்கப்படாது", "", "weekday=fri"),
        ("ta", "28 ஆக இருக்கும்", "number=28", "date=08-28"),
        ("th", "ตีห้า", "time=05:00", "time=17:00"),
        ("th", "สองทุ่มสิบห้า", "time=20:15", "time=08:15"),
        ("th", "บ่ายโมงยี่สิบ", "time=13:20", ""),
        ("th", "สามารถเปลี่ยน", "", "number=3"),
        ("th", "เปลี่ยน", "", "term=it"),
        ("uk", "п'ятниця", "weekday=fri", ""),
        ("uk", "пʼятниця", "weekday=fri", ""),
        ("uk", "у середу", "weekday=wed", ""),
        ("bn", "২২ নয়, ১৪ ইউরো", "number=14", "number=22"),
        ("bn", "নয় ইউরো", "number=9", ""),
        ("bn", "১৩ মেয়ের দল", "number=13", "date=05-13"),
        ("bn", "৪ঃ০৫", "time=16:05", ""),
        ("it", "nelle cantine", "term=it", ""),
        ("it", "il cantante", "", "term=it"),
        ("en", "-935", "", "number=935"),
        ("en", "It is −€935.", "", "number=935"),
        ("en", "- 935", "number=935", ""),
        ("en", "Friday -14:30", "time=14:30", ""),
        ("en", "1{,}935", "number=1935", "number=935"),
        ("en", r"1\,935", "number=1935", "number=935"),
        ("en", "1'935", "number=1935", "number=935"),
        ("en", "7 1/2", "number=7.5", "number=7"),
        ("en", "7½", "number=7.5", "number=7"),
        ("en", "gate D eight", "code=D8", "code=B8"),
        ("ar", "السمک", "term=it", ""),
        ("ar", "البوابة دي 8", "code=D8", "code=B8"),
        ("hi", "गेट डी8", "code=D8", "code=D9"),
        ("hi", "गेट डी-8", "code=D8", ""),
        ("ru", "у выхода Д-8", "code=D8", "code=B8"),
        ("ja", "夕ご飯はパンです。", "", "term=it"),
        ("ja", "夕ご飯はご飯です。", "term=it", ""),
    ],
)
def test_a_value_is_read(language, response, given, not_given):
    pack = PACKS[language]
    assert not given or gives(pack, response, Value(*given.split("=")))
    assert not not_given or not gives(pack, response, Value(*not_given.split("=")))


@pytest.mark.parametrize(
    ("language", "response", "new", "old"),
    [
        ("he", "מיום שלישי ליום שישי", "fri", "tue"),
        ("fi", "maanantailta torstaille", "thu", "mon"),
        ("fi", "siirrettiin maanantailta torstaille", "thu", "mon"),
    ],
)
def test_an_affix_marks_its_value_as_old(language, response, new, old):
    new, old = Value("weekday", new), Value("weekday", old)
    assert gives(PACKS[language], response, new, [old])
    assert not gives(PACKS[language], response, old, [new])


def test_a_clock_that_counts_from_six_reads_what_it_writes():
    pack = PACKS["sw"]
    assert pack.write(Value("time", "09:15"), {}) == "saa 3:15 asubuhi"
    for hour in range(24):
        time = Value("time", f"{hour:02}:05")
        assert Passage(pack.write(time, {}), pack).stated == {time}


@pytest.mark.parametrize(
    ("source", "right", "literal"),
    [("10:30 a.m.", "4:30", "10:30"), ("9:15 a.m.", "3:15", "9:15")],
)
def test_a_translation_that_is_six_hours_off_is_found(source, right, literal):
    def findings(digits):
        translation = Passage(f"saa {digits} asubuhi", PACKS["sw"])
        return list(value_findings(Passage(source, PACKS["en"]), translation))

    assert not findings(right)
    assert findings(literal)


def test_a_variety_that_cldr_lacks_has_its_own_name_and_the_wider_calendar():
    assert canonical_tag("ARZ") == "arz"
    assert language_name("arz") == "Egyptian Arabic"
    assert gives(Pack("arz", {}), "الجمعة", Value("weekday", "fri"))


def test_folding_twice_changes_nothing():
    once = fold("".join(map(chr, range(0x590, 0x1380))))
    assert fold(once) == unicodedata.normalize("NFC", once)
