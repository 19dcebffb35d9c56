"""The candidate answers of a label list. They and their order depend on the item alone."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import chain, product, zip_longest
from typing import TypeVar

from triglot.seeds.items import WEEKDAYS, Item, Value, digest
from triglot.seeds.packs import Pack

T = TypeVar("T")

# By the number of types in the answer, so that a list stays short: 9, 3 x 3, 2 x 2 x 2.
_VALUES_PER_TYPE = {1: 9, 2: 3}
# Of all shuffles, one that favours no place in the bundled items' lists, as a test checks.
_DRAW = 11


def labels(item: Item, pack: Pack) -> list[str]:
    if item.kind.labels == "verdicts":
        return [pack.verdict(verdict) for verdict in _shuffled(item, "order", ("yes", "no"))]
    if item.kind.labels == "answers":
        terms = item.texts[pack.language].terms
        return [pack.write_all(candidate, terms) for candidate in _candidates(item)]
    return []


def _candidates(item: Item) -> list[tuple[Value, ...]]:
    """Every combination of the chosen values, so that none is more frequent than its rivals."""
    most = _VALUES_PER_TYPE.get(len(item.answer), 2)
    choices = [[right, *_rivals(item, right)][:most] for right in item.answer]
    return _shuffled(item, "order", product(*choices))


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
    return sorted(options, key=lambda option: digest(_DRAW, purpose, item.id, option))
