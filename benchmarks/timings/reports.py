"""`report` and `audit`, beside the usual pandas bootstrap, and beside `score`."""

import subprocess
from pathlib import Path

from timings import Case, call, triglot

RESAMPLES = 200


def pandas_bootstrap(path):
    """Only each model's metrics, classes and marginals: a small part of the report."""
    import numpy as np
    import pandas as pd

    lines = pd.read_json(path, lines=True)
    metrics = ["joint", "semantic", "language", "constraint", "contamination"]
    factors = ["mismatch", "instruction_lang", "content_lang", "response_lang"]
    lines = lines[["model", "item_id", *factors, *metrics]]
    rows_of_item = list(lines.groupby("item_id").indices.values())
    rng = np.random.default_rng(0)
    for _ in range(RESAMPLES):
        drawn = rng.integers(len(rows_of_item), size=len(rows_of_item))
        sample = lines.take(np.concatenate([rows_of_item[item] for item in drawn]))
        sample.groupby("model")[metrics].mean()
        for factor in factors:
            sample.groupby(["model", factor])["joint"].mean()


def cases(folder: Path):
    from simulated import Study, write_study

    studies = {
        "1 model x 2,430 rows": Study(languages=3, items=90, models=1),
        "20 models x 19,200 rows": Study(languages=4, items=300, models=20),
        "20 models x 8,640 rows, 12 languages": Study(12, 90, 20, "balanced"),
        "20 models x 17,280 rows, 24 languages, 3 samples": Study(24, 90, 20, "balanced", 3, 3),
    }
    for number, (name, study) in enumerate(studies.items()):
        scores = write_study(folder / f"scores-{number}.jsonl", study)
        yield Case(
            f"`report`, {name}, simulated",
            triglot("report", scores, "--out", folder / "report"),
            f"pandas, five tables, {RESAMPLES} resamples",
            call(pandas_bootstrap, scores),
            rows=study.models * study.samples * len(study.rows()),
        )
    dataset = folder / "dataset"
    _run(triglot("build", "--config", "full", "--out", dataset))
    yield from on_real_scores(dataset, folder)


def on_real_scores(dataset: Path, folder: Path):
    from timings.scoring import write_responses

    responses, scores = folder / "responses.jsonl", folder / "scores.jsonl"
    rows = write_responses(dataset, "full", 20, responses)
    score = triglot("score", dataset, responses, "--config", "full", "--out", scores)
    _run(score)
    report = triglot("report", scores, "--out", folder / "report")
    yield Case(f"`report`, {rows:,} scored responses", report, "`score`", score, rows)
    (paper := folder / "paper").mkdir(exist_ok=True)
    (paper / "main.tex").write_text("A user's file, so that the report is replaced file by file.")
    shared = triglot("report", scores, "--out", paper)
    yield Case("`report` into a user's folder", shared, "into its own", report, rows)
    audit = triglot("audit", dataset, scores, "--sheet", folder / "audit.xlsx")
    yield Case("`audit`, drawing 200 of them", audit, rows=rows)
    yield Case("`audit`, reading the sheet", audit, rows=rows)


def _run(command):
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
