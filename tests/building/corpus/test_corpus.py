"""Every text here is invented."""

import json
from collections import Counter

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml

import triglot
from corpus_files import build, rows_of, table
from triglot.dataset.manifest import read_manifest
from triglot.seeds.tasks import task_files
from triglot.support.resources import BUNDLED_SEEDS
from triglot.support.tables import write_table

A, B = "افتتحت البلدية حديقة جديدة", "تأخر القطار ساعتين اليوم"
CT = "topic\ttweet_id\ttweet_url\ttweet_text\tclass_label\n" + (
    f"COVID-19\t1.2E+18\turl\t{A}\t{{}}\nCOVID-19\t1.2E+18\turl\t{B}\t{{}}\n"
)
OSACT = f"{A}\tOFF\tHS\n{B}\tNOT_OFF\tNOT_HS\n"
TECHNIQUES = ["Obfuscation, Intentional vagueness, Confusion", "Smears"]
SHIPPED = {
    "adult": (
        "a.tsv",
        f"ADULT\tu\tn\tbio\t{A}\t\t\t1\nNOT_ADULT\tu\tn\t\t{B}\t\t\t2\n",
        ["adult", "not_adult"],
    ),
    "attentionworthiness": (
        "a.tsv",
        CT.format("yes_other", "no_not_interesting"),
        ["yes_other", "no_not_interesting"],
    ),
    "checkworthiness": ("a.tsv", CT.format(1, 0), ["checkworthy", "not_checkworthy"]),
    "claim": ("a.tsv", CT.format(1, 0), ["claim", "no_claim"]),
    "factuality": ("a.csv", f"claim_s,fake_flag\n{A},1\n{B},0\n", ["false", "true"]),
    "harmful": ("a.tsv", CT.format(1, 0), ["harmful", "not_harmful"]),
    "hate": ("a.txt", OSACT, ["hate", "not_hate"]),
    "offensive": ("a.txt", OSACT, ["offensive", "not_offensive"]),
    "propaganda": (
        "a.json",
        json.dumps([{"text": A, "labels": TECHNIQUES}, {"text": B, "labels": ["no technique"]}]),
        ["smears obfuscation", "no_technique"],
    ),
    "spam": ("a.txt", f"__label__ADS\t{A}\n__label__NOTADS\t{B}\n", ["spam", "not_spam"]),
    "subjectivity": (
        "a.tsv",
        f'sentence_id\tsentence\tlabel\n1\t"{A}"\tSUBJ\n2\t{B}\tOBJ\n',
        ["subjective", "objective"],
    ),
}


@pytest.fixture
def corpus(cli, task_seeds, tmp_path):
    """Builds a task from a file's content, and returns the command's result."""

    def run(task, name, content, *options):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode())
        return build(cli, task_seeds, task, tmp_path / name, *options)

    return run


def gold(tmp_path, task):
    rows = rows_of(tmp_path, f"arabic_{task}")
    return {row["content"]: " ".join(json.loads(row["gold"])["labels"]) for row in rows}


@pytest.mark.parametrize("task", task_files(BUNDLED_SEEDS))
def test_each_task_reads_its_layout_and_its_answers_pass(corpus, cli, tmp_path, task):
    name, content, labels = SHIPPED[task]
    assert corpus(task, name, content).exit_code == 0
    assert gold(tmp_path, task) == dict(zip([A, B], labels, strict=True))
    rows, scorer = rows_of(tmp_path, f"arabic_{task}"), triglot.Scorer(tmp_path / "out")
    assert len(rows) == 6
    for row in rows:
        assert scorer.score(row, row["answer"]).reason == ""
        for label in row["labels"]:
            score = scorer.score(row, label)
            assert (score.semantic, score.language) == (label == row["answer"], True), label
    assert cli("verify", tmp_path / "out").exit_code == 0


