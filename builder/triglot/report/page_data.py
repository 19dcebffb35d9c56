"""What the page's script needs to show another model, a pair, and the failures."""

import base64
import gzip
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import orjson
import pandas as pd

from triglot.dataset.columns import LANGUAGE_COLUMNS
from triglot.evaluation.scored import Record
from triglot.report import failures
from triglot.report.chapters import Chapter
from triglot.report.grids import Grid
from triglot.report.panel import Subject
from triglot.report.phrasing import label

# For the whole page. Its configs share them equally.
MOST_FAILURES = 20_000
MOST_FAILURE_BYTES = 4_000_000
NO_NUMBER = -9999
_CARDS_WITHOUT_SCRIPT = 6
_FILTERED_LISTS = {"causes": "cause", "leaked": "language"}


class Cards(NamedTuple):
    """The failures that the page holds, by config."""

    counts: dict[str, int]
    first: dict[str, list[Record]]
    packed: str


class Numbers(NamedTuple):
    """The packed cells of the tables."""

    of_models: str
    of_pairs: list[str]  # a table each, the smallest first, so that a full page can leave some out


def failure_cards(configs: Mapping[str, pd.DataFrame]) -> Cards:
    """All failures or, past the limits, a sample. Each text is stored once."""
    places: dict[str, int] = {}
    counts, first, fields = {}, {}, {}
    for config, failing in configs.items():
        cards = list(_within_limits(failing, len(configs)))
        counts[config], first[config] = len(cards), cards[:_CARDS_WITHOUT_SCRIPT]
        fields[config] = {
            name: [[places.setdefault(t, len(places)) for t in card[name]] for card in cards]
            for name in (cards[0] if cards else ())
        }
    return Cards(counts, first, _packed({"fields": fields, "texts": list(places)}))


def _within_limits(failing: pd.DataFrame, configs: int) -> Iterator[Record]:
    texts: set[str] = set()
    room = MOST_FAILURE_BYTES // configs
    for record in failures.records(failures.spread(failing, MOST_FAILURES // configs)):
        yield (card := _card(record))
        new = {text for field in card.values() for text in field} - texts
        texts |= new
        if (room := room - sum(len(text.encode()) for text in new)) < 0:
            return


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


def table_numbers(chapters: Sequence[Chapter]) -> Numbers:
    of_models, of_pairs = {}, []
    for chapter in chapters:
        for name, grid in chapter.grids.items():
            if grid.is_of_every_model:
                continue
            key = f"{chapter.key}.{name}"
            of_models[key] = _entries(grid, [one for one in grid.numbers if not one.versus])
            if pairs := [pair for pair in grid.numbers if pair.versus]:
                of_pairs.append(_packed({key: _entries(grid, pairs)}))
    return Numbers(_packed(of_models), sorted(of_pairs, key=len))


def _entries(grid: Grid, subjects: Sequence[Subject]) -> Record:
    """In forms that compress well: whole tenths, and an interval's ends as steps from its value."""
    cells = np.array([grid.numbers[subject] for subject in subjects])
    value, low, high, shade, mark = cells.reshape(-1, 5).T
    tenths = np.rint(10 * np.array([value, value - low, high - value]))
    whole = np.nan_to_num(tenths, nan=NO_NUMBER).astype(int)
    return {
        "subjects": [list(subject) for subject in subjects],
        "numbers": [*whole, shade.astype(int), mark.astype(int)],
        "details": [text for subject in subjects for text in grid.details.get(subject, ())],
    }


def _packed(data: Record) -> str:
    """Compressed JSON in base64, which no text can break out of."""
    encoded = orjson.dumps(data, option=orjson.OPT_SERIALIZE_NUMPY)
    return base64.b64encode(gzip.compress(encoded, 4, mtime=0)).decode()
