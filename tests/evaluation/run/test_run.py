import json
import signal
import subprocess
import sys
import time
from codecs import BOM_UTF8
from collections import Counter
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from built import SEEDS, built_rows, edit
from stand_in_openai import StandInOpenAI, completion, refusal
from stand_in_server import STALL
from triglot.cli import main
from triglot.support.schemas import violations


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run") / "dataset"
    CliRunner().invoke(main, ["build", "--seeds", str(SEEDS), "--out", str(folder)])
    return folder


@pytest.fixture(scope="module")
def rows(dataset):
    return {row["id"]: row for row in built_rows(dataset, "core")}


@pytest.fixture
def server(rows):
    answers = {row["prompt"]: row["answer"] for row in rows.values()}
    with StandInOpenAI(lambda prompt: answers.get(prompt, "?")) as server:
        yield server


@pytest.fixture
def out(tmp_path):
    return tmp_path / "new" / "responses.jsonl"


@pytest.fixture
def command(dataset, server, out):
    """One item's 27 rows. A later option overrides an earlier one."""
    return ["run", dataset, "--model", "m", "--base-url", server.url, "--out", out, "--limit", 1]


@pytest.fixture
def run(cli, command):
    return lambda *options: cli(*command, *options)


@pytest.fixture
def score(cli, dataset, out):
    return lambda: cli("score", dataset, out, "--out", out.with_name("scores.jsonl"))


def lines_of(file):
    lines = [json.loads(line) for line in file.read_bytes().splitlines()]
    assert len({line["id"] for line in lines}) == len(lines)
    return lines


@contextmanager
def stalled_run(command, server, out, answered):
    """A process that has stored some replies, and waits for four more."""
    server.faults.extend([None] * answered + [STALL] * 4)
    arguments = [sys.executable, "-m", "triglot", *map(str, command), "--concurrency", "4"]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as process:
        try:
            while server.faults:
                assert process.poll() is None
                time.sleep(0.01)
            assert len(lines_of(out)) == answered
            yield process
        finally:
            process.kill()


def test_a_run_sends_each_prompt_alone_and_its_file_scores(run, server, rows, out, score):
    result = run("--limit", 99, "--max-tokens", 50, "--extra-body", '{"seed": 7}')
    assert (result.exit_code, result.stdout[:39]) == (0, "m: 405 answered, 0 failed, 0 truncated,")
    settings = {"temperature": 0, "max_tokens": 50, "seed": 7}
    assert Counter(server.prompts) == Counter(row["prompt"] for row in rows.values())
    for request, prompt in zip(server.requests, server.prompts, strict=True):
        messages = [{"role": "user", "content": prompt}]
        assert request.body == {"model": "m", "messages": messages, **settings}
    for line in lines_of(out):
        assert not list(violations("response", line))
        assert line["response"] == rows[line["id"]]["answer"]
        assert (line["model"], line["settings"], line["finish_reason"]) == ("m", settings, "stop")
    assert list(out.parent.iterdir()) == [out]
    assert "405 scored, 0 failed, 0 truncated, 0 missing" in score().stdout


def test_a_limit_takes_whole_items_from_every_family_and_can_grow(run, server, rows, out):
    for limit in (3, 6):
        run("--limit", limit)
        asked = [rows[line["id"]] for line in lines_of(out)]
        assert list(Counter(row["item_id"] for row in asked).values()) == [27] * limit
        assert list(Counter(row["family"] for row in asked).values()) == [9 * limit] * 3
        assert len(server.requests) == 27 * limit


def test_filters_come_before_the_limit(run, rows, out):
    run("--filter", "family=language_purity", "--filter", "response_lang=es, zh", "--limit", 2)
    asked = Counter((rows[x["id"]]["family"], x["id"][-2:]) for x in lines_of(out))
    assert asked == {("language_purity", "es"): 18, ("language_purity", "zh"): 18}


def test_a_row_of_two_configs_is_asked_once(run, server, dataset, out):
    shared = {"--filter": "mismatch=none", "--config": "[cf]*", "--limit": 99}
    assert run(*(part for pair in shared.items() for part in pair)).exit_code == 0
    ids = {row["id"] for row in built_rows(dataset, "full") if row["mismatch"] == "none"}
    assert {line["id"] for line in lines_of(out)} == ids
    assert len(server.requests) == len(ids)


def test_concurrency_is_bounded(run, server):
    server.latency = 0.02
    run("--concurrency", 3)
    assert server.most_at_once == 3


def test_failed_rows_are_asked_again_and_truncated_ones_are_not(run, server, out, score):
    server.faults.extend([refusal(400, "too long"), completion("", "content_filter")])
    server.faults.extend([completion("The", "length"), refusal(500, "oops"), refusal(429, "wait")])
    result = run("--concurrency", 1)
    assert (result.exit_code, "24 answered, 2 failed, 1 truncated" in result.stdout) == (1, True)
    assert lines_of(out)[0]["error"] == "HTTP 400: too long"
    assert "24 scored, 2 failed, 1 truncated" in score().stdout
    server.requests.clear()
    assert (run().exit_code, len(server.requests), len(lines_of(out))) == (0, 2, 27)
    assert "26 scored, 0 failed, 1 truncated" in score().stdout


