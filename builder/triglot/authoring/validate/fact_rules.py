"""The rules for an item's facts and its length."""

from collections import Counter
from collections.abc import Iterator

from triglot.authoring.translation_checks import Finding
from triglot.authoring.translation_checks.alignment import length, wordiness
from triglot.seeds.items import Item
from triglot.support.errors import Problem
from triglot.text.tokens import count_words, is_unspaced, tokenize

_WORDS, _EXPERT_WORDS = (30, 120), (150, 400)
_LETTERS_A_WORD = 4.3


def fact_findings(item: Item) -> Iterator[Finding]:
    """Faults in the facts, with which the item's texts cannot be checked."""
    if misfits := list(_family_misfits(item)):
        yield from misfits
        return
    types = Counter(value.type for value in item.answer)
    for kind in (kind for kind, count in types.items() if count > 1):
        yield Finding("values", f"has two values of type {kind}; keep one", "answer")
    for field, kinds in (("wrong", [v.type for v in item.wrong]), ("computed", item.computed)):
        for kind in sorted(set(kinds) - types.keys()):
            yield Finding("values", f"the answer has no {kind}; remove it here", field)
    for value in (value for value in item.answer if value in item.wrong):
        yield Finding("values", f"{value} is both right and wrong; remove it from one", "wrong")
    times = {value.value for value in item.answer + item.wrong if value.type == "time"}
    on_a_dial = {(int(time[:2]) % 12, time[2:]) for time in times}
    if len(on_a_dial) < len(times):
        message = "two times are 12 hours apart, so 4:00 could be both; move one"
        yield Finding("values", message, "wrong")
    has_term_and_value = "term" in types and len(types) > 1
    if item.kind.needs_term_and_value and not has_term_and_value:
        yield Finding("values", f"in {item.family} it needs a term and one more value", "answer")


def _family_misfits(item: Item) -> Iterator[Finding]:
    for field in ("verdict", "answer", "wrong"):
        is_given, is_needed = bool(getattr(item, field)), field in item.kind.facts
        if is_given != is_needed:
            fix = "takes none; remove it" if is_given else "needs this field; add it"
            yield Finding("fields", f"an item of {item.family} {fix}", field)
    if item.phenomenon not in item.kind.phenomena:
        message = f"{item.phenomenon} is not of {item.family}; choose another"
        yield Finding("fields", message, "phenomenon")


def length_problems(item: Item) -> Iterator[Problem]:
    least, most = _EXPERT_WORDS if item.difficulty == "expert" else _WORDS
    tokens = tokenize(item.source.content)
    has_spaces = not any(map(is_unspaced, tokens))
    words = len(item.source.content.split()) if has_spaces else round(count_words(tokens))
    # Languages put more or less into a word, so it may also have the length of so many in English.
    in_english = length(item.source.content) / wordiness(item.source.language) / _LETTERS_A_WORD
    if not any(least <= count <= most for count in (words, in_english)):
        message = f"{item.id}: the passage has {words} words; write {least} to {most}"
        yield item.source.place.problem("length", message, "content", "warning")