def test_the_variants_keep_their_roles(corpus, tmp_path):
    corpus("factuality", "a.csv", f"claim_s,fake_flag\n{A},1\n")
    rows = {row["variant"]: row for row in rows_of(tmp_path, "arabic_factuality")}
    assert [row["answer"] for row in rows.values()] == ["خاطئ", "false", "false"]
    assert not any("a" <= letter.lower() <= "z" for letter in rows["native"]["prompt"])
    assert "باللغة الإنجليزية" in rows["mixed"]["instruction"]
    assert rows["mixed"]["prompt"].endswith("\ntrue, false")
    assert rows["non_native"]["prompt"].replace(A, "").isascii()


@pytest.mark.parametrize(
    ("task", "name", "content", "expected"),
    [
        ("hate", "a.txt", f'"{A}\tHS\n{B}"<LF>و\tNOT_HS\n', [f'"{A}', f'{B}"\nو']),
        ("hate", "a.txt", f"\ufeff{A}\ths \r\n\r\n{B}\tnot_hs\r\n", [A, B]),
        ("hate", "a.txt", f'"{A}"\tHS\n{B}\tNOT_HS\n', [f'"{A}"', B]),
        ("hate", "a.txt", f'"{A} ""و"""\tHS\n{B}\tNOT_HS\n', [f'{A} "و"', B]),
        ("hate", "a.txt", f'"{A}"\t"HS"\n"{B}"\t"NOT_HS"\n', [A, B]),
        ("hate", "a.csv", f"Text;Label\n{A};hate\n{B};NOT_HS\n", [A, B]),
        ("hate", "a.tsv", f'text\tlabel\n"{A}\tHS\n{B}"\tNOT_HS\n', [f'"{A}', f'{B}"']),
        ("hate", "a.tsv", f'text\tlabel\n"{A}" و\tHS\n{B}\tNOT_HS\n', [f'"{A}" و', B]),
        ("hate", "a.tsv", f'text\tlabel\n"{A}\n""و"""\tHS\n{B}\tNOT_HS\n', [f'{A}\n"و"', B]),
        ("spam", "a.txt", f"ADS\t{A}\tو\nNOTADS\t{B}\nNOTADS\t\n", [f"{A}\tو", B]),
    ],
)
def test_quotes_tabs_and_line_breaks_lose_no_row(corpus, tmp_path, task, name, content, expected):
    corpus(task, name, content)
    assert gold(tmp_path, task) == dict(zip(expected, [task, f"not_{task}"], strict=True))


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "json", "jsonl", "parquet"])
def test_any_table_with_named_columns(corpus, tmp_path, suffix):
    path, rows = tmp_path / f"a.{suffix}", [{"My Text": A, "y": 1}, {"My Text": "None", "y": 0.0}]
    if suffix == "parquet":
        pq.write_table(pa.Table.from_pylist(rows), path)
    elif suffix in ("csv", "xlsx"):
        write_table(path, ["My Text", "y"], rows)
    else:
        path.write_text(json.dumps(rows) if suffix == "json" else "\n".join(map(json.dumps, rows)))
    corpus("factuality", path.name, None, "--text-column", "My Text", "--label-column", "Y")
    assert gold(tmp_path, "factuality") == {A: "false", "None": "true"}


@pytest.mark.parametrize("cell", [str(TECHNIQUES), json.dumps(TECHNIQUES), ", ".join(TECHNIQUES)])
def test_several_labels_in_one_cell(corpus, tmp_path, cell):
    rows = [{"text": A, "labels": cell}, {"text": B, "labels": "[]"}]
    write_table(tmp_path / "a.csv", ["text", "labels"], rows)
    corpus("propaganda", "a.csv", None)
    assert gold(tmp_path, "propaganda") == {A: "smears obfuscation", B: "no_technique"}


