"""Grids as LaTeX tables that fit the line, with captions that stand alone."""

from collections.abc import Iterator, Sequence

from triglot.report.grids import FRAGILE, Cell, Grid, Heading
from triglot.report.panel import Subject

_LATEX = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "−": "$-$", "–": "--", "[": "{[}", "*": "{*}"}
    | {"“": "``", "”": "''"}
)
_BRACKETS = "Brackets hold 95% intervals over items."
_DIFFERENCES = f"Figures are percentage points. {_BRACKETS} Bold: the interval leaves out zero."
_DAGGER = " Dagger (main score only): failed, cut-off or withheld replies could overturn it."
_NOTES = {
    "rate": f"Scores are percentages. {_BRACKETS}",
    "loss": _DIFFERENCES,
    "gain": _DIFFERENCES,
    "range": "Brackets hold the p-value, and the range that noise would give. Bold: p < 0.05.",
    "tokens": _BRACKETS,
}


def latex_file(tables: Sequence[str], signatures: Sequence[str]) -> str:
    comments = [r"Needs \usepackage{booktabs,graphicx}.", *signatures]
    return "\n".join([*("% " + " ".join(text.split()) for text in comments), *tables])


def latex_table(grid: Grid, subject: Subject, about: str, label: str) -> str:
    """`about` says whose figures these are, and on which config."""
    note = _DIFFERENCES if subject.versus and grid.kind == "rate" else _NOTES.get(grid.kind, "")
    if subject in grid.numbers and (grid.numbers[subject][..., -1] == FRAGILE).any():
        note += _DAGGER
    return "\n".join(
        [
            r"\begin{table}",
            r"\centering\small",
            rf"\caption{{{_escaped(f'{grid.title} ({about}). {note}')}}}",
            rf"\label{{tab:{label}}}",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{l{'c' * len(grid.columns)}}}",
            r"\toprule",
            " & ".join(["", *map(_heading, grid.columns)]) + r" \\",
            *_rows(grid, subject),
            r"\bottomrule",
            r"\end{tabular}}",
            "\\end{table}\n",
        ]
    )


def _rows(grid: Grid, subject: Subject) -> Iterator[str]:
    group = None
    for heading, cells in grid.body(subject):
        if heading.group != group:
            yield r"\midrule"
            if group := heading.group:
                yield rf"\multicolumn{{{len(cells) + 1}}}{{l}}{{\emph{{{_escaped(group)}}}}} \\"
        yield " & ".join([_escaped(heading.label), *map(_cell, cells)]) + r" \\"


def _heading(column: Heading) -> str:
    return _escaped(", ".join(filter(None, (column.label, column.group))))


def _cell(cell: Cell) -> str:
    text = rf"\textbf{{{_escaped(cell.text)}}}" if cell.mark else _escaped(cell.text)
    dagger = r"$^\dagger$" if cell.mark == FRAGILE else ""
    return text + dagger + (rf" {{\scriptsize ({_escaped(cell.detail)})}}" if cell.detail else "")


def _escaped(text: str) -> str:
    return " ".join(text.split()).translate(_LATEX)
