"""Letters that are not those of a text's language."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

import regex

from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.text.language.scripts import is_in_script
from triglot.text.locales import locale, script
from triglot.text.tokens import Memo, is_han

# CLDR allows these in foreign words, but in a text they are the neighbour's keyboard or spelling.
_NEIGHBOURS = {"ar": "کی۰۱۲۳۴۵۶۷۸۹", "fa": "كيى", "ur": "كيى", "uk": "ёъыэ"}
# For each kind of Han: its national character set, and OpenCC's ways to it from the other kinds.
_HAN = {
    "Hans": ("gb2312", ("jp2t", "t2s")),
    "Hant": ("cp950", ("s2t",)),
    "Jpan": ("cp932", ("s2t",)),
}
_WITHOUT_ALPHABET = (*_HAN, "Kore", "Ethi")
_IS_OF_NO_SCRIPT = regex.compile(r"[\p{scx=Zyyy}\p{scx=Zinh}ªºµπΩω]|[^\p{L}\p{M}\p{Nd}]").match
_MIXED_WORD = regex.compile(
    r"\p{Latin}[\p{Cyrillic}\p{Greek}]|[\p{Cyrillic}\p{Greek}]\p{Latin}"
).search
_FACE = re.compile(r"\([^\w()]*\w[^\w()]*\)")  # ¯\_(ツ)_/¯
_ASCII_LETTER = re.compile("[A-Za-z]").search


def letter_findings(passage: Passage) -> Iterator[Finding]:
    is_foreign = _foreign_letters(passage.language)
    foreign = set(filter(is_foreign.__getitem__, passage.characters))
    mixes_alphabets = script(passage.language) in ("Cyrl", "Grek") and _ASCII_LETTER(passage.text)
    if not foreign and not mixes_alphabets:
        return
    text = _FACE.sub(" ", passage.text)
    for loanword in passage.pack.words("words", "loanwords"):
        text = text.replace(loanword, " ")
    for word in regex.findall(r"[\p{L}\p{M}\p{Nd}]+", text):
        if _MIXED_WORD(word):
            message = f"{word[:30]!r} mixes two alphabets; type it again"
        elif (letters := foreign.intersection(word)) and not _is_latin_name(word, letters):
            letter = min(letters)
            message = (
                f"{word[:30]!r} holds {letter} ({unicodedata.name(letter, 'unnamed')}), "
                f"which {passage.language} is not written with; replace it"
            )
        else:
            continue
        yield Finding("foreign-letter", message)
        return


def _is_latin_name(word: str, foreign: set[str]) -> bool:
    """Names keep their own letters: Dvořák."""
    return word[0].isupper() and all("LATIN" in unicodedata.name(c, "") for c in foreign)


@cache
def _foreign_letters(language: str) -> Memo[str, bool]:
    return Memo(partial(_is_foreign, language))


def _is_foreign(language: str, character: str) -> bool:
    if character.isascii() or _IS_OF_NO_SCRIPT(character):
        return False
    if character.lower() in _NEIGHBOURS.get(locale(language).language, ""):
        return True
    if not is_in_script(character, language):
        return not "０" <= character <= "ｚ"  # the full-width forms of ASCII
    if is_han(character):
        return _is_other_han(character, script(language))
    is_sign = not character.isalpha() or unicodedata.category(character) == "Lm"
    if is_sign or script(language) in _WITHOUT_ALPHABET:
        return False
    alphabet = _alphabet(language)
    return bool(alphabet) and alphabet.isdisjoint((character, character.lower()))


@cache
def _alphabet(language: str) -> frozenset[str]:
    """CLDR's main and auxiliary exemplar characters; none for a language that ICU lacks."""
    import icu

    known = locale(language)
    if known.language not in icu.Locale.getAvailableLocales():
        return frozenset()
    data = icu.LocaleData(f"{known.language}_{script(language)}")
    kinds = icu.ULocaleDataExemplarSetType.ES_STANDARD, icu.ULocaleDataExemplarSetType.ES_AUXILIARY
    return frozenset("".join(letter for kind in kinds for letter in data.getExemplarSet(0, kind)))


def _is_other_han(character: str, kind: str) -> bool:
    """A rare character is in no national set either, but no conversion changes it."""
    if kind not in _HAN:
        return False
    codec, conversions = _HAN[kind]
    if character.encode(codec, "ignore"):
        return False
    converted = character
    for conversion in conversions:
        converted = _converter(conversion).convert(converted)
    return converted != character


@cache
def _converter(conversion: str) -> Any:
    from opencc import OpenCC

    return OpenCC(conversion)
