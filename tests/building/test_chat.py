"""The config `chat`, and `show` for each kind of prompt."""

import pytest
from datasets import load_dataset

from built import add_chat, built_rows, edit, expanded_rows
from triglot import Scorer
from triglot.answers.bundle import bundle
from triglot.cli.options import LAYOUT
from triglot.dataset.layouts import LAYOUTS
from triglot.seeds import load_seeds
from triglot.seeds.document import read_document
from triglot.seeds.saving import editing
from triglot.support.resources import BUNDLED_SEEDS
from triglot.support.schemas import schema

STITCHES = "stitches-come-out-later"


@pytest.fixture
def run(cli, seeds_folder):
    add_chat(seeds_folder, ["en", "es", "zh"])
    return lambda *arguments: cli(*arguments, "--seeds", seeds_folder)


@pytest.fixture
def rows(run, seeds_folder):
    seeds = load_seeds(seeds_folder)
    configs = seeds.settings.configs
    return lambda name: {row["id"]: row for row in expanded_rows(seeds, configs[name])}


def test_every_core_row_stands_in_each_layout_with_these_messages(rows, seeds_folder):
    seeds, core, chat = load_seeds(seeds_folder), rows("core"), rows("chat")
    assert len(chat) == 2 * len(core)
    for name, row in core.items():
        item, pack = seeds.item(row["item_id"]), seeds.pack(row["instruction_lang"])
        passage, question = (pack.prompt(heading) for heading in ("passage", "question"))
        user = f"{passage}\n{row['content']}\n\n{question}\n{row['question']}"
        assert chat[f"{name}:named"] == row | as_chat(name, "named", row["instruction"], user)
        system = pack.data["implied_wordings"][item.family][row["wording"]]
        asked = item.texts[row["response_lang"]].question
        implied = as_chat(name, "implied", system, f"{asked}\n\n{row['content']}")
        assert chat[f"{name}:implied"] == row | implied | {"instruction": system, "question": asked}


def as_chat(name, layout, system, user):
    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    prompt = f"{system}\n\n{user}"
    return {"id": f"{name}:{layout}", "layout": layout, "messages": messages, "prompt": prompt}


def test_history_is_named_after_three_exchanges_in_the_content_language(run, seeds_folder):
    turns = {}
    for tag in ("en", "es", "zh"):
        turns[tag] = read_document(BUNDLED_SEEDS / tag / "pack.yaml").data["history_wordings"]
        with editing(seeds_folder / tag / "pack.yaml", {}) as pack:
            pack["history_wordings"] = turns[tag]
    with editing(seeds_folder / "dataset.yaml", {}) as settings:
        settings["configs"]["chat"]["layouts"] = ["named", "history"]
    seeds = load_seeds(seeds_folder)
    chat = expanded_rows(seeds, seeds.settings.configs["chat"])
    named, history = ([r for r in chat if r["layout"] == name] for name in ("named", "history"))
    assert {row["content_lang"] for row in history} == set(turns)
    for plain, row in zip(named, history, strict=True):
        system, user = (message["content"] for message in plain["messages"])
        texts = [system, *turns[row["content_lang"]], user]
        roles = ["system", *["user", "assistant"] * 3, "user"]
        assert row == plain | {
            "id": plain["id"].removesuffix("named") + "history",
            "layout": "history",
            "messages": [{"role": r, "content": t} for r, t in zip(roles, texts, strict=True)],
            "prompt": "\n\n".join(texts),
        }
    assert "history_wordings" not in str(bundle(seeds))


def test_a_pack_without_earlier_turns_stops_history_alone(run, tmp_path):
    build = ["build", "--languages", "en,es", "--out", tmp_path / "out", "--layout"]
    assert run(*build, "implied").exit_code == 0
    for result in (
        run(*build, "history"),
        run("show", STITCHES, "--triplet", "en,es,en", "--layout", "history"),
    ):
        assert "needs history_wordings, which en/pack.yaml lacks; copy them" in result.stderr


def test_a_built_chat_verifies_loads_and_scores(cli, run, rows, tmp_path):
    out = tmp_path / "out"
    assert run("build", "--config", "chat", "--out", out).exit_code == 0
    assert cli("verify", out).exit_code == 0
    loaded = load_dataset(str(out), "chat", split="test", cache_dir=tmp_path / "cache").to_list()
    assert loaded == list(rows("chat").values())
    assert Scorer(out).score(loaded[-1], loaded[-1]["answer"]).joint
    assert all(f"`{name}`" in (out / "README.md").read_text("utf-8") for name in loaded[0])


def test_any_languages_and_design_take_layouts(run, tmp_path):
    options = ["--languages", "zh,es,en", "--design", "balanced", "--layout", "implied"]
    assert run("build", *options, "--out", tmp_path / "out").exit_code == 0
    assert [row["layout"] for row in built_rows(tmp_path / "out", "custom")] == ["implied"] * 270


def test_a_pack_without_implied_wordings_stops_that_layout_alone(run, tmp_path):
    arabic = ["build", "--languages", "en,ar", "--out", tmp_path / "out", "--layout"]
    assert run("validate").stdout.count("warning:") == 0
    assert run(*arabic, "named").exit_code == 0
    for result in (
        run(*arabic, "implied"),
        run("show", STITCHES, "--triplet", "ar,en,en", "--layout", "implied"),
    ):
        assert "ar/pack.yaml lacks; run `triglot translate ar`" in result.stderr


def test_a_draft_implied_wording_stops_that_layout_alone(run, seeds_folder, tmp_path):
    stamp = {"origin": "reviewed", "source_hash": "a" * 12, "text_hash": "a" * 12, "draft": ["no"]}
    with editing(seeds_folder / "es/pack.yaml", {}) as pack:
        pack["stamps"] = {"implied_wordings.final_state.1": stamp}
    assert run("build", "--config", "core", "--out", tmp_path / "out").exit_code == 0
    assert "es/pack.yaml has drafts" in run("build", "--out", tmp_path / "out").stderr


def test_only_a_crossed_design_takes_layouts(run, seeds_folder):
    edit(seeds_folder / "dataset.yaml", "design: items", "design: items\n    layouts: [named]")
    assert "which the design items does not take" in run("validate").stdout


def test_show_prints_the_rows_of_the_build(run, rows):
    system, user = rows("chat")[f"{STITCHES}:zh:en:es:implied"]["messages"]
    shown = run("show", STITCHES, "--triplet", "zh,en,es", "--layout", "implied").stdout
    assert shown.startswith(f"[system]\n{system['content']}\n\n[user]\n{user['content']}\n\n---")
    for shots in (0, 3):
        prompt = rows("arabic")[f"{STITCHES}:ar:ar:en:mixed:{shots}"]["prompt"]
        shown = run("show", STITCHES, "--variant", "mixed", "--shots", shots).stdout
        assert shown.startswith(f"{prompt}\n\n---")
    assert "did you mean 'mixed'" in run("show", STITCHES, "--variant", "mix").stderr
    assert "too few" in run("show", STITCHES, "--variant", "mixed", "--shots", 9).stderr


def test_the_options_and_the_schema_name_every_layout():
    config = schema("dataset")["properties"]["configs"]["additionalProperties"]
    assert config["properties"]["layouts"]["items"]["enum"] == [*LAYOUT.choices] == [*LAYOUTS]
