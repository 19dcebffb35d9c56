import subprocess
import sys

import psutil
import pytest

from built import built_rows
from triglot.evaluation.scoring import score_files


@pytest.fixture
def lines(dataset):
    """In another order than the config's, and not all right."""
    rows = built_rows(dataset, "core")[::-3]
    return [
        {"id": row["id"], "model": model, "response": rows[number // share]["answer"]}
        for model, share in (("a", 1), ("b", 2))
        for number, row in enumerate(rows)
    ]


SCRIPT = """
import multiprocessing, sys
from pathlib import Path
import loky
from triglot.evaluation.scoring import score_files as scoring

print("started", flush=True)
multiprocessing.set_start_method("spawn")
loky.cpu_count = lambda: 2
scoring.BLOCK, scoring.BATCH, scoring.WORTH_A_PROCESS = 100, 7, 10
source, responses, out = sys.argv[1:]
print(scoring.score_files(source, [Path(responses)], None, Path(out)))
assert "loky.process_executor" in sys.modules and not multiprocessing.active_children()
"""


def run_script(save, *arguments):
    command = [sys.executable, save(SCRIPT, "script.py"), *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def test_a_script_without_a_main_guard_gets_the_same_from_processes(dataset, lines, save, tmp_path):
    file, alone, shared = save(lines), tmp_path / "alone.jsonl", tmp_path / "shared.jsonl"
    tallies = score_files.score_files(str(dataset), [file], None, alone)
    done = run_script(save, dataset, file, shared)
    assert (done.stdout, done.stderr) == (f"started\n{tallies}\n", "")
    assert shared.read_bytes() == alone.read_bytes()


def test_an_error_in_a_process_names_its_line(dataset, lines, save, tmp_path):
    lines[50]["id"] = "nowhere"
    done = run_script(save, dataset, save(lines), tmp_path / "scores.jsonl")
    # On a busy machine, a warning from loky about its semaphores may follow the error.
    assert "TriglotError: " in done.stderr and "tiny.jsonl:51: no row of core" in done.stderr
    assert not (tmp_path / "scores.jsonl").exists()


def test_a_small_file_starts_no_process(lines, score, monkeypatch):
    monkeypatch.setitem(sys.modules, "loky", None)
    assert len(score(lines)[1]) == len(lines)


def test_no_process_outlives_a_killed_parent(save):
    script = """
import itertools, loky
from triglot.support.processes import in_processes
loky.cpu_count = lambda: 2
for _ in in_processes(abs, itertools.count(), 2):
    print(flush=True)
"""
    with subprocess.Popen([sys.executable, save(script, "a.py")], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        workers = psutil.Process(parent.pid).children()
        parent.kill()
        parent.wait()
        parent.communicate(timeout=60)  # ends when no worker holds the pipe open
    assert len(workers) >= 2
