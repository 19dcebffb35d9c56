"""Text in any language: folding away spelling differences, tokens, and word counts."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeVar, cast

import regex

from triglot.text import ethiopic

Key = TypeVar("Key")
Result = TypeVar("Result")
_MOST_ENTRIES = 100_000


class Memo(dict[Key, Result]):
    """A cache that is read as a dict, which hot loops and `str.translate` need."""

    __slots__ = ("compute", "most_entries")

    def __init__(self, compute: Callable[[Key], Result], most_entries: int = _MOST_ENTRIES) -> None:
        self.compute, self.most_entries = compute, most_entries

    def __missing__(self, key: Key) -> Result:
        if len(self) >= self.most_entries:
            self.clear()
        self[key] = result = self.compute(key)
        return result


_NUMERIC = r"\d²³¹¼-¾⁰-₉⅐-↉①-⓿፩-፼"
# The spaces that no reading reaches across, unlike those of "1 250", "4 km" and "4 p. m."
_BETWEEN_PARTS = re.compile(rf" (?<![{_NUMERIC}] )(?=[^\W{_NUMERIC}_ºªـ]|\()(?![mM](?![a-z]))")
_LONGEST_REMEMBERED = 30  # characters


_parts = lru_cache(maxsize=1)(_BETWEEN_PARTS.split)  # a reply is cut into words, then into tokens


class ByPart(dict[str, list[str]]):
    """Cuts a text one word or so at a time, and remembers each, since most words recur."""

    __slots__ = ("cut",)

    def __init__(self, cut: Callable[[str], list[str]]) -> None:
        self.cut = cut

    def __missing__(self, part: str) -> list[str]:
        found = self.cut(part)
        if len(part) <= _LONGEST_REMEMBERED:
            if len(self) >= _MOST_ENTRIES:
                self.clear()
            self[part] = found
        return found

    def whole(self, text: str) -> list[str]:
        found: list[str] = []
        for part in _parts(text):
            found += self[part]
        return found


# Scripts written without spaces, as ranges: Thai and Lao, Myanmar, Khmer, kana, Han.
HAN = "\u3005\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
UNSPACED = f"\u0e00-\u0eff\u1000-\u109f\u1780-\u17d3\u3041-\u30fa\u30fc-\u30ff{HAN}"
# `re` is several times as fast as `regex`, but its \w lacks the vowel signs of Indic scripts.
MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0900-\u0963\u0971-\u0dff"
_LETTER = rf"[^\W\d_{UNSPACED}]"
# Thai and Lao vowels that stand before their consonant, and the signs that follow one there and
# in Myanmar and Khmer. No word starts or ends inside such a cluster.
_LEADING_VOWELS = "\u0e40-\u0e44\u0ec0-\u0ec4"
_CLUSTER_SIGNS = (
    "\u0e30-\u0e3a\u0e45\u0e47-\u0e4e\u0eb0-\u0ebc\u0ec8-\u0ecd\u102b-\u103e\u17b6-\u17d3"
)
CLUSTER = re.compile(f"[{_LEADING_VOWELS}]?[{UNSPACED}][{_CLUSTER_SIGNS}]*")
MINUS = "−"

_TOKEN = re.compile(
    rf"""
      (?<!\d)[a-z]{{1,3}}\d++(?![.,]\d)   # a code
    | [a-z]++(?![\u00aa-\u036f\u1e00-\u1eff])  # a Latin word ends where another script starts
    | {_LETTER}+ (?:[{MARKS}]+ {_LETTER}*)*
    | {CLUSTER.pattern}
    | [\n.,;:!?()/→–{MINUS}]
    | \d{{4}}-\d\d?-\d\d? | \d\d?-\d\d?-\d{{4}}
    | \d\d?[-–]\d\d?(?![.,:]?\d)        # a span, as in 3-4 pm, which is neither of its ends
    | \d{{1,3}}(?:\ \d{{3}})+(?:[.,]\d+)?(?![\d:])
    | \d+(?:[.,:/]\d+)*
    | -(?!{_LETTER}) (?!(?<=(?:{_LETTER}|[{MARKS}])-)\d)  # inside a word (ke-14) it only parts it
    """,
    re.VERBOSE,
)
is_han = re.compile(f"[{HAN}]").match
is_unspaced = re.compile(f"[{UNSPACED}]").match

_FOLDED = {
    **dict.fromkeys("*`ºª°ـ़׳״", ""),  # Markdown, ordinal signs, tatweel, nukta, geresh
    **dict.fromkeys("，、،፣", ", "),
    **dict.fromkeys("。।۔።", ". "),
    **dict.fromkeys("‒–—―─−~～〜", "–"),
    **dict.fromkeys("[【", "("),
    **dict.fromkeys("]】", ")"),
    **dict.fromkeys("أإآٱ", "ا"),
    **dict.fromkeys("ئىی", "ي"),
    **dict.fromkeys("ةۀہۂۃە", "ه"),
    **dict.fromkeys("־‐‑", "-"),
    **dict.fromkeys("፥፦", ":"),
    **dict.fromkeys("؛፤", ";"),
    **dict.fromkeys("؟፧", "?"),
    **dict(zip("ؤکıİёँ٫٬⁄ʼ፡", "وكiiеं.,/' ", strict=True)),
}
_IS_DROPPED = regex.compile(r"\p{Cf}|[\p{Mn}&&[\p{scx=Arabic}\p{scx=Hebrew}]]", regex.V1).match
# Cyrillic capitals that look like those of a code, and are typed for them.
_LOOK_ALIKES = "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0425"
_TO_LATIN = str.maketrans(_LOOK_ALIKES, "ABEKMHOPCTX")
_CYRILLIC_OR_HEBREW = "\u0400-\u04ff\u05d0-\u05ea"

# What only its neighbours can tell, as (pattern, replacement). Each pattern opens with a sign,
# so that one quick search finds the few texts that need any.
_BY_CONTEXT: tuple[tuple[str, Callable[[str], str]], ...] = (
    (
        rf"[{_LOOK_ALIKES}](?<!\w.)[{_LOOK_ALIKES}]{{0,2}}(?=\d)",
        lambda letters: letters.translate(_TO_LATIN),
    ),
    (r"[،'’_](?<=\d.)(?=\d{3}(?!\d))", lambda _: ","),  # between thousands
    (r"\{(?<=\d.)[,.]\}(?=\d)", lambda braced: braced[1]),  # LaTeX: 1{,}935
    (r"\\(?<=\d.)[,; ](?=\d{3})", lambda _: " "),  # LaTeX: 1\,935
    (r"[፡ঃ](?<=\d.)(?=\d)", lambda _: ":"),  # in a time
    ("፡፡", lambda _: "።"),
    (rf"""['’ʼ"](?<=[{_CYRILLIC_OR_HEBREW}].)(?=[{_CYRILLIC_OR_HEBREW}])""", lambda _: ""),
    ("[፩-፼]+", lambda numeral: str(ethiopic.number(numeral))),
    ("[¼-¾⅐-⅞]", lambda fraction: f" {fraction}"),  # or 7½ would turn into 71/2
    ("−(?=[$€£]?\\d)", lambda _: "-"),
    ("->", lambda _: "→"),
)
_CONTEXTS = re.compile("|".join(f"({pattern})" for pattern, _ in _BY_CONTEXT))
_HAS_CONTEXT_SIGN = re.compile(rf"""[{_LOOK_ALIKES}،'’_{{\\፡ঃʼ"፩-፼¼-¾⅐-⅞−>]""").search
_ACCENT = re.compile("[\u0300-\u036f]")
_MINUS = re.compile(r"-(?<![^\s(:=${€£].)(?<!\d\s.)(?=[$€£]?\d[\d.,]*+(?![:/-]))")