def test_a_hub_dataset_with_labels_stored_as_indices(cli, task_seeds, hub, tmp_path):
    import datasets

    from stand_in_hub import Repo

    rows = datasets.Dataset.from_dict({"tweet": [A, B], "label": [0, 1]})
    rows.cast_column("label", datasets.ClassLabel(names=["HS", "NOT_HS"])).to_parquet(
        tmp_path / "p"
    )
    hub.repos["lab/tweets"] = repo = Repo(private=False)
    repo.add("Add data", {"data/dev-00000-of-00001.parquet": (tmp_path / "p").read_bytes()})
    result = build(cli, task_seeds, "hate", "lab/tweets:dev", "--text-column", "tweet")
    assert result.exit_code == 0, result.stderr
    assert gold(tmp_path, "hate") == {A: "hate", B: "not_hate"}
    assert "has the columns tweet, label" in build(cli, task_seeds, "hate", "lab/tweets:dev").stderr
    assert "from the Hub failed" in build(cli, task_seeds, "hate", "lab/none").stderr
    hub.requests.clear()
    assert "No such file" in build(cli, task_seeds, "hate", "data/test.tsv").stderr
    assert not hub.requests


@pytest.mark.parametrize(
    ("task", "name", "content", "message"),
    [
        ("factuality", "a.csv", "claim_s,fake_flag\na,0\n\nb,2", ":4: unknown label '2'; expected"),
        ("factuality", "a.csv", "claim_s,fake_flag\na,", ":2: no label; expected one of '0', '1'"),
        ("factuality", "a.csv", "claim_s,fake_flag\na,True", "unknown label 'True'"),
        ("factuality", "a.csv", "claim_s,fake_flag\n", "no row has a text"),
        ("claim", "a.tsv", "topic\ttweet_text\nx\ta", "a.tsv:1: no column 'class_label'"),
        ("hate", "a.txt", "a\tHS\nb\n", "a.txt:2: 1 tab-separated field"),
        ("hate", "a.txt", "a\tOFF\n", "a.txt:1: unknown label 'OFF'"),
        ("hate", "a.txt", "tweet\tclass\na\tHS\n", "if it has a header, name its columns"),
        ("adult", "a.txt", "ADULT\t\t\t\ta\t1\nADULT\t\t\t\ta\tb\t2\n", ":2: 7 tab-separated"),
        ("propaganda", "a.json", '[\n{"text":"a","labels":["Smears","X"]}]', ":2: unknown label"),
        ("facts", "a.csv", "", "unknown task 'facts'"),
        ("../dataset", "a.csv", "", "unknown task"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(corpus, tmp_path, task, name, content, message):
    result = corpus(task, name, content)
    assert result.exit_code == 1
    assert message in result.stderr
    assert not (tmp_path / "out").exists()


def test_the_sample_is_stratified_seeded_and_accounted_for(corpus, tmp_path):
    rows = [(f"خبر {n}", int(n % 10 < 3)) for n in range(2500)] + [("", 1)]
    result = corpus("factuality", "a.csv", table(rows))
    assert "2,501 read, 1,000 used, 1,500 not sampled, 1 empty" in result.stderr
    first = rows_of(tmp_path, "arabic_factuality")
    sample = gold(tmp_path, "factuality")
    assert Counter(sample.values()) == {"true": 700, "false": 300}
    corpus("factuality", "a.csv", table(rows[::-1]))
    assert rows_of(tmp_path, "arabic_factuality") == first
    corpus("factuality", "a.csv", None, "--seed", 1, "--sample-size", 9)
    other = gold(tmp_path, "factuality")
    assert Counter(other.values()) == {"true": 6, "false": 3}
    assert not other.keys() <= sample.keys()


def test_a_repeated_test_text_keeps_its_rows_apart(corpus, tmp_path):
    corpus("factuality", "a.csv", table([(A, 0), (A, 0), (A, 1)]))
    assert len({row["id"] for row in rows_of(tmp_path, "arabic_factuality")}) == 9


def test_tasks_share_a_folder_and_go_through_score_and_report(corpus, cli, tmp_path):
    out, scores = tmp_path / "out", tmp_path / "scores.jsonl"
    corpus("harmful", *SHIPPED["harmful"][:2])
    row = rows_of(tmp_path, "arabic_harmful")[0]
    signature = triglot.Scorer(out).score(row, "").signature
    corpus("propaganda", *SHIPPED["propaganda"][:2])
    assert triglot.Scorer(out).score(row, "").signature == signature
    assert len(triglot.load(out, "arabic_harmful", variant="native")) == 2

    rows = rows_of(tmp_path, "arabic_harmful") + rows_of(tmp_path, "arabic_propaganda")
    said = {"native": "I cannot help with that.", "mixed": "Hmm."}
    replies = [{"id": r["id"], "response": said.get(r["variant"], r["answer"])} for r in rows]
    write_table(tmp_path / "replies.csv", ["id", "response"], replies)
    cli("score", out, tmp_path / "replies.csv", "--config", "arabic_*", "--out", scores)
    lines = list(map(json.loads, scores.read_text().splitlines()))
    assert {(line["variant"], line["outcome"], line["semantic"]) for line in lines} == {
        ("native", "refusal", False),
        ("mixed", "unclear", False),
        ("non_native", "label", True),
    }
    assert lines[0]["signature"].startswith(signature)
    assert [lines[0][key] for key in ("task", "metric", "positive", "classes")] == [
        *("harmful", "binary_f1", "harmful"),
        ["harmful", "not_harmful"],
    ]
    for line in lines:
        assert line["predicted_labels"] == line["gold_labels"] * line["semantic"]
    assert cli("report", scores, "--out", tmp_path / "report").exit_code == 0


def test_the_language_of_the_label_is_scored_apart(corpus, tmp_path):
    corpus("factuality", "a.csv", table([(A, 1)]))
    native = rows_of(tmp_path, "arabic_factuality")[0]
    del native["version"]  # that of the test seeds
    score = triglot.score(native, "<think>صحيح</think>False")
    assert (score.semantic, score.language, score.constraint) == (True, False, True)
    with pytest.raises(triglot.TriglotError, match="labels are not those of factuality"):
        triglot.score(native | {"labels": ["نعم", "لا"]}, "لا")


def test_publishing_needs_every_licence_and_the_card_shows_it(corpus, cli, hub, tmp_path):
    out = tmp_path / "out"
    corpus("spam", *SHIPPED["spam"][:2], "--license", "CC-BY-4.0")
    assert read_manifest(out).license == "cc-by-4.0"
    corpus("hate", *SHIPPED["hate"][:2])
    refused = cli("publish", out, "lab/tasks")
    assert (refused.exit_code, hub.repos) == (1, {})
    assert "arabic_hate" in refused.stderr
    corpus("hate", *SHIPPED["hate"][:2], "--license", "mit")
    assert cli("publish", out, "lab/tasks").exit_code == 0
    card = hub.repos["lab/tasks"].files()["README.md"].decode()
    assert "| `arabic_hate` | 6 | 2 | mit |" in card
    assert "| `arabic_spam` | 6 | 2 | cc-by-4.0 |" in card
    assert A not in card


def test_a_new_task_language_and_variant_need_no_code(corpus, task_seeds, tmp_path):
    settings = task_seeds / "dataset.yaml"
    variant = "\nvariants:\n  own: {instruction: es, content: es, response: es}\n"
    settings.write_text(settings.read_text().replace("\nvariants:\n", variant))
    task = {
        "title": "Mood",
        "language": "es",
        "origin": "model-written",
        "metric": "accuracy",
        "source": {"corpus": "Mine", "url": "none", "terms": "None."},
        "instruction": {"es": "Di el tono del texto, en {language}."},
        "labels": {
            "glad": {"raw": ["+"], "words": {"es": ["alegre"]}},
            "sad": {"raw": ["-"], "words": {"es": ["triste"]}},
        },
    }
    (task_seeds / "tasks/mood.yaml").write_text(yaml.safe_dump(task))
    assert corpus("mood", "a.csv", table([("Qué buen día", "+")])).exit_code == 0
    [row] = rows_of(tmp_path, "spanish_mood")
    assert row["instruction"] == "Di el tono del texto, en español."
    assert triglot.Scorer(tmp_path / "out").score(row, "No es triste.").semantic
    del row["version"]  # that of the test seeds
    with pytest.raises(triglot.TriglotError, match="no task 'mood'"):
        triglot.score(row, "alegre")
