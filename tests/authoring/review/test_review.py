import csv
import os
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import openpyxl
import pytest

from triglot.authoring.review.review_sheet import COLUMNS, PACK, PROBES
from triglot.seeds import read_seeds
from triglot.seeds.slots import pack_slots
from triglot.support.files import already_read
from triglot.support.tables import read_table, write_table

JAM = "jam-order-turns-to-cherries"
ALL_READ = ("--origin", "reviewed")
JAM_FILE = "language_purity/shops.yaml"


class Sheet:
    """Exports on creation. `rows[item, field]` may be edited before `hand_in`."""

    def __init__(self, cli, root, language, name="sheet.csv"):
        self.cli, self.root, self.language, self.file = cli, root, language, root.parent / name
        assert self.run("export", "--force").exit_code == 0
        self.rows = {(r["item"], r["field"]): r for _, r in read_table(self.file, COLUMNS)}

    def run(self, verb, *more):
        return self.cli("review", verb, self.language, self.file, "--seeds", self.root, *more)

    def replace(self, item, field, old, new):
        row = self.rows[item, field]
        assert old in row["translation"]
        row["translation"] = row["translation"].replace(old, new)

    def hand_in(self, *more):
        write_table(self.file, COLUMNS, self.rows.values(), is_own=already_read)
        return self.run("import", *more)

    def text(self, item=JAM):
        return read_seeds(self.root)[0].items[item].texts[self.language]


@pytest.fixture
def export(cli, seeds_folder):
    return lambda language="es", name="sheet.csv": Sheet(cli, seeds_folder, language, name)


@pytest.fixture
def from_nothing(export, seeds_folder):
    """The sheet of a language that has no folder, filled with the texts that it had."""

    def fill(language):
        filled = export(language).rows
        shutil.rmtree(seeds_folder / language)
        sheet = export(language)
        assert not any(row["translation"] for row in sheet.rows.values())
        for key, row in sheet.rows.items():
            row["translation"] = filled[key]["translation"]
        return sheet

    return fill


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def texts(root, language):
    seeds, problems = read_seeds(root)
    assert not problems
    pack = {slot.name: slot.read(seeds.pack(language).data) or None for slot in pack_slots()}
    return pack, {item.id: item.texts[language].hash for item in seeds.items.values()}


@pytest.mark.parametrize("language", ["es", "zh", "ar"])
def test_a_new_language_comes_whole_from_a_sheet(from_nothing, seeds_folder, language):
    before = texts(seeds_folder, language)
    sheet = from_nothing(language)
    result = sheet.hand_in("--origin", "model-translated")
    assert result.exit_code == 0
    assert "15 of 15 items are ready" in result.stdout
    assert texts(seeds_folder, language) == before
    assert read_seeds(seeds_folder)[0].pack(language).data["origin"] == "model-translated"
    assert sheet.text().origin == "model-translated"


def test_a_half_filled_sheet_is_kept_as_drafts_and_can_be_finished(from_nothing, seeds_folder):
    sheet = from_nothing("es")
    last = [sheet.rows[PACK, "wordings.final_state.2"], sheet.rows[JAM, "terms.cherry"]]
    kept = [row.pop("translation") for row in last]
    assert "0 of 15" in sheet.hand_in().stdout
    assert "es" not in read_seeds(seeds_folder)[0].packs
    assert sheet.text().draft == ("terms.cherry: not translated yet [incomplete]",)
    last[0]["translation"], last[1]["translation"] = kept
    assert "15 of 15" in sheet.hand_in().stdout


