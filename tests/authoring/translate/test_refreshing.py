"""What a second run redoes, and what it leaves."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triglot.authoring.translate.fields import tidy, tidy_words
from triglot.seeds.document import read_document
from triglot.seeds.saving import update_entries

JAM = "jam-order-turns-to-cherries"
JAM_FILE = "language_purity/shops.yaml"


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def translated(translate, server, seeds_folder):
    assert translate().exit_code == 0
    server.requests.clear()
    return seeds_folder


def test_a_second_run_asks_and_changes_nothing(translated, translate, server):
    before = snapshot(translated)
    assert translate().exit_code == 0
    assert (server.requests, snapshot(translated)) == ([], before)


def test_a_hand_made_language_is_left_alone(translate, server, seeds_folder):
    edit(seeds_folder / "en/pack.yaml", "Passage:", "Reading:")
    before = snapshot(seeds_folder)
    result = translate(language="zh")
    assert "stale" not in result.output
    assert (result.exit_code, server.requests, snapshot(seeds_folder)) == (0, [], before)


def test_redoes_only_what_changed_at_the_source(translated, translate, server, spanish, phrasebook):
    new = {
        "Reading:": "Pasaje:",
        "Which jam will come, and how many jars?": "¿Qué mermelada llega y cuántos frascos?",
    }
    server.translate = lambda text: "\n".join(new.get(x) or phrasebook(x) for x in text.split("\n"))
    edit(translated / "en/pack.yaml", "Passage:", "Reading:")
    edit(translated / "en" / JAM_FILE, "kind of jam will the shop receive", "jam will come")
    edit(translated / "es/pack.yaml", "Etiquetas:", "Opciones:")
    assert "15 of 15" in translate().stdout
    assert len(server.requests) == 2
    pack = spanish().pack("es")
    assert (pack.prompt("passage"), pack.prompt("labels")) == ("Pasaje:", "Opciones:")
    assert spanish().items[JAM].texts["es"].question.startswith("¿Qué mermelada llega")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("El granizo", "La granizada"),
        ("origin: machine-translated", "origin: reviewed"),
        ("  text_hash:", "  draft: [sounds odd]\n  text_hash:"),
    ],
)
def test_keeps_a_persons_work_when_the_source_changes(translated, translate, server, old, new):
    edit(translated / "es" / JAM_FILE, old, new)
    edit(translated / "en" / JAM_FILE, "Hail", "A storm")
    edit(translated / "es/pack.yaml", "Texto:", "Lectura:")
    edit(translated / "en/pack.yaml", "Passage:", "Reading:")
    before = snapshot(translated)
    result = translate("--redo-drafts")
    assert f"prompt.passage, {JAM}" in result.stderr
    assert "14 of 15" in result.stdout
    assert (server.requests, snapshot(translated)) == ([], before)


def test_keeps_an_edit_made_during_the_run(translated, translate, server, phrasebook, spanish):
    def meanwhile(text):
        edit(translated / "es" / JAM_FILE, "El granizo", "La granizada")
        return phrasebook(text)

    edit(translated / "en" / JAM_FILE, "Hail", "A storm")
    server.translate = meanwhile
    translate()
    assert "La granizada" in spanish().items[JAM].texts["es"].content


def test_a_broken_file_is_reported_and_not_overwritten(translated, translate):
    edit(translated / "es" / JAM_FILE, "question:", "qestion:")
    before = snapshot(translated)
    assert "did you mean 'question'" in translate().stderr
    assert snapshot(translated) == before


def test_a_draft_keeps_its_reasons_until_it_is_fixed_or_redone(
    translate, server, phrasebook, spanish, seeds_folder
):
    server.translate = lambda text: phrasebook(text).replace("a 28 fr", "a 82 fr")
    assert "1 draft" in translate().stdout
    assert "28" in str(spanish().items[JAM].texts["es"].draft)
    draft = (seeds_folder / "es" / JAM_FILE).read_text()
    server.translate = phrasebook
    assert "14 of 15" in translate().stdout
    assert "15 of 15" in translate("--redo-drafts").stdout
    (seeds_folder / "es" / JAM_FILE).write_text(draft.replace("a 82 fr", "a solo 28 fr"))
    assert "15 of 15" in translate().stdout
    assert "a solo 28" in spanish().items[JAM].texts["es"].content


def test_items_beyond_the_core_need_all_items(translate, seeds_folder):
    edit(seeds_folder / "en" / JAM_FILE, "core: true", "core: false")
    assert "14 of 14" in translate().stdout
    assert "15 of 15" in translate("--all-items").stdout


ODD_TEXT = st.text(
    st.sampled_from("a1 \t\n\r:?#,[]{}'\"-|>&*!%@\x00\x85\xa0\u2028\u200f\ufeff字😀")
)


@given(ODD_TEXT, ODD_TEXT, st.lists(ODD_TEXT, max_size=3))
def test_a_tidied_text_reads_back_the_same(tmp_path_factory, content, question, words):
    file = tmp_path_factory.mktemp("seeds") / "one.yaml"
    fields = {"content": tidy(content), "question": tidy(question), "words": tidy_words(words)}
    update_entries(file, {"a": fields})
    assert read_document(file).data == [{"id": "a", **fields}]
