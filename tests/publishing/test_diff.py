import re
from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from built import add_chat, edit
from triglot.dataset.hub import Version
from triglot.dataset.manifest import read_manifest
from triglot.publishing.changed_rows import Change, compare_rows
from triglot.publishing.difference import Difference
from triglot.support.files import sha256

ITEM = "  stitches-come-out-later"
MAJOR, MINOR = "Step: major (1.0.0 to at least 2.0.0)", "Step: minor (1.0.0 to at least 1.1.0)"
PATCH, SAME = "Step: patch (1.0.0 to at least 1.0.1)", "The rows are the same."


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        ("prompt", [f"{ITEM}: 4 changed (content, prompt)", "Changed: scoring.json", MAJOR]),
        ("gold", [f"{ITEM}: 8 changed (gold)", MAJOR]),
        (
            "fewer",
            [
                "core: 0 rows added, 8 removed, 0 changed",
                f"{ITEM}: 8 removed",
                "Changed: scoring.json",
                MAJOR,
            ],
        ),
        ("difficulty", [f"{ITEM}: 8 changed (difficulty)", PATCH]),
        ("synonym", [SAME, "Changed: scoring.json", PATCH]),
        ("licence", [SAME, "Changed: the licence", PATCH]),
    ],
)
def test_each_kind_of_change_and_its_step(cli, build, change, lines):
    result = cli("diff", build(), build("1.0.0", change))
    assert result.exit_code == 0
    assert result.stdout.splitlines()[-len(lines) :] == lines


def test_added_rows_call_for_a_minor_step(cli, build):
    lines = cli("diff", build("1.0.0", "fewer"), build()).stdout.splitlines()
    assert lines[:2] == ["core: 8 rows added, 0 removed, 0 changed", f"{ITEM}: 8 added"]
    assert lines[-1] == MINOR


def test_the_version_column_does_not_count(cli, build):
    assert cli("diff", build(), build("1.0.1")).stdout.splitlines() == [SAME, PATCH]


def test_the_parallel_texts_are_compared_too(cli, build):
    old, new = (build("1.0.0", change, ("items",)) for change in (None, "prompt"))
    assert f"{ITEM}: 1 changed (content" in cli("diff", old, new).stdout


def test_versions_on_the_hub_and_only_what_differs_is_fetched(cli, build, publish, hub):
    publish(build(configs=("core", "extra")))
    publish(build("2.0.0", "prompt", ("core", "extra")))
    result = cli("diff", "lab/bench@1.0.0", "lab/bench@v2.0.0")
    assert result.stdout.startswith("core: 0 rows added, 0 removed, 4 changed\n")
    assert not [request for request in hub.requests if "/data/extra/" in request.url]


def test_a_new_column_is_a_minor_step_and_a_lost_one_a_major_step(cli, build, copy):
    older = copy(build())
    manifest = read_manifest(older)
    [name] = manifest.configs["core"].files
    pq.write_table(pq.read_table(older / name).drop_columns("phenomenon"), older / name)
    configs = {"core": replace(manifest.configs["core"], rows_hash="0" * 64)}
    files = manifest.files | {name: sha256(older / name)}
    replace(manifest, configs=configs, files=files).save(older)
    gained, lost = cli("diff", older, build()), cli("diff", build(), older)
    assert gained.stdout.splitlines() == [SAME, "core: column(s) added: phenomenon", MINOR]
    assert lost.stdout.splitlines() == [SAME, "core: column(s) removed: phenomenon", MAJOR]


def test_a_build_of_the_first_release_is_compared_with_todays(cli, tmp_path):
    stored = Path(__file__).parents[1] / "fixtures" / "format-1"
    assert cli("build", "--seeds", stored / "seeds", "--out", tmp_path / "new").exit_code == 0
    shown = cli("diff", stored / "dataset", tmp_path / "new").stdout
    assert re.search(r"core: column\(s\) added: .*source_lang", shown)
    assert not re.search(r"changed \(.*source_lang", shown)


def test_a_changed_system_message_is_a_major_step(tmp_path):
    for name, system in {"old": "Be brief.", "new": "Be kind."}.items():
        chats = [[{"role": "system", "content": text}] for text in ("Same.", system)]
        table = pa.table({"id": ["a", "b"], "item_id": ["x", "y"], "messages": chats})
        pq.write_table(table, tmp_path / name, row_group_size=1)
    changes = compare_rows([tmp_path / "old"], [tmp_path / "new"])
    assert changes == {"y": Change(changed=1, columns=["messages"])}
    assert Difference(Version(1, 0, 0), {"chat": changes}, [], {}, {}).step == "major"


def test_the_config_chat_is_a_minor_step_and_its_rows_are_compared(cli, seeds_folder, tmp_path):
    def built(name, *configs):
        options = [word for config in configs for word in ("--config", config)]
        assert (
            cli("build", "--seeds", seeds_folder, "--out", tmp_path / name, *options).exit_code == 0
        )
        return tmp_path / name

    add_chat(seeds_folder)
    before, with_chat = built("a", "core"), built("b", "core", "chat")
    assert cli("diff", before, with_chat).stdout.splitlines()[-1] == MINOR
    edit(seeds_folder / "es/final_state/health.yaml", "Hola, le", "Buenas, le")
    shown = cli("diff", with_chat, built("c", "core", "chat")).stdout
    assert re.search(rf"chat: .*\n{ITEM}: \d+ changed \(content, prompt, messages\)", shown)


CELLS = st.fixed_dictionaries(
    {
        "prompt": st.sampled_from([None, "", "null", "نعم"]),
        "shots": st.sampled_from([None, 0, 3]),
        "labels": st.sampled_from([None, [], ["a", "b"], ["b", "a"], ["a,b"]]),
    }
)
ROWS = st.dictionaries(st.tuples(st.sampled_from("xyz"), st.integers(0, 3)), CELLS, min_size=1)
TEXT = dict.fromkeys(["id", "item_id", "prompt"], pa.string())
SCHEMA = pa.schema(TEXT | {"shots": pa.int8(), "labels": pa.list_(pa.string())})


@settings(max_examples=60)
@given(ROWS, ROWS)
def test_any_two_tables_give_what_a_plain_comparison_gives(tmp_path_factory, old, new):
    folder = tmp_path_factory.mktemp("rows")
    for name, rows in {"old": old, "new": new}.items():
        records = [{"id": str(key), "item_id": key[0], **cells} for key, cells in rows.items()]
        pq.write_table(pa.Table.from_pylist(records, SCHEMA), folder / name, row_group_size=3)
    expected = {}
    for item in "xyz":
        before, after = ({key for key in rows if key[0] == item} for rows in (old, new))
        both = before & after
        expected[item] = Change(
            added=len(after - before),
            removed=len(before - after),
            changed=sum(old[key] != new[key] for key in both),
            columns=[c for c in SCHEMA.names[2:] if any(old[k][c] != new[k][c] for k in both)],
        )
    found = compare_rows([folder / "old"], [folder / "new"])
    assert found == {item: change for item, change in expected.items() if change != Change()}
