"""What is reported of every design: coverage, the metrics, and the models against each other."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from triglot.answers.replies import STATUSES
from triglot.evaluation.headline import SHARES
from triglot.report.estimates import Estimate, actual
from triglot.report.panel import Factor, Measure, Panel, Subject, stacked

BREAKDOWN = (*SHARES, "contamination")


def coverage(panel: Panel, metric: str) -> pd.DataFrame:
    """Each model's headline, as `score` prints it, and what became of its requests."""
    rows, items = panel.rows[["config_rows", "config_items"]].iloc[0]
    records = []
    for model, own in panel.replies.items():
        lines = panel.lines[["status", "sample", metric]].iloc[panel.lines_of[model]]
        statuses, passed = lines["status"].value_counts(), lines[metric].to_numpy(np.float64)
        counted = np.unique(own.rows[~own.failed])
        score = own.score(passed)
        records.append(
            {"model": model, "rows": rows, "samples": lines["sample"].nunique()}
            | {status: statuses.get(status, 0) for status in STATUSES}
            | {
                "missing": rows - len(np.unique(own.rows)),
                "coverage": len(counted) / rows,
                "complete_items": (np.bincount(panel.items.codes[counted]) * items == rows).sum(),
                "metric": metric,
                "on_scored_rows": score,
                "worst_case": np.nan_to_num(score) * own.weights.sum() / rows,
                "best_case": own.best_case(passed),
            }
        )
    return pd.DataFrame(records).round(6)


def breakdown(
    panel: Panel,
    by: Factor,
    metrics: Sequence[str] = BREAKDOWN,
    subjects: Sequence[Subject] | None = None,
    **fixed: object,
) -> pd.DataFrame:
    return stacked(
        [
            panel.table(
                panel.mean_score(metric, by),
                by.levels,
                subjects,
                is_rate=True,
                metric=metric,
                **fixed,
            )
            for metric in metrics
        ]
    )


def ranking(panel: Panel, overall: Measure) -> list[str]:
    """The models, best first."""
    scores = {model: round(actual(overall(Subject(model)).value)[0], 9) for model in panel.models}
    return sorted(panel.models, key=lambda model: -scores[model])


def model_differences(
    panel: Panel, gap: Callable[[Subject], Estimate], metric: str
) -> pd.DataFrame:
    """Each model minus each one that ranks below it, on the rows that both have."""
    if not (pairs := [Subject(*pair) for pair in combinations(panel.models, 2)]):
        return pd.DataFrame()
    table = panel.table(gap, panel.factor().levels, pairs, metric=metric)
    return table.rename(columns={"versus": "minus"})


def verdict_tables(panel: Panel) -> Iterator[tuple[str, pd.DataFrame]]:
    """Semantic correctness on the yes-or-no items, and that of always saying yes, or no."""
    asks_verdict = panel.rows["verdict"].notna().to_numpy()
    if not asks_verdict.any():
        return
    whole = panel.factor()

    def on_verdicts(subject: Subject) -> Estimate:
        return panel.means(panel.scores("semantic", subject).within(asks_verdict), whole)

    yield "verdicts", panel.table(on_verdicts, whole.levels, is_rate=True, metric="semantic")
    records = [
        {"baseline": f"always_{verdict}", "metric": "semantic", "scope": scope}
        | {"value": np.average(panel.where("verdict", verdict), weights=panel.weights * rows)}
        for verdict in ("yes", "no")
        for scope, rows in (("yes_or_no_items", asks_verdict), ("all_items", True))
    ]
    yield "constant_answers", pd.DataFrame(records).round(6)
