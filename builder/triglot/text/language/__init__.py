"""Whether a text keeps to one language."""

from collections.abc import Iterable

from triglot.text.language.checker import LanguageCheck, checker
from triglot.text.locales import canonical_tag

__all__ = ["LanguageCheck", "check_language"]


def check_language(text: str, target: str, others: Iterable[str] = ("en",)) -> LanguageCheck:
    """By scripts and word lists alone, with no seeds to go by."""
    return checker(canonical_tag(target), tags(others)).check(text)


def tags(typed: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(canonical_tag, [typed] if isinstance(typed, str) else typed))