def test_edits_are_stored_as_reviewed(export, seeds_folder):
    edit(seeds_folder / "es/pack.yaml", "words:\n  yes", "# mine\nwords:\n  yes")
    sheet = export()
    sheet.replace(JAM, "content", "El granizo", "La granizada")
    sheet.rows[JAM, "terms.cherry"]["translation"] = "cereza, guinda"
    sheet.rows[PACK, "weekdays"]["translation"] = "wed: miérc; mierc\r\nsat:sabadete"
    sheet.rows[PACK, "words.ranges"]["translation"] = ""
    assert sheet.hand_in(*ALL_READ).exit_code == 0
    text = sheet.text()
    assert (text.origin, text.draft, text.text_hash) == ("reviewed", (), text.hash)
    assert "La granizada" in text.content
    assert text.terms["cherry"] == ["cereza", "guinda"]
    pack = read_seeds(seeds_folder)[0].pack("es").data
    assert pack["weekdays"] == {"wed": ["miérc", "mierc"], "sat": ["sabadete"]}
    assert (pack["origin"], "ranges" in pack["words"]) == ("reviewed", False)
    assert "# mine" in (seeds_folder / "es/pack.yaml").read_text()


def test_a_finding_makes_a_draft_until_it_is_overruled(export, cli, seeds_folder):
    sheet = export()
    sheet.replace(JAM, "content", "Su nota termina", "Su nota, de 17 líneas, termina")
    assert "14 of 15" in sheet.hand_in().stdout
    sheet = export()
    row = sheet.rows[JAM, "content"]
    assert "17" in row["findings"]
    for mark, outcome in [("no", "14 of 15"), ("fine by me", "overrule takes"), ("Yes", "15 of")]:
        row["overrule"] = mark
        assert outcome in sheet.hand_in().output
    assert JAM_FILE not in cli("validate", "--seeds", seeds_folder).output
    assert "15 of 15" in export().hand_in().stdout
    assert sheet.text().accepted


@pytest.mark.parametrize(
    ("folder", "old", "new", "message"),
    [
        ("en", "Hail", "A storm", "its source has changed"),
        ("es", "El granizo", "El pedrisco", "newer translation"),
    ],
)
def test_refuses_only_the_item_that_changed_since(export, seeds_folder, folder, old, new, message):
    sheet = export()
    sheet.replace(JAM, "content", "Su nota", "Su carta")
    edit(seeds_folder / folder / JAM_FILE, old, new)
    before = sheet.text()
    result = sheet.hand_in(*ALL_READ)
    assert result.exit_code == 1
    assert message in result.stderr
    assert sheet.text() == before
    assert sheet.text("old-ledgers-go-back-down").origin == "reviewed"


@pytest.mark.parametrize(
    ("item", "field", "cell", "message"),
    [
        (PACK, "wordings.final_state.1", "Responde en {idioma}.", "{language}"),
        (PACK, "weekdays", "lunes", "key: word"),
        (PACK, "weekdays", "monday: lun", "monday"),
        (PACK, "examples", "{text: [", "cannot read"),
        (PACK, "words.yes", "", "emptied"),
        (JAM, "content", "", "emptied"),
        (JAM, "question", "¿qué? " * 500, "question"),
        (JAM, "reply", None, "row for reply is missing"),
    ],
)
def test_refuses_a_cell_that_does_not_fit(export, seeds_folder, item, field, cell, message):
    before = texts(seeds_folder, "es")
    sheet = export()
    sheet.rows[item, field]["translation"] = cell
    if cell is None:
        del sheet.rows[item, field]
    result = sheet.hand_in(*ALL_READ)
    assert result.exit_code == 1
    assert f"{sheet.file}:" in result.stderr
    assert message in result.stderr
    assert texts(seeds_folder, "es") == before


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data + b'a,b,"cut', "not closed"),
        (lambda data: data + b"\xff\xfe", "UTF-8"),
        (lambda data: data.replace(b",es/", b",fr/"), "is for fr"),
        (lambda data: data.replace(b",version", b",other"), "no column 'version'"),
        (lambda data: data + data.splitlines(keepends=True)[1], "keep one"),
    ],
)
def test_an_unreadable_sheet_applies_nothing(export, seeds_folder, damage, message):
    sheet, before = export(), snapshot(seeds_folder)
    sheet.file.write_bytes(damage(sheet.file.read_bytes()))
    result = sheet.run("import")
    assert (result.exit_code, snapshot(seeds_folder)) == (1, before)
    assert message in result.stderr


