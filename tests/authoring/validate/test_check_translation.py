import pytest
from hypothesis import given
from hypothesis import strategies as st

from triglot import check_translation
from triglot.authoring.translation_checks.alignment import align

NOTICE = (
    "The pool will not open this week. Divers found a crack under the deep end, and the builders "
    "need the basin dry before they can reach it. Members may use the lake. Nobody will be charged."
)
AVISO = (
    "La piscina no abrirá esta semana. Los buzos hallaron una grieta en la parte honda, y los "
    "obreros necesitan el vaso seco para llegar a ella. Los socios pueden usar el lago. No se "
    "cobrará a nadie."
)


def rules(source, target, language):
    return [finding.rule for finding in check_translation(source, target, "en", language)]


@pytest.mark.parametrize(
    ("source", "target", "language"),
    [
        (NOTICE, AVISO, "es"),
        ("Slippers are a third off.", "Las pantuflas bajan un tercio.", "es"),
        ("It leaves three quarters of an hour later.", "它晚四十五分钟出发。", "zh"),
        ("Allow two hours and ten minutes.", "Calculen dos horas y diez minutos.", "es"),
        ("Your time is 2 hours 50.", "Su tiempo es de 2 horas y 50 minutos.", "es"),
        ("Add 1/4 cup of milk.", "Añade 1/4 de taza de leche.", "es"),
        ("Add 1/4 cup of milk.", "Añade un cuarto de taza de leche.", "es"),
        ("It costs 25 cents.", "Il coûte 25 cents.", "fr"),
        ("Some 30,000 came.", "حضر نحو 30،000 شخص.", "ar"),
        ("Come at 5 pm.", "Venite alle 17.", "it"),
        ("It rang four times.", "Het belde viermaal.", "nl"),
        ("Over 5.5 million came.", "来了550多万人。", "zh"),
        ("She holds 40 per cent of 315 shares.", "تملك ٤٠ بالمائة من ٣١٥ سهمًا.", "ar"),
        ("He cannot come.", "يتعذر عليه الحضور.", "ar"),
        ("My top notes are gone.", "He perdido los agudos.", "es"),
        ("Come without breakfast.", "请空腹前来。", "zh"),
        ("I cannot wait to see it.", "Me muero de ganas de verlo.", "es"),
        ("Isn't the studio shut?", "¿Está cerrado el taller?", "es"),
        (
            "Where and on which day will the next meeting of the club take place?",
            "下次何时何地聚会？",
            "zh",
        ),
    ],
)
def test_a_good_translation_is_clean(source, target, language):
    assert rules(source, target, language) == []


@pytest.mark.parametrize(
    ("source", "target", "language", "rule"),
    [
        ("Bring 20 chairs.", "Trae 200 sillas.", "es", "value-changed"),
        ("Add 1/4 cup of milk.", "Añade 3/4 de taza de leche.", "es", "value-changed"),
        ("Bring three chairs.", "带六把椅子来。", "zh", "value-lost"),
        ("It starts at 9:15.", "Empieza a las 9:50.", "es", "value-changed"),
        (
            "It starts at 4 pm, and 5 may come.",
            "Empieza a las 17:00, y vienen 5.",
            "es",
            "value-changed",
        ),
        ("It starts at half past nine.", "Empieza a las nueve.", "es", "value-lost"),
        ("Come on Friday.", "Vieni giovedì.", "it", "value-lost"),
        ("Come on 4 May.", "Ven el 4 de junio.", "es", "value-changed"),
        ("The shop is not open.", "商店非常热闹，正在营业。", "zh", "negation-lost"),
        (NOTICE, AVISO.replace("no abrirá", "abrirá"), "es", "negation-lost"),
        (NOTICE, AVISO.replace("Los socios pueden usar el lago. ", ""), "es", "sentence-dropped"),
        (
            NOTICE,
            AVISO + " El ayuntamiento pide disculpas a todos los vecinos.",
            "es",
            "sentence-added",
        ),
        (NOTICE, NOTICE, "es", "untranslated"),
        (NOTICE, "", "es", "untranslated"),
        (NOTICE, AVISO, "ar", "wrong-language"),
        ("Write in {language}.", "Escribe en {idioma}.", "es", "placeholder"),
    ],
)
def test_a_fault_is_named(source, target, language, rule):
    assert rules(source, target, language) == [rule]


@pytest.mark.parametrize(
    ("source", "target", "languages", "found"),
    [
        ("Un diez para el autobús.", "Top marks for the coach.", "es en", []),
        ("Mil gracias.", "Many thanks.", "es en", []),
        ("No olvide atar sus rosales.", "Remember to tie your roses.", "es en", []),
        ("No. Es una broma.", "Hayır. Bu bir şaka.", "es tr", []),
        (
            "农场主十分热情，还买了秋千。",
            "The farmer was very kind and bought a swing.",
            "zh en",
            [],
        ),
        ("能不能早一点？", "Could it be a little earlier?", "zh en", []),
        ("ليس له إلا إطلالة جميلة.", "Tiene una vista bonita.", "ar es", []),
        ("La tienda no abre hoy.", "The shop opens today.", "es en", ["negation-lost"]),
        ("商店今天不营业。", "The shop is open today.", "zh en", ["negation-lost"]),
        ("لن يفتح المتجر اليوم.", "La tienda abre hoy.", "ar es", ["negation-lost"]),
        ("We will not fail.", "我们会失败。", "en zh", ["negation-lost"]),
        ("带三把椅子来。", "Bring six chairs.", "zh en", ["value-lost"]),
        ("Trae quince sillas.", "Bring 50 chairs.", "es en", ["value-changed"]),
        ("Ven a las dos y media.", "Come at half past five.", "es en", ["value-lost"]),
        (AVISO, NOTICE, "es en", []),
        (AVISO, NOTICE.replace("Members may use the lake. ", ""), "es en", ["sentence-dropped"]),
        (
            "Three stars. I ordered this sofa in grey. It came a month late. The colour is green.",
            "ให้สามดาว ฉันสั่งโซฟาตัวนี้สีเทา ของมาส่งช้าไปหนึ่งเดือน สีที่ได้คือสีเขียว",
            "en th",
            [],
        ),
        (NOTICE, "สระว่ายน้ำจะไม่เปิดในสัปดาห์นี้", "en th", ["sentence-dropped"]),
    ],
)
def test_the_checks_hold_between_any_two_languages(source, target, languages, found):
    assert [f.rule for f in check_translation(source, target, *languages.split())] == found


def test_without_a_pack_it_says_what_it_skipped():
    assert check_translation(NOTICE, AVISO, "en", "es").skipped == ()
    found = check_translation("Do not bring 3 chairs.", "Trae 3 cadeiras.", "en", "gl")
    assert found == []
    assert [note.split(",")[0] for note in found.skipped] == [
        "negation",
        "clock phrases and inflected values",
        "other languages of the same script",
    ]


SENTENCES = st.lists(st.integers(1, 300).map(lambda size: "a" * size), max_size=12)


@given(SENTENCES, SENTENCES)
def test_alignment_keeps_every_sentence_in_order(source, target):
    pairs = align(source, target)
    assert [sentence for pair in pairs for sentence in pair.source] == source
    assert [sentence for pair in pairs for sentence in pair.target] == target


@given(st.text(), st.text() | st.text("0123456789:.,/ 点万{}"), st.sampled_from(["es", "zh", "sw"]))
def test_any_two_texts_can_be_compared(source, target, language):
    assert all(finding.message for finding in check_translation(source, target, "en", language))
