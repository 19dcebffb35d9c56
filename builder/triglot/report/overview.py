"""What is reported of every design: coverage, the metrics, and the models against each other."""

from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter

import numpy as np

from triglot.report.bootstrap import Estimates, number
from triglot.report.lines import CHECKS, STATUSES, Lines, Record
from triglot.report.panel import MEAN, Panel, design_weights

METRICS = ("joint", *CHECKS, "contamination")


def coverage(lines: Lines, metric: str) -> list[Record]:
    """Each model on all of its own rows. The worst and best case count the rest as wrong, right."""
    rows, items = lines.first("config_rows"), lines.first("config_items")
    records = []
    for model, own in lines.split("model").items():
        ok = own.where("status", "ok")
        weights = design_weights(own) * ok
        right, scored = float(weights @ own.numbers(metric)), float(weights.sum())
        rows_of_item = np.bincount(own.factor("item_id").codes, ok)
        records.append(
            {"model": model, "rows": rows}
            | {status: int(own.where("status", status).sum()) for status in STATUSES}
            | {
                "missing": rows - len(own),
                "coverage": number(ok.sum() / rows),
                "complete_items": int((rows_of_item * items == rows).sum()),
                "metric": metric,
                "on_scored_rows": number(right / scored) if scored else None,
                "worst_case": number(right / rows),
                "best_case": number(1 - (scored - right) / rows),
            }
        )
    return records


def breakdown(panel: Panel, *columns: str, metrics: Sequence[str] = METRICS) -> list[Record]:
    by = panel.rows.factor(*columns)
    return [
        record
        for metric in metrics
        for record in panel.means(panel.scores(metric), by).records(metric=metric)
    ]


def ranking(overall: Estimates) -> list[str]:
    """The models, best first, by the mean of their levels."""
    order = np.argsort(-overall.draws[..., 0].mean(axis=1), kind="stable")
    return [overall.models[index] for index in order if overall.models[index] != MEAN]


def model_differences(overall: Estimates, metric: str) -> list[Record]:
    """Each model less each one that ranks below it, by the mean of their levels."""
    ranked = ranking(overall)
    draws = dict(zip(overall.models, overall.draws.mean(axis=1), strict=True))
    records = []
    for place, model in enumerate(ranked[:-1]):
        below = ranked[place + 1 :]
        gaps = replace(
            overall,
            models=[model],
            levels=[{"minus": other} for other in below],
            draws=np.stack([draws[model] - draws[other] for other in below])[None],
            items=np.full(len(below), overall.items.max()),
        )
        records += gaps.records(metric=metric)
    return records


def variant_differences(by_cell: Estimates, **fixed: object) -> dict[str, list[Record]]:
    """`by_cell` is by variant and shots. More shots come first, so that a gain is positive."""
    backwards = replace(
        by_cell,
        levels=by_cell.levels[::-1],
        draws=by_cell.draws[:, ::-1],
        items=by_cell.items[::-1],
    )
    return {
        "variant_differences": sorted(
            by_cell.differences("variant").records(**fixed), key=itemgetter("shots")
        ),
        "shot_differences": backwards.differences("shots").records(**fixed),
    }
