import json

import numpy as np
import pytest

import triglot
from built import SEEDS, built_rows
from stand_in_openai import StandInOpenAI, refusal
from triglot.building.build import build


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evaluate") / "dataset"
    build(SEEDS, folder, ["core"])
    return folder


@pytest.fixture(scope="module")
def answers(built):
    return {row["prompt"]: row["answer"] for row in built_rows(built, "core")}


@pytest.fixture
def oracle(answers):
    def generate(chats):
        generate.batches.append(chats)
        return [answers[chat[-1]["content"]] for chat in chats]

    generate.batches = []
    return generate


def test_a_function_gets_its_score_and_report_with_no_build(oracle, seeds_folder, monkeypatch):
    monkeypatch.chdir(seeds_folder.parent)
    result = triglot.evaluate(oracle, limit=3, batch_size=20, response_lang="zh")
    assert (result.joint, set(result.scores["response_lang"])) == (1, {"zh"})
    assert list(map(len, oracle.batches)) == [20, 7]
    assert [path.name for path in seeds_folder.parent.iterdir()] == ["seeds"]
    assert "<html" in result.write_report("report").read_text("utf-8")


def test_cut_off_and_empty_replies_count_and_none_is_left_out(built, oracle):
    def generate(chats):
        usage = {"prompt_tokens": np.int64(9), "completion_tokens": 4}
        cut = {"response": "The", "finish_reason": "length", "usage": usage}
        return [cut, "", None, *oracle(chats[3:])]

    with pytest.warns(UserWarning, match="1 rows are left out"):
        result = triglot.evaluate(generate, built, limit=1)
    statuses = result.scores["status"].value_counts().to_dict()
    assert statuses == {"ok": 24, "truncated": 1, "withheld": 1, "failed": 1}
    assert result.joint == pytest.approx(24 / 26)
    assert result.scores["prompt_tokens"].sum() == 9


def test_a_function_that_breaks_resumes_and_no_other_model_does(built, oracle, tmp_path):
    def breaking(chats):
        if oracle.batches:
            raise MemoryError
        return oracle(chats)

    options = {"limit": 1, "out": tmp_path, "batch_size": 10}
    with pytest.raises(MemoryError):
        triglot.evaluate(breaking, built, model="m", **options)
    result = triglot.evaluate(oracle, built, model="m", **options)
    assert (len(result.scores), list(map(len, oracle.batches))) == (27, [10, 10, 7])
    assert len(triglot.evaluate(oracle, built, model="m", mismatch="none", **options).scores) == 3
    for model, fix in [("other", "of the model 'm'"), (None, "as model=")]:
        with pytest.raises(triglot.TriglotError, match=fix):
            triglot.evaluate(oracle, built, model=model, **options)


@pytest.mark.parametrize(
    ("generate", "options", "fix"),
    [
        (lambda chats: "x" * len(chats), {}, "must return a list"),
        (lambda chats: None, {}, "must return a list"),
        (lambda chats: ["x"], {}, "got 27 chats and returned 1"),
        (lambda chats: chats, {}, "for a chat"),
        (lambda chats: [{"text": "x"} for _ in chats], {}, "as `response`"),
        (lambda chats: [{"response": "x", "usage": 3} for _ in chats], {}, "prompt_tokens"),
        (None, {"batch_size": 0}, "batch_size must be"),
        (None, {"respons_lang": "zh"}, "did you mean 'response_lang'"),
    ],
)
def test_mistakes_are_named(built, generate, options, fix):
    with pytest.raises(triglot.TriglotError, match=fix):
        triglot.evaluate(generate, built, limit=1, **options)


def test_the_command_reports_despite_a_failed_row_and_resumes(cli, answers, tmp_path):
    out = tmp_path / "m"
    with StandInOpenAI(answers.get) as server:
        command = ["evaluate", SEEDS, "--model=m", "--base-url", server.url, "--out", out]
        command += ["--limit", 3, "--samples", 2, "--temperature", 0.7]
        assert ("81 rows to ask" in cli(*command, "--dry-run").stdout, out.exists()) == (
            True,
            False,
        )
        server.faults.append(refusal(400, "too long"))
        assert (cli(*command).exit_code, (out / "report/report.html").exists()) == (1, True)
        assert (cli(*command).exit_code, len(server.requests)) == (0, 163)
    assert {path.name for path in out.iterdir()} == {"responses.jsonl", "scores.jsonl", "report"}
    lines = list(map(json.loads, (out / "scores.jsonl").read_bytes().splitlines()))
    assert [line["joint"] for line in lines] == [True] * 162


@pytest.mark.parametrize("name", ["responses.jsonl", "scores.jsonl"])
def test_a_users_file_is_refused_before_the_model_runs(built, oracle, tmp_path, name):
    (tmp_path / name).write_text("my notes")
    with pytest.raises(triglot.TriglotError, match=name):
        triglot.evaluate(oracle, built, out=tmp_path, model="m")
    assert ((tmp_path / name).read_text(), oracle.batches) == ("my notes", [])