def test_takes_a_sorted_sheet_with_semicolons_and_a_title(export, seeds_folder):
    before, sheet = texts(seeds_folder, "es"), export()
    with sheet.file.open("w", newline="", encoding="utf-8-sig") as file:
        rows = sorted([row[name] for name in reversed(COLUMNS)] for row in sheet.rows.values())
        header = [name.title() for name in reversed(COLUMNS)]
        csv.writer(file, delimiter=";").writerows([["Revisión"], [], header, *rows, [""] * 8])
    assert sheet.run("import", *ALL_READ).exit_code == 0
    assert (texts(seeds_folder, "es"), sheet.text().origin) == (before, "reviewed")


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_takes_a_workbook_as_libreoffice_saves_it(export, seeds_folder, tmp_path):
    before, sheet = texts(seeds_folder, "ar"), export("ar", "sheet.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    options = ["--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "saved"]
    subprocess.run(["soffice", profile, *options, sheet.file], check=True, capture_output=True)
    sheet.file = tmp_path / "saved/sheet.xlsx"
    assert sheet.run("import", *ALL_READ).exit_code == 0
    assert (texts(seeds_folder, "ar"), sheet.text().origin) == (before, "reviewed")


def test_arabic_runs_right_to_left(export):
    row = openpyxl.load_workbook(export("ar", "sheet.xlsx").file).active[2]
    orders = {name: cell.alignment.readingOrder for name, cell in zip(COLUMNS, row, strict=True)}
    assert (orders["source"], orders["translation"]) == (0, 2)


@pytest.mark.parametrize("column", ["translation", "read", "overrule", "my notes"])
@pytest.mark.parametrize("name", ["sheet.csv", "sheet.xlsx"])
def test_export_replaces_a_sheet_only_until_someone_writes_in_it(export, column, name):
    sheet = export(name=name)
    assert sheet.run("export").exit_code == 0
    sheet.rows[JAM, "content"][column] = "yes"
    columns = list(dict.fromkeys([*COLUMNS, column]))
    write_table(sheet.file, columns, sheet.rows.values(), is_own=already_read)
    before = sheet.file.read_bytes()
    assert "--force" in sheet.run("export").stderr
    assert sheet.file.read_bytes() == before


def test_export_keeps_a_workbook_with_a_comment(export):
    sheet = export(name="sheet.xlsx")
    book = openpyxl.load_workbook(sheet.file)
    book.active["D2"].comment = openpyxl.comments.Comment("Too formal?", "")
    book.save(sheet.file)
    assert "--force" in sheet.run("export").stderr


def reviewed(root):
    seeds = read_seeds(root)[0]
    stamps = seeds.pack("es").data.get("stamps", {})
    return {item.id for item in seeds.items.values() if item.texts["es"].origin == "reviewed"} | {
        name for name, stamp in stamps.items() if stamp["origin"] == "reviewed"
    }


@pytest.mark.parametrize("options", [(), ("--origin", "human-translated")])
def test_an_untouched_sheet_changes_nothing_and_a_stale_text_stays_stale(
    export, seeds_folder, options
):
    edit(seeds_folder / "en" / JAM_FILE, "Hail", "A storm")
    sheet, before = export(), snapshot(seeds_folder)
    result = sheet.run("import", *options)
    assert (result.exit_code, snapshot(seeds_folder)) == (0, before)
    assert "neither changed nor marked" in result.stderr


