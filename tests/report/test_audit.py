import json
from collections import Counter
from itertools import count, cycle
from pathlib import Path

import pytest
from simulated import write_lines
from sklearn.metrics import cohen_kappa_score

from built import add_chat
from stand_in_openai import StandInOpenAI, refusal
from triglot.answers.wrapping import unwrap
from triglot.cli import main
from triglot.dataset.sources import open_source
from triglot.evaluation.headline import CHECKS
from triglot.report.audit.audit_sheet import COLUMNS
from triglot.seeds.items import digest
from triglot.support.files import already_read
from triglot.support.tables import read_table, write_table

SEEDS = Path(__file__).parents[1] / "fixtures/seeds"
MODEL, WRONG = "hidden-7b", "=1+1 <b>007</b>"


def triglot(*args):
    main([str(arg) for arg in args], standalone_mode=False)


@pytest.fixture(scope="module")
def scored_folder(tmp_path_factory):
    """Real scores of a model that gives the reference answer to four rows in five."""
    folder = tmp_path_factory.mktemp("scored")
    dataset = folder / "dataset"
    triglot("build", "--seeds", SEEDS, "--config", "core", "--out", dataset)
    responses = [
        {"id": row["id"], "model": MODEL, "response": row["answer"] if n % 5 else WRONG}
        for n, row in enumerate(open_source(dataset).rows("core").to_pylist())
    ]
    responses[0] |= {"response": "", "error": "timeout"}
    file = write_lines(folder / "responses.jsonl", responses)
    triglot("score", dataset, file, "--config", "core", "--out", folder / "scores.jsonl")
    return folder


class Audit:
    def __init__(self, cli, scored_folder, sheet):
        self.cli, self.sheet = cli, sheet
        self.dataset, self.scores = scored_folder / "dataset", scored_folder / "scores.jsonl"
        self.lines = [json.loads(line) for line in self.scores.read_bytes().splitlines()]

    def run(self, *options):
        return self.cli("audit", self.dataset, self.scores, "--sheet", self.sheet, *options)

    def result(self, *options):
        return json.loads(self.run("--format", "json", *options).stdout)

    def rows(self):
        return [row for _, row in read_table(self.sheet, ["key"])]

    def save(self, rows):
        write_table(self.sheet, list(rows[0]), rows, is_own=already_read)

    def scored(self, rows):
        keyed = {
            "r" + digest(*(line[name] for name in ("config", "model", "id", "response"))): line
            for line in self.lines
        }
        return [keyed[row["key"]] for row in rows]


@pytest.fixture
def audit(cli, scored_folder, tmp_path):
    return Audit(cli, scored_folder, tmp_path / "audit.xlsx")


def overall(result, check):
    return [r for r in result["agreement"] if (r["group"], r["check"]) == ("all", check)]


def test_the_report_reads_what_score_wrote(audit, cli, tmp_path):
    assert cli("report", audit.scores, "--out", tmp_path).exit_code == 0
    tables = json.loads((tmp_path / "summary.json").read_bytes())["configs"]["core"]["tables"]
    (coverage,) = tables["coverage"]
    assert (coverage["failed"], coverage["complete_items"], coverage["worst_case"]) == (1, 14, 0.8)


def test_the_sheet_is_blind_stratified_and_seeded(audit):
    assert audit.run("--size", 54).exit_code == 0
    rows = audit.rows()
    assert tuple(rows[0]) == COLUMNS
    assert MODEL not in str(rows)
    assert {row[check] for row in rows for check in CHECKS} == {""}
    lines = audit.scored(rows)
    strata = Counter((line["family"], line["response_lang"], line["joint"]) for line in lines)
    assert list(strata.values()) == [3] * 18
    prompts = {r["id"]: r["prompt"] for r in open_source(audit.dataset).rows("core").to_pylist()}
    assert [(row["prompt"], row["response"]) for row in rows] == [
        (prompts[line["id"]], unwrap(line["response"])) for line in lines
    ]
    for seed, same in ((0, True), (1, False)):
        audit.sheet.unlink()
        audit.run("--size", 54, "--seed", seed)
        assert (audit.rows() == rows) == same


