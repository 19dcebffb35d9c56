import csv
import json

import pytest
from openpyxl import Workbook

from built import built_rows, contents
from triglot.seeds import load_seeds
from triglot.seeds.items import Value

FACTS = {
    "id": "boiler-visit-moves",
    "family": "final_state",
    "difficulty": "easy",
    "phenomenon": "simple_update",
    "setting": "repairs",
    "text_type": "support_ticket",
    "answer": "weekday: thu; time: 14:40",
    "wrong": "weekday: mon; time: 9:15",
    "author": "A test",
}
SPANISH = FACTS | {
    "language": "es",
    "origin": "model-written",
    "content": "Hola. La revisión de la caldera estaba prevista para el lunes a las 9:15, pero "
    "falta una pieza.\nEl técnico ha movido la visita al jueves y llegará a las 14:40. Deje libre "
    "el pasillo, por favor.",
    "question": "¿Qué día y a qué hora vendrá el técnico?",
}
ENGLISH = {
    "id": FACTS["id"],
    "language": "en",
    "origin": "model-translated",
    "content": "Hello. The boiler service was planned for Monday at 9:15, but a part is missing.\n"
    "The technician has moved the visit to Thursday and will arrive at 14:40. Please keep the "
    "hallway clear.",
    "question": "On which day and at what time will the technician come?",
}
PURITY = FACTS | {
    "id": "chairs-go-to-the-barn",
    "family": "language_purity",
    "language": "en",
    "origin": "model-written",
    "content": "We meant to stack the spare chairs in the tool shed on Monday. Its door jammed, "
    "so they will go into the barn. Nobody is free to carry them before Thursday, which is the "
    "new day. Bring gloves.",
    "question": "Where will the chairs be stacked, and on which day?",
    "answer": "term: barn; weekday: thu",
    "wrong": "term: tool shed; weekday: mon",
    "terms": "barn: barn, hay barn; tool shed: tool shed, shed",
    "reply": "The chairs will be stacked in the barn on Thursday.",
}


def table(rows):
    columns = list(dict.fromkeys(name for row in rows for name in row))
    return [columns, *([row.get(name, "") for name in columns] for row in rows)]


@pytest.fixture
def run(cli, seeds_folder, tmp_path):
    def import_rows(*rows, separator=",", title=()):
        with (tmp_path / "items.csv").open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, delimiter=separator).writerows([*title, *table(rows)])
        return cli("import", tmp_path / "items.csv", "--seeds", seeds_folder)

    return import_rows


def test_an_item_and_its_translation_reach_a_build(run, cli, seeds_folder, tmp_path):
    result = run(ENGLISH, SPANISH)
    assert result.exit_code == 0, result.output
    assert cli("validate", "--seeds", seeds_folder).exit_code == 0
    cli("build", "--languages", "en,es", "--seeds", seeds_folder, "--out", tmp_path / "out")
    rows = [row for row in built_rows(tmp_path / "out", "custom") if row["item_id"] == FACTS["id"]]
    assert len(rows) == 8
    assert {row["source_lang"] for row in rows} == {"es"}
    assert {row["content"] for row in rows} == {SPANISH["content"], ENGLISH["content"]}
    assert json.loads(rows[0]["gold"])["answer"] == [{"weekday": "thu"}, {"time": "14:40"}]


@pytest.mark.parametrize(
    "terms", [PURITY["terms"], "Barn: barn; hay barn\nTool shed: tool shed; shed"]
)
def test_terms(run, seeds_folder, terms):
    assert run(PURITY | {"terms": terms}).exit_code == 0
    item = load_seeds(seeds_folder).item(PURITY["id"])
    assert item.source.terms == {"barn": ["barn", "hay barn"], "tool-shed": ["tool shed", "shed"]}
    assert item.wrong[0] == Value("term", "tool-shed")


def test_a_sheet_as_people_type_it_gives_the_same_seeds(run, seeds_folder):
    typed = {"language": "Spanish", "family": "Final State", "origin": "Model written"}
    typed |= {"answer": "Weekday: Thursday,\nTime: 14:40;", "difficulty": " Easy ", "notes": "ok"}
    filled_down = FACTS | ENGLISH | {"language": "EN"}
    result = run(SPANISH | typed, {}, filled_down, separator=";", title=[["New items"], []])
    assert result.exit_code == 0, result.output
    assert "notes" in result.stderr
    before = contents(seeds_folder)
    assert "2 row(s) were there already" in run(SPANISH, ENGLISH).stdout
    assert contents(seeds_folder) == before


def test_a_workbook_adds_a_translation_to_a_known_item(run, cli, seeds_folder, tmp_path):
    run(SPANISH | {"core": "no"})
    book = Workbook()
    for row in table([ENGLISH | {"family": "", "core": False}]):
        book.active.append(row)
    book.save(tmp_path / "items.xlsx")
    assert cli("import", tmp_path / "items.xlsx", "--seeds", seeds_folder).exit_code == 0
    assert load_seeds(seeds_folder).item(FACTS["id"]).is_ready("en")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (PURITY | {"answer": "barn"}, "write it like `weekday: mon; time: 14:40`"),
        (PURITY | {"answer": "term: barn; weekday: fri"}, "[value-not-in-passage]"),
        (PURITY | {"difficulty": "eazy"}, "did you mean 'easy'?"),
        (PURITY | {"family": "purity"}, "family: cannot be 'purity'"),
        (PURITY | {"origin": ""}, "origin: is empty"),
        (PURITY | {"origin": "human-translated"}, "no row is this item's source"),
        (PURITY | {"language": "it"}, "triglot translate it"),
        (PURITY | {"setting": "../../x"}, "setting cannot be"),
        (PURITY | {"id": "stitches-come-out-later"}, "use another id"),
        (SPANISH, "row 2 has this item in es too"),
        (ENGLISH | {"origin": "model-written"}, "first written in es"),
        (ENGLISH | {"answer": "weekday: mon"}, "answer is not as in"),
        (ENGLISH | {"content": ENGLISH["content"].replace("14:40", "14:50")}, "[value-changed]"),
    ],
)
def test_one_wrong_row_is_named_and_nothing_changes(run, seeds_folder, row, message):
    before = contents(seeds_folder)
    result = run(SPANISH, row)
    assert result.exit_code == 1
    assert any("items.csv:4: " in line and message in line for line in result.stderr.splitlines())
    assert contents(seeds_folder) == before


def test_every_problem_is_told_at_once(run):
    result = run(PURITY | {"reply": "In the shed."}, SPANISH | {"answer": "jueves"}, ENGLISH)
    assert [line.split(":")[1] for line in result.stderr.splitlines()[1:]] == ["2", "3"]


def test_the_next_step_fits_the_languages_of_the_seeds(run, cli, tmp_path):
    assert f"triglot translate --item {FACTS['id']}" in run(SPANISH).stderr
    cli("init", tmp_path / "own", "--empty", "--source-language", "es")
    alone = cli("import", tmp_path / "items.csv", "--seeds", tmp_path / "own/seeds")
    assert "triglot translate LANG" in alone.stderr
