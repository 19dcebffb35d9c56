"""Faults that show without understanding the text."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import filterfalse, islice

from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.text.language.frequencies import likelier_language
from triglot.text.language.scripts import is_in_script, word_size
from triglot.text.locales import base_language, script

_ERROR_PAGE = re.compile(
    r"</?(?:!doctype|html|head|body|title|div|script)\b|\b(?:error|http)\W{0,3}[45]\d\d\b"
    r"|\b[45]\d\d\W{1,3}(?:forbidden|not found|that.s an error)|too many requests|server error"
    r"|service unavailable|bad gateway|gateway time|unusual traffic|quota exceeded|\"error\"\s*:",
)
# One of these is in every match, and they are found much sooner.
_ERROR_SIGNS = re.compile(
    "<|error|http|forbidden|not found|too many|service un|gateway|unusual|quota"
)
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
# Joiners are left out, since Persian and Indic spelling needs them.
_CONTROL = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ufffd]"
)
_COPIED_RUN = 5  # words in a row
_COMMON_LANGUAGES = ("en", "es", "fr", "de", "pt", "it", "tr", "ru", "uk", "ar", "fa")
_SHORTEST_JUDGED, _MOST_JUDGED = 4, 20  # words
_LONGEST_WITHOUT_KANA = 15
# Rules that show a text to be no translation at all, which every other rule would fail too.
NO_TRANSLATION = ("error-page", "untranslated", "wrong-language")


def is_error_page(text: str) -> bool:
    return bool(_error_words(text))


def _error_words(text: str) -> str:
    found = _ERROR_SIGNS.search(lower := text.lower()) and _ERROR_PAGE.search(lower)
    return found[0] if found else ""


def error_page(source: Passage, target: Passage) -> Iterator[Finding]:
    if (found := _error_words(target.text)) and not is_error_page(source.text):
        yield Finding("error-page", f"looks like an error page ({found!r}); translate it again")


def placeholders(source: Passage, target: Passage) -> Iterator[Finding]:
    if all(side.characters.isdisjoint("{}") for side in (source, target)):
        return
    wanted, found = (sorted(_PLACEHOLDER.findall(side.text)) for side in (source, target))
    if wanted != found:
        message = f"has the placeholders {found}; write the source's, {wanted}, unchanged"
        yield Finding("placeholder", message)


def control_characters(text: str) -> Iterator[Finding]:
    if found := sorted({f"U+{ord(character):04X}" for character in _CONTROL.findall(text)}):
        message = f"holds the invisible or broken characters {', '.join(found)}; remove them"
        yield Finding("control-character", message)


def untranslated(source: Passage, target: Passage) -> Iterator[Finding]:
    if source.words and not target.words:
        yield Finding("untranslated", "has no words; translate the source")
    elif base_language(source.language) == base_language(target.language):
        return
    elif len(source.words) > 1 and source.words == target.words:
        yield Finding("untranslated", "is the source unchanged; translate it")
    elif run := _copied_run(source.words, target.words):
        yield Finding("untranslated", f"keeps {' '.join(run)!r} from the source; translate it")


def _copied_run(source: list[str], target: list[str]) -> tuple[str, ...]:
    if set(source).isdisjoint(target):
        return ()
    first, second = (
        zip(*(words[start:] for start in range(_COPIED_RUN)), strict=False)
        for words in (source, target)
    )
    shared = set(first).intersection(second)
    return min(filter(_is_prose, shared), default=())


def _is_prose(run: tuple[str, ...]) -> bool:
    """Names and titles stay untranslated, and so do the signs between numbers (月, 日)."""
    return sum(map(str.istitle, run)) <= 1 and any(len(word) > 1 for word in run)


def wrong_language(source: Passage, target: Passage) -> Iterator[Finding]:
    words, foreign = target.words, target.foreign_words
    if foreign and _size(foreign) > _size(words) / 2:
        yield Finding("wrong-language", f"is not in the script of {target.language}; translate it")
    elif len(words) >= _SHORTEST_JUDGED or _size(words) >= _SHORTEST_JUDGED:
        names = {*source.words, *foreign}  # which say nothing of the language
        own = list(islice(filterfalse(names.__contains__, words), _MOST_JUDGED))
        rivals = _rivals(source.language, target.language)
        other = rivals and likelier_language(own, target.language, rivals)
        if other := other or _other_han(target):
            message = f"reads as {other}, not {target.language}; translate it again"
            yield Finding("wrong-language", message)


def _size(words: list[str]) -> float:
    return sum(map(word_size, words))


def shares_script(language: str) -> bool:
    return bool(_rivals(language, language))


@cache
def _rivals(source: str, target: str) -> list[str]:
    """The languages that a text in the right script may wrongly be in."""
    others = {base_language(source), *_COMMON_LANGUAGES} - {base_language(target)}
    return sorted(tag for tag in others if script(tag) == script(target))


def _other_han(target: Passage) -> str | None:
    """Japanese of any length has kana, so Han characters alone are Chinese."""
    if len(target.text) <= _LONGEST_WITHOUT_KANA or script(target.language) != "Jpan":
        return None
    return "zh" if all(is_in_script(w, "zh") for w in target.words if not w.isascii()) else None
