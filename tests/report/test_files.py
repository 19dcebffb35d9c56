"""What the report reads and writes."""

import json
import re
from pathlib import Path

import matplotlib
import pytest
from bs4 import BeautifulSoup
from simulated import Simulator, Study, write_lines

from spoiling import CUT_OFF, FAILED, LEAK, WRONG, spoiled
from triglot.answers.replies import STATUSES
from triglot.report.failures import marked_parts


def test_text_from_the_data_stays_text(report, perfect):
    markup, formula = '<script>alert("x")</script><b>', "=1+1"
    lines = [line | {"model": r"<i>a_b&\c%$x^$"} for line in perfect()]
    lines[0] |= LEAK | {"response": markup, "foreign": ["script", "<b>"], "reason": markup}
    lines[1] |= LEAK | {"response": formula, "prompt": markup}
    done = report(lines, figures=True)
    page = BeautifulSoup(done.page, "html.parser")
    assert not page.select("main script, i, blockquote b, [src], link")
    assert {quote.get_text() for quote in page.select("main blockquote")} == {markup, formula}
    assert lines[0]["model"] in {text.get_text() for text in page.select("svg text")}
    assert {row["response"] for row in done.csv("failures")} == {markup, "'" + formula}
    assert r"$<$i$>$a\_b\&\textbackslash{}c\%\$x\textasciicircum{}\$ & 99.4 {" in done.latex(
        "metrics"
    )


def test_a_response_runs_in_the_direction_of_most_of_its_letters(report, perfect):
    lines = perfect(languages=4)
    arabic = [line for line in lines if line["response_lang"] == "ar"]
    arabic[0] |= LEAK | {"response": "OK، سيُعقد الاجتماع يوم الخميس.", "foreign": ["OK"]}
    arabic[1] |= LEAK | {"response": "On Thursday.", "foreign": ["On", "Thursday"]}
    quotes = BeautifulSoup(report(lines).page, "html.parser").select("main blockquote")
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
    assert "".join(f"[{text}]" if n % 2 else text for n, text in enumerate(parts)) == marked


def test_a_failure_shows_the_part_that_was_scored(report, perfect):
    lines = perfect()
    lines[0] |= LEAK | {"response": f"<think>{'hm ' * 999}</think>\nJueves {'a' * 9999} end"}
    shown = report(lines).one("failures")["response"]
    assert shown == f"Jueves {'a' * 993} […] {'a' * 996} end"


def test_the_page_says_what_fasttext_cannot_see(report, perfect):
    lines = perfect()
    assert "fastText" not in report(lines).page
    lines[1]["language_check"] = "sentence"
    assert "Replies in Spanish were judged as a whole by fastText" in report(lines).page


def test_every_table_is_a_csv_file_and_every_link_leads_to_a_file(report):
    studies = (Simulator(Study(items=12), c).draw(0).to_pylist() for c in ("core", "../x"))
    done = report(*studies, figures=True)
    for name in done.config["tables"].keys() - {"failures"}:
        configs = [row["config"] for row in done.csv(name)]
        assert configs.count("core") == len(done.configs["core"]["tables"][name])
    page = BeautifulSoup(done.page, "html.parser")
    links = {link["href"] for link in page.select("a")}
    assert all(page.find(id=link[1:]) for link in links - {"#"} if link.startswith("#"))
    files = {done.folder / link for link in links if not link.startswith("#")}
    assert [file for file in files if not file.is_file()] == []
    figures = set((done.folder / "figures").iterdir())
    assert figures <= files
    assert len(figures) == 2 * len(page.select("figure svg")) > 0


def test_figures_are_the_same_each_time_and_fit_a_column(report):
    lines = Simulator(Study(items=6)).draw(0).to_pylist()

    def figures():
        return {
            f.name: f.read_bytes()
            for f in (report(lines, figures=True).folder / "figures").iterdir()
        }

    first = figures()
    with matplotlib.rc_context({"font.size": 30, "text.usetex": True}):
        assert figures() == first
    for name, content in first.items():
        assert (b'width="237.6pt"' if name.endswith("svg") else b"/FontFile2") in content


