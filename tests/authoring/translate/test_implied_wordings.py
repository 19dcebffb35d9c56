"""A pack of 0.1.0 gains the wordings of chats, and nothing else in it changes."""

import shutil

import pytest

from built import SEEDS, add_chat
from stand_in_translators import Phrasebook
from triglot.authoring.review.review_sheet import COLUMNS
from triglot.seeds import load_seeds
from triglot.support.tables import read_table, write_table


@pytest.fixture
def seeds_folder(tmp_path):
    root = shutil.copytree(SEEDS, tmp_path / "seeds")
    add_chat(root, ["en", "zh"])
    return root


@pytest.fixture
def phrasebook(tmp_path):
    root = shutil.copytree(SEEDS, tmp_path / "complete")
    add_chat(root)
    return Phrasebook("es", root)


@pytest.mark.parametrize("engine", ["libre", "openai"])
def test_translate_adds_them(cli, translate, seeds_folder, phrasebook):
    assert cli("validate", "--seeds", seeds_folder).exit_code == 1
    assert translate().exit_code == 0
    pack = dict(load_seeds(seeds_folder).pack("es").data)
    assert len(pack.pop("stamps")) == 9
    assert pack == phrasebook.seeds.pack("es").data
    assert cli("validate", "--seeds", seeds_folder).exit_code == 0


def test_a_sheet_with_one_of_them_leaves_the_pack_usable(cli, seeds_folder, tmp_path):
    cli("review", "export", "es", tmp_path / "out.csv", "--seeds", seeds_folder)
    rows = {row["field"]: row for _, row in read_table(tmp_path / "out.csv", COLUMNS)}
    wording = "Responde a la pregunta sobre el texto en el idioma de la pregunta del usuario."
    row = rows["implied_wordings.final_state.2"] | {"translation": wording}
    write_table(tmp_path / "in.csv", COLUMNS, [row])
    cli("review", "import", "es", tmp_path / "in.csv", "--seeds", seeds_folder)
    pack = load_seeds(seeds_folder).pack("es").data
    assert pack["implied_wordings"]["final_state"][1] == wording
    assert sum("draft" in stamp for stamp in pack["stamps"].values()) == 8
