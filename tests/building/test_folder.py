import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from built import SEEDS, built_rows, contents, edit, expanded_rows, small_seeds
from triglot import TriglotError
from triglot.building.expand import expand
from triglot.building.write import add_config, parquet, write_dataset
from triglot.building.write.hashing import RowsHash
from triglot.building.write.verifying import verify
from triglot.dataset.manifest import Manifest, read_manifest
from triglot.support.schemas import schema

ABOUT = Manifest("test", "1.0.0", "cc-by-4.0")
ARABIC = small_seeds().settings.configs["arabic"]


def arabic(**changes):
    return replace(expand(small_seeds(), [ARABIC])[0], **changes)


def write(out, config=None):
    return write_dataset(out, ABOUT, [config or arabic()], {}, lambda manifest: "# Card\n")


def add(out, name):
    config = arabic(name=name, design="corpus")
    return add_config(out, ABOUT, config, lambda so_far: so_far | {name: 1}, lambda _: "# Card\n")


@pytest.fixture
def out(tmp_path):
    write(tmp_path / "dataset")
    return tmp_path / "dataset"


def test_a_failed_build_leaves_the_earlier_one(out):
    def failing():
        yield from arabic().batches
        raise KeyboardInterrupt

    before = contents(out.parent)
    with pytest.raises(KeyboardInterrupt):
        write(out, arabic(name="other", batches=failing()))
    assert contents(out.parent) == before


def killed_build(out, when):
    code = (
        "import os, sys; from triglot.cli import main\n"
        "def kill(event, args):\n"
        f"    if event == 'os.rename' and str(args[0]).endswith({when!r}):\n"
        "        os.kill(os.getpid(), 9)\n"
        "sys.addaudithook(kill); main()"
    )
    command = [sys.executable, "-c", code, "build", "--seeds", SEEDS, "--out", out]
    assert subprocess.run(command).returncode == -signal.SIGKILL


def test_a_killed_build_leaves_the_earlier_one_and_the_next_tidies_up(out):
    before = contents(out)
    killed_build(out, ".parquet")
    assert contents(out) == before
    write(out)
    assert list(out.parent.iterdir()) == [out]


def test_a_kill_between_the_two_renames_is_undone_by_the_next_run(out):
    before = contents(out)
    killed_build(out, ".triglot-new")
    with pytest.raises(TriglotError, match="has no rows"):
        write(out, arabic(batches=[]))
    assert contents(out) == before


@pytest.mark.parametrize("name", ["notes.txt", ".git/HEAD", "data/arabic/mine.parquet"])
def test_a_build_with_a_foreign_file_is_not_replaced(out, name):
    (out / name).parent.mkdir(exist_ok=True)
    (out / name).write_text("mine")
    before = contents(out)
    with pytest.raises(TriglotError, match="did not write; pass another --out"):
        write(out)
    assert contents(out) == before


@pytest.mark.parametrize("name", ["README.md", "manifest.json"])
def test_another_folder_or_a_file_is_not_replaced(tmp_path, name):
    (tmp_path / name).write_text("{}")
    for out in (tmp_path, tmp_path / name):
        with pytest.raises(TriglotError, match="pass another --out"):
            write(out)
    assert (tmp_path / name).read_text() == "{}"


def test_a_file_saved_during_the_build_is_kept(out):
    def saving():
        (out / "responses.jsonl").write_text("costly")
        yield from arabic().batches

    with pytest.raises(TriglotError, match=r"responses\.jsonl"):
        write(out, arabic(batches=saving()))
    assert (out / "responses.jsonl").read_text() == "costly"


def test_the_working_folder_is_not_replaced(out, monkeypatch):
    monkeypatch.chdir(out)
    with pytest.raises(TriglotError, match="pass a folder inside it"):
        write(out)


