"""Every rule has a name, a line in the docs, and a fault that it alone catches."""

import ast
import json
import re
from itertools import product
from pathlib import Path

import pytest
import yaml

import triglot
from stand_in_openai import StandInOpenAI, completion

ROOT = Path(__file__).parents[3]
FAULTS = yaml.safe_load((ROOT / "tests/fixtures/failing.yaml").read_bytes())
# The rules of `import` and `solve`, each with a sheet or a model's reply that breaks it.
BAD_SHEETS = {"import": "id,language,family,origin,content,question\nswap,nowhere,,,Hi.,When?\n"}
BAD_REPLIES = {"disagrees": "Tuesday", "unsolved": completion("Friday", "length")}
SOUND_ITEM = {
    "id": "seed-swap",
    "difficulty": "easy",
    "phenomenon": "simple_update",
    "setting": "school",
    "text_type": "notice",
    "origin": "model-written",
    "content": "The gardening club planned its seed swap for Monday in the tool shed. A gutter "
    "has given way, so bring your packets to the greenhouse instead. Clearing the benches there "
    "pushes the swap to Thursday.",
    "question": "Where and on which day is the seed swap?",
    "answer": "[term: greenhouse, weekday: thu]",
    "wrong": "[term: shed, weekday: mon]",
    "terms": "{greenhouse: [greenhouse], shed: [shed]}",
    "reply": "The swap is in the greenhouse on Thursday.",
}


def make(fault, seeds):
    if "edit" in fault:
        name, old, new = fault["edit"]
        text = (seeds / name).read_text("utf-8")
        assert old in text
        (seeds / name).write_text(text.replace(old, new, 1), "utf-8")
    elif "write" in fault:
        file = seeds / fault["write"][0]
        file.parent.mkdir(exist_ok=True)
        file.write_text(fault["write"][1], "utf-8")
    elif "move" in fault:
        (seeds / fault["move"][0]).rename(seeds / fault["move"][1])
    elif "item" in fault:
        lines = (f"{name}: {value}" for name, value in (SOUND_ITEM | fault["item"]).items())
        (seeds / "en/language_purity/new.yaml").write_text("- " + "\n  ".join(lines), "utf-8")
    else:
        entries = [sarcastic_review(letter) for letter in "abcdefghijklmnop"[: fault["unbalanced"]]]
        (seeds / "en/semantic_reversal/new.yaml").write_text(yaml.safe_dump(entries))


def sarcastic_review(name):
    return {
        **{field: SOUND_ITEM[field] for field in ("difficulty", "setting", "text_type", "origin")},
        "id": name,
        "phenomenon": "sarcasm",
        "content": " ".join(name + "".join(pair) for pair in product("vwxyz", "aeiouy")),
        "question": "Is the reviewer happy?",
        "verdict": "no",
        "reply": "No. The praise is sarcastic.",
    }


def validate(cli, seeds):
    result = cli("validate", "--seeds", seeds, "--format", "json")
    return result.exit_code, json.loads(result.stdout)


def summary(problem, seeds):
    place = f"{Path(problem['file']).relative_to(seeds).as_posix()}:{problem['line']}"
    return f"{place} {problem['rule']} {problem['severity']}".removesuffix(" error")


def test_the_sound_item_passes_in_english_alone(cli, seeds_folder):
    make({"item": {}}, seeds_folder)
    assert validate(cli, seeds_folder) == (0, [])


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault["told"][0].split()[1])
def test_a_fault_is_told_once_on_its_line(cli, seeds_folder, fault):
    make(fault, seeds_folder)
    status, problems = validate(cli, seeds_folder)
    assert [summary(problem, seeds_folder) for problem in problems] == fault["told"]
    assert any(fault["says"] in problem["message"] for problem in problems), problems
    assert status == int(not all(told.endswith("warning") for told in fault["told"]))


