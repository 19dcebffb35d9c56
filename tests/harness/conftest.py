import shutil
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from built import SEEDS, add_chat, built_rows, edit
from corpus_files import table
from stand_in_openai import StandInOpenAI, completion
from triglot.cli import main
from triglot.evaluation.scoring.score_files import score_files
from triglot.harness.marks import NOT_OK
from triglot.support.resources import BUNDLED_SEEDS

BALANCED = "{design: balanced, languages: [en, es, zh, ar], items: core}"
FILTERS = {
    "uneven": {"family": ["final_state"], "response_lang": ["es"]},
    "chat": {"family": ["final_state"], "mismatch": ["none"]},
    "arabic_factuality": {},
}


class Bench(NamedTuple):
    source: str
    config: str
    filters: dict
    rows: list

    @property
    def chats(self):
        return [
            row.get("messages") or [{"role": "user", "content": row["prompt"]}] for row in self.rows
        ]


@pytest.fixture(scope="session", params=FILTERS)
def bench(request, tmp_path_factory):
    """Parts of a balanced config and of `chat`, and a whole corpus."""
    folder, config = tmp_path_factory.mktemp("harness"), request.param
    corpus, out, filters = folder / "test.csv", folder / "dataset", FILTERS[config]
    corpus.write_text(table((f"خبر رقم {n}", n % 2) for n in range(6)), encoding="utf-8")
    command = ["corpus", "factuality", "--test", corpus, "--seeds", BUNDLED_SEEDS]
    if filters:
        seeds = shutil.copytree(SEEDS, folder / "seeds")
        add_chat(seeds)
        edit(seeds / "dataset.yaml", "\nconfigs:\n", f"\nconfigs:\n  uneven: {BALANCED}\n")
        command = ["build", "--config", config, "--seeds", seeds]
    result = CliRunner().invoke(main, [*map(str, command), "--out", str(out)])
    assert result.exit_code == 0, result.output
    rows = built_rows(out, config)
    chosen = [row for row in rows if all(row[key] in filters[key] for key in filters)]
    return Bench(str(out), config, filters, chosen)


class ChatServer(StandInOpenAI):
    """Gives each chat its reply, which it ends at a stop sequence as real servers do."""

    def __init__(self, chats, replies):
        super().__init__(None)
        self.chats, self.replies = chats, replies

    def respond(self, request):
        reply = self.replies[self.chats.index(request.body["messages"])]
        if not isinstance(reply, str):
            return reply
        for stop in request.body.get("stop") or ():
            reply = reply.partition(stop)[0]
        return completion(reply)


@pytest.fixture
def server(bench):
    """Right, wrong, foreign, wordy and unfinished replies in turn, and one of each other status."""
    forms = [
        "{}",
        "No idea, sorry. 不知道。",
        "\n\n{}",
        "{}\n\nI hope that this helps. Ask me again at any time. Goodbye now.",
        "<think>It could be\n\nanything. " + "Or not. " * 50 + "</think>{}",
        "<think>It could be",
        "",
    ]
    replies = [forms[n % len(forms)].format(row["answer"]) for n, row in enumerate(bench.rows)]
    replies[7] = completion(bench.rows[7]["answer"], "length")
    replies[8] = completion(None, "content_filter")
    replies[9] = completion("It is", "error")
    with ChatServer(bench.chats, replies) as server:
        yield server


@pytest.fixture
def scored(bench, tmp_path):
    """The model, the numbers and the signature that `triglot score` gives for a file."""

    def numbers(file):
        tallies = score_files(bench.source, [file], bench.config, tmp_path / "scores.jsonl")
        [((model, _), (headline, _, signature))] = tallies.items()
        assert headline.rows == len(bench.rows)
        found = headline.scores | {"best_case": headline.best_case}
        found |= {name: headline.statuses[name] / headline.statuses.total() for name in NOT_OK}
        assert all(0 < value < 1 for value in found.values())
        return model, found, signature

    return numbers


@pytest.fixture
def own_numbers(cli, bench, scored, tmp_path):
    """The same, for the replies that `triglot run` gets from a server."""

    def numbers(server):
        file = tmp_path / "responses.jsonl"
        filters = [f"--filter={key}={','.join(values)}" for key, values in bench.filters.items()]
        model = ["--model", "m", "--base-url", server.url]
        cli("run", bench.source, "--config", bench.config, *filters, *model, "--out", file)
        return scored(file)[1:]

    return numbers
