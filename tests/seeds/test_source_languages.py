"""An item may be first written in any language."""

import csv
import shutil

import pytest

from built import built_rows, edit, move_source, small_seeds
from triglot.seeds import load_seeds, read_seeds
from triglot.seeds.saving import update_entries
from triglot.support.errors import SeedError

JAM, FILE = "jam-order-turns-to-cherries", "language_purity/shops.yaml"


@pytest.fixture
def root(seeds_folder):
    move_source(seeds_folder, JAM, "zh")
    return seeds_folder


@pytest.fixture
def run(cli, root):
    return lambda *arguments: cli(*arguments, "--seeds", root)


def test_rows_differ_only_in_their_source_language(cli, run, tmp_path):
    assert run("validate").exit_code == 0
    assert run("build", "--out", tmp_path / "moved").exit_code == 0
    cli("build", "--seeds", small_seeds().root, "--out", tmp_path / "plain")
    for config in ("core", "arabic"):
        assert built_rows(tmp_path / "moved", config) == [
            row | {"source_lang": "zh" if row["item_id"] == JAM else "en"}
            for row in built_rows(tmp_path / "plain", config)
        ]
    assert "14 in `en`, 1 in `zh`." in (tmp_path / "moved/README.md").read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_of_a_language_that_is_not_asked_for_only_sources_are_read(root, encoding):
    file = root / "zh" / FILE
    file.write_text(file.read_text("utf-8"), encoding)
    (root / "zh/final_state/shops.yaml").write_text("{")
    (root / "ar/pack.yaml").write_text("{")
    seeds, problems = read_seeds(root, ["es"])
    assert (problems, seeds.languages) == ([], ["en", "es"])
    assert list(seeds.item(JAM).texts) == ["zh", "en", "es"]
    assert [item.id for item in seeds.items.values() if "zh" in item.texts] == [JAM]


def test_a_broken_source_is_named_once_and_only_stops_who_needs_it(root):
    edit(root / "zh" / FILE, "difficulty: medium", "difficulty: middling")
    with pytest.raises(SeedError) as refusal:
        load_seeds(root, ["es"])
    assert [(p.file, p.rule) for p in refusal.value.problems] == [(root / "zh" / FILE, "schema")]
    for language in ("en", "es"):
        (root / language / FILE).unlink()
    assert [problem.severity for problem in read_seeds(root, ["es"])[1]] == ["warning"]


def test_no_row_is_built_from_a_source_whose_pack_is_broken(run, root, tmp_path):
    (root / "zh/pack.yaml").write_text("{")
    result = run("build", "--languages", "en,es", "--out", tmp_path / "out")
    assert (result.exit_code, "the zh pack has errors" in result.stderr) == (1, True)


def test_english_goes_stale_with_its_source_and_is_confirmed(run, root):
    edit(root / "zh" / FILE, "？", "呢？")
    assert f"{JAM}' is stale in en" in run("validate").stdout
    run("confirm", JAM, "--language", "es")
    assert [load_seeds(root).item(JAM).state(tag) for tag in ("en", "es")] == ["stale", "ready"]
    run("confirm", JAM)
    assert run("validate").exit_code == 0


def test_english_is_checked_against_the_source(run, root):
    edit(root / "en" / FILE, "40 jars", "45 jars")
    result = run("validate", root / "en" / FILE)
    assert (result.exit_code, "40" in result.stdout) == (1, True)


def test_facts_in_two_languages_are_refused(root):
    shutil.copyfile(small_seeds().root / "en" / FILE, root / "en" / FILE)
    with pytest.raises(SeedError, match="or make this a translation"):
        load_seeds(root)


def test_a_translation_with_a_fact_is_told_so(root):
    update_entries(root / "en" / FILE, {JAM: {"difficulty": "easy"}})
    with pytest.raises(SeedError, match="a translation takes 'difficulty' from the item's source"):
        load_seeds(root)


@pytest.mark.parametrize(("language", "has_jam"), [("en", True), ("es", True), ("zh", False)])
def test_a_review_sheet_holds_the_translations_alone(run, tmp_path, language, has_jam):
    assert run("review", "export", language, tmp_path / "sheet.csv").exit_code == 0
    with (tmp_path / "sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        sources = {(row["item"], row["field"]): row["source"] for row in csv.DictReader(file)}
    chinese = small_seeds().item(JAM).texts["zh"].question
    assert sources.get((JAM, "question")) == (chinese if has_jam else None)
    assert ({item for item, _ in sources} == {JAM}) == (language == "en")


def test_new_words_and_credits_reach_the_rows_and_the_card_as_text(run, root, tmp_path):
    fields = {"setting": "Wet Market", "text_type": "群聊", "author": "A | <b>B</b>"}
    update_entries(root / "zh" / FILE, {JAM: fields | {"source": "[x](https://example.org)"}})
    assert run("build", "--config", "items", "--out", tmp_path / "out").exit_code == 0
    row = next(row for row in built_rows(tmp_path / "out", "items") if row["item_id"] == JAM)
    assert {name: row[name] for name in fields} == fields | {"setting": "wet market"}
    card = (tmp_path / "out/README.md").read_text("utf-8")
    assert rf"| A \| \<b\>B\</b\> | \[x\](https\://example.org) | `{JAM}` |" in card
