"""What the language in each role does, in a config that crosses them."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from triglot.dataset.columns import LANGUAGE_COLUMNS, ROLES
from triglot.dataset.designs import Indices
from triglot.evaluation.headline import Floats, Mask
from triglot.evaluation.scored import Record
from triglot.report.costs import ALL
from triglot.report.estimates import FEWEST_ITEMS, NORMAL_95, actual, ratio, student_t
from triglot.report.overview import BREAKDOWN, breakdown
from triglot.report.panel import Factor, Panel, Scores, totals
from triglot.report.permutation import range_of_errors, range_test, residuals

MOST_TRIPLETS = 12**3  # on the page, and for pairs of models


def role_tables(panel: Panel) -> Iterator[tuple[str, pd.DataFrame]]:
    for role, column in zip(ROLES, LANGUAGE_COLUMNS, strict=True):
        by = panel.factor(column).by_language()
        metrics = (*BREAKDOWN, "relaxed_language") if role == "response" else BREAKDOWN
        yield "role_marginals", breakdown(panel, by, metrics, family=ALL, role=role)
        by_family = panel.factor("family", column).by_language()
        yield "role_marginals", breakdown(panel, by_family, ["joint"], role=role)
        yield "gaps", panel.gaps(panel.mean_score("joint", by), list(by.levels["language"]), role)
        for family, rows in _families(panel):
            ranges = [record | {"family": family} for record in sensitivities(panel, role, rows)]
            yield "role_sensitivity", pd.DataFrame(ranges).round(6)
        if role != "response":
            with_response = panel.factor(column, "response_lang").by_language()
            yield "role_pairs", breakdown(panel, with_response, ["joint"], role=role)
    by = panel.factor("family", "response_lang")
    yield "family_by_response", breakdown(panel, by, ["joint"])
    yield "family_by_response", breakdown(panel, by, BREAKDOWN[1:], panel.subjects)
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


def sensitivities(panel: Panel, role: str, rows: Mask) -> Iterator[Record]:
    """A role's range: joint success in its best language, minus that in its worst."""
    column = f"{role}_lang"
    by = panel.factor(column)
    own = {model: s.as_they_are().within(rows) for model, s in panel.of_models("joint").items()}
    pooled = _pooled(list(own.values()), by)
    for subject in panel.subjects:
        found = panel.estimate(lambda one: panel.means(own[one.model], by), subject)
        if len(seen := np.flatnonzero(found.items)) < 2:
            continue
        languages, items = by.levels[column].to_numpy()[seen], int(found.items.max())
        means = actual(found.value)[seen]
        p, by_chance = _test(panel, own.get(subject.model, pooled), column, seen)
        spread, margin = np.ptp(means), _range_margin(actual(found.influence)[seen], items)
        yield (
            {"model": subject.model, "metric": "joint", "role": role}
            | {"best": languages[means.argmax()], "worst": languages[means.argmin()]}
            | {"value": spread, "low": np.maximum(spread - margin, 0)}
            | {"high": np.minimum(spread + margin, 1), "by_chance": by_chance}
            | {"p": p, "items": items}
        )


def _pooled(models: Sequence[Scores], by: Factor) -> Scores:
    """For the mean's test. Models weigh the same at each level, whatever rows they lack."""
    sizes = np.array([totals(own.weights, by.codes, len(by.levels))[0] for own in models])
    shares = ratio(sizes.mean(axis=0), sizes)
    weights, sums = np.zeros((2, *models[0].weights.shape))
    for own, share in zip(models, shares, strict=True):
        weights += (evened := own.weights * share[by.codes])
        sums += evened * own.values
    return Scores(ratio(sums, weights), weights)


def _test(panel: Panel, scores: Scores, column: str, levels: Indices) -> tuple[float, float]:
    """There is no p-value unless scores vary within several items."""
    by = panel.factor(column)
    rows = np.flatnonzero((scores.weights[0] > 0) & np.isin(by.codes, levels))
    values, weights = scores.values[0, rows], scores.weights[0, rows]
    others = ["item_id", *(name for name in LANGUAGE_COLUMNS if name != column), "mismatch"]
    factors = [panel.factor(name).codes[rows] for name in others]
    is_varied = np.abs(residuals(values, weights, factors[:1])) > 1e-9
    series = np.stack([values, residuals(values, weights, factors), np.ones(len(rows)), weights])
    shape = len(by.levels), len(panel.items.levels)
    by_cell = totals(series * weights, by.cells[rows], shape[0] * shape[1]).reshape(-1, *shape)
    p, by_chance = range_test(by_cell[:, levels][:, :, np.unique(factors[0])])
    return p if len(np.unique(factors[0][is_varied])) >= FEWEST_ITEMS else np.nan, by_chance


def _range_margin(influence: Floats, items: int) -> float:
    """How far a range can be off: the range of the errors of its levels.

    Noise widens a range, so an interval around it like the others would seldom hold 0.
    """
    pulling = influence[:, np.abs(influence).max(axis=0) > 1e-12]
    for_few_items = student_t(np.array(items)) / NORMAL_95 * (items / max(items - 1, 1)) ** 0.5
    return float((range_of_errors(pulling) if pulling.size else 0) * for_few_items)
