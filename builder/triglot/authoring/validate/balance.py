"""No shortcut may win: the shares of verdicts, and of the places where answers stand."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from triglot.answers.judging import Gold, Vocabulary
from triglot.seeds import Seeds
from triglot.seeds.items import FINAL_STATE, REVERSAL, Item
from triglot.seeds.packs import Pack
from triglot.support.errors import Problem, Severity
from triglot.text.tokens import tokenize

_FEWEST_ITEMS = 20  # below this, a share says little


class _Share(NamedTuple):
    family: str
    what: str
    holds: Callable[[Item], bool]
    least: float
    most: float


def answer_places(item: Item, pack: Pack) -> set[str]:
    """`first` and `last`, if a value of the answer is that among the item's values of its type."""
    text = item.source
    pieces = Vocabulary(pack, Gold.of(item), text.terms, {}).find(tokenize(text.content))
    places = set()
    for answer in item.answer:
        known = {answer, *(value for value in item.wrong if value.type == answer.type)}
        order = [piece.values for piece in pieces if not known.isdisjoint(piece.values)]
        ends = {"first": order[0], "last": order[-1]} if order else {}
        places |= {place for place, values in ends.items() if answer in values}
    return places


def balance_problems(seeds: Seeds, items: list[Item], pack: Pack) -> Iterator[Problem]:
    places = cache(lambda item_id: answer_places(seeds.items[item_id], pack))
    shares = [
        _Share(REVERSAL, "answer yes", lambda item: item.verdict == "yes", 0.45, 0.55),
        _Share(REVERSAL, "are controls", lambda item: item.phenomenon == "control", 0.28, 0.38),
        _Share(FINAL_STATE, "have the answer first", lambda i: "first" in places(i.id), 0, 0.4),
        _Share(FINAL_STATE, "have the answer last", lambda i: "last" in places(i.id), 0, 0.4),
        _Share(FINAL_STATE, "need a word in the answer", _needs_a_word, 0.8, 1),
    ]
    for share in shares:
        family = [item for item in items if item.family == share.family]
        core = [item for item in family if item.core]
        yield from _off_balance(seeds, share, core, "core", "error")
        if len(family) > len(core):
            yield from _off_balance(seeds, share, family, "all", "warning")


def _needs_a_word(item: Item) -> bool:
    return any(value.type in ("weekday", "date", "term") for value in item.answer)


def _off_balance(
    seeds: Seeds, share: _Share, items: list[Item], which: str, severity: Severity
) -> Iterator[Problem]:
    count = sum(map(share.holds, items))
    if len(items) >= _FEWEST_ITEMS and not share.least <= count / len(items) <= share.most:
        message = (
            f"of {which} {share.family} items, {count} in {len(items)} {share.what}; "
            f"add or change items until {share.least:.0%} to {share.most:.0%} do"
        )
        yield seeds.settings.place.problem("balance", message, severity=severity)
