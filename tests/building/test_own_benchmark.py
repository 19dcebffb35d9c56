"""`triglot init --empty`, and the credits that only our own card has."""

import json
import re
from pathlib import Path

import pytest
import yaml

from built import built_rows
from stand_in_openai import StandInOpenAI
from triglot.support.resources import BUNDLED_SEEDS

ROOT = Path(__file__).parents[2]
# The first YAML block of the manual whose item was first written in Spanish.
NAME, ITEM = re.search(
    r"```yaml\n# seeds/es/(\S+)\n((?:(?!```).)*verdict.*?)```",
    (ROOT / "docs/items.md").read_text("utf-8"),
    re.S,
).groups()


@pytest.fixture
def start(cli, tmp_path, monkeypatch):
    def run(language):
        result = cli("init", tmp_path / "Mi Banco", "--empty", "--source-language", language)
        assert result.exit_code == 0, result.output
        monkeypatch.chdir(tmp_path / "Mi Banco")
        return result

    return run


@pytest.mark.parametrize("language", ["es", "es-MX"])
def test_it_builds_with_one_item_and_its_card_is_its_own(cli, start, language):
    start(language)
    assert cli("validate").exit_code == 0
    assert "would be empty" in cli("build").stderr
    Path("seeds", language, NAME).write_text(ITEM, "utf-8")
    assert cli("validate").stdout == ""
    assert cli("build").exit_code == 0
    (row,) = built_rows(Path("build/dataset"), "core")
    assert row["id"] == ":".join([row["item_id"], *[language] * 3])
    assert cli("show", row["item_id"]).stdout.startswith(row["prompt"])
    assert "joint: pass" in cli("show", row["item_id"], "--response", row["answer"]).stdout
    card = Path("build/dataset/README.md").read_text("utf-8")
    assert "# Mi-Banco" in card
    ours = r"English|`en`|- en\b|Triglot's|contributors|Zhan|Kmainasi|CONTRIBUTING|final_state"
    assert re.findall(ours, card) == []
    assert row["canary"][-36:] not in (BUNDLED_SEEDS / "dataset.yaml").read_text("utf-8")


def test_a_language_with_no_bundled_pack_gets_one_by_translate(cli, start):
    assert "`triglot translate it`" in start("it").stdout
    assert "`triglot translate it`" in cli("build").stderr
    book = yaml.load(
        (ROOT / "tests/fixtures/plain_translations/it.yaml").read_bytes(), yaml.CBaseLoader
    )

    def answer(prompt):
        asked, _ = json.JSONDecoder().raw_decode(prompt, prompt.index('{\n "'))
        if "words.yes" not in asked:
            return json.dumps({name: book.get(text, "?") for name, text in asked.items()})
        filler = " ".join(book.values())
        texts = {
            name: filler[: len(text)] + (": {language}" if "{language}" in text else ".")
            for name, text in asked.items()
            if isinstance(text, str)
        }
        return json.dumps(texts | {"words.yes": ["Sì"], "words.no": ["No"]})

    with StandInOpenAI(answer) as server:
        result = cli(
            "translate", "it", "--engine", "openai", "--model", "m", "--base-url", server.url
        )
    assert result.exit_code == 0, result.output
    item = yaml.load(ITEM, yaml.CBaseLoader)[0]
    texts = [
        text for source, text in book.items() if source.startswith(("What a w", "Is the guest"))
    ]
    item |= {
        "content": texts[0],
        "question": texts[1],
        "verdict": "no",
        "reply": book["No, because the roof leaked and the soup was cold."],
    }
    Path("seeds/it", NAME).write_text(yaml.dump([item]), "utf-8")
    assert cli("build").exit_code == 0


def test_it_replaces_nothing_and_needs_a_real_language(cli, seeds_folder, tmp_path):
    assert "already there" in cli("init", seeds_folder.parent, "--empty").stderr
    assert cli("init", tmp_path / "new", "--empty", "--source-language", "../x").exit_code == 1
    assert cli("init", tmp_path / "new", "--source-language", "es").exit_code == 2
    assert not (tmp_path / "new").exists()


def test_our_card_cites_what_the_citation_file_does(cli, seeds_folder, tmp_path):
    cli("build", "--seeds", seeds_folder, "--config", "core", "--out", tmp_path / "out")
    card = (tmp_path / "out/README.md").read_text("utf-8")
    bibtex = re.sub("[{}]", "", card.partition("```bibtex")[2])
    citation = yaml.safe_load((ROOT / "CITATION.cff").read_bytes())
    for work in (citation, *citation["references"]):
        names = (
            a.get("name") or "{family-names}, {given-names}".format(**a) for a in work["authors"]
        )
        assert f"title = {work['title']},\n  author = {' and '.join(names)}," in bibtex
    assert "Zhan et al." in card
