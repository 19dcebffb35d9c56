import json

import pytest
from click.testing import CliRunner

from built import SEEDS, built_rows
from triglot.cli import main


@pytest.fixture(scope="session")
def dataset(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scoring") / "dataset"
    result = CliRunner().invoke(main, ["build", "--seeds", str(SEEDS), "--out", str(folder)])
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture
def rows(dataset):
    return [row for row in built_rows(dataset, "core") if row["family"] == "final_state"]


@pytest.fixture
def save(tmp_path):
    """Saves text as it is, and a list as JSON Lines."""

    def write(content, name="tiny.jsonl"):
        file = tmp_path / name
        file.parent.mkdir(exist_ok=True)
        text = content if isinstance(content, str) else "\n".join(map(json.dumps, content))
        file.write_bytes(text.encode(errors="surrogatepass"))
        return file

    return write


@pytest.fixture
def score_saved(cli, dataset, tmp_path):
    def run(*files_and_options):
        out = tmp_path / "scores.jsonl"
        result = cli("score", dataset, "--out", out, *files_and_options)
        return result, out.exists() and [json.loads(line) for line in out.read_bytes().splitlines()]

    return run


@pytest.fixture
def score(save, score_saved):
    return lambda content, name="tiny.jsonl", *options: score_saved(save(content, name), *options)
