"""Language tags, and what CLDR knows of each language."""

import re
from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale

from triglot.support.errors import TriglotError

_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?")


@cache
def canonical_tag(typed: str) -> str:
    """`PT_br` as `pt-BR`. The result is a known language, and safe as a folder name."""
    language, *rest = typed.strip().replace("_", "-").split("-")
    tag = "-".join([language.lower(), *(p.title() if len(p) == 4 else p.upper() for p in rest)])
    locale(tag)
    return tag


@cache
def locale(tag: str) -> Locale:
    """A variety that CLDR lacks (`arz`) takes the calendar and numbers of its macrolanguage."""
    if _TAG.fullmatch(tag):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(tag, sep="-")
        language = base_language(tag)
        if wider := macrolanguage(language):
            return locale(wider + tag.removeprefix(language))
    raise TriglotError(f"unknown language {tag!r}; use a tag such as fr, pt-BR or zh-Hant")


def macrolanguage(language: str) -> str | None:
    """`ar` for `arz`, and `ps` for `pbt`."""
    from langcodes.data_dicts import MACROLANGUAGES

    return MACROLANGUAGES.get(language)


@cache
def language_name(tag: str, in_language: str = "en") -> str | None:
    """CLDR's name. A variety goes by its own, never by that of its macrolanguage."""
    names, language = locale(in_language), base_language(tag)
    if language in get_global("language_aliases") or locale(tag).language == language:
        return locale(tag).get_display_name(names)
    return names.languages.get(language)


def base_language(tag: str) -> str:
    return tag.partition("-")[0]


@cache
def script(tag: str) -> str:
    """The ISO 15924 code of the script that the language is usually written in."""
    known = locale(tag)
    likely = get_global("likely_subtags").get(known.language, "und_Latn")
    return known.script or parse_locale(likely)[2] or "Latn"


def is_right_to_left(tag: str) -> bool:
    return locale(tag).text_direction == "rtl"
