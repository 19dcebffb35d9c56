"""What is reported of every design: coverage, the metrics, and the models against each other."""

from collections.abc import Callable, Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from triglot.answers.replies import STATUSES
from triglot.evaluation.headline import SHARES
from triglot.report.estimates import Estimate, actual, joined
from triglot.report.panel import Factor, Measure, Panel, Scores, Subject, stacked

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


def constant_answers(panel: Panel) -> pd.DataFrame:
    """On each model's yes-or-no rows: its semantic correctness, and that of always yes, or no."""
    if not (asks_verdict := panel.rows["verdict"].notna().to_numpy()).any():
        return pd.DataFrame()
    constants = np.array([panel.where("verdict", verdict) for verdict in ("yes", "no")], float)

    def measure(subject: Subject) -> Estimate:
        own = panel.scores("semantic", subject).within(asks_verdict)
        answers = [own, *(Scores(values[None], own.weights) for values in constants)]
        return joined([panel.means(scores, panel.factor()) for scores in answers])

    levels = pd.DataFrame({"metric": ["semantic", "always_yes", "always_no"]}, dtype=object)
    return panel.table(measure, levels, panel.subjects, is_rate=True)
