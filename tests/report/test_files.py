"""What the report reads and writes."""

import csv
import json

import pytest
from bs4 import BeautifulSoup
from simulated import Simulator, Study, write_lines

from triglot.report.analysis import TABLES
from triglot.report.failures import marked_parts

LEAK = {"language": False, "joint": False, "reason": "foreign words"}


def test_text_from_the_data_stays_text(report, perfect):
    markup, formula = '<script>alert("x")</script><b>', "=1+1"
    lines = [line | {"model": r"<i>a_b&\c%"} for line in perfect()]
    lines[0] |= LEAK | {"response": markup, "foreign": ["script", "<b>"], "reason": markup}
    lines[1] |= LEAK | {"response": formula}
    done = report(lines)
    page = BeautifulSoup(done.page, "html.parser")
    assert not page.select("script, i, blockquote b, [src], link")
    assert {quote.get_text() for quote in page.select("blockquote")} == {markup, formula}
    with (done.folder / "tables/failures.csv").open(encoding="utf-8-sig") as file:
        assert {row["response"] for row in csv.DictReader(file)} == {markup, "'" + formula}
    latex = (done.folder / "tables/metrics.tex").read_text(encoding="utf-8")
    assert r"$<$i$>$a\_b\&\textbackslash{}c\% & 99.4 {" in latex


def test_a_response_runs_in_the_direction_of_most_of_its_letters(report, perfect):
    lines = perfect(languages=4)
    arabic = [line for line in lines if line["response_lang"] == "ar"]
    arabic[0] |= LEAK | {"response": "OK، سيُعقد الاجتماع يوم الخميس.", "foreign": ["OK"]}
    arabic[1] |= LEAK | {"response": "On Thursday.", "foreign": ["On", "Thursday"]}
    quotes = BeautifulSoup(report(lines).page, "html.parser").select("blockquote")
    assert {quote.mark.get_text(): quote["dir"] for quote in quotes} == {"OK": "rtl", "On": "ltr"}


@pytest.mark.parametrize(
    ("response", "foreign", "marked"),
    [
        ("They open en jueves, then.", ["en", "jueves"], "They open [en] [jueves], then."),
        ("会议在Thursday举行", ["Thursday"], "会议在[Thursday]举行"),
        ("It is 星期四 now", ["星期", "四"], "It is [星期][四] now"),
        ("في الgreenhouse غدا", ["greenhouse"], "في ال[greenhouse] غدا"),
        ("a.b (c)", ["(c)", ""], "a.b [(c)]"),
    ],
)
def test_foreign_words_are_marked_whole(response, foreign, marked):
    parts = marked_parts(response, foreign)
    assert "".join(f"[{text}]" if is_foreign else text for text, is_foreign in parts) == marked


def test_a_failure_shows_the_part_that_was_scored(report, perfect):
    lines = perfect()
    lines[0] |= LEAK | {"response": f"<think>{'hm ' * 999}</think>\nJueves {'a' * 999} end"}
    shown = report(lines).one("failures")["response"]
    assert shown == f"Jueves {'a' * 293} […] {'a' * 296} end"


def test_the_page_says_what_fasttext_cannot_see(report, perfect):
    lines = perfect()
    assert "fastText" not in report(lines).page
    lines[1]["language_check"] = "sentence"
    assert "Replies in Spanish were judged as a whole by fastText" in report(lines).page


def test_every_table_is_a_csv_file_and_other_files_stay(report, tmp_path):
    (tmp_path / "report/tables").mkdir(parents=True)
    (mine := tmp_path / "report/tables/mine.csv").write_text("kept")
    done = report(*(Simulator(Study(items=12), c).draw(0).to_pylist() for c in ("core", "../x")))
    assert set(done.config["tables"]) <= set(TABLES)
    for name in done.config["tables"]:
        with (done.folder / f"tables/{name}.csv").open(encoding="utf-8-sig") as file:
            configs = [row["config"] for row in csv.DictReader(file)]
        assert configs.count("core") == len(done.configs["core"]["tables"][name])
    assert mine.read_text() == "kept"


def test_the_page_of_twenty_models_and_twelve_languages_is_small(report):
    lines = Simulator(Study(languages=12, items=6, models=20, design="balanced")).draw(0)
    lines = [line | {"response": "word " * 400} for line in lines.to_pylist()]
    assert len(report(lines).page.encode()) < 500_000


def run(cli, tmp_path, content):
    (file := tmp_path / "scores.jsonl").write_bytes(content)
    return cli("report", file, "--out", tmp_path / "report")


def test_a_file_as_an_editor_saves_it_gives_the_same_report(cli, tmp_path, perfect):
    clean = write_lines(tmp_path / "clean.jsonl", perfect()).read_bytes()
    saved = b"\xef\xbb\xbf" + clean.replace(b"\n", b"\r\n\r\n").rstrip()
    assert run(cli, tmp_path, saved).stdout == run(cli, tmp_path, clean).stdout != ""


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"signature": "other"},
            "has the signature other and also triglot|data:simulated|scorer:1",
        ),
        ({"id": "item-0.en.en.en"}, "model 'model-01' has 'item-0.en.en.en' twice"),
        ({"joint": None}, "the line has no 'joint'"),
        ({"config": None}, "the line has no 'config'"),
        ({"joint": "yes"}, "not a scored line (JSON parse error: Column(/joint)"),
        ({"status": "fine"}, "unknown status 'fine'"),
        ({"mismatch": "Full"}, "unknown mismatch 'Full'"),
        ({"config_rows": 7}, "has the config_rows 7 and also 324"),
    ],
)
def test_a_bad_line_is_named(cli, tmp_path, perfect, change, message):
    lines = perfect()
    lines[99] |= change
    result = run(cli, tmp_path, "".join("\n" + json.dumps(line) for line in lines).encode())
    assert result.exit_code == 1
    assert "scores.jsonl:101" in result.stderr
    assert message in result.stderr
    assert not (tmp_path / "report").exists()


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\n\n",
        b"id,response\n1,yes\n",
        b'{"id": "a", "response": "b"}\n',
        b'{"id": "\xff"}\n',
        b'{"id": "a", "resp',
        b"[1]\n",
        b"null\n",
        '{"id": "a"}\n'.encode("utf-16"),
    ],
)
def test_another_kind_of_file_is_refused(cli, tmp_path, content):
    result = run(cli, tmp_path, content)
    assert result.exit_code == 1
    assert "give a file that `triglot score` wrote" in result.stderr
