"""Which figures a config has. Each is drawn once, for both the page and `figures/`."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from triglot.evaluation.headline import SHARES
from triglot.report.analysis import Analysis
from triglot.report.costs import ALL
from triglot.report.grids import View, pivot
from triglot.report.panel import MEAN
from triglot.report.phrasing import count, slug
from triglot.report.plotting import MOST_COLOURS, dot_plot, drawn, heatmap
from triglot.report.tasks_together import BASELINES
from triglot.report.views import BY_RESPONSE, CELL, JOINT, METRIC, MODEL, POOLED

_MOST_LANGUAGES_BY_TRIPLET = 4  # the cells of more would not fit a column
_JOINT, _LOST = "Joint success, %", "Points of joint success lost"
_LINES = "Lines are 95% intervals."

# fmt: off
_DOT_PLOTS = {
    "layout_cost": (_LOST, View("The cost of a layout, against the named one", "loss",
        "layout_cost", ["layout", "mismatch"], MODEL, JOINT | {"response_lang": ALL})),
    "mismatch_cost": (_LOST, View("The cost of mixing languages", "loss", "mismatch_cost",
        ["mismatch"], MODEL, JOINT | POOLED)),
    "role_marginals": (_JOINT, View("Joint success by the language in each role", "rate",
        "role_marginals", ["role", "language"], MODEL, JOINT | {"family": ALL})),
    "role_marginals_by_check": ("%", View("Joint success and its parts, by role", "rate",
        "role_marginals", ["role", "language"], METRIC, {"family": ALL, "metric": SHARES})),
    "role_sensitivity": ("Highest minus lowest language, points", View(
        "Each model's sensitivity to each role", "range", "role_sensitivity", MODEL, ["role"],
        {"family": ALL})),
    "language_adherence": ("Language adherence, %", View("Language adherence by response language",
        "rate", "role_marginals", ["language"], MODEL, BY_RESPONSE | {"metric": "language"})),
    "family_by_response": (_JOINT, View("Each family by response language", "rate",
        "family_by_response", ["family", "response_lang"], MODEL, JOINT)),
    "variants": (_JOINT, View("Joint success by prompt variant", "rate", "variants", CELL, MODEL,
        JOINT)),
}
# fmt: on


class Picture(NamedTuple):
    stem: str  # of its files
    caption: str
    table: str  # the CSV file that holds its figures
    svg: str
    pdf: bytes


def pictures(analysis: Analysis) -> dict[str, Picture]:
    """By name: those that the design and the data allow."""
    if analysis.design.is_corpus:
        found = list(_task_means(analysis))
    else:
        found = [*_dot_plots(analysis), *_heatmaps(analysis)]
    return {p.stem: p._replace(stem=f"{slug(analysis.config)}_{p.stem}") for p in found}


def _dot_plots(analysis: Analysis) -> Iterator[Picture]:
    headline = {"metric": ("joint", "best_case"), "model": tuple(analysis.models)}
    models = View("Joint success by model", "rate", "metrics", MODEL, METRIC, headline)
    for name, (axis, view) in ({"models": (_JOINT, models)} | _DOT_PLOTS).items():
        if grid := pivot(view, analysis):
            lead = grid.columns[0].key in (MEAN, "joint")
            whose = "" if grid.is_of_every_model else f", {analysis.whose()}"
            files = drawn(partial(dot_plot, grid, axis, lead))
            numbers = " The numbers are the mean's." if grid.columns[0].key == MEAN else ""
            yield Picture(name, f"{view.title}{whose}. {_LINES}{numbers}", view.table, *files)


def _heatmaps(analysis: Analysis) -> Iterator[Picture]:
    if len(analysis.languages) <= _MOST_LANGUAGES_BY_TRIPLET:
        is_crowd = len(analysis.models) > MOST_COLOURS
        title = "Joint success of every triplet. Rows are the instruction language"
        rows, columns = ["model", "instruction_lang"], ["response_lang", "content_lang"]
        view = View(title, "rate", "triplets", rows, columns, {"model": MEAN} if is_crowd else {})
        across = "Response language, and under it content language"
    else:
        title = (
            f"Joint success by one role's language and the response language, {analysis.whose()}"
        )
        alone = {"model": analysis.headline, "versus": ""}
        view = View(title, "rate", "role_pairs", ["role", "language"], ["response_lang"], alone)
        across = "Response language"
    if grid := pivot(view, analysis):
        is_roomy = len(grid.columns) <= 9
        intervals = (
            "Under each is its 95% interval." if is_roomy else "The table has the intervals."
        )
        yield Picture(
            "triplets", f"{title}. {intervals}", view.table, *drawn(partial(heatmap, grid, across))
        )


def _task_means(analysis: Analysis) -> Iterator[Picture]:
    """One for each number of shots."""
    guesses = analysis.select("task_means", model=BASELINES["random"])
    for shots, random in {guess["shots"]: guess["value"] for guess in guesses}.items():
        where = {"shots": shots, "model": (MEAN, *analysis.models)}
        title = f"Mean score over the tasks at {count(shots, 'shot')}"
        if grid := pivot(View(title, "rate", "task_means", MODEL, ["variant"], where), analysis):
            axis = "Mean score, % (dashed: a random guess)"
            files = drawn(partial(dot_plot, grid, axis, lead=False, baseline=100 * random))
            yield Picture(f"mean_{shots}_shots", f"{title}. {_LINES}", "task_means", *files)
