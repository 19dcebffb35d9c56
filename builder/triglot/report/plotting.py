"""Drawing a grid with matplotlib, as wide as one column of a paper.

Everything is placed by hand, in inches. A layout engine would take longer than the drawing.
"""

import io
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import matplotlib
import numpy as np
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator

from triglot.evaluation.headline import Floats
from triglot.report.grids import Grid, Heading
from triglot.report.panel import MEAN
from triglot.report.phrasing import tenths
from triglot.report.pictures import (
    INK,
    MOST_COLOURS,
    MOST_COLUMNS_WITH_INTERVALS,
    RULE,
    SOFT,
    Picture,
)

_WIDTH, _LINE, _LETTER = 3.3, 0.135, 0.056  # the column, a line of text, and a letter
_MOST_STACKED = 130  # dots under one another; more share their row's line
_TALLEST = 7.3
_SHORTEST_AXIS = 5  # points
_LONGEST_LABEL, _LONGEST_KEY = 26, 50
# Okabe and Ito's colours, with shapes that tell them apart in grey.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_SHAPES = "os^vPX"
_STYLE: dict[Any, Any] = {
    **{"font.size": 7, "text.color": INK, "text.parse_math": False, "axes.labelcolor": SOFT},
    **{"svg.fonttype": "none", "svg.hashsalt": "triglot", "pdf.fonttype": 42},
}


def drawn(pictures: Sequence[Picture]) -> list[tuple[str, bytes]]:
    """As SVG and PDF. The same figure gives the same bytes, whatever the user's own style."""
    with (
        matplotlib.rc_context(),
        warnings.catch_warnings(),
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
    ):
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figures = [_heatmap(one) if one.is_heatmap else _dot_plot(one) for one in pictures]
        if texts := [text for figure in figures for text in figure.texts]:
            _use_small_font(texts, Path(folder, "font.ttf"))
        return list(map(_saved, figures))


def _use_small_font(texts: Sequence[Text], file: Path) -> None:
    """One with only their letters. Cutting the whole font for each PDF takes most of the time."""
    cutter = Subsetter(Options(notdef_outline=True, glyph_names=True))
    cutter.options.drop_tables += ["FFTM", "MATH"]
    cutter.populate(text="".join(text.get_text() for text in texts))
    with TTFont(str(findfont(FontProperties())), recalcTimestamp=False) as font:
        cutter.subset(font)
        font.save(file)
    for text in texts:
        text.get_fontproperties().set_file(file)


def _saved(figure: Figure) -> tuple[str, bytes]:
    svg, pdf = io.StringIO(), io.BytesIO()
    figure.savefig(svg, format="svg", metadata={"Date": None}, transparent=True)
    figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
    return svg.getvalue(), pdf.getvalue()