@pytest.mark.parametrize("options", [[], ["--filter", "response_lang=zh"]])
def test_a_failed_line_stays_until_its_row_is_asked_again(run, server, out, options):
    server.faults.append(refusal(400, "too long"))
    run("--concurrency", 1)
    before = sorted(out.read_bytes().splitlines())
    server.key = "secret"
    assert run(*options).exit_code == (0 if options else 1)
    assert sorted(out.read_bytes().splitlines()) == before


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_an_interrupted_run_scores_and_resumes(run, command, server, out, score, stop):
    server.faults.extend([refusal(400, "not now")] * 27)
    run()
    with stalled_run(command, server, out, answered=10) as process:
        process.send_signal(stop)
        message = process.communicate(timeout=60)[1]
    assert ("repeat the command" in message) == (stop == signal.SIGINT)
    assert "10 scored" in score().stdout
    server.requests.clear()
    assert (run().exit_code, len(server.requests), len(lines_of(out))) == (0, 17, 27)


def test_a_second_run_on_the_same_file_is_refused(run, command, server, out):
    with stalled_run(command, server, out, answered=2):
        result = run()
    assert (result.exit_code, "another run is writing" in result.stderr) == (1, True)
    assert len(lines_of(out)) == 2


def test_a_line_cut_at_any_byte_is_asked_again(run, server, out, score):
    one = ["--filter", "response_lang=zh", "--filter", "mismatch=none,content"]
    run(*one)
    whole = out.read_bytes()
    start = whole.rindex(b"\n", 0, -1) + 1
    inside_a_character = whole.index(b'"response":"', start) + 13
    for end in (start + 1, start + 9, inside_a_character, len(whole) - 2):
        out.write_bytes(whole[:end])
        assert "repeat its command to resume" in score().stderr
        server.requests.clear()
        assert (run(*one).exit_code, len(server.requests), out.read_bytes()) == (0, 1, whole)


def test_a_file_that_an_editor_saved_resumes(run, server, out, score):
    run()
    whole = out.read_bytes()
    out.write_bytes(BOM_UTF8 + whole.replace(b"\n", b"\r\n\r\n").rstrip())
    assert score().exit_code == 0
    assert (run().exit_code, len(server.requests), out.read_bytes()) == (0, 27, whole)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--model", "other"], "of the model 'm'"),
        (["--max-tokens", 9], "with other settings"),
        (["--extra-body", '{"temperature": 1}'], "with other settings"),
        (["--config", "full"], "of the config 'core'"),
    ],
)
def test_two_runs_are_never_mixed(run, server, out, options, cause):
    run()
    before = out.read_bytes()
    result = run(*options, "--limit", 2)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert (out.read_bytes(), len(server.requests)) == (before, 27)


def test_a_run_of_other_prompts_is_not_resumed(cli, run, command, seeds_folder, tmp_path):
    run()
    edit(seeds_folder / "en/pack.yaml", "Passage", "Text")
    cli("confirm", "es", "--seeds", seeds_folder)
    cli("build", "--seeds", seeds_folder, "--config", "core", "--out", tmp_path / "other")
    assert "another build or version" in cli("run", tmp_path / "other", *command[2:]).stderr


def test_a_run_may_resume_on_another_server(run, out):
    run()
    with StandInOpenAI(lambda prompt: "?") as other:
        assert run("--base-url", other.url, "--limit", 2).exit_code == 0
    assert (len(other.requests), len(lines_of(out))) == (27, 54)


@pytest.mark.parametrize("content", [b"my notes", b'{"id":"a","response":"b"}\n', b"[1]", b"\xff"])
def test_a_file_of_something_else_is_left_alone(run, out, content):
    out.parent.mkdir()
    out.write_bytes(content)
    assert "responses.jsonl:1: not a line of `triglot run`" in run().stderr
    assert (out.read_bytes(), list(out.parent.iterdir())) == (content, [out])


@pytest.mark.parametrize("between", [b"\r", b" "])
def test_lines_that_lost_their_line_feeds_are_not_taken_for_a_cut_one(run, out, between):
    run()
    out.write_bytes(joined := out.read_bytes().replace(b"\n", between))
    assert (run().exit_code, out.read_bytes()) == (1, joined)


def test_the_settings_on_a_line_are_those_that_the_model_took(run, server, out):
    for limit in (1, 2):
        server.faults.append(refusal(400, "Unsupported value: 'temperature'"))
        result = run("--max-tokens", 9, "--concurrency", 1, "--limit", limit)
        assert (result.exit_code, "refuses a temperature" in result.stderr) == (0, True)
    assert [line["settings"] for line in lines_of(out)] == [{"max_tokens": 9}] * 54


def test_half_an_emoji_is_stored(run, server, out, score):
    server.answer = lambda prompt: "Yes \ud83d"
    run()
    assert {line["response"] for line in lines_of(out)} == {"Yes ?"}
    assert score().exit_code == 0


def test_a_refused_key_stops_the_run_and_is_stored_nowhere(run, server, out, monkeypatch):
    monkeypatch.setenv("TRIGLOT_API_KEY", "sk-wrong-key")
    server.key = "sk-right-key"
    result = run()
    assert (result.exit_code, "TRIGLOT_API_KEY" in result.stderr) == (1, True)
    assert ("sk-" in result.output, list(out.parent.iterdir())) == (False, [])


@pytest.mark.parametrize(
    ("options", "status", "cure"),
    [
        (["--filter", "family"], 2, "response_lang=es,zh"),
        (["--filter", "famly=final_state"], 1, "did you mean 'family'"),
        (["--filter", "response_lang=xx"], 1, "use one of: en, es, zh"),
        (["--extra-body", "seed=1"], 2, "a JSON object"),
        (["--extra-body", '{"messages": []}'], 2, "cannot change messages"),
        (["--config", "items"], 1, "holds texts"),
        (["--out", "responses.csv"], 1, ".jsonl"),
    ],
)
def test_bad_options_cost_no_request(run, server, options, status, cure):
    result = run(*options)
    assert (result.exit_code, cure in result.stderr, server.requests) == (status, True, [])
