import json
from math import nan

import pandas as pd
import pytest

from stand_in_openai import completion
from triglot.dataset.manifest import read_manifest
from triglot.evaluation.run.batch import CustomId
from triglot.seeds.items import digest
from triglot.support import limits

SAVERS = {
    "a.jsonl": lambda frame, file: frame.to_json(file, orient="records", lines=True),
    "a.json": lambda frame, file: frame.to_json(file, orient="records"),
    "nan.jsonl": lambda frame, file: file.write_text(
        "\n".join(map(json.dumps, frame.to_dict("records")))
    ),
    "nan.json": lambda frame, file: file.write_text(json.dumps(frame.to_dict("records"))),
    "a.csv": pd.DataFrame.to_csv,
    "a.xlsx": pd.DataFrame.to_excel,
    "a.parquet": pd.DataFrame.to_parquet,
}


@pytest.fixture(params=SAVERS)
def score_frame(request, score_saved, tmp_path):
    def run(lines):
        SAVERS[request.param](pd.DataFrame(lines), tmp_path / request.param)
        return score_saved(tmp_path / request.param)

    return run


def answer(row, **more):
    return {"id": row["id"], "response": row["answer"], **more}


def statuses(scored):
    return [line["status"] for line in scored]


def test_a_missing_reply_gives_one_result_in_every_format(score_frame, rows):
    result, scored = score_frame(
        [
            answer(rows[0]),
            answer(rows[1], response=None),
            answer(rows[2], response=nan),
            answer(rows[3], response=None, finish_reason="stop"),
            answer(rows[4], response=None, finish_reason="length"),
            answer(rows[5], error="HTTP 500"),
            answer(rows[0], sample=1),
        ]
    )
    assert statuses(scored) == ["ok", "failed", "failed", "withheld", "truncated", "failed", "ok"]
    assert "joint 0.333" in result.stdout


@pytest.mark.parametrize("nothing", [False, 0, 0.0, None, "None"])
def test_an_error_column_that_says_none_is_no_error(score_frame, rows, nothing):
    _, scored = score_frame([answer(row, error=nothing, model=None) for row in rows[:2]])
    assert [line["joint"] for line in scored] == [True, True]
    assert scored[0]["model"] in ("a", "nan")


@pytest.mark.parametrize(
    ("names", "models"),
    [
        (["a/responses.jsonl", "b/responses.jsonl"], ["a/responses", "b/responses"]),
        (["a/x.jsonl", "a/x.json", "a/y.jsonl"], ["x.jsonl", "x.json", "y"]),
    ],
)
def test_files_of_one_name_are_different_models(save, score_saved, rows, names, models):
    _, scored = score_saved(*map(save, ([answer(row)] for row in rows), names))
    assert [line["model"] for line in scored] == models


def test_one_file_given_twice_is_refused(save, score_saved, rows):
    file = save([answer(rows[0])])
    assert "already answered" in score_saved(file, file)[0].stderr


def test_the_model_option_joins_the_parts_of_one_run(save, score_saved, rows):
    files = [
        save([answer(row, model=name)], f"{name}.jsonl")
        for row, name in zip(rows[:2], "ab", strict=True)
    ]
    result, _ = score_saved(*files, "--model", "both")
    assert "both on core: 2 scored" in result.stdout


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"response": "x" * (limits.RESPONSE_CHARACTERS + 1)}, "truncated"),
        ({"response": "\x01" * 1_010_000}, "ok"),
        ({"response": nan, "seconds": float("inf")}, "failed"),
        ({"response": "Friday \ud83d"}, "ok"),
        ({"error": "\udc00" * 100_000, "settings": {"\ud83d": 10**30}}, "failed"),
        ({"usage": {"prompt_tokens": 1e300}, "sample": "first", "model": nan}, "ok"),
    ],
)
def test_one_odd_line_costs_at_most_its_row(score, rows, fields, status):
    _, scored = score([answer(rows[0]), answer(rows[1], **fields), answer(rows[2])])
    assert statuses(scored) == ["ok", status, "ok"]


def test_the_cut_line_of_a_killed_run_costs_only_its_row(save, score_saved, rows):
    file = save(json.dumps(answer(rows[0])) + '\n\n{"id":"a","response":"星')
    file.write_bytes(file.read_bytes()[:-1])
    result, scored = score_saved(file)
    assert statuses(scored) == ["ok"]
    assert "the last line is cut off" in result.stderr


