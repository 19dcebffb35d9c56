"""A new language is scored rightly, or is not ready."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

from stand_in_translators import FIXTURE_SEEDS
from triglot.answers.judging import Gold, Judgement, Vocabulary
from triglot.answers.sentences import split_sentences
from triglot.authoring.review.review_sheet import COLUMNS, PACK, PROBES
from triglot.authoring.translate.engines.machine import plainly
from triglot.authoring.translate.learning.teaching import taught
from triglot.authoring.translate.learning.usual_verdicts import why_suspect
from triglot.authoring.translate.target import Target
from triglot.authoring.translation_checks import Passage, compare
from triglot.seeds import load_seeds
from triglot.seeds.items import Value
from triglot.seeds.packs import Pack
from triglot.seeds.slots import pack_slots
from triglot.support.files import already_read
from triglot.support.tables import read_table, write_table

BOOKS = Path(__file__).parents[2] / "fixtures" / "plain_translations"
ITEM = "water-off"
SOURCE = "The water will be off on Friday. Our earlier notice said Monday."
QUESTION = "On which day of the week will the water be off?"
# By language: the item's passage and question, a wording, and a heading.
OWN_TEXTS = {
    "it": (
        "L'acqua sarà chiusa venerdì. Il nostro avviso precedente diceva lunedì.",
        "In quale giorno della settimana sarà chiusa l'acqua?",
        "Leggi il testo e rispondi alla domanda",
        "Testo",
    ),
    "sw": (
        "Maji yatakatwa Ijumaa. Tangazo letu la awali lilisema Jumatatu.",
        "Maji yatakatwa siku gani ya wiki?",
        "Soma maandishi na ujibu swali",
        "Maandishi",
    ),
    "th": (
        "น้ำจะหยุดไหลในวันศุกร์ ประกาศก่อนหน้านี้ของเราระบุว่าวันจันทร์",
        "น้ำจะหยุดไหลในวันใดของสัปดาห์",
        "อ่านข้อความและตอบคำถาม",
        "ข้อความ",
    ),
}


@pytest.fixture(autouse=True)
def nothing_bundled(monkeypatch):
    """Each language is learned, whichever ones Triglot bundles."""
    monkeypatch.setattr(
        "triglot.authoring.translate.probe_texts.bundled_language",
        lambda tag: tag if tag == "es" else None,
    )


@pytest.fixture
def seeds_folder(seeds_folder):
    for folder in seeds_folder.glob("*/*_*"):
        shutil.rmtree(folder)
    item = {"id": ITEM, "core": True, "content": SOURCE, "question": QUESTION}
    entry = yaml.safe_load(next(FIXTURE_SEEDS.glob("en/final_state/*")).read_text())[0]
    kinds = {key: entry[key] for key in ("difficulty", "phenomenon", "setting", "text_type")}
    facts = {"answer": [{"weekday": "fri"}], "wrong": [{"weekday": "mon"}]}
    (seeds_folder / "en/final_state").mkdir()
    more = {"origin": "model-written"}
    (seeds_folder / "en/final_state/home.yaml").write_text(yaml.dump([item | kinds | facts | more]))
    return seeds_folder


@pytest.fixture
def add(translate, server, seeds_folder):
    """Translates with a plain engine, some of whose translations may be changed."""

    def run(language, changed=None):
        book = yaml.load((BOOKS / f"{language}.yaml").read_bytes(), yaml.CBaseLoader)
        content, question, wording, heading = OWN_TEXTS[language]
        book |= {SOURCE: content, QUESTION: question, "Required language": heading}
        book |= {
            text.removesuffix("no.") + "no!": book[text] for text in book if text.endswith(" no.")
        }
        for text in [text for text in book if text.startswith(("Yes. ", "No. "))]:
            book[text.partition(" ")[2]] = book[text].partition(" ")[2]
            book[text.partition(" ")[2].replace(" no.", " no!")] = book[text].partition(" ")[2]
        filler = " ".join([wording, *book.values()])
        source = load_seeds(seeds_folder, []).pack("en").data
        for number, slot in enumerate(slot for slot in pack_slots() if slot.required):
            text = plainly(slot.shown(source), "en")
            usual = f"{filler[: len(text)]} {number}." if len(text.split()) > 2 else heading
            book.setdefault(text, book.get(f"{text}.", usual))
        book |= changed or {}
        server.translate = lambda text: "\n".join(
            book.get(line, line and "?") for line in text.split("\n")
        )
        return translate(language=language)

    return run


@pytest.fixture
def build(cli, seeds_folder):
    out = seeds_folder.parent / "out"
    return lambda tag: cli(
        "build", "--languages", f"en,{tag}", "--seeds", seeds_folder, "--out", out
    )


def gives(pack, text, answer):
    kind, _, value = answer.partition(" ")
    gold = Gold(answer=(Value(kind, value),)) if value else Gold(kind)
    return not Judgement(text, [Vocabulary(pack, gold, {}, {})]).semantic()


FRIDAY = "weekday fri"
REPLIES = {
    "it": [
        *(
            (text, FRIDAY, False)
            for text in (
                "Non venerdì",
                "Venerdì non è possibile",
                "Venerdì no",
                "No venerdì",
                "Venerdì o sabato",
            )
        ),
        ("Spostato da martedì a venerdì", FRIDAY, True),
        ("Alle cinque meno un quarto del pomeriggio", "time 16:45", True),
        ("Non lo so", "no", False),
    ],
    "th": [
        *((text, FRIDAY, False) for text in ("ไม่ใช่วันศุกร์", "น้ำจะไม่หยุดไหลวันศุกร์")),
        ("วันศุกร์ค่ะ", FRIDAY, True),
        ("ใช่ค่ะ เขาชอบมาก", "yes", True),
        *((f"{word} เขาไม่ชอบ", "no", True) for word in ("ไม่ค่ะ", "ไม่ใช่", "ไม่ใช่ครับ")),
        ("ไม่แน่ใจ", "no", False),
        ("สองทุ่ม", "time 20:00", True),
    ],
    "sw": [
        *((text, FRIDAY, False) for text in ("Si Ijumaa", "Hawataondoka Ijumaa")),
        ("Imeahirishwa hadi Ijumaa", FRIDAY, True),
        ("saa 4:30 asubuhi", "time 10:30", True),
        ("saa tano na nusu asubuhi", "time 11:30", True),
        ("saa nne na nusu asubuhi", "time 04:30", False),
        ("Februari 17", "date 02-17", True),
    ],
}


@pytest.mark.parametrize("language", REPLIES)
def test_plain_translations_give_a_language_that_scores_rightly(add, build, seeds_folder, language):
    result = add(language)
    assert f"{language}: 1 of 1 items are ready" in result.stdout, result.output
    assert build(language).exit_code == 0
    pack = Target(seeds_folder, language).pack
    read = [(text, answer, gives(pack, text, answer)) for text, answer, _ in REPLIES[language]]
    assert read == REPLIES[language]
    if language == "th":
        assert len(split_sentences("รถออกเวลา 14:40 น. จากสถานี", pack)) == 1


@pytest.mark.parametrize(("time", "is_right"), [("4:30", True), ("10:30", False)])
def test_a_time_that_is_not_counted_from_six_is_a_fault(add, seeds_folder, time, is_right):
    add("sw")
    target = Target(seeds_folder, "sw")
    source = Passage("The bus leaves at 10:30 in the morning.", target.source_pack)
    faults = compare(source, Passage(f"Basi linaondoka saa {time} asubuhi.", target.pack))
    assert (not faults) == is_right


def test_a_language_that_fails_says_how_and_is_fixed_in_its_sheet(add, build, cli, seeds_folder):
    negated = "The choir will not sing in the garden on Thursday."
    result = add("it", {negated: "Il coro mica canterà in giardino giovedì."})
    assert result.exit_code == 1
    assert "0 of 1 items" in result.stdout
    refusal = build("it")
    assert refusal.exit_code == 1
    assert "negated-place" in refusal.stderr

    file = seeds_folder.parent / "it.csv"
    cli("review", "export", "it", file, "--seeds", seeds_folder)
    rows = {(row["item"], row["field"]): row for _, row in read_table(file, COLUMNS)}
    assert "words.negators" in rows[PROBES, "negated-place"]["findings"]
    assert not rows[PROBES, "not-day"]["findings"]
    rows[PACK, "words.negators"]["translation"] += "; mica"
    rows[PROBES, "not-day"]["translation"] += "\nMica venerdì."
    write_table(file, COLUMNS, rows.values(), is_own=already_read)
    assert "1 of 1 items" in cli("review", "import", "it", file, "--seeds", seeds_folder).stdout
    assert len(Target(seeds_folder, "it").probes.translations["Not Friday."]) == 2
    assert build("it").exit_code == 0


def test_an_engine_that_never_writes_the_usual_no_leaves_the_language_unready(
    add, build, cli, seeds_folder
):
    book = yaml.load((BOOKS / "it.yaml").read_bytes(), yaml.CBaseLoader)
    mistaken = {text: re.sub(r"\b([Nn]o)\b", r"\1n", own) for text, own in book.items()}
    assert add("it", mistaken).exit_code == 1
    assert build("it").exit_code == 1
    pack = Target(seeds_folder, "it").pack
    assert gives(pack, "No.", "no")
    assert not gives(pack, "Venerdì no.", FRIDAY)

    file = seeds_folder.parent / "it.csv"
    cli("review", "export", "it", file, "--seeds", seeds_folder)
    rows = {(row["item"], row["field"]): row for _, row in read_table(file, COLUMNS)}
    assert "the usual word is 'no'" in rows[PROBES, "no"]["findings"]
    rows[PACK, "words.no"]["translation"] = "No; Non"
    write_table(file, COLUMNS, rows.values(), is_own=already_read)
    cli("review", "import", "it", file, "--seeds", seeds_folder)
    assert build("it").exit_code == 0


@pytest.mark.parametrize(("negator", "is_suspect"), [("mba", True), ("te", False)])
def test_outside_the_table_a_no_that_is_only_the_negator_is_suspect(negator, is_suspect):
    pack = Pack("ln", {"words": {"yes": ["Ee"], "no": ["Mba"], "negators": [negator]}})
    assert bool(why_suspect(pack, "no")) == is_suspect


@pytest.mark.parametrize(
    ("language", "nine", "affirmed", "negated"),
    [
        ("pl", "O dziewiątej.", "W piątek ma przyjść.", ["W piątek nie.", "Piątek odpada."]),
        (
            "ms",
            "Pukul 9:00.",
            "Hari Jumaat.",
            ["Bukanlah hari Jumaat.", "Air tak ditutup hari Jumaat."],
        ),
    ],
)
def test_the_lessons_teach_hours_and_further_negations(language, nine, affirmed, negated):
    table = json.loads((BOOKS.parents[2] / "benchmarks/data/plain-engine.json").read_bytes())
    texts = {text: [own[language]] for text, own in table.items()}
    data = {"words": {"yes": texts["Yes"], "no": texts["No"]}}
    for slot, value in taught(Pack(language, data), [], texts, lambda _: 0).items():
        slot.write(data, value)
    pack = Pack(language, data)
    assert gives(pack, nine, "time 09:00")
    assert gives(pack, affirmed, FRIDAY)
    assert not any(gives(pack, text, FRIDAY) for text in negated)


@pytest.mark.parametrize("origin", ["machine-translated", "reviewed"])
def test_a_machine_made_pack_without_probes_needs_one_more_translate(
    add, build, seeds_folder, origin
):
    add("it")
    (seeds_folder / "it/probes.yaml").unlink()
    file = seeds_folder / "it/pack.yaml"
    pack = yaml.load(file.read_bytes(), yaml.CBaseLoader)
    pack["words"] = {verdict: pack["words"][verdict] for verdict in ("yes", "no")}
    file.write_text(yaml.dump(pack | {"origin": origin}))
    assert "run `triglot translate it`" in build("it").stderr
    assert add("it").exit_code == 0
    assert build("it").exit_code == 0
    assert not gives(Target(seeds_folder, "it").pack, "Non venerdì", FRIDAY)


@pytest.mark.parametrize("engine", ["openai"])
def test_a_model_translates_the_probes_too(translate, server, phrasebook, seeds_folder):
    book = yaml.load((BOOKS / "it.yaml").read_bytes(), yaml.CBaseLoader)
    book |= dict(zip((SOURCE, QUESTION), OWN_TEXTS["it"], strict=False))

    filler = " ".join(book.values())

    def answer(prompt):
        asked, _ = json.JSONDecoder().raw_decode(prompt, prompt.index('{\n "'))
        if "words.yes" not in asked:
            return json.dumps({name: book.get(text, "?") for name, text in asked.items()})
        texts = {name: text for name, text in asked.items() if isinstance(text, str)}
        made = {
            name: filler[: len(text)] + (": {language}" if "{language}" in text else ".")
            for name, text in texts.items()
        }
        return json.dumps(made | {"words.yes": ["Sì"], "words.no": ["No"]})

    server.answer = answer
    assert "1 of 1 items" in translate(language="it").stdout
    assert not gives(Target(seeds_folder, "it").pack, "Non venerdì", FRIDAY)


def test_traditional_chinese_never_gets_simplified_text(translate, server, seeds_folder):
    server.translate = lambda text: "\n".join(
        line and f"请阅读这个问题{len(line)}" for line in text.split("\n")
    )
    assert "0 of 1 items" in translate(language="zh-Hant").stdout
    assert {request.body["target"] for request in server.requests} == {"zt"}
    assert "zh-Hant" in load_seeds(seeds_folder).draft_packs


def test_a_variety_is_asked_for_by_its_own_tag(translate, server):
    translate(language="arz")
    assert {request.body["target"] for request in server.requests} == {"arz"}
