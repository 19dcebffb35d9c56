"""Words, and the script that each is written in."""

import re
import unicodedata
from functools import cache

import regex

from triglot.text import locales
from triglot.text.tokens import CLUSTER, HAN, MARKS, UNSPACED, ByPart, count_words, is_unspaced

_KANA = "\u3041-\u30fa\u30fc-\u30ff"
_LATIN = "a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff"
_OTHER = rf"[^\W\d_ºª{_LATIN}{UNSPACED}]"
_WORD = re.compile(
    rf"""
      (?:[A-Z]{{1,3}}-?\d+ | \d{{1,6}} \s? (?i:[ap]\.?\s?m|k[mg]|[cm][ml]|h)(?![{_LATIN}])
        | \d+(?:st|nd|rd|th|[ºª])?)      # codes, numbers and their units belong to every language
      (?:['’][{_LATIN}]+)?               # with a suffix, as in Turkish 16:05'te
    | ([{_LATIN}]+(?:['’][{_LATIN}]+)* | [{HAN}]+ | [{_KANA}]+ | [{UNSPACED}]+
        | {_OTHER}+ (?:[{MARKS}]+ {_OTHER}* | ['’\u200c\u200d]{_OTHER}+)*)
    """,
    re.VERBOSE,
)
_COMBINED = {
    "Hans": ("Hani",),
    "Hant": ("Hani",),
    "Jpan": ("Hani", "Hira", "Kana"),
    "Kore": ("Hang",),
}


_WORDS = ByPart(lambda part: list(filter(None, _WORD.findall(unicodedata.normalize("NFKC", part)))))


def split_words(text: str) -> list[str]:
    """Words as written. A run of an unspaced script is one."""
    return _WORDS.whole(text)


def script_codes(language: str) -> tuple[str, ...]:
    """The Unicode scripts that it is written in."""
    script = locales.script(language)
    return _COMBINED.get(script, (script,))


@cache
def _letters(language: str) -> "regex.Pattern[str]":
    classes = "".join(rf"\p{{scx={code}}}" for code in script_codes(language))
    return regex.compile(f"[{classes}]")


def is_in_script(word: str, language: str) -> bool:
    return _letters(language).match(word) is not None


def word_size(word: str) -> float:
    """In words, of which a run of an unspaced script holds several."""
    return count_words(CLUSTER.findall(word)) if is_unspaced(word) else 1
