"""Items that models get wrong in one content language only, which points at the translation."""

import numpy as np

from triglot.report.bootstrap import number, ratio
from triglot.report.lines import Record
from triglot.report.panel import Panel

SMALLEST_GAP = 0.4
HIGHEST_RATE = 0.4
FEWEST_RESPONSES = 5  # to an item in each content language


def suspect_translations(panel: Panel) -> list[Record]:
    """By semantic correctness over all models, the one check that a passage decides."""
    by = panel.rows.factor("content_lang")
    # Unweighted: a fault of the passage shows in each of its rows alike.
    sums, rows = panel.item_sums(panel.scores("semantic")[:1], by, 1 / panel.weights)
    responses = rows.round().astype(int) * len(panel.compared)
    items = np.flatnonzero(responses.min(axis=0) >= FEWEST_RESPONSES)
    if len(by.levels) < 2 or not len(items):
        return []
    rates = ratio(sums[0], rows)[:, items]
    records = []
    for code, language in enumerate(by.values("content_lang")):
        others = np.delete(rates, code, axis=0)
        # A language that the models read badly throughout is no fault of one item.
        usual = max(0.0, float(np.median(others.mean(axis=0) - rates[code])))
        alone = others.min(axis=0) - rates[code] - usual >= SMALLEST_GAP
        records += [
            panel.items.levels[items[index]]
            | {
                "content_lang": language,
                "semantic": number(rates[code, index]),
                "elsewhere": number(others[:, index].mean()),
                "responses": int(responses[code, items[index]]),
            }
            for index in np.flatnonzero(alone & (rates[code] <= HIGHEST_RATE))
        ]
    return sorted(records, key=lambda record: record["semantic"] - record["elsewhere"])
