"""Grids and findings as a page, in which text from the data is escaped, and for a terminal."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from textwrap import TextWrapper

from jinja2 import Environment, PackageLoader, StrictUndefined

from triglot.report import bootstrap, phrasing
from triglot.report.analysis import Analysis
from triglot.report.cautions import cautions
from triglot.report.failures import direction, marked_parts
from triglot.report.findings import across_tasks, findings
from triglot.report.grids import Grid, pivot
from triglot.report.lines import Record

# Past this many cells the page shows the heatmap of the mean alone; the CSV has every model's.
HEATMAP_CELLS = 6000

_BULLET = TextWrapper(100, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)


def page(
    analyses: Sequence[Analysis],
    grids: Mapping[str, Mapping[str, Grid]],
    tasks: Mapping[str, list[Grid]],
) -> str:
    environment = Environment(
        loader=PackageLoader("triglot.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (findings, across_tasks, cautions, marked_parts, direction, heatmaps)
    environment.globals |= {helper.__name__: helper for helper in helpers}
    environment.globals |= {"words": phrasing, "bootstrap": bootstrap}
    return environment.get_template("page.html").render(
        analyses=analyses, grids=grids, tasks=tasks, version=version("triglot")
    )


def heatmaps(analysis: Analysis) -> dict[str, list[Grid]]:
    """For each model shown, one grid for each response language: instruction by content."""
    triplets = analysis.select("triplets")
    shown = [analysis.headline, *(analysis.models if len(triplets) <= HEATMAP_CELLS else ())]
    groups: dict[str, dict[str, list[Record]]] = {model: {} for model in shown}
    for record in triplets:
        if record["model"] in groups:
            groups[record["model"]].setdefault(record["response_lang"], []).append(record)
    return {model: [_heatmap(*pair) for pair in sorted(of.items())] for model, of in groups.items()}


def _heatmap(language: str, records: list[Record]) -> Grid:
    title = f"Response in {phrasing.name('language', language)}"
    grid = pivot(
        title, "rate", records, lambda r: r["instruction_lang"], lambda r: r["content_lang"]
    )
    grid.columns.sort()
    return grid


def terminal_summary(analysis: Analysis) -> str:
    scope = (
        f"{phrasing.count(len(analysis.models), 'model')}, {phrasing.count(analysis.items, 'item')}"
    )
    points = [*map(str, findings(analysis)), *(f"Note: {note}" for note in cautions(analysis))]
    wrapped = [_BULLET.fill(point) for point in points]
    return "\n".join([f"{analysis.config}: {scope} ({analysis.signature})", *wrapped])
