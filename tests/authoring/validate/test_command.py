"""`triglot validate` and `triglot confirm`, on files as people save them."""

import json
import shutil

import pytest

from triglot.seeds import load_seeds
from triglot.support import limits

SOURCE, SPANISH = "en/final_state/health.yaml", "es/final_state/health.yaml"
ITEM = "stitches-come-out-later"


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


@pytest.fixture
def told(cli, seeds_folder):
    def problems(*paths):
        paths = [seeds_folder / path for path in paths]
        return json.loads(
            cli("validate", "--seeds", seeds_folder, "--format", "json", *paths).stdout
        )

    return problems


def rules(problems):
    return [problem["rule"] for problem in problems]


def test_one_file_loads_only_its_language_and_finds_its_seeds_folder(cli, seeds_folder):
    (seeds_folder / "zh/pack.yaml").write_text("[")
    edit(seeds_folder / "es/language_purity/shops.yaml", " 28 ", " 82 ")
    result = cli("validate", seeds_folder / SPANISH)
    assert (result.exit_code, result.stdout) == (0, "")
    assert result.stderr == "0 error(s), 0 warning(s); read 15 items in en, es.\n"


@pytest.mark.parametrize("broken", ["es/pack.yaml", SOURCE, "dataset.yaml"])
def test_a_file_that_cannot_be_checked_does_not_pass(told, seeds_folder, broken):
    (seeds_folder / broken).write_text("[")
    assert [(p["file"], p["rule"]) for p in told(SPANISH)] == [(str(seeds_folder / broken), "yaml")]


def test_a_file_in_a_misnamed_folder_does_not_pass(told, seeds_folder):
    (seeds_folder / "es/final_state").rename(seeds_folder / "es/final-state")
    assert rules(told("es/final-state/health.yaml")) == ["layout"]


def test_it_says_what_a_pack_keeps_it_from_checking(cli, seeds_folder):
    edit(seeds_folder / "es/pack.yaml", "  negators:", "  # negators:")
    result = cli("validate", seeds_folder / SPANISH)
    assert "Not checked: negation, as no pack lists the negators of es." in result.stderr


def test_github_annotations_keep_a_users_text_as_text(cli, seeds_folder, monkeypatch):
    monkeypatch.chdir(seeds_folder.parent)
    file = seeds_folder / "en/final_state/a,b%.yaml"
    shutil.move(seeds_folder / SOURCE, file)
    edit(file, "  core:", '  "50%\\n::warning::##[group]": x\n  core:')
    annotation, listed, *rest = cli("validate", file, "--format", "github").stdout.splitlines()
    assert annotation.startswith(
        "::error file=seeds/en/final_state/a%2Cb%25.yaml,line=2,title=schema::unknown field '50%25"
    )
    assert listed.startswith("- ") and "##[" not in listed and rest == []


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "padded": lambda text: (
        "---\n# mine\n\n" + text.replace("\n  origin", "\n\n  origin")
    ).encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_seeds_as_editors_save_them_are_read_and_confirmed(cli, told, seeds_folder, form):
    def texts():
        items = load_seeds(seeds_folder).items.values()
        return [text.hash for item in items for text in item.texts.values()]

    before = texts()
    for file in seeds_folder.rglob("*.yaml"):
        file.write_bytes(SAVED_AS[form](file.read_text("utf-8")))
    assert texts() == before
    source = seeds_folder / SOURCE
    text = source.read_text("utf-16" if form == "utf-16" else "utf-8")
    source.write_text(text.replace("Hello,", "Hi,"), "utf-8")
    assert cli("confirm", ITEM, "--seeds", seeds_folder).stdout == "Confirmed 3 translation(s).\n"
    assert told() == []


def test_letter_case_short_hours_and_yml_change_nothing(told, seeds_folder):
    file = seeds_folder / "en/final_state/travel.yaml"
    for old, new in (("wed,", "Wed,"), ("09:50]", "9:50]"), ("true", "TRUE"), ("hard", "Hard")):
        edit(file, old, new)
    file.rename(file.with_suffix(".YML"))
    item = load_seeds(seeds_folder).items["island-ferry-half-right-correction"]
    assert item.gold["answer"] == [{"weekday": "wed"}, {"time": "09:50"}]
    assert (item.core, item.difficulty, told()) == (True, "hard", [])