def test_half_an_emoji_as_raw_bytes_costs_no_row(score, rows):
    _, scored = score(f"id,response\n{rows[0]['id']},Friday \ud83d\n", "a.csv")
    assert scored[0]["response"] == "Friday \ufffd"


def test_the_hash_of_any_config_of_this_build_is_accepted(score, rows, dataset):
    hashes = [entry.short_hash for entry in read_manifest(dataset).configs.values()]
    same_prompt = answer(rows[-1], rows="0badc0de", prompt_hash=digest(rows[-1]["prompt"]))
    lines = [answer(rows[number], rows=part) for number, part in enumerate(hashes)]
    _, scored = score([*lines, same_prompt])
    assert statuses(scored) == ["ok"] * (len(hashes) + 1)


def test_the_samples_of_a_row_count_as_one_row(score, rows):
    wrong = [answer(rows[1], response="No idea.", sample=sample) for sample in range(3)]
    about = {"usage": {"prompt_tokens": 9, "completion_tokens": 2}, "settings": {"seed": 1}}
    result, scored = score([answer(rows[0], served_model="m-1", **about), *wrong])
    assert "joint 0.500" in result.stdout
    assert f"{scored[0]['config_rows'] - 2} missing" in result.stdout
    kept = ("prompt_tokens", "completion_tokens", "settings", "served_model")
    assert [scored[0][name] for name in kept] == [9, 2, '{"seed":1}', "m-1"]
    assert [line["sample"] for line in scored] == [0, 0, 1, 2]


def batch_line(row, body=None, code=200, error=None, sample=0):
    return {
        "id": "batch_req_1",
        "custom_id": str(CustomId(row["id"], sample, digest(row["prompt"]))),
        "response": code and {"status_code": code, "request_id": "1", "body": body},
        "error": error,
    }


def test_a_batch_with_its_error_file_and_a_second_try_is_one_model(save, score_saved, rows):
    two_choices = completion(rows[0]["answer"]).body
    two_choices["choices"] += completion("Well", "length").body["choices"]
    output = [
        batch_line(rows[1], None, 400, {"error": {"message": "too long"}}),  # as vLLM writes it
        batch_line(rows[0], two_choices, sample=2),
    ]
    errors = [
        batch_line(rows[2], code=None, error={"code": "batch_expired", "message": "expired"}),
        batch_line(rows[3], {"error": {"message": "overloaded"}}, 500),
        batch_line(rows[4], {"error": {"message": "flagged by our moderation"}}, 400),
    ]
    again = [batch_line(rows[3], completion(rows[3]["answer"]).body)]
    _, scored = score_saved(*map(save, (errors, output, again), ("e.jsonl", "o.jsonl", "a.jsonl")))
    assert {line["model"] for line in scored} == {"stand-in"}
    assert [(line["id"], line["sample"], line["reason"]) for line in scored] == [
        (rows[0]["id"], 2, ""),
        (rows[0]["id"], 3, "truncated: the reply reached its token limit"),
        (rows[3]["id"], 0, ""),
        (rows[2]["id"], 0, "failed: expired"),
        (rows[4]["id"], 0, "withheld: content_filter"),
        (rows[1]["id"], 0, "failed: too long"),
    ]


def test_a_batch_of_changed_prompts_is_refused(score, rows):
    result, _ = score([batch_line(rows[0] | {"prompt": "Old."}, completion("x").body)])
    assert "answers another prompt" in result.stderr


@pytest.mark.parametrize(
    ("line", "name", "message"),
    [
        ({"custom_id": "a", "method": "POST", "body": {}}, "a.jsonl", "run the batch"),
        ({"doc": {"question": "?"}, "resps": [["a"]]}, "a.jsonl", "task `triglot`"),
        ({"response": "a"}, "a.jsonl", "no column 'id'"),
        ({"id": "a"}, "a.eval", "Inspect"),
    ],
)
def test_a_file_of_another_kind_is_named(score, line, name, message):
    result, scored = score([line], name)
    assert not scored
    assert name in result.stderr
    assert message in result.stderr
