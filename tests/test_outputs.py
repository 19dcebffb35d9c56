"""Every command replaces only what it wrote."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from built import contents
from stand_in_openai import StandInOpenAI
from triglot.cli import main
from triglot.support.resources import BUNDLED_SEEDS

STORED = Path(__file__).parent / "fixtures" / "format-1"
SERVER = "--model m --base-url {url}"
# Each output's command, its name, and the file in it that a user may have had there.
OUTPUTS = {
    "build": ("build --seeds {stored}/seeds --config core --out {out}", "dataset", "README.md"),
    "corpus": ("corpus factuality --test {corpus} --seeds {seeds} --out {out}", "all", "README.md"),
    "run": (f"run {{stored}}/dataset {SERVER} --limit 2 --out {{out}}", "run.jsonl", ""),
    "run --batch": (f"run {{stored}}/dataset {SERVER} --batch {{out}}", "batch.jsonl", ""),
    "evaluate": (f"evaluate {{stored}}/dataset {SERVER} --out {{out}}", "model", "scores.jsonl"),
    "score": ("score {stored}/dataset {stored}/responses.jsonl --out {out}", "scores.jsonl", ""),
    "report": ("report {stored}/scores.jsonl --out {out}", "paper", "summary.json"),
    "audit": ("audit {stored}/dataset {stored}/scores.jsonl --sheet {out}", "audit.csv", ""),
    "review": ("review export es {out} --seeds {stored}/seeds", "review.csv", ""),
    "init": ("init {out}", "project", "dataset_card.md"),
}
WITHOUT_A_FILE_OF_THEIR_OWN = {"diff", "publish", "show", "validate", "verify"}
SAVING_SEEDS = {"confirm", "import", "solve", "translate"}


@pytest.fixture
def write(cli, tmp_path_factory):
    corpus = tmp_path_factory.mktemp("corpus") / "claims.csv"
    corpus.write_text("claim_s,fake_flag\nالشمس نجم,0\n", encoding="utf-8")
    with StandInOpenAI(lambda prompt: "Yes.") as server:
        places = {"stored": STORED, "seeds": BUNDLED_SEEDS, "corpus": corpus, "url": server.url}
        yield lambda name, out: cli(
            *(word.format(out=out, **places) for word in OUTPUTS[name][0].split())
        )


def test_no_command_is_missing_here():
    commands = set(main.list_commands(None))
    assert commands - WITHOUT_A_FILE_OF_THEIR_OWN - SAVING_SEEDS <= OUTPUTS.keys()


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_users_file_is_refused(write, tmp_path, name):
    _, out, inside = OUTPUTS[name]
    mine = tmp_path / out / inside
    mine.parent.mkdir(exist_ok=True)
    mine.write_text('{"id": "a", "response": "costly"}\n')
    before = contents(tmp_path)
    result = write(name, tmp_path / out)
    assert (result.exit_code, contents(tmp_path)) == (1, before)
    assert out in result.stderr


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_link_is_written_through_and_a_second_run_works(write, tmp_path, name):
    _, out, inside = OUTPUTS[name]
    link, real = tmp_path / out, tmp_path / "disk" / out
    (real if inside else real.parent).mkdir(parents=True)
    link.symlink_to(real)
    for _ in range(2):
        result = write(name, link)
        assert result.exit_code == 0, result.output
    assert link.is_symlink()
    assert (real / inside).stat().st_size
    assert (set(tmp_path.iterdir()), list(real.parent.iterdir())) == ({link, real.parent}, [real])


def copy_as_just_written(name, to):
    """Without the times of the checkout."""
    if (STORED / name).is_file():
        return shutil.copyfile(STORED / name, to)
    return shutil.copytree(STORED / name, to, copy_function=shutil.copyfile)


def edit_a_minute_later(file):
    file.write_bytes(file.read_bytes() + b"% mine\n")
    os.utime(file, (0, file.stat().st_mtime + 60))


@pytest.mark.parametrize("name", ["build", "score", "audit"])
def test_an_output_of_the_first_release_is_taken(write, tmp_path, name):
    out = copy_as_just_written(OUTPUTS[name][1], tmp_path / OUTPUTS[name][1])
    result = write(name, out)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", ["responses.jsonl", "dataset/manifest.json"])
def test_scores_replace_neither_responses_nor_a_manifest(write, tmp_path, name):
    out = copy_as_just_written(name, tmp_path / Path(name).name)
    assert write("score", out).exit_code == 1
    assert out.read_bytes() == (STORED / name).read_bytes()


@pytest.mark.parametrize("of_the_first_release", [False, True])
def test_an_edited_card_is_refused(write, tmp_path, of_the_first_release):
    out = tmp_path / "dataset"
    if of_the_first_release:
        edit_a_minute_later(copy_as_just_written("dataset", out) / "README.md")
    else:
        write("build", out)
        (out / "README.md").write_text("# Mine")
    before = contents(out)
    result = write("build", out)
    assert (result.exit_code, contents(out)) == (1, before)
    assert "dataset_card.md" in result.stderr


def test_a_report_keeps_a_users_tables(write, tmp_path):
    (tmp_path / "tables").mkdir()
    (mine := tmp_path / "tables/variants.csv").write_text("mine")
    assert [write("report", tmp_path).exit_code for _ in range(2)] == [0, 0]
    (edited := tmp_path / "tables/metrics.tex").write_text("mine")
    assert "metrics.tex" in write("report", tmp_path).stderr
    assert mine.read_text() == edited.read_text() == "mine"


def test_a_report_of_the_first_release_is_replaced_but_for_a_users_files(write, tmp_path):
    table = "% Needs \\usepackage{booktabs,graphicx}.\n"
    stale = {"tables/retired.tex": table, "tables/retired.csv": "\ufeffconfig,model\n"}
    files = stale | {
        "summary.json": '{"triglot": "0.1.0", "configs": {"core": {"tables": {"retired": []}}}}',
        "report.html": "<title>Triglot report: core</title>",
        "tables/metrics.tex": table,
        "tables/for_the_paper.tex": table,
        ".4321.partial.report.html": "<html",
    }
    (tmp_path / "tables").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    edit_a_minute_later(tmp_path / "tables/for_the_paper.tex")
    assert write("report", tmp_path).exit_code == 0
    kept = {name for name in files if (tmp_path / name).exists()}
    assert files.keys() - kept == {*stale, ".4321.partial.report.html"}


@pytest.mark.parametrize("name", ["build", "score", "report"])
def test_a_command_that_is_told_to_stop_leaves_nothing(tmp_path, name):
    code = (
        "import signal, sys; from triglot.cli import main; once = [signal.SIGTERM]\n"
        "def stop(event, args):\n"
        "    if event == 'os.rename' and str(args[0]).endswith('.triglot-new') and once:\n"
        "        signal.raise_signal(once.pop())\n"
        "sys.addaudithook(stop); main()"
    )
    command, out, _ = OUTPUTS[name]
    words = [word.format(stored=STORED, out=tmp_path / out) for word in command.split()]
    assert subprocess.run([sys.executable, "-c", code, *words]).returncode == 143
    assert not list(tmp_path.iterdir())


def test_seeds_are_saved_through_a_link(cli, seeds_folder, tmp_path):
    link, real = seeds_folder / "es/language_purity/shops.yaml", tmp_path / "shops.yaml"
    link.rename(real)
    link.symlink_to(real)
    sheet, seeds = tmp_path / "es.csv", ("--seeds", seeds_folder)
    cli("review", "export", "es", sheet, *seeds)
    assert cli("review", "import", "es", sheet, "--origin", "reviewed", *seeds).exit_code == 0
    assert (link.is_symlink(), b"origin: reviewed" in real.read_bytes()) == (True, True)