def test_a_link_to_an_empty_folder_stays_a_link(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write(tmp_path / "link")
    assert (tmp_path / "link").is_symlink()
    assert verify(tmp_path / "real").config("arabic").rows == 90


def test_configs_added_at_once_are_all_kept_and_a_build_leaves_them(out, tmp_path):
    corpora = tmp_path / "corpora"
    with ThreadPoolExecutor() as pool:
        list(pool.map(add, [corpora] * 4, "cbab"))
    assert list(verify(corpora).configs) == ["a", "b", "c"]
    assert json.loads((corpora / "scoring.json").read_bytes()) == {"a": 1, "b": 1, "c": 1}
    with pytest.raises(TriglotError, match="`triglot build` did not write"):
        write(corpora)
    with pytest.raises(TriglotError, match="`triglot corpus` did not write"):
        add(out, "a")


def test_many_batches_go_to_several_files_with_the_same_hash(out, monkeypatch):
    whole = read_manifest(out).config("arabic")
    monkeypatch.setattr(parquet, "BATCHES_PER_FILE", 4)
    write(out, arabic(batches=pa.Table.from_batches(arabic().batches).to_batches(10)))
    split = verify(out).config("arabic")
    assert (len(split.files), split.rows_hash) == (3, whole.rows_hash)
    assert built_rows(out, "arabic") == expanded_rows(small_seeds(), ARABIC)


TEXT = st.text("aé", max_size=2)
ROWS = st.lists(st.tuples(TEXT, st.lists(TEXT, max_size=2), st.integers(0, 1)), max_size=4)


def rows_hash(rows, batch_rows, version="1.0.0"):
    types = {"a": pa.string(), "b": pa.list_(pa.string()), "c": pa.int32(), "version": pa.string()}
    records = [dict(zip(types, (*row, version), strict=True)) for row in rows]
    found = RowsHash()
    for batch in pa.Table.from_pylist(records, pa.schema(types)).to_batches(batch_rows):
        found.update(batch)
    return found.hexdigest()


@given(ROWS, ROWS)
def test_the_hash_depends_on_the_values_alone(rows, others):
    assert rows_hash(rows, 1) == rows_hash(rows, 3, "2.0.0")
    assert (rows_hash(rows, 2) == rows_hash(others, 2)) == (rows == others)


def test_the_hash_tells_where_a_value_ends_and_never_changes():
    rows = [("ab", ["x", "y"], 0), ("c", [], 1)]
    assert rows_hash(rows, 2) == "a86258be235d9dd929b5e8b75a82f2c14a7b667fd59b95d58cd5d4b7834a2249"
    assert rows_hash(rows, 2) != rows_hash([("a", ["x", "y"], 0), ("bc", [], 1)], 2)
    assert rows_hash(rows, 2) != rows_hash([("ab", ["x"], 0), ("c", ["y"], 1)], 2)


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        ("prompt", "", "row 42: prompt"),
        ("answer", None, "row 42: answer"),
        ("mismatch", "all", "row 42: mismatch"),
        ("response_lang", "English", "row 42: response_lang"),
        ("gold", "no", "row 42: gold"),
        ("labels", ["a", "a"], "row 42: labels"),
        ("shots", -1, "row 42: shots"),
        ("version", "0.9.0", "not 1.0.0"),
        ("id", "telescope-ruins-bedtime:ar:ar:ar:native:0", "1 row(s) with the id of another"),
    ],
)
def test_verify_finds_one_bad_row(cli, out, column, value, message):
    rows = expanded_rows(small_seeds(), ARABIC)
    rows[41][column] = value
    write(out, arabic(batches=[pa.RecordBatch.from_pylist(rows, arabic().schema)]))
    result = cli("verify", out)
    assert (result.exit_code, message in result.stderr) == (1, True)


def test_verify_finds_a_missing_column(out):
    table = pa.Table.from_batches(arabic().batches).drop_columns("prompt")
    write(out, arabic(schema=table.schema, batches=table.to_batches()))
    with pytest.raises(TriglotError, match="row 1: 'prompt' is missing"):
        verify(out)


def test_the_row_schema_can_be_checked_a_column_at_a_time():
    rules = schema("row")
    assert all(rules[key].keys() == {"required"} for key in ("if", "then", "else"))
    assert not rules.keys() & {"allOf", "anyOf", "oneOf", "not", "dependentSchemas", "$ref"}


def test_verify_lists_every_damaged_file(cli, out):
    data = out / read_manifest(out).config("arabic").files[0]
    data.write_bytes(data.read_bytes()[:-1])
    (out / "scoring.json").unlink()
    (out / "README.md").write_text("# Mine")
    result = cli("verify", out)
    assert result.exit_code == 1
    for message in ("does not match its checksum", "scoring.json is missing", "YAML header"):
        assert message in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"rows": 90', '"rows": 91', "90 rows, where manifest.json has 91"),
        ('"format": 1', '"format": 2', "upgrade Triglot"),
        ('"format": 1', '"format" 1', "damaged"),
        ('"data/', '"../', "damaged"),
        ('"data/', '"/data/', "damaged"),
        ('"data/', '"data/../../', "damaged"),
        ('"scoring.json"', '"..\\\\scoring.json"', "damaged"),
        ('"arabic":', '"../arabic":', "damaged"),
    ],
)
def test_a_changed_manifest_is_refused(out, old, new, message):
    edit(out / "manifest.json", old, new)
    with pytest.raises(TriglotError, match=message):
        verify(out)


def test_verify_recomputes_the_hash_of_the_rows(out):
    edit(out / "manifest.json", read_manifest(out).config("arabic").rows_hash, "0" * 64)
    with pytest.raises(TriglotError, match="do not match their hash"):
        verify(out)
