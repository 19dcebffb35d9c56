import json
import re
import shutil
import signal
import subprocess
import sys
import time
from codecs import BOM_UTF8
from collections import Counter
from contextlib import contextmanager
from datetime import datetime

import pytest
from click.testing import CliRunner

from built import SEEDS, add_chat, built_rows, edit
from stand_in_openai import StandInOpenAI, choices, completion, refusal
from stand_in_server import STALL
from triglot.cli import main
from triglot.evaluation.run.estimate import estimated_tokens
from triglot.seeds.items import digest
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
    assert len({(line["id"], line.get("sample")) for line in lines}) == len(lines)
    return lines


def heed_ctrl_c():
    """A shell's background job ignores it, and so would its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def stalled_run(command, server, out, answered):
    """A process that has stored some replies, and waits for four more."""
    server.faults.extend([None] * answered + [STALL] * 4)
    arguments = [sys.executable, "-m", "triglot", *map(str, command), "--concurrency", "4"]
    with subprocess.Popen(
        arguments, stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c
    ) as process:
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
    assert "405 scored, 0 failed, 0 truncated, 0 withheld, 0 missing" in score().stdout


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
    assert (result.exit_code, "24 answered, 1 failed, 1 truncated" in result.stdout) == (1, True)
    assert lines_of(out)[0]["error"] == "HTTP 400: too long"
    assert "24 scored, 1 failed, 1 truncated" in score().stdout
    server.requests.clear()
    assert (run().exit_code, len(server.requests), len(lines_of(out))) == (0, 1, 27)
    assert "25 scored, 0 failed, 1 truncated" in score().stdout


@pytest.mark.parametrize("options", [[], ["--filter", "response_lang=zh"]])
def test_a_failed_line_stays_until_its_row_is_asked_again(run, server, out, options):
    server.faults.append(refusal(400, "too long"))
    run("--filter", "response_lang=en")
    run("--filter", "response_lang=zh")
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
        assert (run(*one).exit_code, len(server.requests), len(lines_of(out))) == (0, 1, 3)
        assert out.read_bytes().startswith(whole[:start])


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
        (["--max-tokens", 1], "with other settings"),
        (["--system", "Be brief."], "with other settings"),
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
    ("options", "status", "fix"),
    [
        (["--filter", "family"], 2, "response_lang=es,zh"),
        (["--filter", "famly=final_state"], 1, "did you mean 'family'"),
        (["--filter", "response_lang=xx"], 1, "use one of: en, es, zh"),
        (["--extra-body", "seed=1"], 2, "a JSON object"),
        (["--extra-body", '{"messages": []}'], 2, "cannot change messages"),
        (["--extra-body", '{"n": "3"}'], 2, "whole number"),
        (["--extra-body", '{"temperature": 1}', "--temperature", 0], 2, "keep one"),
        (["--batch", "batch.jsonl"], 2, "keep one"),
        (["--temperature", "nan"], 2, "must be a number"),
        (["--config", "items"], 1, "holds texts"),
        (["--out", "responses.csv"], 1, ".jsonl"),
    ],
)
def test_bad_options_cost_no_request(run, server, options, status, fix):
    result = run(*options)
    assert (result.exit_code, fix in result.stderr, server.requests) == (status, True, [])


def save(file, lines):
    file.write_text("".join(json.dumps(line) + "\n" for line in lines))


def test_lines_keep_the_tokens_the_served_model_and_the_time(run, server, out):
    usage = {"prompt_tokens": 9, "completion_tokens": 4, "details": {"reasoning_tokens": 2}}
    server.answer = lambda _: choices({"message": {"content": "a"}}, usage=usage, model="m-0613")
    run("--system", "Be brief.", "--temperature", 0.5)
    assert server.requests[0].body["messages"][0] == {"role": "system", "content": "Be brief."}
    assert server.requests[0].body.keys() == {"model", "messages", "temperature"}
    for line in lines_of(out):
        assert (line["usage"], line["served_model"], line["sample"]) == (usage, "m-0613", 0)
        assert line["settings"] == {"temperature": 0.5, "system": "Be brief."}
        assert datetime.fromisoformat(line["time"]).tzinfo
        assert isinstance(line["seconds"], float)


def test_samples_can_grow_and_each_has_its_own_seed(run, server, out):
    for samples in (1, 3):
        run("--samples", samples, "--temperature", 1, "--extra-body", '{"seed": 7}')
    assert Counter(line["sample"] for line in lines_of(out)) == {0: 27, 1: 27, 2: 27}
    assert Counter(request.body["seed"] for request in server.requests) == {7: 27, 8: 27, 9: 27}


@pytest.mark.parametrize(("texts", "requests"), [("abc", 27), ("a", 81)])
def test_every_choice_is_kept_and_a_server_that_ignores_n_is_asked_again(
    run, server, out, texts, requests
):
    usage = {"prompt_tokens": 9, "completion_tokens": 4 * len(texts)}
    server.answer = lambda _: choices(*({"message": {"content": x}} for x in texts), usage=usage)
    for _ in range(2):
        assert (run("--extra-body", '{"n": 3}').exit_code, len(server.requests)) == (0, requests)
    found = Counter((x["sample"], x["response"]) for x in lines_of(out))
    assert found == dict.fromkeys(enumerate((texts * 3)[:3]), 27)
    assert {line["usage"]["completion_tokens"] for line in lines_of(out)} == {4}


@pytest.mark.parametrize("first", [["--max-tokens", 500], []])
def test_a_higher_limit_asks_only_the_cut_off_rows_again(run, server, out, first):
    server.faults.extend([completion("The", "length")] * 3)
    run(*first)
    server.faults.extend([refusal(400, "too many tokens"), completion("The end", "length")])
    assert "25 answered, 0 failed, 2 truncated" in run("--max-tokens", 900).stdout
    assert len(server.requests) == 27 + 3
    assert "26 answered, 0 failed, 1 truncated" in run("--max-tokens", 900).stdout
    assert len(server.requests) == 27 + 3 + 1
    assert "with other settings" in run("--max-tokens", 500).stderr
    assert "with other settings" in run("--max-tokens", 999, "--temperature", 1).stderr


def test_an_item_that_is_always_refused_stops_no_run(run, server, rows, out):
    item = next(iter(rows.values()))["item_id"]
    refused = {row["prompt"] for row in rows.values() if row["item_id"] == item}
    server.answer = lambda prompt: refusal(403, "no") if prompt in refused else "Yes."
    for _ in range(2):
        assert "756 answered, 54 failed" in run("--limit", 99, "--samples", 2).stdout


def test_a_secret_of_the_body_is_sent_but_not_stored(cli, dataset, run, server, out):
    body = {"api_key": "hunter2-0451", "router": {"url": "https://me:pass-4711@host"}, "top_k": 4}
    server.answer = lambda _: f"I got {body}"
    options = ["--extra-body", json.dumps(body)]
    output = run(*options).output + run().output
    output += cli("run", dataset, "--model=m", *options, "--batch", f"{out}.batch").output
    assert server.requests[0].body.items() >= body.items()
    assert not re.search("hunter2|pass-4711", output + out.read_text())
    assert (lines_of(out)[0]["settings"]["top_k"], list(out.parent.iterdir())) == (4, [out])


def test_a_secret_that_an_older_version_stored_leaves_the_file(run, server, out):
    options = ["--extra-body", '{"api_key": "hunter2-0451"}']
    run(*options)
    settings = {"temperature": 0, "api_key": "hunter2-0451"}
    save(out, [x | {"settings": settings, "run": digest("m", settings)} for x in lines_of(out)])
    assert (run(*options).exit_code, len(server.requests)) == (0, 27)
    assert "hunter2" not in out.read_text()


def test_damaged_lines_are_set_aside_and_their_rows_asked_again(run, server, out):
    run()
    lines = out.read_bytes().splitlines(keepends=True)
    damaged = [lines[0][:40] + b"\n", b"\0\0\xff\n", b'{"id": 1}\n', lines[3]]
    out.write_bytes(b"".join([*damaged[:3], *lines[3:], damaged[3]]))
    result = run()
    assert (result.exit_code, len(server.requests), len(lines_of(out))) == (0, 30, 27)
    assert "responses.jsonl:1: moved 4 damaged" in result.stderr
    assert out.with_name("responses.jsonl.damaged").read_bytes() == b"".join(damaged)


def test_a_dry_run_counts_what_is_left_and_needs_no_key(cli, run, dataset, server, out):
    dry = ["run", dataset, "--model", "m", "--limit", 2, "--dry-run"]
    assert "54 rows to ask, in 162 requests" in cli(*dry, "--samples", 3).stdout
    run("--max-tokens", 100)
    before = out.read_bytes()
    text = cli(*dry, "--out", out, "--max-tokens", 100).stdout
    assert re.search(r"27 rows to ask.*about [\d,]+ prompt tokens.*at most 2,700", text, re.DOTALL)
    assert (out.read_bytes(), len(server.requests)) == (before, 27)


def test_the_estimate_of_tokens_is_alike_for_a_text_in_any_script(dataset):
    totals = Counter()
    for row in built_rows(dataset, "full"):
        totals[row["content_lang"]] += estimated_tokens(row["content"])
    assert {"en", "zh", "ar"} <= totals.keys()
    assert max(totals.values()) < 1.5 * min(totals.values())


def test_a_batch_holds_the_requests_of_a_run_and_its_output_scores(
    cli, run, dataset, server, rows, tmp_path
):
    batch, output = tmp_path / "batch.jsonl", tmp_path / "output.jsonl"
    write = ["run", dataset, "--model=m", "--limit=1", "--batch"]
    options = ["--samples", 2, "--system", "Be brief.", "--extra-body", '{"seed": 1}']
    for _ in range(2):
        assert cli(*write, batch, *options).exit_code == 0
    requests = list(map(json.loads, batch.read_bytes().splitlines()))
    run(*options)
    sent = sorted(json.dumps(request.body) for request in server.requests)
    assert sorted(json.dumps(request["body"]) for request in requests) == sent

    def answered(request):
        body = completion(server.answer(request["body"]["messages"][-1]["content"])).body
        return {"custom_id": request["custom_id"], "response": {"status_code": 200, "body": body}}

    save(output, map(answered, requests))
    assert "54 scored" in cli("score", dataset, output, "--out", tmp_path / "scores.jsonl").stdout
    assert "did not write" in cli(*write, output).stderr


def test_a_run_of_version_0_1_resumes(cli, server, out):
    stored = SEEDS.with_name("format-1")
    out.parent.mkdir()
    before = lines_of(shutil.copy(stored / "responses.jsonl", out))
    first = before[0]
    command = ["run", stored / "dataset", "--base-url", server.url, "--out", out]
    command += ["--model", first["model"], "--config", first["config"]]
    assert cli(*command, "--extra-body", json.dumps(first["settings"])).exit_code == 0
    answered = [line for line in before if not line["error"]]
    after = lines_of(out)
    assert after[: len(answered)] == answered
    assert len(server.requests) == len({line["id"] for line in after}) - len(answered) > 0


def test_a_chat_row_is_sent_as_its_messages_after_the_users_system_message(
    cli, server, seeds_folder, tmp_path
):
    add_chat(seeds_folder)
    dataset = tmp_path / "dataset"
    cli("build", "--seeds", seeds_folder, "--config", "chat", "--out", dataset)
    rows = {row["id"]: row for row in built_rows(dataset, "chat")}
    command = ["run", dataset, "--model=m", "--base-url", server.url, "--limit=1"]
    for number, system in enumerate(["", "Be brief."]):
        server.requests.clear()
        out = tmp_path / f"{number}.jsonl"
        cli(*command, "--out", out, "--system", system, "--concurrency=1")
        for line, request in zip(lines_of(out), server.requests, strict=True):
            own, user = rows[line["id"]]["messages"]
            joined = f"{system}\n\n{own['content']}".lstrip()
            assert request.body["messages"] == [{"role": "system", "content": joined}, user]
