"""The corpus tasks side by side, and the mean over them."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from triglot.report.analysis import Analysis
from triglot.report.estimates import student_t
from triglot.report.panel import MEAN, rounded, stacked
from triglot.report.phrasing import name

ALL_TASKS = "tasks"
BASELINES = {"random": "(random)", "majority": "(majority)", "best_constant": "(best constant)"}


def combine(tasks: Sequence[Analysis]) -> Analysis:
    """A model's mean is over the tasks that it has. The mean of models needs all to have all."""

    def of_tasks(table: str) -> pd.DataFrame:
        return stacked(
            [
                task.frames[table].assign(task=f"{task.config} ({name('metric', task.metric)})")
                for task in tasks
                if table in task.frames
            ]
        )

    scores, baselines = of_tasks("variants").dropna(subset="value"), of_tasks("baselines")
    means = _mean_over_tasks(scores, ["model", "versus", "variant", "shots"])
    if any(set(task.models) != set(tasks[0].models) for task in tasks):
        means = means[means["model"] != MEAN]
    own = means[(means["versus"] == "") & (means["model"] != MEAN)]
    ranked = own.groupby("model")["value"].mean().sort_values(ascending=False, kind="stable")
    together = Analysis(ALL_TASKS, tasks[0].design, metric="mean", models=list(ranked.index))
    mean_baselines = baselines.groupby("baseline", sort=False)["value"].mean().round(6)
    together.items, together.is_of_all_tasks = sum(task.items for task in tasks), True
    together.add(
        [
            ("tasks", _beside_baselines(scores, baselines, ["task", "variant", "shots"])),
            (
                "task_means",
                _beside_baselines(means, mean_baselines.reset_index(), ["variant", "shots"]),
            ),
            ("task_differences", of_tasks("variant_differences")),
        ]
    )
    return together


def _beside_baselines(
    scores: pd.DataFrame, baselines: pd.DataFrame, keys: list[str]
) -> pd.DataFrame:
    """Each baseline joins the scores as one more model, with the same value in every cell."""
    shared = [key for key in keys if key in baselines]
    cells = scores[keys].drop_duplicates()
    guesses = cells.merge(baselines, on=shared) if shared else cells.merge(baselines, how="cross")
    guesses["model"] = [BASELINES[baseline] for baseline in guesses.pop("baseline")]
    return stacked([scores, guesses.assign(versus="")]).reindex(columns=scores.columns)


def _mean_over_tasks(scores: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """The tasks have texts of their own, so their errors are independent."""
    groups = scores.assign(variance=scores["error"] ** 2).groupby(keys, sort=False)
    tasks, value = groups.size(), groups["value"].mean().to_numpy()
    error = (np.sqrt(groups["variance"].sum()) / tasks).to_numpy()
    margin = student_t(groups["items"].min().to_numpy()) * error
    means = tasks.astype(object).reset_index(name="tasks")
    lowest = np.where(means["versus"] == "", 0, -1)
    low, high = np.maximum(value - margin, lowest), np.minimum(value + margin, 1)
    return means.assign(
        value=rounded(value), low=rounded(low), high=rounded(high), error=rounded(error)
    )
