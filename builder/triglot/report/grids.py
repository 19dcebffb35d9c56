"""Records laid out in rows and columns, which the page and LaTeX both draw."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from triglot.report import phrasing
from triglot.report.lines import CHECKS, Record

# A rate is good when high, a loss is bad when above zero, and a gain is good when above zero.
Kind = Literal["rate", "loss", "gain", "plain"]
_SHADED_SPAN = 0.25
# Beside the main score, these would take its shades for another meaning.
_SIDE_RATES = (*CHECKS, "contamination", "refusal", "unclear", "random", "majority")
_NAMING = ("metric", "outcome", "baseline")


class Cell(NamedTuple):
    text: str
    detail: str = ""
    value: float | None = None
    low: float | None = None
    high: float | None = None
    clear: bool = False
    shaded: bool = False


class Axis(NamedTuple):
    start: float
    end: float
    ticks: list[float]

    def at(self, value: float) -> str:
        return f"{100 * (value - self.start) / (self.end - self.start):.1f}%"


@dataclass(frozen=True)
class Grid:
    title: str
    kind: Kind
    columns: list[str]
    rows: Mapping[str, Mapping[str, Cell]]

    def only(self, column: str) -> "Grid":
        rows = {name: {column: row[column]} for name, row in self.rows.items() if column in row}
        return Grid(self.title, self.kind, [column], rows)

    def best_first(self, column: str) -> "Grid":
        rows = sorted(self.only(column).rows.items(), key=lambda row: -(row[1][column].value or 0))
        return Grid(self.title, self.kind, [column], dict(rows))

    def axis(self, *others: "Grid") -> Axis:
        """Round ends that hold every interval, and zero for differences."""
        cells = self._cells(others)
        ends = [end for c in cells for end in (c.value, c.low, c.high) if end is not None]
        ends += [] if self.kind == "rate" else [0.0]
        step = next(s for s in (0.02, 0.05, 0.1, 0.2, 0.5) if max(ends) - min(ends) <= 5 * s)
        last = math.ceil(max(ends) / step)
        first = min(math.floor(min(ends) / step), last - 1)
        first, last = (0, 1) if self.kind == "rate" and first < 0 else (first, last)  # all zero
        return Axis(first * step, last * step, [tick * step for tick in range(first, last + 1)])

    def scale(self, *others: "Grid") -> tuple[float, float]:
        """The rates at the palest and the deepest shade, far enough apart not to inflate noise."""
        rates = [c.value for c in self._cells(others) if c.shaded and c.value is not None] or [0.0]
        margin = max(0.0, _SHADED_SPAN - max(rates) + min(rates)) / 2
        return min(rates) - margin, max(rates) + margin

    def shade(self, cell: Cell, scale: tuple[float, float]) -> str:
        """A CSS class: `up` or `down`, and a depth from 0 to 9."""
        if cell.value is None or not cell.shaded:
            return ""
        if self.kind == "rate":
            return f"up{round(9 * (cell.value - scale[0]) / (scale[1] - scale[0]))}"
        good = (cell.value > 0) == (self.kind == "gain")
        return f"{'up' if good else 'down'}{min(9, int(9 * abs(cell.value) / _SHADED_SPAN))}"

    def _cells(self, others: Iterable["Grid"]) -> list[Cell]:
        return [c for grid in (self, *others) for row in grid.rows.values() for c in row.values()]


Heading = Callable[[Record], str]


def by(*columns: str) -> Heading:
    return lambda record: ", ".join(phrasing.label(column, record[column]) for column in columns)


def pivot(title: str, kind: Kind, records: Iterable[Record], row: Heading, column: Heading) -> Grid:
    rows: dict[str, dict[str, Cell]] = {}
    columns: dict[str, None] = {}
    for record in records:
        heading = column(record)
        columns[heading] = None
        detail = phrasing.interval(record)
        if "p" in record:
            detail = (
                f"{phrasing.p_value(record['p'])}; noise {phrasing.hundredths(record['by_chance'])}"
            )
        rows.setdefault(row(record), {})[heading] = Cell(
            phrasing.hundredths(record["value"]),
            detail,
            *(record["value"], record.get("low"), record.get("high")),
            clear=kind != "rate" and bool(phrasing.sign(record)),
            shaded=kind != "rate" or not any(record.get(key) in _SIDE_RATES for key in _NAMING),
        )
    return Grid(title, kind, list(columns), rows)


def listing(
    title: str, records: Iterable[Record], row: Heading, columns: Mapping[str, str]
) -> Grid:
    """`columns` gives the heading of each field. Whole numbers are counts, and the rest shares."""

    def cell(value: float | None) -> Cell:
        return Cell(f"{value:,}" if isinstance(value, int) else phrasing.hundredths(value))

    rows = {row(r): {heading: cell(r[key]) for key, heading in columns.items()} for r in records}
    return Grid(title, "plain", list(columns.values()), rows)
