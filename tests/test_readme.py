"""What the README shows is true: its commands run, its figures are real and its links resolve."""

import json
import re
import shlex
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest
from click.testing import CliRunner

from built import SEEDS, built_rows
from stand_in_openai import StandInOpenAI, completion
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


def section_with(name):
    """The first section that runs this command, whatever its heading."""
    return next(part for part in SECTIONS if ["triglot", name] in (c[:2] for c in commands(part)))


def lines_not_printed(section, printed):
    """Of the output that a section shows. An ellipsis stands for text that is left out."""
    [shown] = blocks(section, "output")
    printed = " ".join(printed.split())
    lines = (" ".join(line.replace("…", "").split()) for line in shown.splitlines())
    return [line for line in lines if line not in printed]


def triglot(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A clone's data after the recipe of `make dataset`."""
    clone = tmp_path_factory.mktemp("clone")
    for name in ("seeds", "examples"):
        shutil.copytree(ROOT / name, clone / name)
    recipe = MAKEFILE.partition("\ndataset:")[2].partition("\n\n")[0]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(clone)
        for line in re.findall(r"/triglot (.*)", recipe):
            triglot(*shlex.split(line))
    return clone


@pytest.fixture
def dataset(made, monkeypatch):
    monkeypatch.chdir(made)
    return made / "build/dataset"


@pytest.fixture
def follow(monkeypatch):
    """Runs a section's commands, with these words replaced. Returns what each printed."""

    def run(section, **stand_ins):
        printed = []
        for program, *words in commands(section):
            if program == "cd":
                monkeypatch.chdir(*words)
            elif program == "triglot":
                # Without this, a command that asks a server would call a real one.
                assert words[0] not in ("evaluate", "run", "translate") or "URL" in words
                printed.append(triglot(*(stand_ins.get(word, word) for word in words)))
        return printed

    return run


def test_every_make_command_is_a_target_of_the_makefile():
    pages = "".join(page.read_text("utf-8") for page in PAGES)
    targets = set(re.findall(r"`make (\w+)`", pages))
    assert targets and targets <= set(re.findall(r"^(\w+):", MAKEFILE, re.M))


def test_the_row_shown_is_a_real_row(dataset):
    prompts = {row["prompt"] for row in built_rows(dataset, "core")}
    assert any(shown.strip() in prompts for shown in blocks(README, "text"))


def test_the_table_of_configs_matches_the_manifest(dataset):
    """Configs that take every item grow with each contribution, so their counts may lag."""
    built, declared = read_manifest(dataset).configs, read_settings(ROOT / "seeds").configs
    table = dict(re.findall(r"^\| `(\w+)` \| ([\d,]+) \| .* \|$", README, re.M))
    assert table.keys() == built.keys()
    for name in (name for name in table if declared[name].core_only):
        assert table[name] == f"{built[name].rows:,}"


def test_the_python_evaluates_a_function(dataset, capsys):
    exec("".join(blocks(README, "python")), {})
    assert 0 <= float(capsys.readouterr().out) <= 1


def test_the_first_command_writes_a_report(dataset, follow):
    section = section_with("evaluate")
    with StandInOpenAI(lambda prompt: "Yes.") as server:
        follow(section.replace("--model", "--limit 3 --model"), MODEL="stand-in", URL=server.url)
    assert list(Path("results").rglob("report.html"))


def test_the_saved_replies_give_the_output_shown(dataset, tmp_path, monkeypatch, follow):
    monkeypatch.chdir(tmp_path)  # the section builds, and other tests need every config
    shutil.copytree(ROOT / "examples", "examples")
    section = section_with("score")
    [saved] = re.findall(r"examples/\S+\.jsonl", section)
    prompts = {row["id"]: row["prompt"] for row in built_rows(dataset, "core")}
    replies = {
        prompts[line["id"]]: completion(line["response"], line["finish_reason"])
        for line in map(json.loads, Path(saved).read_bytes().splitlines())
    }
    with StandInOpenAI(replies.__getitem__) as server:
        evaluated, *_ = follow(section, URL=server.url)
    assert lines_not_printed(section, evaluated) == []
    assert Path("build/report/report.html").exists()


@needs_apertium("eng-cat")
def test_a_language_is_added(tmp_path, monkeypatch, follow):
    monkeypatch.setattr("triglot.seeds.starting.BUNDLED_SEEDS", SEEDS)  # Apertium is slow to start
    monkeypatch.chdir(tmp_path)
    with StandInLibre(apertium("eng-cat")) as server:
        follow(section_with("translate"), URL=server.url)
    rows = built_rows(Path("build/dataset"), "custom")
    assert {row["content_lang"] for row in rows} == {"en", "es", "ca"}


def test_the_sheet_shown_is_imported_and_built(tmp_path, monkeypatch, follow):
    monkeypatch.chdir(tmp_path)
    section = section_with("import")
    before, _, after = section.partition("```csv")
    follow(before)
    Path("items.csv").write_text(blocks(section, "csv")[0], "utf-8")
    assert lines_not_printed(section, "".join(follow("```csv" + after))) == []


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
