import json
import os
import shutil
import socket
import subprocess
import sys

import datasets
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from huggingface_hub import constants

import triglot
from triglot import TriglotError
from triglot.dataset.manifest import read_manifest
from triglot.dataset.selection import select
from triglot.dataset.sources import open_source

REPO = "lab/bench"
ALL = ("core", "extra", "arabic", "items")


@pytest.fixture
def folder(build):
    return build(configs=ALL)


@pytest.fixture
def two_versions(build, publish):
    publish(build())
    publish(build("2.0.0", "prompt"))


@pytest.fixture(params=["no answer", "offline mode"])
def go_offline(request, hub, monkeypatch):
    def run():
        hub.intercept = lambda _: None
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", request.param == "offline mode")

    return run


@pytest.mark.parametrize("config", ["core", "arabic", "items"])
def test_load_gives_what_plain_datasets_gives(folder, hub, config):
    ours, plain = triglot.load(folder, config), datasets.load_dataset(str(folder), config)["test"]
    assert ours.features == plain.features
    assert ours.to_list() == plain.to_list()
    assert (ours.split, ours.version, ours.config_name) == ("test", "1.0.0", config)


@pytest.mark.parametrize(
    ("config", "filters", "count"),
    [
        ("core", {"response_lang": "es"}, 60),
        ("core", {"response_lang": "es", "family": "final_state"}, 20),
        ("core", {"mismatch": ["none", "content"]}, 60),
        ("core", {"mismatch": {"none"}, "family": ("final_state",)}, 10),
        ("core", {"constraints": "brief_reason"}, 40),
        ("core", {"constraints": ["brief_reason", "verdict_first", "answer_only"]}, 80),
        ("arabic", {"shots": 3}, 15),
        ("arabic", {"shots": "0"}, 15),
        ("items", {"core": True}, 30),
    ],
)
def test_filters(folder, config, filters, count):
    rows = triglot.load(folder, config, **filters)
    assert len(rows) == count
    for column, wanted in filters.items():
        allowed = set(map(str, wanted if isinstance(wanted, list | set | tuple) else [wanted]))
        for cell in rows[column]:
            assert allowed & set(map(str, cell if isinstance(cell, list) else [cell]))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"config": "cor"}, "did you mean 'core'"),
        ({"response_language": "es"}, "no column 'response_language'; did you mean 'response_lang"),
        ({"response_lang": "fr"}, "has response_lang 'fr'; use one of: en, es"),
        ({"response_lang": ["es", "EN"]}, "has response_lang 'EN'; did you mean 'en'"),
        ({"response_lang": []}, "is empty"),
        ({"response_lang": None}, "has response_lang None"),
        ({"mismatch": "none", "content_lang": "en", "response_lang": "es"}, "meets all of"),
        ({"revision": "2.0.0"}, "holds version 1.0.0, not 2.0.0"),
        ({"revision": "main"}, "holds version 1.0.0, not main"),
    ],
)
def test_what_cannot_be_met_is_an_error(folder, arguments, message):
    with pytest.raises(TriglotError, match=message):
        triglot.load(folder, **arguments)


