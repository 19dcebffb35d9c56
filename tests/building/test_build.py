import os
import shutil
import subprocess
import sys

import pytest

from built import SEEDS, built_rows, contents, edit
from triglot import Scorer
from triglot.authoring.validate.coverage import coverage_problems
from triglot.dataset.manifest import read_manifest
from triglot.seeds import load_seeds
from triglot.seeds.saving import update_entries

STITCHES = "stitches-come-out-later"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out" / "dataset"


@pytest.fixture
def build(cli, seeds_folder, out):
    return lambda *options: cli("build", "--seeds", seeds_folder, "--out", out, *options)


def row_counts(out):
    return {name: entry.rows for name, entry in read_manifest(out).configs.items()}


def test_build_writes_every_config_and_says_so(build, out, cli):
    result = build()
    assert row_counts(out) == {"core": 405, "full": 960, "arabic": 90, "items": 60}
    assert "405 rows" in result.stdout
    assert len(built_rows(out, "full")) == 960
    assert list(out.parent.iterdir()) == [out]
    assert "1,515 rows" in cli("verify", out).stdout


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        (["--config", "items", "--config", "Core"], {"core": 405, "items": 60}),
        (["--languages", "EN, ar,en,"], {"custom": 120}),
        (["--languages", "zh", "--config", "custom"], {"custom": 15}),
        (["--languages", "zh", "--config", "core"], {"core": 405, "custom": 15}),
        (["--languages", "en,es,zh,ar", "--design", "balanced"], {"custom": 480}),
        (["--config", "core", "--design", "balanced"], {"core_balanced": 270}),
    ],
)
def test_options_choose_the_configs(build, out, options, counts):
    assert build(*options).exit_code == 0
    assert row_counts(out) == counts


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--config", "cor"], "did you mean 'core'"),
        (["--config", "../core"], "no config '../core'"),
        (["--config", "custom"], "triglot build --languages"),
        (["--languages", "en,../es"], "unknown language"),
        (["--languages", "en,fr"], "triglot translate fr"),
        (["--languages", "en,es", "--design", "balanced"], "3 languages or more"),
    ],
)
def test_bad_options_name_the_fix_and_write_nothing(build, out, options, message):
    result = build(*options)
    assert (result.exit_code, message in result.stderr) == (1, True)
    assert not out.exists()


def test_empty_languages_are_wrong_usage(build):
    assert build("--languages", " ,").exit_code == 2


def test_two_processes_build_the_same_bytes_without_pandas_datasets_or_network(tmp_path):
    code = (
        "import sys; from triglot.cli import main\n"
        "sys.addaudithook(lambda event, _: event == 'socket.connect' and sys.exit(event))\n"
        "main(standalone_mode=False)\n"
        "assert not {'pandas', 'datasets'} & set(sys.modules)"
    )
    for seed in "12":
        seeds = shutil.copytree(SEEDS, tmp_path / f"seeds{seed}")
        command = [sys.executable, "-c", code, "build", "--seeds", seeds, "--out", tmp_path / seed]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": seed})
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_load_dataset_gives_the_new_rows_after_a_rebuild(build, out, seeds_folder, tmp_path):
    import datasets

    def load(*config):
        return datasets.load_dataset(str(out), *config, split="test", cache_dir=str(tmp_path / "c"))

    build()
    first = read_manifest(out)
    assert load().to_list() == built_rows(out, "core")
    for config in ("arabic", "items"):
        assert load(config).to_list() == built_rows(out, config)
    edit(seeds_folder / "dataset.yaml", "version: 1.0.0", "version: 1.1.0")
    build()
    assert set(load()["version"]) == {"1.1.0"}
    assert read_manifest(out).config("core").rows_hash == first.config("core").rows_hash
    edit(seeds_folder / "en/pack.yaml", '"Passage:"', '"Text:"')
    build()
    assert "\n\nText:\n" in load()[0]["prompt"]
    assert read_manifest(out).config("core").rows_hash != first.config("core").rows_hash


def test_scoring_does_not_depend_on_the_configs_built(build, out):
    build("--config", "core")
    rows = built_rows(out, "core")
    narrow = Scorer(out)
    build()
    wide = Scorer(out)
    assert Scorer(out, "core").signature == narrow.signature
    for row, other in zip(rows[::7], rows[1::7], strict=False):
        for response in (row["answer"], other["answer"], "يوم الجمعة"):
            assert narrow.score(row, response) == wide.score(row, response)


def test_a_core_item_without_its_translation_stops_only_configs_that_need_it(build, seeds_folder):
    (seeds_folder / "ar/final_state/health.yaml").unlink()
    result = build()
    assert result.exit_code == 1
    assert result.stderr.count(STITCHES) == 1
    assert "en/final_state/health.yaml:1: error" in result.stderr
    assert "`triglot translate ar`" in result.stderr
    assert build("--config", "core").exit_code == 0


