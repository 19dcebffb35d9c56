"""Whether a passage scores better in the language that it was written in than in translation.

An item's original is compared with its own translations, so its difficulty cancels. Each content
language's effect is taken out too, so skill in reading it cancels. That needs a language which is
the original of some items and a translation of others.
"""

from functools import partial

import numpy as np
import pandas as pd

from triglot.evaluation.headline import SHARES, Mask
from triglot.report.estimates import Estimate, actual, ratio
from triglot.report.panel import Panel, Subject, stacked
from triglot.report.permutation import residuals


def originals(panel: Panel) -> Mask:
    """Which passages are originals, [content language, item]."""
    of_item = panel.rows["source_lang"].iloc[panel.items.firsts].to_numpy(object)
    languages = panel.factor("content_lang").levels["content_lang"].to_numpy()
    return np.asarray(languages[:, None] == of_item)


def original_advantage(panel: Panel) -> pd.DataFrame:
    """Points gained by the original. Empty where it cannot be told from skill in a language."""
    is_original = originals(panel)
    # 0 stands for an item whose original is in none of the config's languages.
    source = (1 + np.arange(len(is_original))) @ is_original
    if len(np.unique(source)) < 2:
        return pd.DataFrame()
    by = panel.factor("content_lang")

    def advantage(metric: str, subject: Subject) -> Estimate:
        sums, weights = panel.item_sums(panel.scores(metric, subject), by)
        present = actual(weights) > 0
        present &= present.sum(axis=0) > 1
        if not present.any():
            return Estimate(np.zeros((len(sums), 1)), np.zeros_like(sums[:, :1]), np.zeros(1, int))
        factors, scores = np.nonzero(present), ratio(sums, weights)[:, present]
        item, equal = factors[1], np.ones(present.sum())
        contrast = residuals(is_original[present] * 1.0, equal, factors)
        size = float(contrast @ contrast)
        # A slope is lowest where the scores that raise it are lowest, and the others highest.
        scores = np.where(contrast > 0, scores, scores[::-1])
        slopes = scores @ contrast / max(size, 1e-6)
        errors = [
            residuals(case, equal, factors) - slope * contrast
            for case, slope in zip(scores, slopes, strict=True)
        ]
        pulls = [np.bincount(item, contrast * error, len(source)) for error in errors]
        # The figure is only as sure as the items outside the commonest source language allow.
        of_source = np.bincount(source[present.any(axis=0)])
        items = (of_source.sum() - of_source.max()) * (size > 1e-6)
        return Estimate(slopes[:, None], np.array(pulls)[:, None] / max(size, 1e-6), items[None])

    levels = panel.factor().levels
    return stacked([panel.table(partial(advantage, m), levels, metric=m) for m in SHARES])
