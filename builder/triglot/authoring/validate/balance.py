"""No shortcut may win: the shares of verdicts, and of the places where answers stand."""

from collections.abc import Callable, Iterator
from functools import cache

from triglot.answers.judging import Gold, Vocabulary
from triglot.seeds import Seeds
from triglot.seeds.families import FAMILIES, Share
from triglot.seeds.items import Item
from triglot.seeds.packs import Pack
from triglot.support.errors import Problem, Severity
from triglot.text.tokens import tokenize

_FEWEST_ITEMS = 20  # below this, a share says little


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


def balance_problems(seeds: Seeds, items: list[Item]) -> Iterator[Problem]:
    @cache
    def places(item_id: str) -> set[str]:
        item = seeds.items[item_id]
        return answer_places(item, seeds.source_pack(item))

    traits: dict[str, Callable[[Item], bool]] = {
        "answer yes": lambda item: item.verdict == "yes",
        "are controls": lambda item: item.phenomenon == "control",
        "have the answer first": lambda item: "first" in places(item.id),
        "have the answer last": lambda item: "last" in places(item.id),
        "need a word in the answer": _needs_a_word,
    }
    for family in FAMILIES.values():
        own = [item for item in items if item.kind is family]
        core = [item for item in own if item.core]
        for share in family.balance:
            yield from _off_balance(seeds, share, traits[share.trait], core, "core", "error")
            if len(own) > len(core):
                yield from _off_balance(seeds, share, traits[share.trait], own, "all", "warning")


def _needs_a_word(item: Item) -> bool:
    return any(value.type in ("weekday", "date", "term") for value in item.answer)


def _off_balance(
    seeds: Seeds,
    share: Share,
    holds: Callable[[Item], bool],
    items: list[Item],
    which: str,
    severity: Severity,
) -> Iterator[Problem]:
    count = sum(map(holds, items))
    if len(items) >= _FEWEST_ITEMS and not share.least <= count / len(items) <= share.most:
        message = (
            f"of {which} {items[0].family} items, {count} in {len(items)} {share.trait}; "
            f"add or change items until {share.least:.0%} to {share.most:.0%} do"
        )
        yield seeds.settings.place.problem("balance", message, severity=severity)