def test_a_stale_core_item_names_its_translation_and_both_fixes(build, cli, seeds_folder):
    edit(seeds_folder / "en/final_state/health.yaml", "Hello,", "Good morning,")
    result = build("--config", "core")
    assert result.exit_code == 1
    assert "zh/final_state/health.yaml:1: error" in result.stderr
    assert f"`triglot translate es`, or `triglot confirm {STITCHES}`" in result.stderr
    cli("confirm", STITCHES, "--seeds", seeds_folder)
    assert build().exit_code == 0


def test_custom_takes_what_is_ready_with_one_warning(build, out, seeds_folder):
    update_entries(seeds_folder / "es/final_state/health.yaml", {STITCHES: {"draft": ["unsure"]}})
    assert "is a draft in es" in build("--config", "core").stderr
    result = build("--languages", "en,es")
    assert result.stderr.count("left out") == 1
    assert row_counts(out) == {"custom": 14 * 8}
    assert read_manifest(out).config("custom").left_out == {STITCHES: "draft in es"}


def test_another_item_is_left_out_of_crossed_configs_alone(build, out, seeds_folder):
    edit(seeds_folder / "en/final_state/health.yaml", "core: true", "core: false")
    (seeds_folder / "zh/final_state/health.yaml").unlink()
    result = build()
    assert result.stderr.count("left out") == 1
    assert "1 from full" in result.stderr
    assert row_counts(out) == {"core": 14 * 27, "full": 14 * 64, "arabic": 90, "items": 59}
    assert read_manifest(out).config("full").left_out == {STITCHES: "missing in zh"}


def test_a_wrong_translation_stops_the_builds_that_would_hold_it(build, seeds_folder):
    edit(seeds_folder / "es/final_state/health.yaml", "viernes", "sábado")
    assert "es/final_state/health.yaml:" in build("--config", "core").stderr
    edit(seeds_folder / "en/final_state/health.yaml", "core: true", "core: false")
    assert build("--config", "core").exit_code == 0
    assert build("--config", "full").exit_code == 1


def test_a_config_with_no_ready_item_is_refused(build, seeds_folder):
    for family in ("final_state", "language_purity", "semantic_reversal"):
        shutil.rmtree(seeds_folder / "es" / family)
    assert "config custom would be empty" in build("--languages", "en,es").stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("languages: [en, es, zh]", "languages: [en, fr]", "run `triglot translate fr`"),
        ("shots: [0, 3]", "shots: [5]", "too few; add core items or lower `shots`"),
        (
            "full\n    items: core\n    languages: [en, es, zh]",
            "balanced\n    items: core\n    languages: [en, es]",
            "3 languages or more",
        ),
    ],
)
def test_a_config_that_cannot_be_built_is_a_problem_at_its_line(seeds_folder, old, new, message):
    edit(seeds_folder / "dataset.yaml", old, new)
    seeds = load_seeds(seeds_folder)
    problem = coverage_problems(seeds, seeds.settings.configs.values())[0]
    assert message in problem.message
    line = problem.file.read_text(encoding="utf-8").splitlines()[problem.line - 1]
    assert f"config {line.strip(' :')} " in problem.message


def test_shots_need_both_verdicts(seeds_folder):
    file = seeds_folder / "en/semantic_reversal/family.yaml"
    edit(file, "core: true", "core: false")
    seeds = load_seeds(seeds_folder)
    (problem,) = coverage_problems(seeds, [seeds.settings.configs["arabic"]])
    assert "semantic_reversal" in problem.message


def test_a_term_without_words_stops_only_the_configs_of_its_language(cli, seeds_folder, tmp_path):
    file = seeds_folder / "ar" / "final_state" / "school.yaml"
    file.write_text(file.read_text("utf-8").replace("    canteen:", "    # canteen:"), "utf-8")
    build = ("build", "--seeds", seeds_folder, "--out", tmp_path / "out", "--config")
    assert cli(*build, "core").exit_code == 0
    assert "has no words for canteen" in cli(*build, "full").stderr


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("ar/pack.yaml", "wordings:", "wordngs:"),
        ("ar/final_state/shops.yaml", "question:", "qestion:"),
        ("ar/final_state/shops.yaml", "- id:", "\t- id:"),
    ],
)
def test_a_fault_in_an_unused_language_stops_no_build(cli, seeds_folder, tmp_path, file, old, new):
    edit(seeds_folder / file, old, new)
    build = ["build", "--seeds", seeds_folder, "--out", tmp_path / "out", "--config"]
    assert [cli(*build, config).exit_code for config in ("core", "full")] == [0, 1]
