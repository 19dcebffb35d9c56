"""What the language in each role does, in a config that crosses them."""

from collections.abc import Iterator
from statistics import NormalDist

import numpy as np
import pandas as pd

from triglot.dataset.columns import LANGUAGE_COLUMNS, ROLES
from triglot.evaluation.headline import Floats, Mask
from triglot.evaluation.scored import Record
from triglot.report.costs import ALL
from triglot.report.estimates import FEWEST_ITEMS, actual, ratio, student_t
from triglot.report.overview import BREAKDOWN, breakdown
from triglot.report.panel import MEAN, Factor, Panel, Scores
from triglot.report.permutation import flipped, range_test, residuals

MOST_TRIPLETS = 12**3  # on the page, and for pairs of models


def role_tables(panel: Panel) -> Iterator[tuple[str, pd.DataFrame]]:
    for role, column in zip(ROLES, LANGUAGE_COLUMNS, strict=True):
        by = panel.factor(column).naming("language")
        metrics = (*BREAKDOWN, "relaxed_language") if role == "response" else BREAKDOWN
        yield "role_marginals", breakdown(panel, by, metrics, family=ALL, role=role)
        levels, codes = panel.factor("family", column)
        by_family = Factor(levels.rename(columns={column: "language"}), codes)
        yield "role_marginals", breakdown(panel, by_family, ["joint"], role=role)
        yield "gaps", panel.gaps(panel.mean_score("joint", by), list(by.levels["language"]), role)
        for family, rows in _families(panel):
            ranges = [record | {"family": family} for record in sensitivities(panel, role, rows)]
            yield "role_sensitivity", pd.DataFrame(ranges).round(6)
        if role != "response":
            levels, codes = panel.factor(column, "response_lang")
            with_response = Factor(levels.rename(columns={column: "language"}), codes)
            yield "role_pairs", breakdown(panel, with_response, ["joint"], role=role)
    yield "family_by_response", breakdown(panel, panel.factor("family", "response_lang"))
    yield "triplets", _triplets(panel)


def _triplets(panel: Panel) -> pd.DataFrame:
    """With many languages, only those that several items share: the others are single replies."""
    by = panel.factor(*LANGUAGE_COLUMNS)
    if len(by.levels) <= MOST_TRIPLETS:
        return breakdown(panel, by, ["joint"])
    if not (is_shared := np.bincount(by.codes) >= FEWEST_ITEMS).any():
        return pd.DataFrame()
    measure = panel.mean_score("joint", by)
    table = panel.table(measure, by.levels, panel.subjects, is_rate=True, metric="joint")
    return table[np.tile(is_shared, len(panel.subjects))]


def _families(panel: Panel) -> Iterator[tuple[str, Mask]]:
    yield ALL, np.ones(len(panel.rows), bool)
    for family in panel.factor("family").levels["family"]:
        yield family, panel.where("family", family)


def _unexplained(panel: Panel, scores: Scores, column: str) -> Floats:
    """Each item's part in a role's means, [level, item], that no other factor explains."""
    others = ["item_id", *(name for name in LANGUAGE_COLUMNS if name != column), "mismatch"]
    rows = np.flatnonzero(scores.weights[0])
    rest = np.zeros_like(scores.values)
    if len(rows):
        codes = [panel.factor(name).codes[rows] for name in others]
        rest[0, rows] = residuals(scores.values[0, rows], scores.weights[0, rows], codes)
    (sums,), (weights,) = panel.item_sums(Scores(rest, scores.weights), panel.factor(column))
    return ratio(sums, weights.sum(axis=1, keepdims=True))


def _varied_items(panel: Panel, scores: Scores) -> Mask:
    """Those with both successes and failures. Only they can show an effect."""
    (sums,), (weights,) = scores.sums(panel.items.codes, len(panel.items.levels))
    return np.asarray((sums > 0) & (sums < weights - 1e-9))


def sensitivities(panel: Panel, role: str, rows: Mask) -> Iterator[Record]:
    """A role's range: joint success in its best language, minus that in its worst."""
    column = f"{role}_lang"
    by = panel.factor(column)
    own = {model: s.as_they_are().within(rows) for model, s in panel.of_models("joint").items()}
    unexplained = {model: _unexplained(panel, own[model], column) for model in own}
    varied = {model: _varied_items(panel, own[model]) for model in own}
    unexplained[MEAN] = np.mean(list(unexplained.values()), axis=0)
    varied[MEAN] = np.any(list(varied.values()), axis=0)
    for subject in panel.subjects:
        found = panel.estimate(lambda one: panel.means(own[one.model], by), subject)
        if len(seen := np.flatnonzero(found.items)) < 2:
            continue
        languages, items = by.levels[column].to_numpy()[seen], int(found.items.max())
        means, model = actual(found.value)[seen], subject.model
        evidence = unexplained[model][seen][:, varied[model]]
        p, by_chance = range_test(means, evidence) if evidence.size else (np.nan, np.nan)
        spread, margin = np.ptp(means), _range_margin(actual(found.influence)[seen], items)
        yield (
            {"model": model, "metric": "joint", "role": role}
            | {"best": languages[means.argmax()], "worst": languages[means.argmin()]}
            | {"value": spread, "low": np.maximum(spread - margin, 0)}
            | {"high": np.minimum(spread + margin, 1), "by_chance": by_chance}
            | {"p": p, "items": items}
        )


def _range_margin(influence: Floats, items: int) -> float:
    """How far a range can be off: the range of the errors of its levels.

    Noise widens a range, so an interval around it like the others would seldom hold 0.
    """
    pulling = influence[:, np.abs(influence).max(axis=0) > 1e-12]
    errors = np.ptp(flipped(pulling), axis=0) if pulling.size else np.zeros(1)
    for_few_items = student_t(np.array(items)) / NormalDist().inv_cdf(0.975)
    return float(np.quantile(errors, 0.95) * for_few_items * (items / max(items - 1, 1)) ** 0.5)
