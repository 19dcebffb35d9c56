import json

import pytest

from built import SEEDS as SEEDS_FOLDER
from built import built_rows
from triglot.support.schemas import violations


def test_unanswered_rows_count_against_the_model_and_failed_ones_do_not(score, rows):
    lines = [
        {"response": rows[0]["answer"], "finish_reason": "stop", "error": None},
        {"response": ""},
        {"error": "HTTP 500"},
        {"response": None},
        {"response": rows[4]["answer"], "finish_reason": "length"},
        {"response": "<think>so the answer"},
    ]
    lines = [{"id": row["id"], **line} for row, line in zip(rows, lines, strict=False)]
    assert not [found for line in lines for found in violations("response", line)]
    result, scored = score(lines)
    assert [(line["status"], line["joint"]) for line in scored] == [
        ("ok", True),
        ("withheld", False),
        ("failed", None),
        ("failed", None),
        ("truncated", False),
        ("truncated", False),
    ]
    assert "tiny on core: 1 scored, 2 failed, 2 truncated, 1 withheld, 399 missing" in result.stdout
    assert "joint 0.250" in result.stdout
    assert "joint success would be 1.000" in result.stdout
    assert [line.get("prompt") for line in scored[:2]] == [None, rows[1]["prompt"]]
    assert scored[0]["signature"] in result.stdout
    assert scored[0]["config_rows"] == 405


def test_a_line_has_its_rows_verdict_if_it_has_one(score, dataset):
    rows = built_rows(dataset, "core")
    _, scored = score([{"id": row["id"], "response": "x"} for row in rows])
    reversals = {(line["family"] == "semantic_reversal", line["verdict"]) for line in scored}
    assert reversals == {(True, "yes"), (True, "no"), (False, None)}


def test_other_files_are_never_overwritten(score, save, rows, dataset):
    lines = [{"id": rows[0]["id"], "response": "x"}]
    for other in (save(lines, "other.jsonl"), dataset / "manifest.json"):
        before = other.read_bytes()
        assert score(lines, "a.jsonl", "--out", other)[0].exit_code == 1
        assert other.read_bytes() == before
    assert [score(lines)[0].exit_code for _ in range(2)] == [0, 0]


def test_a_spreadsheet_keeps_its_responses_as_text(score, rows):
    texts = ["None", "NA", "null", "007"]
    body = "".join(f"{row['id']};{text}\r\n" for row, text in zip(rows, texts, strict=False))
    _, scored = score(f"\ufeffMy run\r\n\r\nID;Response\r\n{body};\r\n", "run.csv")
    assert [(line["response"], line["status"]) for line in scored] == [(t, "ok") for t in texts]


def test_two_models_may_answer_the_same_row(score, rows):
    _, scored = score([{"id": rows[0]["id"], "response": "x", "model": name} for name in "ab"])
    assert [line["model"] for line in scored] == ["a", "b"]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ({"response": "y"}, "already answered"),
        ({"id": "nowhere", "response": "y"}, "no row of core has the id 'nowhere'"),
        ({"response": "y", "model": "b", "prompt_hash": "0"}, "answers another prompt"),
        ({"response": "y", "model": "b", "rows": "0badc0de"}, "answers other rows"),
        ({"output": "y", "finish_reason": "stop"}, "no column 'response'"),
        ({"response": ["y"]}, "must be the reply's text"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_written(score, rows, second, message):
    first = {"id": rows[0]["id"], "response": "x"}
    result, scored = score([first, {"id": rows[0]["id"], **second}])
    assert (result.exit_code, scored) == (1, False)
    assert "tiny.jsonl:2: " in result.stderr
    assert message in result.stderr


def test_the_responses_are_never_overwritten(cli, dataset, rows, tmp_path):
    file = tmp_path / "run.jsonl"
    file.write_text(before := json.dumps({"id": rows[0]["id"], "response": "x"}))
    assert cli("score", dataset, file, "--out", file).exit_code == 1
    assert file.read_text() == before


def test_show_prints_a_prompt_or_scores_a_reply(cli):
    show = ("show", "stitches-come-out-later", "--seeds", SEEDS_FOLDER, "--triplet")
    assert "answer: Friday" in cli(*show, "es,zh,en").stdout
    assert "joint: pass" in cli(*show, "es,zh,en", "--response", "Friday").stdout
    assert "language: fail" in cli(*show, "es,zh,en", "--response", "viernes").stdout
    assert cli(*show, "es,zh").exit_code == 2
    assert "triglot translate fi" in cli(*show, "es,zh,fi").stderr


def test_scores_are_not_written_under_a_spreadsheets_name(score, rows, tmp_path):
    result, _ = score(
        [{"id": rows[0]["id"], "response": "x"}], "a.jsonl", "--out", tmp_path / "s.csv"
    )
    assert "end the name in .jsonl" in result.stderr