@cache
def converter(conversion: str) -> Callable[[str], str]:
    """Between Traditional and Simplified characters: `t2s` or `s2t`."""
    from opencc import OpenCC

    return cast(Callable[[str], str], OpenCC(conversion).convert)


def _fold_character(code: int) -> str:
    character = chr(code)
    if character in _FOLDED:
        return _FOLDED[character]
    if _IS_DROPPED(character):
        return ""
    if character.isdecimal():
        return str(int(character))
    if is_han(character):
        return converter("t2s")(character)
    if ethiopic.is_syllable(character):
        return ethiopic.sounds(character)
    plain = unicodedata.normalize("NFKC", character).casefold()
    return plain if plain == character else "".join(_FOLDED.get(c, c) for c in plain)


_FOLDING = Memo(_fold_character)


def fold(text: str) -> str:
    """Without case, Markdown, bidi marks, Arabic vowels and the letters that writers swap; with
    ASCII digits and Simplified characters. Accents stay, since they tell short words apart."""
    return unicodedata.normalize("NFC", text).translate(_FOLDING)


def _in_context(found: re.Match[str]) -> str:
    assert found.lastindex
    return _BY_CONTEXT[found.lastindex - 1][1](found[0])


def _tokenize(text: str) -> list[str]:
    folded = fold(_CONTEXTS.sub(_in_context, text) if _HAS_CONTEXT_SIGN(text) else text)
    tokens = _TOKEN.findall(_MINUS.sub(MINUS, folded) if "-" in folded else folded)
    return [token.replace("–", "-") for token in tokens] if "–" in folded else tokens


_TOKENS = ByPart(_tokenize)


def tokenize(text: str) -> list[str]:
    """Folded words, numerals and signs. In an unspaced script, a token is one letter's cluster."""
    return _TOKENS.whole(text)


def unaccented(word: str) -> str:
    if word.isascii() or (decomposed := unicodedata.normalize("NFD", word)) == word:
        return word
    return unicodedata.normalize("NFC", _ACCENT.sub("", decomposed))


def _weigh(token: str) -> float:
    if is_han(token):
        return 0.6
    if is_unspaced(token):
        return 0.35 if len(token) == 1 else 0.5
    return float(token[0].isalnum())


# How much of a word a token is, so that counts compare across scripts.
WEIGHTS = Memo(_weigh)


def count_words(tokens: list[str]) -> float:
    return sum(map(WEIGHTS.__getitem__, tokens))
