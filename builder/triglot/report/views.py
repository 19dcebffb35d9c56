"""The tables that a reader sees. Each is on the page, and is a LaTeX file of its name."""

from collections.abc import Sequence

from triglot.report import phrasing
from triglot.report.analysis import Analysis
from triglot.report.grids import Grid, Heading, Kind, by, listing, pivot
from triglot.report.lines import ROLES, Record
from triglot.report.panel import MEAN
from triglot.report.roles import ALL

_COVERAGE = {
    **{"ok": "Scored", "failed": "Failed", "truncated": "Truncated", "missing": "Missing"},
    **{"coverage": "Coverage, %", "complete_items": "Complete items"},
    **{"on_scored_rows": "Success, %", "worst_case": "Worst case", "best_case": "Best case"},
}
_SUSPECTS = {"semantic": "Correct here, %", "elsewhere": "Elsewhere, %", "responses": "Responses"}
_MODEL, _METRIC, _MISMATCH, _FAMILY = by("model"), by("metric"), by("mismatch"), by("family")
_CELL = by("variant", "shots")


def _counted(column: str) -> Heading:
    return lambda record: f"{by(column)(record)} ({phrasing.count(record['items'], 'item')})"


def _variant_pair(record: Record) -> str:
    return f"{by('variant')(record)} − {phrasing.name('variant', record['minus'])}"


def _variant_gap(record: Record) -> str:
    return f"{_variant_pair(record)}, {by('shots')(record)}"


def _shot_gap(record: Record) -> str:
    return f"{by('variant')(record)}, {record['shots']} − {record['minus']} shots"


def config_grids(analysis: Analysis) -> dict[str, Grid]:
    """By name. A grid is empty where the design or the data do not allow it."""
    places = {model: place for place, model in enumerate([MEAN, *analysis.models])}

    def each(table: str, **equal: object) -> list[Record]:
        found = analysis.select(table, **equal)
        return sorted(found, key=lambda record: places.get(record["model"], len(places)))

    def own(table: str, **equal: object) -> list[Record]:
        return each(table, model=analysis.headline, **equal)

    def joint(table: str, **equal: object) -> list[Record]:
        return each(table, metric="joint", **equal)

    def own_joint(table: str, **equal: object) -> list[Record]:
        return own(table, metric="joint", **equal)

    def ranked(model: str) -> str:
        return f"{places[model]}. {model}"

    pooled = {"family": ALL, "response_lang": ALL}
    language_costs = own_joint("mismatch_cost", family=ALL)
    variants = each("variants") if analysis.is_corpus else joint("variants")
    gaps = analysis.select("model_differences")
    # fmt: off
    pivots: dict[str, tuple[str, Kind, list[Record], Heading, Heading]] = {
        "mismatch_cost": ("Points lost against the monolingual triplet", "loss",
            own("mismatch_cost", **pooled), _MISMATCH, _METRIC),
        "mismatch_cost_by_model": ("Points of joint success lost, by model", "loss",
            joint("mismatch_cost", **pooled), _MODEL, _MISMATCH),
        "mismatch_cost_by_family": ("Points of joint success lost, by family", "loss",
            own_joint("mismatch_cost", response_lang=ALL), _FAMILY, _MISMATCH),
        "mismatch_cost_by_language": ("Points of joint success lost, by response language", "loss",
            [cost for cost in language_costs if cost["response_lang"] != ALL],
            by("response_lang"), _MISMATCH),
        "mismatch_classes": ("Scores by mismatch class", "rate",
            own("mismatch_classes"), _MISMATCH, _METRIC),
        "response_vs_full": ("Points of joint success, response-only less full mismatch", "gain",
            joint("response_vs_full"), _MODEL, _FAMILY),
        "metrics": ("Scores by model", "rate", each("metrics"), _MODEL, _METRIC),
        "model_differences": ("Paired differences in points, row less column", "gain",
            gaps, lambda gap: ranked(gap["model"]),
            lambda gap: str(places[gap["minus"]]) if len(places) > 7 else ranked(gap["minus"])),
        **{
            f"{role}_marginals": (f"Joint success by {role} language", "rate",
                own_joint("role_marginals", role=role), by("language"), _FAMILY)
            for role in ROLES
        },
        "role_effects": ("Points between a role's best and worst language, by family", "loss",
            own("role_sensitivity"), _FAMILY, by("role")),
        "role_sensitivity": ("Points between a role's best and worst language, by model", "loss",
            each("role_sensitivity", family=ALL), _MODEL, by("role")),
        "family_by_response": ("Joint success by response language and family", "rate",
            own_joint("family_by_response"), by("response_lang"), _FAMILY),
        **{
            column: (f"Scores by {column}", "rate", own(column), _counted(column), _METRIC)
            for column in ("family", "difficulty", "phenomenon")
        },
        **{
            f"{column}_by_model": (f"Joint success by model and {column}", "rate",
                joint(column), _MODEL, by(column))
            for column in ("family", "difficulty")
        },
        "variants": ("Score by model, variant and shots", "rate", variants, _MODEL, _CELL),
        "variant_checks": ("Scores by variant and shots", "rate", own("variants"), _CELL, _METRIC),
        "variant_differences": ("Paired differences between variants, in points", "gain",
            each("variant_differences"), _MODEL, _variant_gap),
        "shot_differences": ("Points gained from examples", "gain",
            each("shot_differences"), _MODEL, _shot_gap),
        "outcomes": ("Right labels, refusals and unclear replies", "rate",
            own("outcomes"), _CELL, by("outcome")),
        "refusals": ("Refusals by model", "rate",
            each("outcomes", outcome="refusal"), _MODEL, _CELL),
    }
    # fmt: on
    suspects = analysis.select("suspect_translations")
    return {name: pivot(*layout) for name, layout in pivots.items()} | {
        "coverage": listing("Coverage", each("coverage"), _MODEL, _COVERAGE),
        "suspect_translations": listing(
            "Suspect translations", suspects, by("item_id", "content_lang"), _SUSPECTS
        ),
    }


def task_grids(analyses: Sequence[Analysis]) -> dict[str, list[Grid]]:
    """Across corpus configs: task by variant by shots, overall and then for each model."""
    tasks = [analysis for analysis in analyses if analysis.is_corpus and analysis.models]
    models = sorted({model for task in tasks for model in task.models})

    def rows(table: str, model: str | None, baselines: bool = False) -> list[Record]:
        return [
            record | {"config": task.config}
            for task in tasks
            if model is None or model in task.models
            for record in (task.select("baselines") if baselines else [])
            + task.select(table, model=model or task.headline)
        ]

    def task(record: Record) -> str:
        return f"{record['config']} ({phrasing.name('metric', record['metric'])})"

    def cell(record: Record) -> str:
        return (by("baseline") if "baseline" in record else _CELL)(record)

    def scores(model: str | None) -> Grid:
        title = f"Task by variant by shots: {model or (MEAN if len(models) > 1 else models[0])}"
        return pivot(title, "rate", rows("variants", model, baselines=True), task, cell)

    title, gaps = "Paired differences between variants, in points", "variant_differences"
    return {
        "tasks": [scores(m) for m in [None, *(models if len(models) > 1 else [])] if tasks],
        "task_differences": [pivot(title, "gain", rows(gaps, None), task, _variant_gap)],
    }