def test_only_what_was_changed_or_marked_becomes_reviewed(export, seeds_folder):
    sheet, ledgers = export(), "old-ledgers-go-back-down"
    sheet.replace(JAM, "content", "El granizo", "La granizada")
    sheet.rows[ledgers, "question"]["read"] = "Sí"
    sheet.rows[PACK, "wordings.final_state.1"]["read"] = "x"
    half_read = next(item for item, _ in sheet.rows if item not in (PACK, PROBES, JAM, ledgers))
    sheet.rows[half_read, "content"]["read"] = "no"
    sheet.rows[half_read, "question"]["read"] = "yes"
    assert sheet.hand_in().exit_code == 0
    assert reviewed(seeds_folder) == {JAM, ledgers, "wordings.final_state.1"}
    assert read_seeds(seeds_folder)[0].pack("es").data["origin"] != "reviewed"


def test_a_mark_that_is_neither_yes_nor_no_is_refused(export, seeds_folder):
    sheet = export()
    sheet.rows[JAM, "content"]["read"] = "later"
    assert "`read` takes yes" in sheet.hand_in().stderr
    assert not reviewed(seeds_folder)


def test_an_overrule_alone_is_no_review(export, seeds_folder):
    sheet = export()
    sheet.replace(JAM, "content", "Su nota termina", "Su nota, de 17 líneas, termina")
    assert "14 of 15" in sheet.hand_in("--origin", "machine-translated").stdout
    sheet = export()
    sheet.rows[JAM, "content"]["overrule"] = "yes"
    assert "15 of 15" in sheet.hand_in().stdout
    assert sheet.text().origin == "machine-translated"


def test_a_pack_that_fails_its_examples_is_not_ready(export):
    sheet = export()
    sheet.rows[PACK, "examples"]["translation"] = "{text: el lunes, gives: [weekday: tue]}"
    report = sheet.hand_in().stdout
    assert "0 of 15" in report
    assert "[pack-example]" in report


def test_decomposed_accents_are_no_edit(export, seeds_folder):
    before, sheet = snapshot(seeds_folder), export()
    sheet.file.write_bytes(unicodedata.normalize("NFD", sheet.file.read_bytes().decode()).encode())
    assert sheet.run("import").exit_code == 0
    assert snapshot(seeds_folder) == before


def test_seeds_are_saved_as_utf8_in_any_locale(export, seeds_folder):
    before, sheet = texts(seeds_folder, "zh"), export("zh")
    command = ["-m", "triglot", "review", "import", "zh", sheet.file, "--seeds", seeds_folder]
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, *command, *ALL_READ], env=os.environ | ascii_only, check=True)
    assert (texts(seeds_folder, "zh"), sheet.text().origin) == (before, "reviewed")


def test_a_closer_finding_in_a_machine_translation_is_shown(export, seeds_folder):
    file = seeds_folder / "es/language_purity/work.yaml"
    edit(file, "model-translated", "machine-translated")
    edit(file, "Cuando se avisó de humedad en las paredes, se optó por el desván.", "El desván.")
    assert "Perhaps: content" in export().rows["old-ledgers-go-back-down", "content"]["findings"]


def test_an_untouched_sheet_of_the_first_release_is_a_review_only_if_told_so(cli, tmp_path):
    stored = Path(__file__).parents[2] / "fixtures" / "format-1"
    root = shutil.copytree(stored / "seeds", tmp_path / "seeds")
    command = ("review", "import", "es", stored / "review.csv", "--seeds", root)
    before = snapshot(root)
    assert (cli(*command).exit_code, snapshot(root)) == (0, before)
    assert cli(*command, *ALL_READ).exit_code == 0
    assert reviewed(root) >= read_seeds(root)[0].items.keys()


def test_a_damaged_text_is_a_draft_until_it_is_overruled(export):
    sheet = export()
    sheet.rows[JAM, "question"]["translation"] += "&nbsp;"
    sheet.hand_in()
    assert [reason.split()[-1] for reason in sheet.text().draft] == ["[markup]"]
    sheet = export()
    sheet.rows[JAM, "question"]["overrule"] = "yes"
    sheet.hand_in()
    assert (sheet.text().draft, sheet.text().accepted) == ((), ("markup",))
