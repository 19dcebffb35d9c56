"""Letters that are not those of a text's language."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, partial

import regex

from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.text.language.frequencies import LISTS_WITH, alphabet, list_name
from triglot.text.language.scripts import is_in_script
from triglot.text.locales import locale, script
from triglot.text.tokens import Memo, converter, is_han

_LATIN_LOANS = "àáâãäåæçèéêëìíîïñòóôöøùúûüÿœāēīōū"
# The scripts that many alphabets share, each with the letters that loanwords and names bring.
_LOANS = {"Latn": _LATIN_LOANS, "Cyrl": "ѐѝ", "Arab": "إپچژڜڢڤڥڧڨگ", "Deva": "ऌऍङळऽॐ"}
# A language that wordfreq lacks may also borrow the letters of these.
_LENDERS = {"Latn": "en", "Cyrl": "ru", "Arab": "ar", "Deva": "hi"}
# These come from a neighbour's keyboard or spelling, or from an old font, wherever they stand.
_NEIGHBOURS = {
    "ar": "کی۰۱۲۳۴۵۶۷۸۹",
    "be": "ищъ",
    "fa": "كيى",
    "sr": "ёйщъыьэюя",
    "sw": _LATIN_LOANS,
    "uk": "ёъыэ",
    "ur": "كيى",
    "vi": "äåæçëîïðñöøûüÿ",
}
_FEWEST_NAMES = 100  # of countries; fewer do not show an alphabet
# For each kind of Han: its national character set, and OpenCC's ways to it from the other kinds.
_HAN = {
    "Hans": ("gb2312", ("jp2t", "t2s")),
    "Hant": ("cp950", ("s2t",)),
    "Jpan": ("cp932", ("s2t",)),
}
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
    shares_its_script = script(language) in _LOANS
    return not is_sign and shares_its_script and _is_outside_alphabet(character, language)


def _is_outside_alphabet(letter: str, language: str) -> bool:
    """The language's own words show its alphabet: CLDR's names, and wordfreq's list."""
    lower = unicodedata.normalize("NFC", letter.lower())[0]  # without the dot of İ or a nukta
    if lower in _LOANS[script(language)] or {letter, lower} & _letters_of_names(language):
        return False
    if own := list_name(language):
        return lower not in alphabet(own)
    # The names may lack a rare letter, so only one that is known to be another language's counts.
    users = {name for name in LISTS_WITH[letter] if lower in alphabet(name)}
    has_names = len(locale(language).territories) >= _FEWEST_NAMES
    return has_names and bool(users) and _LENDERS[script(language)] not in users


@cache
def _letters_of_names(language: str) -> set[str]:
    cldr = locale(language)
    names = "".join((*cldr.territories.values(), *cldr.languages.values()))
    return set(names + names.lower())


def _is_other_han(character: str, kind: str) -> bool:
    """A rare character is in no national set either, but no conversion changes it."""
    if kind not in _HAN:
        return False
    codec, conversions = _HAN[kind]
    if character.encode(codec, "ignore"):
        return False
    converted = character
    for conversion in conversions:
        converted = converter(conversion)(converted)
    return converted != character