def test_agreement_and_kappa_with_a_sheet_that_a_person_sorted_and_saved(audit):
    audit.run("--size", 54)
    rows = sorted(audit.rows(), key=lambda row: row["prompt"])
    scorer = [line["semantic"] for line in audit.scored(rows)]
    person = [verdict != (n % 6 == 0) for n, verdict in enumerate(scorer)]
    spellings = cycle([("No", "Yes"), ("n", " y"), ("FALSE", "TRUE"), ("0", "1")])
    lines = [
        f"{row['key']};{next(spellings)[mark]};;" for row, mark in zip(rows, person, strict=True)
    ]
    audit.sheet = audit.sheet.with_suffix(".csv")
    saved = "\r\n".join(["\ufeffMy audit", "", "Key;Semantic;Language;Constraint", *lines]).encode()
    audit.sheet.write_bytes(saved)
    result = audit.result()
    (found,) = overall(result, "semantic")
    assert (found["rows"], found["agreement"]) == (54, pytest.approx(45 / 54))
    assert found["kappa"] == pytest.approx(cohen_kappa_score(scorer, person))
    assert (found["false_passes"], found["false_fails"]) == (sum(scorer[::6]), 9 - sum(scorer[::6]))
    assert [case["line"] for case in result["disagreements"]] == list(range(4, 58, 6))
    assert not overall(result, "joint")
    assert "83.3%" in audit.run().stdout
    assert audit.sheet.read_bytes() == saved


def test_weighted_agreement_undoes_the_oversampling_of_failures(audit):
    audit.run("--size", 54)
    audit.save([row | dict.fromkeys(CHECKS, "yes") for row in audit.rows()])
    (found,) = overall(audit.result(), "joint")
    assert (found["agreement"], found["kappa"]) == (0.5, 0)
    assert found["weighted_agreement"] == pytest.approx(324 / 404)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"language": "x"}, "language is 'x'; write yes or no"), ({"key": "r1"}, "no response has")],
)
def test_a_bad_row_is_named(audit, change, message):
    audit.run("--size", 3)
    rows = audit.rows()
    audit.save([*rows[:2], rows[2] | change])
    result = audit.run()
    assert (result.exit_code, f"audit.xlsx:4: {message}" in result.stderr) == (1, True)


def test_prompts_never_come_from_another_dataset(audit, seeds_folder, tmp_path):
    pack = seeds_folder / "en/pack.yaml"
    pack.write_bytes(pack.read_bytes().replace(b"Passage:", b"Text:"))
    audit.dataset = tmp_path / "other"
    triglot("build", "--seeds", seeds_folder, "--config", "core", "--out", audit.dataset)
    result = audit.run()
    assert (result.exit_code, "other rows" in result.stderr) == (1, True)
    assert not audit.sheet.exists()


def test_a_chat_is_shown_as_its_messages(audit, seeds_folder, tmp_path):
    add_chat(seeds_folder)
    audit.dataset, audit.scores = tmp_path / "chats", tmp_path / "scores.jsonl"
    triglot("build", "--seeds", seeds_folder, "--config", "chat", "--out", audit.dataset)
    [row, *_] = open_source(audit.dataset).rows("chat", filters={"layout": "implied"}).to_pylist()
    replies = write_lines(tmp_path / "replies.jsonl", [{"id": row["id"], "response": "Yes."}])
    triglot("score", audit.dataset, replies, "--out", audit.scores)
    assert audit.run().exit_code == 0
    system, user = (message["content"] for message in row["messages"])
    assert audit.rows()[0]["prompt"] == f"[system]\n{system}\n\n[user]\n{user}"


def opinion(prompt):
    verdicts = dict.fromkeys(CHECKS, "007" not in prompt.partition('"response":')[2]) | {
        "note": "=fine"
    }
    return f'<think>{{"semantic": maybe}}</think>\n```json\n{json.dumps(verdicts)}\n```'


