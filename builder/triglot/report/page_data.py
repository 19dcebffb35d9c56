"""What the page's script needs to show another model, a pair, and the failures."""

import base64
import gzip
from collections.abc import Iterator, Sequence

import orjson

from triglot.dataset.columns import LANGUAGE_COLUMNS
from triglot.evaluation.scored import Record
from triglot.report import failures
from triglot.report.analysis import Analysis
from triglot.report.grids import Grid
from triglot.report.phrasing import label

# For the whole page. Its configs share them equally.
MOST_FAILURES = 20_000
MOST_FAILURE_BYTES = 4_000_000
_FILTERED_LISTS = {"causes": "cause", "leaked": "language"}


def failure_cards(analysis: Analysis, configs: int) -> list[Record]:
    """All failures or, past the limits, a sample."""
    sample = failures.spread(analysis.failures, MOST_FAILURES // configs)
    cards: list[Record] = []
    texts: set[str] = set()
    room = MOST_FAILURE_BYTES // configs
    for record in failures.records(sample):
        cards.append(card := _card(record))
        new = set(_texts(card)) - texts
        texts |= new
        if (room := room - sum(len(text.encode()) for text in new)) < 0:
            break
    return cards


def _card(record: Record) -> Record:
    """Each field is a list of texts. A prompt's paragraphs recur in other prompts."""
    card = {name: [label(name, record[name])] for name in ("model", "family", *LANGUAGE_COLUMNS)}
    for name, column in _FILTERED_LISTS.items():
        card[name] = [label(column, entry) for entry in record[name]]
    return card | {
        "id": [record["id"], *([f", sample {record['sample']}"] if record["sample"] else [])],
        "prompt": record["prompt"].split("\n\n") if record["prompt"] else [],
        "response": failures.marked_parts(record["response"], record["foreign"]),
        "answer": [record["answer"]],
        "reason": [record["reason"]],
        "lang": [record["response_lang"]],
        "dir": [failures.direction(record[name]) for name in ("response", "answer")],
    }


def _texts(card: Record) -> Iterator[str]:
    return (text for texts in card.values() for text in texts)


def packed(grids: dict[str, Grid], cards: dict[str, Sequence[Record]]) -> str:
    """Compressed JSON in base64, which no text can break out of. Each text is stored once."""
    places: dict[str, int] = {}

    def by_field(of_config: Sequence[Record]) -> Record:
        return {
            name: [[places.setdefault(t, len(places)) for t in card[name]] for card in of_config]
            for name in (of_config[0] if of_config else ())
        }

    data = {
        "tables": {
            key: [
                [*subject, numbers.ravel(), grid.details.get(subject)]
                for subject, numbers in grid.numbers.items()
            ]
            for key, grid in grids.items()
            if not grid.is_of_every_model
        },
        "failures": {key: by_field(of_config) for key, of_config in cards.items()},
        "texts": list(places),
    }
    encoded = orjson.dumps(data, option=orjson.OPT_SERIALIZE_NUMPY)
    return base64.b64encode(gzip.compress(encoded, 4, mtime=0)).decode()
