"""Differences between the prompt variants, and between numbers of shots."""

from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd

from triglot.dataset.designs import Indices
from triglot.evaluation.headline import Mask
from triglot.report.estimates import Estimate, actual
from triglot.report.panel import Panel, Subject

ByCell = Callable[[Subject, Mask], Estimate]  # by variant and shots, on the rows given


def variant_tables(
    panel: Panel, by_cell: ByCell, metric: str
) -> Iterator[tuple[str, pd.DataFrame]]:
    """A difference rests on the items that a subject has in all of its cells."""
    cells = panel.factor("variant", "shots")
    levels = cells.levels.to_dict("records")

    def on_whole_items(subject: Subject) -> Estimate:
        present = actual(panel.item_sums(panel.scores("joint", subject), cells)[1]) > 0
        is_whole = present[present.any(axis=1)].all(axis=0)
        return by_cell(subject, is_whole[panel.items.codes])

    # More shots come first, so that a gain is positive.
    for table, column, order in (
        ("variant_differences", "variant", 1),
        ("shot_differences", "shots", -1),
    ):
        pairs = [
            (first, second)[::order]
            for second, other in enumerate(levels)
            for first, one in enumerate(levels[:second])
            if one | {column: other[column]} == other
        ]
        if not pairs:
            continue
        ones, others = np.array(sorted(pairs, key=lambda pair: levels[pair[0]]["shots"])).T

        def differences(
            subject: Subject, ones: Indices = ones, others: Indices = others
        ) -> Estimate:
            found = on_whole_items(subject)
            return found[ones] - found[others]

        named = cells.levels.take(ones).assign(minus=cells.levels[column].to_numpy()[others])
        yield table, panel.table(differences, named, metric=metric)
