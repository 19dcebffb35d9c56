"""The candidate answers of a label list, and their order, which is the same in every language."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import chain, count, islice, product, zip_longest
from typing import TypeVar

from triglot.seeds.items import WEEKDAYS, Item, Value, digest
from triglot.seeds.packs import Pack

T = TypeVar("T")
Option = str | tuple[Value, ...]  # a verdict, or the values of an answer

# By the number of types in the answer, so that a list stays short: 9, 3 x 3, 2 x 2 x 2.
_VALUES_PER_TYPE = {1: 9, 2: 3}
_RIVALS_SEED = 11  # picks the rivals where an item has too many; changing it changes released rows


class LabelLists:
    """Among like items, the right label stands at each place equally often, to within one."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._options: dict[str, list[Option]] = {}
        groups: dict[tuple[str, str, int], list[Item]] = defaultdict(list)
        for item in items:
            if options := _options(item):
                self._options[item.id] = options
                groups[item.family, item.verdict, len(options)].append(item)
        self._places: dict[str, int] = {}
        for key, group in groups.items():
            # Each group starts at another place, so that no place gets all the spare turns.
            turns = (turn % key[-1] for turn in count(int(digest(key), 16)))
            for is_core in (True, False):  # apart, so that other items never move a core item
                self._places |= _deal([item for item in group if item.core == is_core], turns)

    def labels(self, item: Item, pack: Pack) -> list[str]:
        if item.id not in self._options:
            return []
        right, *others = self._options[item.id]
        options = sorted(others, key=lambda option: digest("order", item.id, option))
        options.insert(self._places[item.id], right)
        terms = item.texts[pack.language].terms
        return [
            pack.verdict(option) if isinstance(option, str) else pack.write_all(option, terms)
            for option in options
        ]


def _deal(items: list[Item], turns: Iterator[int]) -> dict[str, int]:
    """Each item takes the free place that it likes best, so a new item moves few others."""
    free = Counter(islice(turns, len(items)))
    places = {}
    for item_id in sorted((item.id for item in items), key=digest):
        _, place = min((digest("place", item_id, place), place) for place in +free)
        places[item_id] = place
        free[place] -= 1
    return places


def _options(item: Item) -> list[Option]:
    """The right one is first."""
    if item.kind.labels == "verdicts":
        return [*sorted(("yes", "no"), key=lambda verdict: verdict != item.verdict)]
    return [*_candidates(item)] if item.kind.labels == "answers" else []


def _candidates(item: Item) -> list[tuple[Value, ...]]:
    """Every combination of the chosen values, so that none is more frequent than its rivals."""
    most = _VALUES_PER_TYPE.get(len(item.answer), 2)
    choices = [[right, *_rivals(item, right)][:most] for right in item.answer]
    return list(product(*choices))


def _rivals(item: Item, right: Value) -> list[Value]:
    wrong = _shuffled(item, "rival", (value for value in item.wrong if value.type == right.type))
    # Without near misses, a computed answer would be the one label that the passage lacks.
    near = _near_misses(item, right) if right.type in item.computed else []
    in_turn = chain.from_iterable(zip_longest(near, wrong))
    return [value for value in dict.fromkeys(in_turn) if value and value != right]


def _near_misses(item: Item, right: Value) -> list[Value]:
    """A run of three values, in which the right one is as often first or last as in between."""
    start = _shuffled(item, "run", (-2, -1, 0))[0]
    run = (_moved(right, steps) for steps in range(start, start + 3) if steps)
    return _shuffled(item, "near", (value for value in run if value and value not in item.wrong))


def _moved(value: Value, steps: int) -> Value | None:
    match value.type:
        case "weekday":
            moved = WEEKDAYS[(WEEKDAYS.index(value.value) + steps) % 7]
        case "date":
            moved = f"{datetime.fromisoformat(f'2024-{value.value}') + timedelta(steps):%m-%d}"
        case "time":
            clock = datetime.strptime(value.value, "%H:%M")
            moved = f"{clock + timedelta(minutes=30 * steps):%H:%M}"
        case "number":
            number = Decimal(value.value).normalize()
            number += Decimal(steps).scaleb(int(number.as_tuple().exponent))  # as round as it
            return Value.parse({"number": f"{number:f}"}) if number > 0 else None
        case _:
            return None
    return Value(value.type, moved)


def _shuffled(item: Item, purpose: str, options: Iterable[T]) -> list[T]:
    return sorted(options, key=lambda option: digest(_RIVALS_SEED, purpose, item.id, option))
