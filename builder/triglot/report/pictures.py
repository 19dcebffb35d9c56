"""Which figures a config has. Each is drawn once, for both the page and `figures/`."""

from collections.abc import Iterator
from typing import NamedTuple

from triglot.evaluation.headline import SHARES
from triglot.report.analysis import Analysis
from triglot.report.costs import ALL
from triglot.report.grids import Grid, View, pivot
from triglot.report.panel import MEAN
from triglot.report.phrasing import count, slug
from triglot.report.tasks_together import BASELINES
from triglot.report.views import BY_RESPONSE, CELL, JOINT, METRIC, MODEL, POOLED

INK, SOFT, RULE = "#1c2330", "#566070", "#d5dae1"  # the page swaps these for its theme's
MOST_COLOURS = 6
MOST_COLUMNS_WITH_INTERVALS = 9  # of a heatmap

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
        "Sensitivity to each role", "range", "role_sensitivity", MODEL, ["role"],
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
    grid: Grid
    axis: str  # what a dot plot's values are, or a heatmap's columns
    is_heatmap: bool = False
    baseline: float | None = None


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
    ranking = {"models": (_JOINT, models)} if len(analysis.models) > 1 else {}
    for name, (axis, view) in (ranking | _DOT_PLOTS).items():
        if grid := pivot(view, analysis):
            shows_several = grid.is_of_every_model and len(analysis.models) > 1
            whose = "" if shows_several else f", {analysis.whose()}"
            numbers = " The numbers are the mean's." if grid.columns[0].key == MEAN else ""
            yield Picture(name, f"{view.title}{whose}. {_LINES}{numbers}", grid, axis)


def _heatmaps(analysis: Analysis) -> Iterator[Picture]:
    if len(analysis.languages) <= _MOST_LANGUAGES_BY_TRIPLET:
        is_crowd = len(analysis.models) > MOST_COLOURS
        title = "Joint success of every triplet. Rows are the instruction language"
        rows, columns = ["model", "instruction_lang"], ["response_lang", "content_lang"]
        view = View(title, "rate", "triplets", rows, columns, {"model": MEAN} if is_crowd else {})
        across = "Rows are the instruction language"
    else:
        title = (
            f"Joint success by one role's language and the response language, {analysis.whose()}"
        )
        alone = {"model": analysis.headline, "versus": ""}
        view = View(title, "rate", "role_pairs", ["role", "language"], ["response_lang"], alone)
        across = "Response language"
    if grid := pivot(view, analysis):
        is_roomy = len(grid.columns) <= MOST_COLUMNS_WITH_INTERVALS
        spans = "Under each is its 95% interval." if is_roomy else "The table has the intervals."
        yield Picture("triplets", f"{title}. {spans}", grid, across, is_heatmap=True)


def _task_means(analysis: Analysis) -> Iterator[Picture]:
    """One for each number of shots."""
    guesses = analysis.select("task_means", model=BASELINES["random"])
    for shots, random in {guess["shots"]: guess["value"] for guess in guesses}.items():
        where = {"shots": shots, "model": (MEAN, *analysis.models)}
        title = f"Mean score over the tasks at {count(shots, 'shot')}"
        if grid := pivot(View(title, "rate", "task_means", MODEL, ["variant"], where), analysis):
            axis = "Mean score, % (dashed: a random guess)"
            caption = f"{title}. {_LINES}"
            yield Picture(f"mean_{shots}_shots", caption, grid, axis, baseline=100 * random)
