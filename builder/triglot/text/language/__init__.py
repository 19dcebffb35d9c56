"""Whether a text keeps to one language."""

from collections.abc import Iterable

from triglot.text.language.checker import LanguageCheck, checker
from triglot.text.locales import canonical_tag

__all__ = ["LanguageCheck", "check_language"]


def check_language(text: str, target: str, others: Iterable[str] = ("en",)) -> LanguageCheck:
    """Finds the words of `text` that are not in the `target` language.

    A word of another script is always foreign. In a shared script, single words are told apart
    from the `others`, and the text as a whole from every language that wordfreq knows.
    """
    tags = [others] if isinstance(others, str) else others
    return checker(canonical_tag(target), tuple(map(canonical_tag, tags))).check(text)
