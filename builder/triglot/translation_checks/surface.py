"""Faults that show without understanding the text."""

import re
from collections.abc import Iterator

from triglot.language.frequencies import likelier_language
from triglot.language.scripts import is_in_script, word_size
from triglot.locales import base_language
from triglot.translation_checks.passage import Finding, Passage

_ERROR_PAGE = re.compile(
    r"</?(?:!doctype|html|head|body|title|div|script)\b|\b(?:error|http)\W{0,3}[45]\d\d\b"
    r"|\b[45]\d\d\W{1,3}(?:forbidden|not found|that.s an error)|too many requests|server error"
    r"|service unavailable|bad gateway|gateway time|unusual traffic|quota exceeded|\"error\"\s*:",
    re.IGNORECASE,
)
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
# Joiners are left out, since Persian and Indic spelling needs them.
_CONTROL = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ufffd]"
)
_COPIED_RUN = 5  # words in a row
_COMMON_LANGUAGES = ("en", "es", "fr", "de", "pt", "it", "tr", "ru", "uk", "ar", "fa")
_SHORTEST_JUDGED = 4  # words


def error_page(source: Passage, target: Passage) -> Iterator[Finding]:
    if (found := _ERROR_PAGE.search(target.text)) and not _ERROR_PAGE.search(source.text):
        yield Finding("error-page", f"looks like an error page ({found[0]!r}); translate it again")


def placeholders(source: Passage, target: Passage) -> Iterator[Finding]:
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
    elif run := next(iter(sorted(_runs(source.words) & _runs(target.words))), None):
        yield Finding("untranslated", f"keeps {' '.join(run)!r} from the source; translate it")


def _runs(words: list[str]) -> set[tuple[str, ...]]:
    """Runs of capitalised words are left out, as names and titles stay untranslated."""
    runs = zip(*(words[start:] for start in range(_COPIED_RUN)), strict=False)
    return {run for run in runs if sum(not word.istitle() for word in run) >= _COPIED_RUN - 1}


def wrong_language(source: Passage, target: Passage) -> Iterator[Finding]:
    size = sum(map(word_size, target.words))
    own = [word for word in target.words if is_in_script(word, target.language)]
    if sum(map(word_size, own)) < size / 2:
        yield Finding("wrong-language", f"is not in the script of {target.language}; translate it")
    elif size >= _SHORTEST_JUDGED:
        shared = set(source.words)  # names, which say nothing of the language
        words = [word for word in own if word not in shared]
        candidates = {source.language, *_COMMON_LANGUAGES}
        if other := likelier_language(words, target.language, sorted(candidates)) or _other_han(
            target
        ):
            message = f"reads as {other}, not {target.language}; translate it again"
            yield Finding("wrong-language", message)


def _other_han(target: Passage) -> str | None:
    """Japanese of any length has kana, so Han characters alone are Chinese."""
    has_kana = is_in_script("の", target.language)
    is_all_han = all(is_in_script(word, "zh") for word in target.words if not word.isascii())
    return "zh" if has_kana and is_all_han and len(target.text) > 15 else None
