"""The files of a report."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from itertools import chain
from pathlib import Path

import orjson

from triglot.evaluation.scored import Record, whole_lines
from triglot.report import failures
from triglot.report.analysis import Analysis
from triglot.report.cautions import cautions
from triglot.report.chapters import Chapter, chapters
from triglot.report.latex import latex_file, latex_table
from triglot.report.panel import Subject
from triglot.report.phrasing import slug
from triglot.report.rendering import page
from triglot.support.tables import write_table

PAGE = "report.html"
_FAILURES_IN_SUMMARY = 36


def fill_folder(analyses: Sequence[Analysis], folder: Path) -> None:
    parts = chapters(analyses)
    tables, figures = folder / "tables", folder / "figures"
    _write(folder / PAGE, page(parts).encode())
    for picture in (picture for part in parts for picture in part.pictures.values()):
        _write(figures / f"{picture.stem}.svg", picture.svg.encode())
        _write(figures / f"{picture.stem}.pdf", picture.pdf)
    _write_records(parts, folder)
    _write_failures(analyses, tables)
    _write_latex(parts, tables)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _write_records(parts: Sequence[Chapter], folder: Path) -> None:
    """As `summary.json` and as CSV."""
    summary: Record = {"triglot": version("triglot"), "intervals": {"level": 0.95}, "configs": {}}
    by_name: dict[str, list[tuple[str, list[Record]]]] = defaultdict(list)
    for part in parts:
        analysis, tables = part.analysis, part.analysis.tables
        for name, records in tables.items():
            by_name[name].append((analysis.config, records))
            for pair in part.filed_pairs if "versus" in analysis.frames[name] else ():
                if of_pair := analysis.select(name, **pair._asdict()):
                    by_name[f"pairs/{name}"].append((analysis.config, of_pair))
        if analysis.is_of_all_tasks:
            summary["across_tasks"] = _summary(part, tables)
        else:
            summary["configs"][analysis.config] = _summary(part, tables)
    _write(folder / "summary.json", orjson.dumps(summary, option=orjson.OPT_INDENT_2))
    for name, configs in by_name.items():
        columns = dict.fromkeys(chain(["config"], *(records[0] for _, records in configs)))
        if name.startswith("pairs/"):
            columns.pop("fragile", None)  # it is not worked out for pairs
        rows = ({"config": config, **record} for config, records in configs for record in records)
        write_table(folder / "tables" / f"{name}.csv", list(columns), rows)


def _summary(part: Chapter, tables: dict[str, list[Record]]) -> Record:
    analysis = part.analysis
    by_model = {
        s.model: list(map(str, found)) for s, found in part.findings.items() if not s.versus
    }
    if len(analysis.failures):
        sample = failures.spread(analysis.failures, _FAILURES_IN_SUMMARY)
        tables = tables | {"failures": list(failures.records(sample))}
    stated = ("config", "signature", "config_items", "languages", "models", "items", "rows")
    return {name: getattr(analysis, name) for name in stated} | {
        "design": analysis.design.name,
        "basis": "own_rows",
        "findings": by_model.get(analysis.headline, []),
        "findings_by_model": by_model,
        "cautions": cautions(analysis),
        "tables": tables,
    }


def _write_failures(analyses: Sequence[Analysis], tables: Path) -> None:
    """All of them. A prompt is in a table of its own, since many replies share it."""

    def replies() -> Iterator[Record]:
        for analysis in analyses:
            for record in failures.records(analysis.failures):
                lists = {name: " ".join(record[name]) for name in ("causes", "leaked", "foreign")}
                yield record | lists | {"config": analysis.config}

    if any(len(analysis.failures) for analysis in analyses):
        write_table(tables / "failures.csv", ["config", *failures.COLUMNS], replies())
        asked = chain(*(whole_lines(one.failures.drop_duplicates("id")) for one in analyses))
        write_table(tables / "failure_prompts.csv", ["config", "id", "prompt"], asked)


def _write_latex(parts: Sequence[Chapter], folder: Path) -> None:
    """`NAME.tex` is the table that the page opens with. `each_model/NAME.tex` has the others."""
    files: dict[str, list[str]] = defaultdict(list)
    for part in parts:
        analysis, pairs = part.analysis, part.filed_pairs
        where = "all tasks" if analysis.is_of_all_tasks else f"config {analysis.config}"
        for name, grid in part.grids.items():
            for subject in (s for s in grid.numbers or [Subject("")] if not s.versus or s in pairs):
                is_first = subject == grid.first_subject()
                whose = [] if grid.is_of_every_model else [analysis.whose(subject)]
                label = ":".join(map(slug, [analysis.config, name, *([] if is_first else whose)]))
                table = latex_table(grid, subject, "; ".join([where, *whose]), label)
                files[name if is_first else f"each_model/{name}"].append(table)
    analyses = (part.analysis for part in parts)
    signatures = [f"{one.config}: {one.signature}" for one in analyses if not one.is_of_all_tasks]
    for name, tables in files.items():
        _write(folder / f"{name}.tex", latex_file(tables, signatures).encode())
