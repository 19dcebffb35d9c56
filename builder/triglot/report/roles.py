"""What each language role costs, in a config that crosses them."""

from collections.abc import Iterator

import numpy as np

from triglot.report.bootstrap import number, spread_interval
from triglot.report.lines import CHECKS, LANGUAGE_COLUMNS, ROLES, Floats, Mask, Record
from triglot.report.overview import METRICS, breakdown
from triglot.report.panel import Panel
from triglot.report.permutation import spread_test

ALL = "all"


def role_tables(panel: Panel) -> dict[str, list[Record]]:
    return {
        "mismatch_cost": list(_mismatch_costs(panel)),
        "response_vs_full": list(_response_against_full(panel)),
        "mismatch_classes": breakdown(panel, "mismatch"),
        "role_marginals": list(_marginals(panel)),
        "role_sensitivity": list(_sensitivities(panel)),
        "family_by_response": breakdown(panel, "family", "response_lang"),
        "triplets": list(_triplets(panel)),
    }


def _families(panel: Panel) -> Iterator[tuple[str, Mask]]:
    yield ALL, np.ones(len(panel.rows), bool)
    families = panel.rows.factor("family")
    for code, family in enumerate(families.values("family")):
        yield family, families.codes == code


def _against(panel: Panel, scores: Floats, mismatch: str) -> tuple[Floats, Mask]:
    """For each row, the score of a class with its item and response language, less its own.

    The mask holds the rows of other classes that have such a partner.
    """
    groups = panel.rows.factor("item_id", "response_lang")
    partners = panel.rows.where("mismatch", mismatch)
    sizes = np.bincount(groups.codes, partners)[groups.codes]
    totals = np.stack([np.bincount(groups.codes, row * partners) for row in scores])
    return totals[:, groups.codes] / np.maximum(sizes, 1) - scores, (sizes > 0) & ~partners


def _mismatch_costs(panel: Panel) -> Iterator[Record]:
    classes = panel.rows.factor("mismatch")
    for metric in ("joint", *CHECKS):
        lost, paired = _against(panel, panel.scores(metric), "none")
        for family, rows in _families(panel):
            costs = panel.means(lost, classes, paired & rows)
            yield from costs.records(metric=metric, family=family, response_lang=ALL)
        by_language = panel.means(lost, panel.rows.factor("response_lang", "mismatch"), paired)
        yield from by_language.records(metric=metric, family=ALL)


def _response_against_full(panel: Panel) -> Iterator[Record]:
    gaps, paired = _against(panel, panel.scores("joint"), "response")
    full = paired & panel.rows.where("mismatch", "full")
    for family, rows in _families(panel):
        gap = panel.means(gaps, panel.rows.factor(), full & rows)
        yield from gap.records(metric="joint", family=family)


def _marginals(panel: Panel) -> Iterator[Record]:
    for role, column in zip(ROLES, LANGUAGE_COLUMNS, strict=True):
        by = panel.rows.factor(column)
        by = by._replace(levels=[{"language": language} for language in by.values(column)])
        for family, rows in _families(panel):
            for metric in METRICS if family == ALL else ["joint"]:
                marginals = panel.means(panel.scores(metric), by, rows)
                yield from marginals.records(metric=metric, family=family, role=role)


def _sensitivities(panel: Panel) -> Iterator[Record]:
    """A role's range: joint success in its best language, less that in its worst."""
    joint = panel.scores("joint")
    codes = {name: panel.rows.factor(name).codes for name in (*LANGUAGE_COLUMNS, "mismatch")}
    for role, column in zip(ROLES, LANGUAGE_COLUMNS, strict=True):
        by = panel.rows.factor(column)
        for family, rows in _families(panel):
            seen, item = np.unique(by.codes[rows]), panel.items.codes[rows]
            if len(seen) < 2:
                continue
            languages = np.array(by.values(column))[seen].tolist()
            draws = panel.means(joint, by, rows).draws[:, seen]
            items = len(np.unique(item))
            low, high = spread_interval(draws, items)
            others = [of_rows[rows] for name, of_rows in codes.items() if name != column]
            p, by_chance = spread_test(
                joint[:, rows], panel.weights[rows], by.codes[rows], item, others
            )
            for index, (model, means) in enumerate(zip(panel.models, draws[..., 0], strict=True)):
                yield {
                    **{"model": model, "metric": "joint", "family": family, "role": role},
                    **{"best": languages[means.argmax()], "worst": languages[means.argmin()]},
                    "value": number(np.ptp(means)),
                    **{"low": number(low[index]), "high": number(high[index])},
                    **{"by_chance": number(by_chance[index]), "p": number(p[index])},
                    "items": items,
                }


def _triplets(panel: Panel) -> Iterator[Record]:
    by = panel.rows.factor(*LANGUAGE_COLUMNS)
    items = np.bincount(by.codes)
    for model, joint in zip(panel.models, panel.scores("joint"), strict=True):
        means = (np.bincount(by.codes, joint) / items).round(6)
        for level, value, count in zip(by.levels, means.tolist(), items.tolist(), strict=True):
            yield {"model": model, "metric": "joint", **level, "value": value, "items": count}
