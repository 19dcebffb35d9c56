"""The rule for outputs, also under a kill at every step."""

import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from triglot import TriglotError
from triglot.support.files import RECORD, already_read, replacing, replacing_in_folder

OLD = {"page": "old", "tables/a": "old", "tables/gone": "old"}
NEW = {"page": "new", "tables/a": "new", "figures/b": "new"}
KILLED_WRITER = """
import os, sys
from pathlib import Path
from triglot.support.files import replacing_in_folder
out, steps = Path(sys.argv[1]), iter(range(int(sys.argv[2])))
def kill(event, _):
    if event in ("os.rename", "os.remove") and next(steps, None) is None:
        os._exit(9)
sys.addaudithook(kill)
with replacing_in_folder(out, lambda _: [], last="page") as folder:
    for name in sys.argv[3:]:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("new")
"""


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def write(out, files):
    with replacing_in_folder(out, lambda _: [], last="page") as folder:
        put(folder, files)


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.mark.parametrize("mine", [{}, {"tables/mine": "mine"}])
def test_a_kill_at_any_step_mixes_nothing_and_the_next_run_tidies_up(tmp_path, mine):
    out = tmp_path / "out"
    for steps in count():
        write(out, OLD)
        put(out, mine)
        command = [sys.executable, "-c", KILLED_WRITER, out, str(steps), *NEW]
        status = subprocess.run(command).returncode
        left = {name: text for name, text in held(out).items() if not name.startswith(".")}
        assert left.items() >= mine.items()
        assert not {"old", "new"} <= set(left.values())
        if "page" in left or not mine:
            assert left in (OLD | mine, NEW | mine, {})
        write(out, NEW)
        assert (held(out), list(tmp_path.iterdir())) == (NEW | mine, [out])
        if status == 0:
            break
        assert status == 9
    assert steps > 2


@pytest.mark.parametrize("name", ["page", "figures/b", "figures"])
def test_an_edited_file_or_a_users_file_in_the_way_is_refused(tmp_path, name):
    write(tmp_path / "out", OLD)
    put(tmp_path / "out", {name: "mine"})
    with pytest.raises(TriglotError, match=name):
        write(tmp_path / "out", NEW)
    assert held(tmp_path) == {f"out/{key}": text for key, text in (OLD | {name: "mine"}).items()}


def test_an_edited_file_that_is_no_longer_written_stays(tmp_path):
    write(tmp_path, OLD)
    put(tmp_path, {"tables/gone": "mine"})
    write(tmp_path, NEW)
    assert held(tmp_path) == NEW | {"tables/gone": "mine"}


def test_the_working_folder_and_links_inside_it_are_written_through(tmp_path, monkeypatch):
    for name in ("paper", "tex"):
        (tmp_path / name).mkdir()
    (tmp_path / "paper/tables").symlink_to(tmp_path / "tex")
    monkeypatch.chdir(tmp_path / "paper")
    write(tmp_path / "paper", OLD)
    write(tmp_path / "paper", NEW)
    assert held(tmp_path / "tex") == {"a": "new"}
    assert {path.name for path in Path().iterdir()} == {RECORD, "page", "tables", "figures"}


def test_a_file_that_is_saved_meanwhile_is_kept(tmp_path):
    def write_slowly():
        with replacing(tmp_path / "out") as new:
            new.write_text("ours")
            (tmp_path / "out").write_text("mine")

    with pytest.raises(TriglotError, match="did not write"):
        write_slowly()
    assert held(tmp_path) == {"out": "mine"}


def test_a_private_file_stays_private(tmp_path):
    (file := tmp_path / "out").touch(0o600)
    with replacing(file, already_read) as new:
        new.write_text("secret")
    assert file.stat().st_mode & 0o777 == 0o600
