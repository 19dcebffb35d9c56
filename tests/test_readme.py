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
from stand_in_translators import StandInLibre, apertium, needs_apertium
from triglot.cli import main
from triglot.dataset.manifest import read_manifest
from triglot.seeds.settings import read_settings

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text("utf-8")
MAKEFILE = (ROOT / "Makefile").read_text("utf-8")
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.md")])
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)

SECTIONS = re.split(r"^#+ .*\n(?=\n)", README, flags=re.M)


def blocks(text, language):
    return [code for tag, code in FENCE.findall(text) if tag == language]


def commands(text):
    lines = "".join(blocks(text, "sh")).replace("\\\n", "").splitlines()
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def section_with(*names):
    """The first section that runs one of these commands, whatever its heading."""
    wanted = [["triglot", name] for name in names]
    return next(part for part in SECTIONS if any(words[:2] in wanted for words in commands(part)))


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
        for program, *words in commands(section):
            if program == "cd":
                monkeypatch.chdir(*words)
            elif program == "triglot":
                printed.append(triglot(*(stand_ins.get(word, word) for word in words)))
        return printed

    return run


def test_every_make_command_is_a_target_of_the_makefile():
    targets = {words[1] for words in commands(README) if words[0] == "make"}
    assert targets <= set(re.findall(r"^(\w+):", MAKEFILE, re.M))


def test_the_row_shown_is_a_real_row(dataset):
    prompts = {row["prompt"] for row in built_rows(dataset, "core")}
    assert any(shown.strip() in prompts for shown in blocks(README, "text"))


def test_the_table_of_configs_matches_the_manifest(dataset):
    """Configs that take every item grow with each contribution, so their counts may lag."""
    built, declared = read_manifest(dataset).configs, read_settings(ROOT / "seeds").configs
    table = dict(re.findall(r"^\| `(\w+)` \| ([\d,]+) \| .* \|$", README, re.M))
    assert table and table.keys() <= built.keys()
    for name in (name for name in table if declared[name].core_only):
        assert table[name] == f"{built[name].rows:,}"


def test_the_python_scores_a_row(dataset, hub, capsys):
    exec("".join(blocks(README, "python")), {})
    assert capsys.readouterr().out.split() == ["True"]


def test_a_model_is_run_scored_and_reported(dataset, follow):
    section = section_with("run", "evaluate")
    assert all("URL" in words for words in commands(section) if "--base-url" in words)
    with StandInOpenAI(lambda prompt: "Yes.") as server:
        printed = "".join(follow(section, MODEL="stand-in", URL=server.url))
    assert re.search(r"on core: [1-9][\d,]* scored", printed)
    assert list(Path().rglob("report.html"))


@needs_apertium("eng-cat")
def test_a_language_is_added(tmp_path, monkeypatch, follow):
    monkeypatch.setattr("triglot.seeds.starting.BUNDLED_SEEDS", SEEDS)  # Apertium is slow to start
    monkeypatch.chdir(tmp_path)
    asking = [words for words in commands(section_with("translate")) if "translate" in words]
    assert all("URL" in words for words in asking)
    with StandInLibre(apertium("eng-cat")) as server:
        follow(section_with("translate"), URL=server.url)
    rows = built_rows(Path("build/dataset"), "custom")
    assert {row["content_lang"] for row in rows} == {"en", "es", "ca"}


def test_an_item_is_checked_and_tried(dataset, follow):
    assert "joint: pass" in "".join(follow(section_with("validate")))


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