def test_faults_of_every_stage_are_told_in_one_run(cli, seeds_folder):
    faults = [
        {"edit": ["zh/final_state/health.yaml", "  origin", "\torigin"]},
        {"edit": ["en/final_state/school.yaml", "question:", "qestion:"]},
        {"write": ["es/final_state/health.yaml", ""]},
        {"edit": ["es/language_purity/shops.yaml", " 28 ", " 82 "]},
        {"item": {"question": "Where is the swap on Thursday?"}},
    ]
    for fault in faults:
        make(fault, seeds_folder)
    rules = [problem["rule"] for problem in validate(cli, seeds_folder)[1]]
    assert rules == ["coverage", "schema", "question-gives-answer", "value-changed", "yaml"]


def test_a_copy_in_another_language_is_found(cli, seeds_folder):
    (entry,) = yaml.safe_load((seeds_folder / "es/final_state/health.yaml").read_bytes())
    copy = {
        **{field: SOUND_ITEM[field] for field in ("difficulty", "setting", "text_type", "origin")},
        **{field: entry[field] for field in ("content", "question")},
        "id": "los-puntos",
        "phenomenon": "simple_update",
        "answer": [{"weekday": "fri"}],
        "wrong": [{"weekday": "tue"}, {"weekday": "wed"}],
    }
    (seeds_folder / "es/final_state/new.yaml").write_text(yaml.safe_dump([copy]))
    assert [problem["rule"] for problem in validate(cli, seeds_folder)[1]] == ["near-duplicate"] * 2


@pytest.mark.parametrize("rule", ["personal-data", "markup"])
def test_a_false_alarm_can_be_overruled(cli, seeds_folder, rule):
    added = {"personal-data": "jo@club.org", "markup": "<br>"}[rule]
    item = {"question": f"Where and on which day is the {added} swap?"}
    make({"item": item}, seeds_folder)
    assert [problem["rule"] for problem in validate(cli, seeds_folder)[1]] == [rule]
    make({"item": item | {"accepted": f"[{rule}]"}}, seeds_folder)
    assert validate(cli, seeds_folder) == (0, [])


@pytest.mark.parametrize("rule", BAD_SHEETS)
def test_a_bad_sheet_is_told_by_its_rule(cli, seeds_folder, tmp_path, rule):
    (sheet := tmp_path / "items.csv").write_text(BAD_SHEETS[rule], "utf-8")
    result = cli("import", sheet, "--seeds", seeds_folder)
    assert result.exit_code == 1
    assert f"[{rule}]" in result.stderr


@pytest.mark.parametrize("rule", BAD_REPLIES)
def test_a_bad_reply_is_told_by_its_rule(cli, seeds_folder, rule):
    with StandInOpenAI(lambda prompt: BAD_REPLIES[rule]) as server:
        where = "--model", "m", "--base-url", server.url, "--seeds", seeds_folder
        result = cli("solve", "stitches-come-out-later", *where)
    assert result.exit_code == 1
    assert result.stdout.endswith(f"[{rule}]\n")


def rules_in_source():
    """The first constant that looks like a rule's name, in each call that makes a finding."""
    for file in Path(triglot.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(call, ast.Call) and re.search(
                r"^(Finding|Problem)$|\.problem$", ast.unparse(call.func)
            ):
                words = (arg.value for arg in call.args if isinstance(arg, ast.Constant))
                yield from [w for w in words if re.fullmatch("[a-z][a-z-]+", str(w))][:1]


def test_every_rule_has_a_line_in_the_docs_and_a_failing_fixture():
    documented = re.findall(
        r"^\| `([a-z-]+)` \|", (ROOT / "docs/rules.md").read_text("utf-8"), re.M
    )
    failing = {line.split()[1] for fault in FAULTS for line in fault["told"]}
    failing |= {*BAD_SHEETS, *BAD_REPLIES}
    assert sorted(set(rules_in_source())) == sorted(documented) == sorted(failing)
