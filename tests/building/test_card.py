from dataclasses import replace

import pytest
from huggingface_hub import DatasetCard

from built import built_rows, edit, small_seeds
from triglot.building.expand import expand
from triglot.building.write import write_dataset
from triglot.dataset.manifest import REPO_ID_PLACEHOLDER, Manifest


@pytest.fixture
def build(cli, seeds_folder, tmp_path):
    return lambda *more: cli("build", "--seeds", seeds_folder, "--out", tmp_path / "out", *more)


@pytest.fixture
def card(build, tmp_path):
    def built_card(*options):
        result = build(*options)
        assert result.exit_code == 0, result.stderr
        return (tmp_path / "out/README.md").read_text(encoding="utf-8")

    return built_card


def test_the_card_has_the_figures_a_real_row_and_every_column(card, tmp_path):
    text = card()
    assert "| `core` (default) | 405 | 15 | en, es, zh |" in text
    assert "| Arabic (`ar`) | 15 model-translated |" in text
    assert "No native speaker has reviewed the texts yet" in text
    assert f'load_dataset("{REPO_ID_PLACEHOLDER}", "core", split="test", revision="v1.0.0")' in text
    assert small_seeds().settings.canary in text
    assert sum(row["prompt"] in text for row in built_rows(tmp_path / "out", "core")) == 1
    for config in ("arabic", "items"):
        assert all(f"`{column}`" in text for column in built_rows(tmp_path / "out", config)[0])
    assert DatasetCard(text).data.license == "cc-by-4.0"


def test_the_card_counts_the_texts_that_were_built(card, seeds_folder):
    edit(seeds_folder / "es/final_state/shops.yaml", "model-translated", "reviewed")
    edit(seeds_folder / "en/final_state/health.yaml", "core: true", "core: false")
    text = card("--config", "core")
    assert "| Spanish (`es`) | 13 model-translated, 1 reviewed |" in text
    assert "No native speaker has yet reviewed the texts in English, Chinese." in text
    assert "Arabic (`ar`)" not in text


def test_a_card_without_prompts_shows_none(card):
    assert "## One row" not in card("--config", "items")


def test_text_from_the_seeds_stays_text(card, seeds_folder):
    edit(seeds_folder / "dataset.yaml", "The core items", "A | <b>b</b> [c](d) {{ 1 + 1 }}")
    edit(seeds_folder / "dataset.yaml", "canary: ", "canary: A ``` ")
    text = card()
    assert r"A \| \<b\>b\</b\> \[c\](d) {{ 1 + 1 }}" in text
    assert "````text\nA ``` TRIGLOT" in text


def test_the_header_has_bare_languages_as_text(tmp_path):
    (rows,) = expand(small_seeds(), [small_seeds().settings.configs["items"]])
    rows = replace(rows, languages=["no", "zh-Hant", "zh", "pt-BR"])
    write_dataset(tmp_path / "out", Manifest("a", "1.0.0", "mit"), [rows], {}, lambda _: "")
    assert DatasetCard.load(tmp_path / "out/README.md").data.language == ["no", "pt", "zh"]


def test_a_template_beside_the_seeds_is_used_as_an_editor_saves_it(card, tmp_path):
    (tmp_path / "dataset_card.md").write_bytes(b"\xef\xbb\xbf# Mine\r\n{{ dataset.version }}\r\n")
    assert card().endswith("---\n\n# Mine\n1.0.0\n")


@pytest.mark.parametrize(
    ("template", "message"),
    [(b"\n{% if %}", "dataset_card.md:2:"), (b"{{ sizes }}", "'sizes'"), (b"\xe9t\xe9", "UTF-8")],
)
def test_a_broken_template_is_named(build, tmp_path, template, message):
    (tmp_path / "dataset_card.md").write_bytes(template)
    result = build()
    assert (result.exit_code, message in result.stderr) == (1, True)
    assert not (tmp_path / "out").exists()
