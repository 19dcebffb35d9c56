"""What a mix of languages or a chat layout costs, against the same item asked without it."""

from collections.abc import Iterator, Sequence

import pandas as pd

from triglot.dataset.columns import LANGUAGE_COLUMNS
from triglot.evaluation.headline import CHECKS, SHARES, Mask
from triglot.report.estimates import Estimate, joined, ratio
from triglot.report.overview import breakdown
from triglot.report.panel import Factor, Measure, Panel, Scores, Subject, stacked

ALL = "all"
_SAME_ANSWER = ("item_id", "response_lang", "layout")
_SAME_TRIPLET = ("item_id", *LANGUAGE_COLUMNS)


class _Loss:
    """The score of each row's partner, minus its own. Partners agree in the columns `shared`."""

    def __init__(self, panel: Panel, partners: Mask, shared: Sequence[str]) -> None:
        self.panel, self.partners, self.groups = panel, partners, panel.factor(*shared)

    def by(self, factor: Factor, metric: str, rows: Mask | bool = True) -> Measure:
        compared, codes = ~self.partners & rows, self.groups.codes

        def measure(subject: Subject) -> Estimate:
            own = self.panel.scores(metric, subject)
            sums, weights = own.within(self.partners).sums(codes, len(self.groups.levels))
            lost = ratio(sums, weights).take(codes, axis=1) - own.values[::-1]
            is_paired = (weights > 0).take(codes, axis=1) & compared
            return self.panel.means(Scores(lost, own.weights[::-1] * is_paired), factor)

        return measure

    def table(self, column: str, parts: Sequence[str], paired: Sequence[str]) -> pd.DataFrame:
        """Overall, and by each of `parts`, where pairs have only the metrics `paired`."""
        tables = []
        for part in ([], *([name] for name in parts)):
            by = self.panel.factor(*part, column)
            levels = by.levels.assign(**{name: ALL for name in parts if name not in part})
            for metric in SHARES:
                subjects = self.panel.subjects if part and metric not in paired else None
                measure, named = self.by(by, metric), levels[[*parts, column]]
                tables.append(self.panel.table(measure, named, subjects, metric=metric))
        return stacked(tables)


def mismatch_tables(panel: Panel) -> Iterator[tuple[str, pd.DataFrame]]:
    loss = _Loss(panel, panel.where("mismatch", "none"), _SAME_ANSWER)
    classes = panel.factor("mismatch")
    names = classes.levels["mismatch"].tolist()
    yield "mismatch_cost", loss.table("mismatch", ["family", "response_lang"], paired=["joint"])
    yield "mismatch_classes", breakdown(panel, classes)
    yield "gaps", panel.gaps(loss.by(classes, "joint"), names, "mismatch")

    def by_check(rows: Mask) -> Measure:
        measures = [loss.by(panel.factor(), check, rows) for check in CHECKS]
        return lambda subject: joined([measure(subject) for measure in measures])

    for name in names:
        yield "gaps", panel.gaps(by_check(panel.where("mismatch", name)), CHECKS, f"checks:{name}")

    full = _Loss(panel, panel.where("mismatch", "response"), _SAME_ANSWER)
    is_full, families = panel.where("mismatch", "full"), panel.factor("family")
    for by in (panel.factor()._replace(levels=pd.DataFrame({"family": [ALL]})), families):
        yield (
            "response_vs_full",
            panel.table(full.by(by, "joint", is_full), by.levels, metric="joint"),
        )


def layout_tables(panel: Panel) -> Iterator[tuple[str, pd.DataFrame]]:
    loss = _Loss(panel, panel.where("layout", "named"), _SAME_TRIPLET)
    yield "layouts", breakdown(panel, panel.factor("layout"))
    yield "layout_cost", loss.table("layout", ["mismatch", "response_lang"], paired=SHARES)
