from pathlib import Path

import pytest

from triglot.authoring.validate.task_rules import task_problems
from triglot.seeds import load_seeds


def test_the_bundled_tasks_are_clean(task_seeds):
    assert task_problems(load_seeds(task_seeds)) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("metric: binary_f1", "metric: f2", "metric cannot be 'f2'"),
        ("metric: binary_f1", "metric: accuracy", "`positive` go together"),
        ("positive: harmful", "positive: harmfull", "did you mean 'harmful'"),
        ("raw: [0]", "raw: [1]", "'1' already stands for harmful"),
        ("language: ar", "language: es", "no variant has es as its content"),
        ("[not harmful,", '["not, harmful",', "the first word may hold none"),
        ("harmless, unharmful", "harmless, harmful", "'harmful' is read as harmful, not not_"),
        ("label: class_label", "label: 2", "both as names or both as numbers"),
    ],
)
def test_a_fault_is_found_on_its_line(task_seeds, old, new, message):
    file = task_seeds / "tasks/harmful.yaml"
    file.write_text(file.read_text().replace(old, new))
    problem = next(p for p in task_problems(load_seeds(task_seeds)) if message in p.message)
    assert problem.file == file
    assert new in "".join(file.read_text().splitlines()[problem.line - 1 : problem.line + 1])


def test_a_language_that_a_variant_needs(task_seeds):
    file = task_seeds / "dataset.yaml"
    variant = "\nvariants:\n  third: {instruction: es, content: ar, response: zh}\n"
    file.write_text(file.read_text().replace("\nvariants:\n", variant))
    messages = {problem.message for problem in task_problems(load_seeds(task_seeds))}
    assert {
        "a variant needs the instruction in es; add it",
        "spam has no words in zh; add them",
    } < (messages)


def test_the_example_in_the_manual_is_a_clean_task(task_seeds):
    manual = (Path(__file__).parents[3] / "docs/corpora.md").read_text()
    example = manual.partition("```yaml\n")[2].partition("```")[0]
    (task_seeds / "tasks/sentiment.yaml").write_text(example)
    assert task_problems(load_seeds(task_seeds)) == []