@pytest.mark.parametrize(
    ("content", "fix"),
    [
        (b"#" * (limits.SEED_FILE_BYTES + 1), "split it"),
        (b"[" * 100_000, "flatten it"),
        (b"- &a [x, x]\n- &b [*a, *a]\n", "write the text out"),
        (b"- id: a\n---\n- id: b\n", "remove the `---` line"),
        ("- id: a\n  content: día\n".encode("cp1252"), "save the file as UTF-8"),
    ],
    ids=["size", "nesting", "aliases", "two documents", "encoding"],
)
def test_a_file_past_the_limits_is_refused(told, seeds_folder, content, fix):
    (seeds_folder / SOURCE).write_bytes(content)
    (problem,) = told(SOURCE)
    assert problem["rule"] == "yaml" and fix in problem["message"]


def test_after_a_typo_fix_one_command_confirms_the_translations(cli, told, seeds_folder):
    edit(seeds_folder / SPANISH, "- id", "# A note of mine.\n- id")
    edit(seeds_folder / SOURCE, "Hello,", "Hello, hello,")
    assert rules(stale := told()) == ["coverage"] * 3
    assert f"`triglot confirm {ITEM}`" in stale[0]["message"]
    assert cli("confirm", "--seeds", seeds_folder).stdout == "Confirmed 0 translation(s).\n"
    before = (seeds_folder / SPANISH).read_text("utf-8").splitlines()
    assert cli("confirm", ITEM, "--seeds", seeds_folder).stdout == "Confirmed 3 translation(s).\n"
    after = (seeds_folder / SPANISH).read_text("utf-8").splitlines()
    changed = [new.split(":")[0] for old, new in zip(before, after, strict=True) if old != new]
    assert (changed, told()) == (["  source_hash"], [])


def test_confirming_does_not_hide_a_changed_value(cli, told, seeds_folder):
    edit(seeds_folder / SOURCE, "Friday instead", "Friday at 16:45 instead")
    cli("confirm", ITEM, "--language", "ES", "--seeds", seeds_folder)
    assert rules(told()) == ["coverage", "value-lost", "coverage"]


def test_confirm_suggests_the_near_item(cli, seeds_folder):
    result = cli("confirm", "stiches-come-out-later", "--seeds", seeds_folder)
    assert result.exit_code == 1 and f"did you mean '{ITEM}'?" in result.stderr


def test_confirming_overrules_a_closer_finding_in_an_edit_and_says_so(cli, told, seeds_folder):
    file, item = seeds_folder / "es/language_purity/leisure.yaml", "ramblers-read-the-river-gauge"
    edit(file, "no tanto como", "poco")
    assert f"`triglot confirm {item}`" in told(file)[0]["message"]
    assert "[negation-lost]" in cli("confirm", item, "--seeds", seeds_folder).stderr
    assert told(file) == []


def test_confirming_leaves_a_firm_finding(cli, told, seeds_folder):
    edit(seeds_folder / SPANISH, "Hola, le llamamos de la clínica por sus puntos. ", "")
    assert cli("confirm", ITEM, "--seeds", seeds_folder).stdout == "Confirmed 0 translation(s).\n"
    assert rules(told(SPANISH)) == ["sentence-dropped"]


@pytest.mark.parametrize(
    ("file", "old", "new", "rule"),
    [
        (SOURCE, "  answer: [weekday: fri]\n", "", "fields"),
        (SOURCE, "[weekday: fri]", "[weekday: fri, term: nurse]", "terms"),
        (SPANISH, "  question:", "  reply: El viernes.\n  question:", "fields"),
    ],
)
def test_show_names_a_fault_that_leaves_no_sound_row(cli, seeds_folder, file, old, new, rule):
    edit(seeds_folder / file, old, new)
    result = cli("show", ITEM, "--triplet", "en,en,es", "--seeds", seeds_folder)
    assert result.exit_code == 1
    assert f"{seeds_folder / file}:" in result.stderr and f"[{rule}]" in result.stderr
