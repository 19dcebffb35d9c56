"""The files of a report."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from itertools import chain
from pathlib import Path

import orjson
import pandas as pd

from triglot.evaluation.scored import Record, whole_lines
from triglot.report import failures, page_data
from triglot.report.analysis import Analysis, analyse
from triglot.report.cautions import cautions
from triglot.report.chapters import Chapter, chapters
from triglot.report.latex import latex_file, latex_table
from triglot.report.panel import Subject
from triglot.report.phrasing import slug
from triglot.report.pictures import Picture
from triglot.report.rendering import page
from triglot.support.processes import Later
from triglot.support.tables import write_table

PAGE = "report.html"
_FAILURES_IN_SUMMARY = 36


def fill_folder(
    configs: Sequence[pd.DataFrame], skipped: list[str], folder: Path, later: Later
) -> list[Analysis]:
    """From the lines of each config. Failures and figures are made `later`, beside the rest."""
    tables = folder / "tables"
    failing = {lines["config"].iloc[0]: failures.failing_lines(lines) for lines in configs}
    failure_tables = later(_write_failures, failing, tables)
    cards = later(page_data.failure_cards, failing)
    analyses = list(map(analyse, configs, failing.values()))
    analyses[0].skipped = skipped
    parts = chapters(analyses)
    pictures = [picture for part in parts for picture in part.pictures.values()]
    figures = later(_write_figures, pictures, folder / "figures")
    _write_records(parts, folder)
    _write_latex(parts, tables)
    numbers = page_data.table_numbers(parts)
    failure_tables()
    _write(folder / PAGE, page(parts, figures(), cards(), numbers))
    return analyses


def _write_figures(pictures: Sequence[Picture], folder: Path) -> dict[str, str]:
    """Gives each as SVG. Only the process that draws loads matplotlib."""
    from triglot.report.plotting import drawn

    svgs = {}
    for picture, (svg, pdf) in zip(pictures, drawn(pictures), strict=True):
        _write(folder / f"{picture.stem}.svg", svg.encode())
        _write(folder / f"{picture.stem}.pdf", pdf)
        svgs[picture.stem] = svg
    return svgs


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


def _write_failures(configs: Mapping[str, pd.DataFrame], tables: Path) -> None:
    """All of them. A prompt is in a table of its own, since many replies share it."""

    def replies() -> Iterator[Record]:
        for config, failing in configs.items():
            for record in failures.records(failing):
                for name in ("causes", "leaked", "foreign"):
                    record[name] = " ".join(record[name])
                record["config"] = config
                yield record

    if any(map(len, configs.values())):
        write_table(tables / "failures.csv", ["config", *failures.COLUMNS], replies())
        asked = chain(*(whole_lines(one.drop_duplicates("id")) for one in configs.values()))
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
