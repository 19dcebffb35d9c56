"""Grids as LaTeX tables that fit the line."""

from collections.abc import Sequence

from triglot.report.grids import Cell, Grid

_LATEX = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "−": "$-$", "–": "--", "[": "{[}", "*": "{*}"}
)


def latex(grids: Sequence[Grid], signatures: Sequence[str]) -> str:
    comments = [r"Needs \usepackage{booktabs,graphicx}.", *signatures]
    return "\n".join([*("% " + " ".join(text.split()) for text in comments), *map(_table, grids)])


def _table(grid: Grid) -> str:
    unit = " Scores are percentages." if grid.kind == "rate" else ""
    rows = [
        " & ".join([_escaped(heading), *(_cell(row.get(column)) for column in grid.columns)])
        for heading, row in grid.rows.items()
    ]
    return "\n".join(
        [
            r"\begin{table}",
            r"\centering\small",
            rf"\caption{{{_escaped(grid.title)}.{unit}}}",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{l{'c' * len(grid.columns)}}}",
            r"\toprule",
            " & ".join(["", *map(_escaped, grid.columns)]) + r" \\",
            r"\midrule",
            *(row + r" \\" for row in rows),
            r"\bottomrule",
            r"\end{tabular}}",
            "\\end{table}\n",
        ]
    )


def _cell(cell: Cell | None) -> str:
    if cell is None:
        return ""
    detail = rf" {{\scriptsize ({_escaped(cell.detail)})}}" if cell.detail else ""
    return _escaped(cell.text) + detail


def _escaped(text: str) -> str:
    return " ".join(text.split()).translate(_LATEX)
