"""The rules for an item's facts, and against near-duplicates."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from triglot.errors import Problem
from triglot.model import PURITY, REVERSAL, Item
from triglot.text import count_words, tokenize

_REVERSAL_PHENOMENA = {
    "sarcasm",
    "faint_praise",
    "polite_refusal",
    "grudging_yes",
    "mock_complaint",
    "understatement",
    "rhetorical_question",
    "cross_message",
    "control",
}
_WORDS, _EXPERT_WORDS = (30, 120), (150, 400)
_SHINGLE = 3  # tokens
_MOST_OVERLAP = 0.4


def item_problems(item: Item) -> Iterator[Problem]:
    """Faults in the facts, with which the item's texts cannot be checked."""
    for rule, field, message in _faults(item):
        yield item.source.place.problem(rule, f"{item.id}: {message}", field)


def _faults(item: Item) -> Iterator[tuple[str, str, str]]:
    is_reversal = item.family == REVERSAL
    for field in ("verdict", "answer", "wrong"):
        if bool(getattr(item, field)) != (is_reversal == (field == "verdict")):
            cure = f"takes no `{field}`; remove it" if getattr(item, field) else f"needs `{field}`"
            yield "fields", field, f"an item of {item.family} {cure}"
    if (
        item.phenomenon in _REVERSAL_PHENOMENA
    ) != is_reversal and item.phenomenon != "quoted_request":
        yield "fields", "phenomenon", f"{item.phenomenon} is not of {item.family}; choose another"
    types = Counter(value.type for value in item.answer)
    for kind in (kind for kind, count in types.items() if count > 1):
        yield "values", "answer", f"the answer has two values of type {kind}; keep one"
    for kind in sorted({value.type for value in item.wrong}.union(item.computed) - types.keys()):
        yield "values", "wrong", f"the answer has no {kind}; remove it from wrong and computed"
    for value in (value for value in item.answer if value in item.wrong):
        yield "values", "wrong", f"{value} is both right and wrong; remove it from one"
    times = {value.value for value in item.answer + item.wrong if value.type == "time"}
    if len({(int(time[:2]) % 12, time[2:]) for time in times}) < len(times):
        yield "values", "wrong", "two times are 12 hours apart, so 4:00 could be both; move one"
    if item.family == PURITY and item.answer and ("term" not in types or len(types) < 2):
        yield "values", "answer", "a language_purity answer needs a term and one more value"


def length_problems(item: Item) -> Iterator[Problem]:
    least, most = _EXPERT_WORDS if item.difficulty == "expert" else _WORDS
    spaced = len(item.source.content.split())
    words = spaced if spaced > 5 else round(count_words(tokenize(item.source.content)))
    if not least <= words <= most:
        message = f"{item.id}: the passage has {words} words; write {least} to {most}"
        yield item.source.place.problem("length", message, "content", "warning")


def duplicate_problems(items: Collection[Item]) -> Iterator[Problem]:
    """Passages that share many runs of words. Both are told, as either may be the new one."""
    holders: dict[tuple[str, ...], list[Item]] = defaultdict(list)
    sizes: dict[str, int] = {}
    for item in items:
        words = [token for token in tokenize(item.source.content) if token[0].isalpha()]
        shingles = set(zip(*(words[start:] for start in range(_SHINGLE)), strict=False))
        sizes[item.id] = len(shingles)
        others = {other.id: other for shingle in shingles for other in holders.get(shingle, ())}
        shared = Counter(other.id for shingle in shingles for other in holders.get(shingle, ()))
        for other_id, count in shared.items():
            if count > _MOST_OVERLAP * min(sizes[item.id], sizes[other_id]):
                yield _duplicate(item, others[other_id])
                yield _duplicate(others[other_id], item)
        for shingle in shingles:
            holders[shingle].append(item)


def _duplicate(item: Item, other: Item) -> Problem:
    place = other.source.place
    message = f"{item.id}: much like {other.id} ({place.file}:{place.line}); write a new plot"
    return item.source.place.problem("near-duplicate", message, "content")
