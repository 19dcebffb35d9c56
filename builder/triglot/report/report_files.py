"""The files of a report."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import orjson

from triglot.report import bootstrap
from triglot.report.analysis import TABLES, Analysis
from triglot.report.cautions import cautions
from triglot.report.findings import findings
from triglot.report.grids import Grid
from triglot.report.latex import latex
from triglot.report.lines import Record
from triglot.report.rendering import page
from triglot.report.views import config_grids, task_grids
from triglot.support.files import replacing
from triglot.support.tables import write_table

PAGE = "report.html"


def write_files(analyses: Sequence[Analysis], out: Path) -> None:
    grids = {analysis.config: config_grids(analysis) for analysis in analyses}
    tasks = task_grids(analyses)
    _write(out / PAGE, page(analyses, grids, tasks).encode())
    _write(out / "summary.json", orjson.dumps(_summary(analyses), option=orjson.OPT_INDENT_2))
    for name in TABLES:
        _write_csv(out / "tables" / f"{name}.csv", name, analyses)
    by_name: dict[str, list[Grid]] = defaultdict(list, tasks)
    for config, named in grids.items():
        for name, grid in named.items():
            by_name[name].append(replace(grid, title=f"{grid.title} ({config})"))
    signatures = [f"{analysis.config}: {analysis.signature}" for analysis in analyses]
    for name, of_name in by_name.items():
        filled = [grid for grid in of_name if grid.rows]
        _write(
            out / "tables" / f"{name}.tex", latex(filled, signatures).encode() if filled else b""
        )


def _write(path: Path, content: bytes) -> None:
    """With no content, removes what an earlier report left under this name."""
    if not content:
        path.unlink(missing_ok=True)
        return
    with replacing(path) as partial:
        partial.write_bytes(content)


def _write_csv(path: Path, name: str, analyses: Sequence[Analysis]) -> None:
    rows = [
        {"config": analysis.config, **record}
        | ({"foreign": " ".join(record["foreign"])} if "foreign" in record else {})
        for analysis in analyses
        for record in analysis.tables.get(name, [])
    ]
    if rows:
        write_table(path, list(rows[0]), rows)
    else:
        _write(path, b"")


def _summary(analyses: Sequence[Analysis]) -> Record:
    return {
        "triglot": version("triglot"),
        "intervals": {"level": 0.95, "resamples": bootstrap.RESAMPLES, "seed": bootstrap.SEED},
        "configs": {
            analysis.config: {
                "findings": list(map(str, findings(analysis))),
                "cautions": cautions(analysis),
                **vars(analysis),
            }
            for analysis in analyses
        },
    }
