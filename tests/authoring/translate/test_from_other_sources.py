"""Each item is translated from the language that it was first written in."""

import shutil

import pytest

from built import SEEDS, move_source
from stand_in_translators import Phrasebook
from triglot.seeds import load_seeds

JAM, FILE = "jam-order-turns-to-cherries", "language_purity/shops.yaml"


@pytest.fixture
def seeds_folder(tmp_path):
    root = shutil.copytree(SEEDS, tmp_path / "seeds")
    move_source(root, JAM, "zh")
    return root


@pytest.fixture(params=["en", "es"])
def phrasebook(request, seeds_folder):
    return Phrasebook(request.param, seeds_folder)


@pytest.mark.parametrize("engine", ["libre", "openai"])
def test_a_chinese_item_is_translated_from_chinese(translate, phrasebook, seeds_folder, server):
    language = phrasebook.language
    pack = (seeds_folder / language / "pack.yaml").read_bytes()
    (seeds_folder / language / FILE).unlink()
    result = translate(language=language)
    assert result.exit_code == 0, result.output
    item, expected = load_seeds(seeds_folder).item(JAM), phrasebook.seeds.item(JAM)
    assert (item.source.language, item.state(language)) == ("zh", "ready")
    assert item.texts[language].content == expected.texts[language].content
    assert all("zh" in str(request) for request in server.requests)
    assert (seeds_folder / language / "pack.yaml").read_bytes() == pack
