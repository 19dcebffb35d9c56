"""Grids and findings as HTML, LaTeX and plain text. Text from the data is always escaped."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from textwrap import fill

from jinja2 import Environment, PackageLoader, StrictUndefined

from triglot.report import bootstrap, words
from triglot.report.analysis import Analysis
from triglot.report.failures import direction, marked_parts
from triglot.report.findings import cautions, findings
from triglot.report.grids import Grid, pivot
from triglot.scored import Record

# Past this many cells the page shows the heatmap of the mean alone; the CSV has every model's.
HEATMAP_CELLS = 6000

_LATEX = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "−": "$-$", "–": "--", "[": "{[}", "*": "{*}"}
)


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
    helpers = (findings, cautions, marked_parts, direction, heatmaps)
    environment.globals |= {helper.__name__: helper for helper in helpers}
    environment.globals |= {"words": words, "bootstrap": bootstrap}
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
    title = f"Response in {words.name('language', language)}"
    grid = pivot(
        title, "rate", records, lambda r: r["instruction_lang"], lambda r: r["content_lang"]
    )
    grid.columns.sort()
    return grid


def latex(grids: Sequence[Grid], signatures: Sequence[str]) -> str:
    lines = [r"% Needs \usepackage{booktabs}.", *(f"% {_tex(text)}" for text in signatures)]
    for grid in grids:
        unit = "" if grid.kind == "plain" else ". Figures are in hundredths"
        lines += [r"\begin{table}", r"\centering\small", rf"\caption{{{_tex(grid.title)}{unit}.}}"]
        lines += [rf"\begin{{tabular}}{{l{'r' * len(grid.columns)}}}", r"\toprule"]
        lines += [" & ".join(["", *map(_tex, grid.columns)]) + r" \\", r"\midrule"]
        for heading, row in grid.rows.items():
            cells = [_tex(heading)]
            for cell in map(row.get, grid.columns):
                detail = rf" {{\scriptsize ({_tex(cell.detail)})}}" if cell and cell.detail else ""
                cells.append(_tex(cell.text) + detail if cell else "")
            lines.append(" & ".join(cells) + r" \\")
        lines += [r"\bottomrule", r"\end{tabular}", r"\end{table}", ""]
    return "\n".join(lines)


def _tex(text: str) -> str:
    return " ".join(text.split()).translate(_LATEX)


def terminal_summary(analysis: Analysis) -> str:
    scope = f"{words.count(len(analysis.models), 'model')}, {words.count(analysis.items, 'item')}"
    points = [*map(str, findings(analysis)), *(f"Note: {note}" for note in cautions(analysis))]
    wrapped = [fill(point, 100, initial_indent="- ", subsequent_indent="  ") for point in points]
    return "\n".join([f"{analysis.config}: {scope} ({analysis.signature})", *wrapped])
