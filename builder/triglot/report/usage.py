"""How each model was run: its settings, its tokens, and the replies that were lost."""

import json

import numpy as np
import pandas as pd

from triglot.dataset.columns import LANGUAGE_COLUMNS, ROLES
from triglot.report.estimates import ratio
from triglot.report.panel import Panel, stacked

# A prompt's length follows its passage most, and a reply's its own language.
_TOKENS = {"prompt_tokens": "content_lang", "completion_tokens": "response_lang"}
_GATHERING_RATIO = 1.5
_GATHERING_ERRORS = 2.5  # standard errors of a difference between two counts


def settings(panel: Panel) -> pd.DataFrame:
    """A row for each way in which a model was asked. A run that was resumed may have several."""
    columns = ["model", "served_model", "settings"]
    lines = panel.lines.loc[~panel.failed, columns]
    if lines[columns[1:]].isna().all(axis=None):
        return pd.DataFrame()
    table = lines.groupby(columns, observed=True, dropna=False).size().reset_index(name="replies")
    return table.assign(settings=[_spelled_out(text) for text in table["settings"]])


def _spelled_out(settings: object) -> str:
    try:
        named = json.loads(str(settings)).items()
    except (ValueError, AttributeError):
        return settings if isinstance(settings, str) else ""
    return ", ".join(f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in named)


def tokens(panel: Panel) -> pd.DataFrame:
    """Plain totals and means over the replies whose server counted them."""
    lines = panel.lines[["model", *_TOKENS]].dropna(subset=list(_TOKENS), how="all")
    groups = lines.astype(dict.fromkeys(_TOKENS, float)).groupby("model", observed=True)
    totals, means = groups.sum(min_count=1), groups.mean().round(1).add_prefix("mean_")
    return totals.join(means).assign(replies=groups.size()).reset_index()


def tokens_by_language(panel: Panel) -> pd.DataFrame:
    factors = {metric: panel.factor(_TOKENS[metric]).by_language() for metric in _TOKENS}
    return stacked(
        [
            panel.table(panel.mean_score(metric, by), by.levels, metric=metric)
            for metric, by in factors.items()
            if panel.lines[metric].notna().any()
        ]
    )


def lost_replies(panel: Panel) -> pd.DataFrame:
    """Failed, cut-off and withheld replies by the language in each role, and where they gather."""
    tables = []
    for model, own in panel.replies.items():
        lost = own.failed | own.unanswered
        for role, column in zip(ROLES, LANGUAGE_COLUMNS, strict=True) if lost.any() else ():
            by = panel.factor(column)
            seen, codes = np.unique(by.codes[own.rows], return_inverse=True)
            asked, counts = np.bincount(codes), np.bincount(codes, lost)
            shares = counts / asked
            # Of the other languages, the lower middle one: they may gather in several.
            others = [np.sort(np.delete(shares, code)) for code in range(len(seen))]
            usual = np.array([rest[(len(rest) - 1) // 2] if len(rest) else 1 for rest in others])
            expected = usual * asked
            is_no_chance = ratio(counts - expected, np.sqrt(counts + expected)) >= _GATHERING_ERRORS
            tables.append(
                pd.DataFrame(
                    {"model": model, "role": role, "language": by.levels[column].to_numpy()[seen]}
                    | {"replies": asked, "lost": counts.astype(int)}
                    | {"failed": np.bincount(codes, own.failed).astype(int), "value": shares}
                    | {"gathers": is_no_chance & (shares >= _GATHERING_RATIO * usual)}
                )
            )
    return stacked(tables).round(6)