def test_a_latex_caption_says_whose_figures_it_holds_and_what_brackets_mean(report):
    done = report(Simulator(Study(items=12)).draw(0).to_pylist())
    caption = re.search(r"caption{(.*)}", done.latex("mismatch_cost"))[1]
    assert "(config core; mean of 2 models)" in caption
    assert r"Brackets hold 95\% intervals" in caption
    assert "(config core; model-01 minus model-02)" in done.latex("each_model/mismatch_cost")
    text = "".join(file.read_text(encoding="utf-8") for file in done.folder.rglob("*.tex"))
    labels = re.findall(r"label{(.*)}", text)
    assert len(set(labels)) == len(labels) == text.count(r"\begin{table}")


def test_only_a_clear_difference_is_bold(report, perfect):
    done = report(
        spoiled(perfect(), lambda x: x["mismatch"] == "full" or x["id"] == "item-0.es.en.en")
    )
    rows = (
        BeautifulSoup(done.page, "html.parser")
        .find(id="config-core.mismatch_cost")
        .select("tbody tr")
    )
    assert [row.th.get_text() for row in rows if row.select(".m1")] == ["All three differ"]


def test_failures_are_counted_by_cause_and_leaked_language(report, perfect):
    lines = perfect()
    lines[0] |= LEAK | {"causes": ["wrong_value", "leaked_word"], "leaked": ["es", "zh"]}
    lines[1] |= LEAK | {"causes": ["leaked_word"], "leaked": ["zh"], "prompt": "Asked.\n\nThis."}
    lines[2] |= CUT_OFF | {"response": "<think>Let me"}
    lines[3] |= FAILED
    lines[4] |= WRONG  # with no causes, as in 0.1.0
    done = report(lines)
    causes = {record["cause"]: record["value"] for record in done.all("causes")}
    assert causes == {"leaked_word": 2, "wrong_value": 1, "truncated": 1, "semantic": 1}
    leaks = done.all("leaks", response_lang="all")
    assert [(record["language"], record["value"]) for record in leaks] == [("zh", 2), ("es", 1)]
    assert {row["id"] for row in done.csv("failures")} == {lines[n]["id"] for n in (0, 1, 2, 4)}
    assert "<think>Let me" in {row["response"] for row in done.csv("failures")}
    assert {row["id"]: row["prompt"] for row in done.csv("failure_prompts")}[
        lines[1]["id"]
    ] == "Asked.\n\nThis."


def test_past_its_limit_the_page_holds_a_sample_and_says_so(report, perfect, monkeypatch):
    monkeypatch.setattr("triglot.report.page_data.MOST_FAILURE_BYTES", 20_000)
    done = report([line | WRONG | {"response": line["id"] * 20} for line in perfect()])
    assert int(re.search(r"The page holds a sample of (\d+)", done.page)[1]) < 100
    assert len(done.csv("failures")) == 324


def test_the_page_says_why_it_shows_no_triplets_of_many_languages(report):
    done = report(Simulator(Study(24, 6, 1, "balanced")).draw(0).to_pylist())
    assert "too many triplets to draw" in done.page
    assert done.all("role_pairs")


def run(cli, tmp_path, content):
    (file := tmp_path / "scores.jsonl").write_bytes(content)
    return cli("report", file, "--out", tmp_path / "report")


