"""What the README shows is true: its commands run, its figures are real and its links resolve."""

import re
import shlex
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest
from click.testing import CliRunner

from built import SEEDS, built_rows
from stand_in_openai import StandInOpenAI
from stand_in_translators import StandInLibre, apertium
from triglot.cli import main
from triglot.dataset.manifest import read_manifest

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text("utf-8")
MAKEFILE = (ROOT / "Makefile").read_text("utf-8")
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.md")])
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)

TOP, *_parts = re.split(r"^## (.*)\n", README, flags=re.M)
SECTIONS = dict(zip(_parts[::2], _parts[1::2], strict=True))
EVALUATE, ADD, CONTRIBUTE = "Evaluate a model", "Add a language", "Contribute an item"


def blocks(text, language):
    return [code for tag, code in FENCE.findall(text) if tag == language]


def commands(text):
    lines = "".join(blocks(text, "sh")).replace("\\\n", "").splitlines()
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def triglot(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A clone's data after the recipe of `make dataset`, and what that printed."""
    clone = tmp_path_factory.mktemp("clone")
    for name in ("seeds", "examples"):
        shutil.copytree(ROOT / name, clone / name)
    recipe = MAKEFILE.partition("\ndataset:")[2].partition("\n\n")[0]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(clone)
        printed = [triglot(*shlex.split(line)) for line in re.findall(r"/triglot (.*)", recipe)]
    return clone, "".join(printed)


@pytest.fixture
def dataset(made, monkeypatch):
    monkeypatch.chdir(made[0])
    return made[0] / "build/dataset"


@pytest.fixture
def follow(monkeypatch):
    """Runs a section's commands, with these words replaced. Returns what each printed."""

    def run(section, **stand_ins):
        printed = []
        for program, *words in commands(SECTIONS[section]):
            if program == "cd":
                monkeypatch.chdir(*words)
            else:
                assert program == "triglot"
                printed.append(triglot(*(stand_ins.get(word, word) for word in words)))
        return printed

    return run


def test_no_code_is_left_untested():
    assert [name for name in SECTIONS if FENCE.search(SECTIONS[name])] == [
        EVALUATE,
        ADD,
        CONTRIBUTE,
    ]
    assert {tag for tag, _ in FENCE.findall(README)} == {"text", "sh", "python"}
    assert blocks(README, "python") == blocks(SECTIONS[EVALUATE], "python")


def test_the_two_commands_are_targets_of_the_makefile():
    assert [program for program, _ in commands(TOP)] == ["make", "make"]
    assert {target for _, target in commands(TOP)} <= set(re.findall(r"^(\w+):", MAKEFILE, re.M))


def test_the_row_shown_is_a_real_row(made, dataset):
    (shown,) = map(str.strip, blocks(TOP, "text"))
    (row,) = (row for row in built_rows(dataset, "core") if row["prompt"] == shown)
    assert row["id"].endswith(":es:zh:en")
    assert (
        f"Spanish instruction, Chinese content and an English response (`{row['answer']}`)" in TOP
    )
    assert shown in made[1]


def test_the_table_of_configs_matches_the_manifest(dataset):
    configs = read_manifest(dataset).configs
    table = re.findall(r"^\| `(\w+)` \| ([\d,]+) \| (.*) \|$", TOP, re.M)
    assert [row[:2] for row in table] == [(name, f"{c.rows:,}") for name, c in configs.items()]
    for name, _, holds in table:
        assert set(re.findall(r"(\d+) (?:core )?items", holds)) <= {str(configs[name].items)}
        tags = set(re.findall(r"\b[a-z]{2}\b", holds)) - {"at", "in", "of"}
        assert tags <= set(configs[name].languages)


def test_the_python_scores_a_row(dataset, hub, capsys):
    exec("".join(blocks(README, "python")), {})
    assert capsys.readouterr().out.split() == ["True"]


def test_a_model_is_run_scored_and_reported(dataset, follow):
    with StandInOpenAI(lambda prompt: "Yes.") as server:
        ran, scored, _ = follow(EVALUATE, MODEL="stand-in", URL=server.url)
    assert "2,430 answered, 0 failed" in ran
    assert re.search(r"on core: [1-9][\d,]* scored", scored)
    assert Path("build/report/report.html").is_file()


@pytest.mark.skipif(not shutil.which("apertium"), reason="needs apertium-eng-cat")
def test_a_language_is_added(tmp_path, monkeypatch, follow):
    monkeypatch.setattr("triglot.seeds.starting.BUNDLED_SEEDS", SEEDS)  # Apertium is slow to start
    monkeypatch.chdir(tmp_path)
    assert all("URL" in words for words in commands(SECTIONS[ADD]) if "translate" in words)
    with StandInLibre(apertium("eng-cat")) as server:
        follow(ADD, URL=server.url)
    rows = built_rows(Path("build/dataset"), "custom")
    assert {row["content_lang"] for row in rows} == {"en", "es", "ca"}


def test_an_item_is_checked_and_tried(dataset, follow):
    problems, tried = follow(CONTRIBUTE)
    assert problems == ""
    assert "joint: pass" in tried


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_relative_link_resolves():
    links = [(p, link) for p in PAGES for link in re.findall(r"\]\((?!\w+:)([^)\s]+)", prose(p))]
    assert links
    assert [f"{page.name}: {link}" for page, link in links if not resolves(page, link)] == []