def _short(text: str, most: int) -> str:
    """A model's name differs from its neighbours at either end, so the middle goes."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    return text if len(text) <= most else f"{text[: most // 2 - 1]}…{text[-(most // 2) :]}"


def _inches(text: str) -> float:
    points, _, _ = text_to_path.get_text_width_height_descent(text, FontProperties(), ismath=False)
    return points / 72


class _Canvas:
    """A figure whose rows run down from the top, with their labels on the left."""

    def __init__(self, rows: Sequence[Heading], step: float, top: float, bottom: float) -> None:
        starts = [bool(row.group) and row.group != rows[n - 1].group for n, row in enumerate(rows)]
        starts[0] = bool(rows[0].group)
        self.y = np.cumsum(step + 1.3 * _LINE * np.array(starts)) - step / 2
        self.depth, self.top, self.bottom = self.y[-1] + step / 2, top, bottom
        # Each group's rows, and the edges between them.
        self.blocks = [
            (block, np.append(self.y[block] - step / 2, self.y[block[-1]] + step / 2))
            for block in np.split(np.arange(len(rows)), np.flatnonzero(starts[1:]) + 1)
        ]
        self.height = top + self.depth + bottom
        self.figure = Figure(figsize=(_WIDTH, self.height))
        labels = [_short(row.label, _LONGEST_LABEL) for row in rows]
        self.left = 0.1 + max(map(_inches, labels))
        for row, label, y, starts_group in zip(rows, labels, self.y, starts, strict=True):
            self.text(
                self.left - 0.06, top + y, label, ha="right", gid=f"of-{row.key.encode().hex()}"
            )
            if starts_group:
                heading = _short(row.group, _LONGEST_KEY)
                self.text(0.02, top + y - step / 2 - 0.55 * _LINE, heading, size=7.5)

    def text(self, x: float, down: float, text: str, **style: Any) -> None:
        self.figure.text(x / _WIDTH, 1 - down / self.height, text, va="center", **style)

    def axes(self, x: float, down: float, width: float, depth: float) -> Axes:
        """Its y is in inches from its top."""
        box = x / _WIDTH, 1 - (down + depth) / self.height, width / _WIDTH, depth / self.height
        axes = self.figure.add_axes(box, ylim=(depth, 0), autoscale_on=False)
        axes.set_axis_off()
        return axes


def _line_for(grid: Grid) -> float:
    """Many rows move closer together, to fit on a page."""
    return max(0.1, min(_LINE, _TALLEST / len(grid.rows)))


def _key_places(names: Sequence[str]) -> Iterator[tuple[float, int]]:
    """Where each entry of a legend begins, and on which line."""
    x, line = 0.0, 0
    for name in names:
        width = 0.26 + _inches(name)
        if x and x + width > _WIDTH:
            x, line = 0.0, line + 1
        yield x, line
        x += width


def _dot_plot(picture: Picture) -> Figure:
    """Each column is a series of dots with intervals. A headline leads, and stands out in ink."""
    grid, axis, baseline = picture.grid, picture.axis, picture.baseline
    lead = grid.columns[0].key in (MEAN, "joint")
    numbers = grid.numbers[grid.first_subject()]
    series = len(grid.columns)
    is_crowd = series - lead > MOST_COLOURS
    is_stacked = not is_crowd and series * len(grid.rows) <= _MOST_STACKED
    names = [_short(column.label, _LONGEST_KEY) for column in grid.columns]
    names = [*names[:lead], "Each model"] if is_crowd else names * (series > 1)
    places = list(_key_places(names))
    step = max(0.17, 0.062 * series + 0.07) if is_stacked else _line_for(grid)
    canvas = _Canvas(grid.rows, step, 0.06 + _LINE * (places[-1][1] + 1.2 if names else 0), 0.36)
    shows_values = lead or series == 1
    width = _WIDTH - canvas.left - (0.4 if shows_values else 0.12)
    axes = canvas.axes(canvas.left, canvas.top, width, canvas.depth)
    _value_axis(canvas, axes, _ticks(grid, numbers, baseline), width, axis)
    if is_stacked and series > 1:
        axes.hlines(canvas.y - step / 2, *axes.get_xlim(), colors=RULE, linewidth=0.3, zorder=0)
    if baseline is not None:
        axes.axvline(baseline, color=SOFT, linewidth=0.8, linestyle=(0, (3, 2)))
    legend = canvas.axes(0, 0.03, _WIDTH, canvas.top)
    legend.set_xlim(0, _WIDTH)
    for n, column in enumerate(grid.columns):
        style = _series_style(n - lead, is_crowd)
        y = canvas.y + (0.062 * (n - (series - 1) / 2) if is_stacked else 0)
        # Unstacked intervals would hide each other. The page shows that of a chosen model.
        shows_interval = is_stacked or n < lead
        _dots(axes, numbers[:, n], y, style, shows_interval, column.key.encode().hex())
        if n < len(names):
            x, line = places[n]
            legend.plot(x + 0.06, (line + 0.5) * _LINE, **style)
            canvas.text(x + 0.14, 0.03 + (line + 0.5) * _LINE, names[n])
    for value, y in zip(numbers[:, 0, 0], canvas.y, strict=True) if shows_values else ():
        if not np.isnan(value):
            canvas.text(_WIDTH - 0.02, canvas.top + y, tenths(value), ha="right", gid="of-lead")
    return canvas.figure


def _series_style(place: int, is_crowd: bool) -> dict[str, Any]:
    """A negative place is that of the lead."""
    plain = {"linestyle": "none", "markeredgewidth": 0, "clip_on": False}
    if place < 0:
        return plain | {"color": INK, "marker": "D", "markersize": 3.8, "zorder": 4}
    if is_crowd:
        return plain | {"color": _COLOURS[0], "marker": "o", "markersize": 3, "alpha": 0.35}
    return plain | {"color": _COLOURS[place], "marker": _SHAPES[place], "markersize": 4.2}


def _dots(
    axes: Axes, numbers: Floats, y: Floats, style: dict[str, Any], spans: bool, key: str
) -> None:
    value, low, high = numbers[:, :3].T
    ends = np.column_stack([low, high, np.full(len(y), np.nan)]).ravel()
    line = {"color": style["color"], "linewidth": 1, "alpha": 0.8 * spans, "clip_on": False}
    axes.plot(ends, np.repeat(y, 3), gid=f"of-{key}", **line)
    axes.plot(value, y, gid=f"of-{key}", **style)


def _ticks(grid: Grid, numbers: Floats, baseline: float | None) -> Floats:
    """Round values that span every interval, and zero for differences."""
    ends = [float(np.nanmin(numbers[..., :3])), float(np.nanmax(numbers[..., :3]))]
    ends += [] if baseline is None else [baseline]
    ends += [] if grid.kind == "rate" else [0]
    low = min(*ends, 100 - _SHORTEST_AXIS)
    ticks = MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(low, max(*ends, low + _SHORTEST_AXIS))
    return np.asarray(np.add(ticks, 0.0))


def _value_axis(canvas: _Canvas, axes: Axes, ticks: Floats, width: float, label: str) -> None:
    axes.set_xlim(ticks[0], ticks[-1])
    colours = [SOFT if tick == 0 else RULE for tick in ticks]
    for _, edges in canvas.blocks:
        axes.vlines(ticks, edges[0], edges[-1], colours, linewidth=0.5, zorder=0, clip_on=False)
    down = canvas.top + canvas.depth
    for tick, x in zip(ticks, np.linspace(0, width, len(ticks)), strict=True):
        number = f"{tick:g}".replace("-", "−")
        canvas.text(canvas.left + x, down + 0.09, number, ha="center", color=SOFT)
    centre = min(canvas.left + width / 2, _WIDTH - 0.03 - _inches(label) / 2)
    canvas.text(centre, down + 0.25, label, ha="center", color=SOFT)


def _heatmap(picture: Picture) -> Figure:
    """Columns are headed by their language tags. All cells share the grid's scale."""
    grid, across = picture.grid, picture.axis
    numbers = grid.numbers[grid.first_subject()]
    columns = len(grid.columns)
    has_groups, has_numbers = bool(grid.columns[0].group), columns <= 16
    is_roomy = columns <= MOST_COLUMNS_WITH_INTERVALS
    step = 0.24 if is_roomy else _line_for(grid)
    canvas = _Canvas(grid.rows, step, _LINE * (2.6 + has_groups), 0.42)
    width = _WIDTH - canvas.left - 0.02
    cell = width / columns
    axes = canvas.axes(canvas.left, canvas.top, width, canvas.depth)
    axes.set_xlim(0, columns)
    shades: dict[str, Any] = {"cmap": matplotlib.colormaps["Blues"].resampled(10), "linewidth": 0}
    shades |= {"vmin": grid.scale[0], "vmax": grid.scale[1]}
    borders = [n for n in range(1, columns) if grid.columns[n].group != grid.columns[n - 1].group]
    for block, edges in canvas.blocks:
        axes.pcolormesh(np.arange(columns + 1), edges, numbers[block, :, 0], **shades)
        axes.vlines(borders, edges[0], edges[-1], colors="#ffffff", linewidth=1.5)
    canvas.text(canvas.left + width / 2, 0.5 * _LINE, across, ha="center", color=SOFT)
    if has_groups:
        canvas.text(0.02, 1.7 * _LINE, "Response", color=SOFT, size=6)
        canvas.text(0.02, canvas.top - 0.7 * _LINE, "Content", color=SOFT, size=6)
    for n, column in enumerate(grid.columns):
        x, turned = canvas.left + (n + 0.5) * cell, 90 * (cell < _LETTER * len(column.key) + 0.01)
        canvas.text(x, canvas.top - 0.7 * _LINE, column.key, ha="center", rotation=turned, size=6)
        if column.group != grid.columns[n - 1].group:
            span = sum(other.group == column.group for other in grid.columns)
            name = _short(column.group, int(span * cell / _LETTER))
            canvas.text(x + (span - 1) * cell / 2, 1.7 * _LINE, name, ha="center")
    for row, column in zip(*np.nonzero(~np.isnan(numbers[..., 0]) & has_numbers), strict=True):
        value, low, high, shade, _ = numbers[row, column]
        span_text = f"\n{low:.0f}–{high:.0f}" if is_roomy and not np.isnan(low) else ""
        colour = "#ffffff" if shade > 5 else "#111111"
        x, y = canvas.left + (column + 0.5) * cell, canvas.top + canvas.y[row]
        canvas.text(x, y, f"{value:.0f}{span_text}", ha="center", color=colour, size=5.2)
    down = canvas.top + canvas.depth + 0.1
    bar = canvas.axes(_WIDTH / 4, down, _WIDTH / 2, 0.08)
    bar.set_xlim(0, 10)
    bar.pcolormesh(np.arange(11), [0, 0.08], np.linspace(*grid.scale, 10)[None], **shades)
    canvas.text(_WIDTH / 4 - 0.05, down + 0.04, f"{grid.scale[0]:g}", ha="right", color=SOFT)
    canvas.text(_WIDTH * 3 / 4 + 0.05, down + 0.04, f"{grid.scale[1]:g}", color=SOFT)
    canvas.text(_WIDTH / 2, down + 0.2, "Joint success, %", ha="center", color=SOFT)
    return canvas.figure