def test_a_file_as_an_editor_saves_it_gives_the_same_report(cli, tmp_path, perfect, no_figures):
    clean = write_lines(tmp_path / "clean.jsonl", perfect()).read_bytes()
    saved = b"\xef\xbb\xbf" + clean.replace(b"\n", b"\r\n\r\n").rstrip()
    assert run(cli, tmp_path, saved).stdout == run(cli, tmp_path, clean).stdout != ""


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"signature": "other"},
            "has the signature triglot|data:simulated|scorer:1 and also other",
        ),
        ({"id": "item-0.en.en.en"}, "model 'model-01' has 'item-0.en.en.en' twice"),
        ({"config_rows": 7}, "has the config_rows 324 and also 7"),
    ],
)
def test_lines_that_contradict_each_other_are_named(cli, tmp_path, perfect, change, message):
    lines = perfect()
    lines[99] |= change
    result = run(cli, tmp_path, "".join("\n" + json.dumps(line) for line in lines).encode())
    assert result.exit_code == 1
    assert "scores.jsonl:101" in result.stderr
    assert message in result.stderr
    assert not (tmp_path / "report").exists()


@pytest.mark.parametrize(
    ("change", "is_lost"),
    [
        ({"response": "long " * 4_000_000}, False),
        ({"response": "half \ud83d", "prompt": "\udc00", "foreign": ["\ud83d"]}, False),
        ({"response": float("nan"), "seconds": float("inf"), "foreign": 7}, False),
        ({"config_rows": 324.0, "prompt_tokens": 12.0}, False),
        ({"contamination": float("nan")}, True),
        ({"joint": "yes"}, True),
        ({"config": None}, True),
        ({"status": "fine"}, True),
        ({"mismatch": "Full"}, True),
    ],
)
def test_one_bad_line_costs_at_most_that_line(cli, tmp_path, perfect, change, is_lost, no_figures):
    lines = perfect()
    lines[99] |= WRONG | change
    result = run(cli, tmp_path, "\n".join(map(json.dumps, lines)).encode())
    assert result.exit_code == 0
    assert ("scores.jsonl:100" in "".join(result.stdout.split())) == is_lost
    assert f"reaches {'100.0' if is_lost else '99.7'}%" in result.stdout


def test_scores_of_the_first_release_still_give_a_report(cli, tmp_path):
    old = Path(__file__).parents[1] / "fixtures/format-1/scores.jsonl"
    assert cli("report", old, "--out", tmp_path).exit_code == 0
    summary = json.loads((tmp_path / "summary.json").read_bytes())["configs"]
    covered = [record for config in summary.values() for record in config["tables"]["coverage"]]
    counted = sum(record[status] for record in covered for status in STATUSES)
    assert counted == len(old.read_bytes().splitlines())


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


@pytest.mark.parametrize(
    "change",
    [
        lambda lines: lines[:1],
        lambda lines: [line | WRONG for line in lines if line["mismatch"] == "full"],
        lambda lines: [
            x for x in lines if (x["model"] == "model-01") == (x["response_lang"] == "en")
        ],
        lambda lines: [line | FAILED for line in lines],
    ],
    ids=["one row", "all wrong", "no shared language", "all failed"],
)
def test_figures_can_be_drawn_from_any_part_of_a_run(report, perfect, change):
    done = report(change(perfect(items=6, models=2)), figures=True)
    assert bool(done.config["models"]) == any(done.folder.glob("figures/*.pdf"))
    assert not any('"nan' in svg.read_text("utf-8") for svg in done.folder.glob("figures/*.svg"))


def test_a_second_process_writes_the_same_files(report, monkeypatch):
    lines = Simulator(Study(2, 6, 2)).draw(0).to_pylist()

    def files():
        folder = report(lines, figures=True).folder
        return {path: path.read_bytes() for path in folder.rglob("*.*")}

    alone = files()
    monkeypatch.setattr("triglot.report._BYTES_FOR_TWO_CORES", range(10**9))
    assert files() == alone


def test_a_full_page_leaves_out_tables_of_pairs(report, monkeypatch):
    lines = Simulator(Study(3, 6, 4)).draw(0).to_pylist()
    limit = len(report(lines).page.encode()) - 3000
    monkeypatch.setattr("triglot.report.rendering.MOST_PAGE_BYTES", limit)
    page = report(lines).page
    assert len(page.encode()) <= limit
    assert page.count('class="table-data"') > 1