def test_a_judge_fills_empty_rows_only_and_is_counted_apart(audit):
    audit.run("--size", 18)
    rows = [row | {"mine": "kept"} for row in audit.rows()]
    rows[0] |= dict.fromkeys(CHECKS, "no")
    audit.save(rows)
    before = audit.sheet.read_bytes()
    with StandInOpenAI(opinion) as server:
        result = audit.result("--judge", "j", "--base-url", server.url)
    assert len(server.prompts) == 17
    assert not any(MODEL in prompt for prompt in server.prompts)
    judge, person = overall(result, "joint")
    assert (judge["labelled_by"], judge["rows"], judge["kappa"]) == ("model j", 17, 1)
    assert (person["labelled_by"], person["rows"]) == ("unnamed", 1)
    assert audit.rows()[0] == rows[0]
    assert audit.sheet.with_stem("audit.before-judge-1").read_bytes() == before
    assert {(row["mine"], row["note"]) for row in audit.rows()[1:]} == {("kept", "=fine")}


@pytest.mark.parametrize("fault", ["I think so.", '{"semantic": true}', refusal(401, "no key")])
def test_a_judge_s_failure_is_no_verdict_and_the_next_run_finishes(audit, fault):
    faults = iter([None, None, fault])
    with StandInOpenAI(lambda prompt: next(faults, None) or opinion(prompt)) as server:
        options = ("--size", 6, "--judge", "j", "--base-url", server.url, "--concurrency", 1)
        assert audit.run(*options).exit_code == 1
        assert [bool(row["semantic"]) for row in audit.rows()[:3]] == [True, True, False]
        assert audit.result(*options)["marked"] == 6
    assert len(server.prompts) == 7


@pytest.mark.parametrize("seconds_between_saves", [-1, 60])
def test_marks_saved_while_the_judge_runs_are_kept(audit, monkeypatch, seconds_between_saves):
    monkeypatch.setattr("triglot.report.audit.judge._SAVE_EVERY_SECONDS", seconds_between_saves)
    audit.run("--size", 6)
    opened, asked = audit.rows(), count(1)
    mine = [opened[n] | {"semantic": "no", "labelled_by": "me"} for n in (0, 5)]

    def judge(prompt):
        if next(asked) == 3:  # from a window that was opened before the judge began
            audit.save([mine[1], *opened[1:5], mine[0]])
        return opinion(prompt)

    with StandInOpenAI(judge) as server:
        audit.result("--judge", "j", "--base-url", server.url, "--concurrency", 1)
    first, *judged, last = audit.rows()
    assert [last, first] == mine
    assert [(row["labelled_by"], row["note"]) for row in judged] == [("model j", "=fine")] * 4


def test_a_sheet_that_became_unreadable_is_left_and_the_judge_s_marks_are_set_aside(audit):
    audit.run("--size", 2)

    def judge(prompt):
        audit.sheet.write_bytes(b"half saved")
        return opinion(prompt)

    with StandInOpenAI(judge) as server:
        result = audit.run("--judge", "j", "--base-url", server.url)
    assert (result.exit_code, audit.sheet.read_bytes()) == (1, b"half saved")
    audit.sheet = audit.sheet.with_stem("audit.judged-1")
    assert audit.result()["marked"] == 2


def test_huge_bad_and_repeated_lines_block_nothing(audit, tmp_path):
    line = audit.lines[1]
    responses = ["\x01" * 1_010_000, "\ud800 Friday", "<think>hm</think>Friday<|im_end|>", "Same"]
    lines = [line | {"sample": n, "response": text} for n, text in enumerate([*responses, "Same"])]
    lines.append(line | {"sample": 9, "status": "withheld", "response": ""})
    audit.scores = tmp_path / "scores.jsonl"
    audit.scores.write_text("\n".join([*map(json.dumps, lines), '{"id": "cut']))
    result = audit.run()
    assert (result.exit_code, "scores.jsonl:7" in result.stderr) == (0, True)
    shown = Counter(row["response"][-6:] for row in audit.rows())
    assert shown == {"\ufffd" * 6: 1, "Friday": 2, "Same": 2}


def test_a_filled_sheet_serves_after_a_response_lost_its_verdict(audit, tmp_path):
    audit.run("--size", 6)
    audit.save([row | dict.fromkeys(CHECKS, "yes") for row in audit.rows()])
    audit.scored(audit.rows())[0]["status"] = "withheld"
    audit.scores = write_lines(tmp_path / "again.jsonl", audit.lines)
    result = audit.result()
    assert (result["marked"], result["left_out"]) == (5, 1)
