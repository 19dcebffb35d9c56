import csv
import json

import pytest
from simulated import Simulator, Study, write_lines

from triglot.report import chapters
from triglot.report.pictures import pictures


@pytest.fixture
def perfect():
    """Lines of a study in which every response is a joint success, for a test to spoil."""

    def make(**study):
        right = dict.fromkeys(("semantic", "language", "constraint", "joint"), True)
        right |= {"contamination": 0.0, "foreign": [], "reason": "", "causes": [], "leaked": []}
        lines = Simulator(Study(**{"items": 12, "models": 1} | study)).draw(0).to_pylist()
        return [line | right for line in lines]

    return make


class Report:
    def __init__(self, folder, stdout):
        self.folder, self.stdout = folder, stdout
        self.page = (folder / "report.html").read_text(encoding="utf-8")
        self.configs = json.loads((folder / "summary.json").read_bytes())["configs"]
        self.config = next(iter(self.configs.values()))

    def all(self, table, **equal):
        records = self.config["tables"].get(table, [])
        return [record for record in records if equal.items() <= record.items()]

    def one(self, table, **equal):
        (record,) = self.all(table, **equal)
        return record

    def finding(self, opening):
        (found,) = [text for text in self.config["findings"] if text.startswith(opening)]
        return found

    def csv(self, name):
        with (self.folder / f"tables/{name}.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def latex(self, name):
        return (self.folder / f"tables/{name}.tex").read_text(encoding="utf-8")


@pytest.fixture
def no_figures(monkeypatch):
    """Drawing takes most of a small report's time."""
    monkeypatch.setattr(chapters, "pictures", lambda analysis: {})


@pytest.fixture
def report(cli, tmp_path, monkeypatch, no_figures):
    """Runs `triglot report` on lists of lines, each a file."""

    def run(*files, figures=False):
        paths = [write_lines(tmp_path / f"{n}.jsonl", lines) for n, lines in enumerate(files)]
        with monkeypatch.context() as patch:
            if figures:
                patch.setattr(chapters, "pictures", pictures)
            result = cli("report", *paths, "--out", tmp_path / "report")
        assert result.exit_code == 0, result.output
        return Report(tmp_path / "report", result.stdout)

    return run
