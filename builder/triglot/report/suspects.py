"""Items that models get wrong in one content language only, which points at the translation."""

import numpy as np
import pandas as pd

from triglot.report.estimates import ratio
from triglot.report.panel import Panel

SMALLEST_GAP = 0.4
HIGHEST_RATE = 0.4
FEWEST_RESPONSES = 5  # to an item in each content language


def suspect_translations(panel: Panel) -> tuple[pd.DataFrame, int]:
    """The suspects, and in how many items this test could have found one.

    It goes by semantic correctness over all models, the one check that a passage decides. Answers
    count alike: a fault of the passage shows in each of them, and not in a cut-off reply.
    """
    by, answered = panel.factor("content_lang"), ~(panel.failed | panel.unanswered)
    shape = len(by.levels), len(panel.items.levels)
    cells = by.cells[panel.row_of_line[answered]]
    right, responses = (
        np.bincount(cells, weights, shape[0] * shape[1]).reshape(shape)
        for weights in (panel.lines["semantic"].to_numpy()[answered], None)
    )
    items = np.flatnonzero(responses.min(axis=0) >= FEWEST_RESPONSES)
    if len(by.levels) < 2 or not len(items):
        return pd.DataFrame(), 0
    rates = ratio(right, responses)[:, items]
    # Where a second language gets mostly wrong answers too, no fault could stand out.
    tested = int((np.sort(rates, axis=0)[1] >= SMALLEST_GAP).sum())
    records = []
    for code, language in enumerate(by.levels["content_lang"]):
        others = np.delete(rates, code, axis=0)
        # A language that the models read badly throughout is no fault of one item.
        usual = max(0.0, float(np.median(others.mean(axis=0) - rates[code])))
        alone = others.min(axis=0) - rates[code] - usual >= SMALLEST_GAP
        records += [
            {
                "item_id": panel.items.levels["item_id"].iloc[items[index]],
                "content_lang": language,
                "semantic": rates[code, index],
                "elsewhere": others[:, index].mean(),
                "responses": responses[code, items[index]],
            }
            for index in np.flatnonzero(alone & (rates[code] <= HIGHEST_RATE))
        ]
    records.sort(key=lambda record: record["semantic"] - record["elsewhere"])
    return pd.DataFrame(records).round(6), tested