def test_filters_reach_across_row_groups_and_files(tmp_path):
    rows = [{"n": n, "tens": str(n // 10), "tags": ["odd"] * (n % 2)} for n in range(50)]
    paths = [tmp_path / "a", tmp_path / "b"]
    for path, part in zip(paths, (rows[:23], rows[23:]), strict=True):
        pq.write_table(pa.Table.from_pylist(part), path, row_group_size=4)
    found = pa.concat_tables(select(paths, ["n"], {"tens": [2, 4], "tags": "odd"}, "test"))
    assert found.to_pydict() == {"n": [21, 23, 25, 27, 29, 41, 43, 45, 47, 49]}


def test_configs_by_name_or_pattern(folder):
    source = open_source(folder)
    assert source.configs("core") == ["core"]
    assert source.configs("*ra*") == ["extra", "arabic"]
    with pytest.raises(TriglotError, match=r"no config 'corpus_\*'"):
        source.configs("corpus_*")


def test_reading_rows_needs_neither_datasets_nor_the_hub(folder):
    code = (
        "import sys; from triglot.dataset.sources import open_source\n"
        "rows = open_source(sys.argv[1]).rows('core', ['id'], {'response_lang': 'es'})\n"
        "print(rows.shape, {'datasets', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, folder]) == b"(60, 1) set()\n"


@pytest.fixture(params=["in memory", "mapped"])
def any_size(request, monkeypatch):
    if request.param == "mapped":
        monkeypatch.setattr("triglot.dataset.loading.MOST_ROWS_IN_MEMORY", 1)


def test_a_large_config_is_mapped_from_a_cache_and_still_checked(build, copy, monkeypatch):
    folder = copy(build())
    in_memory = triglot.load(folder)
    monkeypatch.setattr("triglot.dataset.loading.MOST_ROWS_IN_MEMORY", 1)
    first, again = triglot.load(folder), triglot.load(folder)
    assert first.cache_files == again.cache_files != in_memory.cache_files
    assert again.to_list() == in_memory.to_list()
    assert len(triglot.load(folder, response_lang="es")) == 60
    next(folder.rglob("*.parquet")).write_bytes(b"PAR1")
    with pytest.raises(TriglotError, match="does not match its checksum"):
        triglot.load(folder)


@pytest.mark.usefixtures("any_size")
def test_a_rebuilt_folder_gives_its_new_rows(build, copy):
    folder = copy(build())
    assert not any("Buenas" in text for text in triglot.load(folder)["content"])
    shutil.rmtree(folder)
    assert any("Buenas" in text for text in triglot.load(copy(build("1.0.0", "prompt")))["content"])


@pytest.mark.usefixtures("two_versions", "any_size")
@pytest.mark.parametrize(
    ("source", "revision", "version"),
    [
        (REPO, None, "2.0.0"),
        (REPO, "1.0.0", "1.0.0"),
        (f"{REPO}@v1.0.0", None, "1.0.0"),
        (f"{REPO}@1.0.0", "v1.0.0", "1.0.0"),
    ],
)
def test_a_version_in_any_spelling(source, revision, version):
    assert set(triglot.load(source, revision=revision)["version"]) == {version}


@pytest.mark.usefixtures("two_versions")
def test_offline_a_version_is_that_version_or_an_error(go_offline):
    shutil.rmtree(constants.HF_HUB_CACHE)
    triglot.load(f"{REPO}@2.0.0")
    go_offline()
    assert set(triglot.load(f"{REPO}@2.0.0")["version"]) == {"2.0.0"}
    with pytest.raises(TriglotError, match=r"lab/bench@1\.0\.0: the cache lacks it"):
        triglot.load(REPO, revision="1.0.0")


def test_no_network_gets_one_message_and_the_cache_still_serves(build, publish):
    publish(build())
    triglot.load(f"{REPO}@1.0.0")

    def run(*args):
        command = [sys.executable, "-m", "triglot", *args]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        environment = os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
        assert "4 changed" in run("diff", f"{REPO}@1.0.0", build("1.0.0", "prompt")).stdout
        for failed in run("diff", f"{REPO}@2.0.0", build()), run("publish", build(), REPO):
            *_, message = failed.stderr.splitlines()
            assert failed.returncode == 1
            assert "the connection" in message
            assert "Retrying" not in failed.stderr


@pytest.mark.usefixtures("two_versions")
def test_a_moved_tag_is_an_error(hub):
    tags = hub.repos[REPO].tags
    tags["v1.0.0"] = tags["v2.0.0"]
    with pytest.raises(TriglotError, match=r"holds version 2\.0\.0, not 1\.0\.0"):
        triglot.load(f"{REPO}@1.0.0")


def test_a_release_in_between_mixes_nothing(build, publish):
    publish(build())
    source = open_source(REPO)
    publish(build("1.0.1"))
    assert set(source.rows("core")["version"].to_pylist()) == {"1.0.0"}


def test_only_the_config_asked_for_is_fetched(folder, publish, hub):
    publish(folder)
    shutil.rmtree(constants.HF_HUB_CACHE)
    hub.requests.clear()
    triglot.load(REPO, "extra")
    fetched = {request.url.split("/", 6)[-1] for request in hub.requests}
    assert fetched == {"manifest.json", *read_manifest(folder).configs["extra"].files}


@pytest.mark.parametrize(
    ("source", "revision", "message"),
    [
        ("lab/other", None, "no such folder here, and no such dataset"),
        (f"{REPO}@3.0.0", None, "no such version"),
        (f"{REPO}@", None, "lacks its version"),
        (f"{REPO}@1.0.0", "2.0.0", "disagree"),
        ("./build/missing", None, "make it first"),
        ("", None, "is not a folder|not a built dataset"),
    ],
)
def test_a_source_that_is_not_there(build, publish, source, revision, message):
    publish(build())
    with pytest.raises(TriglotError, match=message):
        triglot.load(source, revision=revision)


def test_a_file_that_does_not_match_the_manifest(build, copy, publish, hub):
    [name] = read_manifest(build()).configs["core"].files
    [other] = (build("1.0.0", "prompt") / "data/core").iterdir()
    folder = copy(build())
    shutil.copy(other, folder / name)
    publish(build())
    hub.repos[REPO].add("by hand", hub.repos[REPO].files() | {name: other.read_bytes()})
    for source in (folder, REPO):
        with pytest.raises(TriglotError, match="does not match its checksum"):
            triglot.load(source)


def test_a_newer_format_says_to_upgrade(build, copy, cli):
    folder = copy(build())
    (folder / "manifest.json").write_text(json.dumps({"format": 2, "shape": "unknown"}))
    with pytest.raises(TriglotError, match="upgrade Triglot"):
        triglot.load(folder)
    assert "upgrade Triglot" in cli("diff", build(), folder).stderr
    assert "upgrade Triglot" in cli("publish", folder, REPO).stderr


def test_a_download_says_so_and_a_prefix_names_the_hub_beside_a_folder(
    build, publish, hub, tmp_path, monkeypatch, capsys
):
    publish(build())
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lab").mkdir()
    with pytest.raises(TriglotError, match="hf://lab/bench"):
        open_source("lab/bench")
    assert open_source("hf://lab/bench@1.0.0").commit == hub.repos["lab/bench"].oid()
    assert "lab/bench from the Hugging Face Hub" in capsys.readouterr().err
