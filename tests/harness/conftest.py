import json
from statistics import mean
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from built import SEEDS, built_rows
from corpus_files import table
from triglot.cli import main
from triglot.harness.marks import METRICS, UNSCORED
from triglot.support.resources import BUNDLED_SEEDS


class Bench(NamedTuple):
    source: str
    config: str
    filters: dict
    rows: list


@pytest.fixture(scope="session", params=["core", "arabic_factuality"])
def bench(request, tmp_path_factory):
    """A config of items, filtered, and a whole one of a corpus."""
    folder, config = tmp_path_factory.mktemp("harness"), request.param
    corpus, out = folder / "test.csv", folder / "dataset"
    corpus.write_text(table((f"خبر رقم {n}", n % 2) for n in range(6)), encoding="utf-8")
    command, filters = ["corpus", "factuality", "--test", corpus, "--seeds", BUNDLED_SEEDS], {}
    if config == "core":
        command = ["build", "--config", "core", "--seeds", SEEDS]
        filters = {"mismatch": ["none"]}
    result = CliRunner().invoke(main, [*map(str, command), "--out", str(out)])
    assert result.exit_code == 0, result.output
    rows = built_rows(out, config)
    chosen = [row for row in rows if all(row[key] in filters[key] for key in filters)]
    return Bench(str(out), config, filters, chosen)


@pytest.fixture
def replies(bench):
    """By prompt: right, wrong, foreign, wordy and unfinished replies in turn."""
    forms = [
        "{}",
        "Ni idea, lo siento.",
        "\n\n{}",
        "{}\n\nI hope that this helps. Ask me again at any time. Goodbye now.",
        "<think>It could be\n\nanything.</think>{}",
        "<think>It could be",
        "",
    ]
    return {
        row["prompt"]: forms[number % len(forms)].format(row["answer"])
        for number, row in enumerate(bench.rows)
    }


@pytest.fixture
def own_numbers(cli, bench, tmp_path):
    """The means that `triglot run` and `triglot score` give for a server's replies."""

    def numbers(server):
        responses, scores = tmp_path / "responses.jsonl", tmp_path / "scores.jsonl"
        config = ["--config", bench.config]
        filters = [f"--filter={key}={','.join(values)}" for key, values in bench.filters.items()]
        model = ["--model", "m", "--base-url", server.url]
        cli("run", bench.source, *config, *filters, *model, "--out", responses)
        cli("score", bench.source, responses, *config, "--out", scores)
        lines = [json.loads(line) for line in scores.read_bytes().splitlines()]
        scored = [line for line in lines if line["status"] == "ok"]
        means = {name: mean(float(line[name]) for line in scored) for name in METRICS}
        means |= {name: mean(line["status"] == name for line in lines) for name in UNSCORED}
        assert len(lines) == len(bench.rows)
        assert all(0 < value < 1 for value in means.values())
        return means, lines[0]["signature"]

    return numbers
