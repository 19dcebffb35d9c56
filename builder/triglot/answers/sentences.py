"""Splitting text into sentences."""

import re
from functools import cache

from triglot.seeds.packs import Pack

_CLOSERS = r"""["'”’»“‘«」』)）*_]*"""
_END = re.compile(rf"(?<![.!?…])[.!?…]++{_CLOSERS}(?=\s)|[。！？؟।۔]++{_CLOSERS}|\n")
_LAST_WORD = re.compile(r"[\w.]*$")
_NEXT_CHARACTER = re.compile(r"\W{0,8}(\w)")
_HAS_WORD = re.compile(r"\w").search
_LONGEST_ABBREVIATION = 12


def split_sentences(text: str, pack: Pack) -> list[str]:
    sentences, start = [], 0
    for end in _END.finditer(text):
        if end[0][0] in ".…" and _continues(text, end, pack):
            continue
        sentences.append(text[start : end.end()])
        start = end.end()
    return [sentence.strip() for sentence in (*sentences, text[start:]) if _HAS_WORD(sentence)]


def _continues(text: str, stop: re.Match[str], pack: Pack) -> bool:
    following = _NEXT_CHARACTER.match(text, stop.end())
    if following and following[1].islower():
        return True
    before = _LAST_WORD.search(text, max(0, stop.start() - _LONGEST_ABBREVIATION), stop.start())
    word = before[0].lower() if before else ""
    last_part = word.rpartition(".")[2].lstrip("0123456789")
    is_initial = len(last_part) == 1 and last_part.upper() != last_part
    return is_initial or word in _abbreviations(pack)


@cache
def _abbreviations(pack: Pack) -> frozenset[str]:
    words = {word.lower().rstrip(".") for word in pack.words("words", "abbreviations")}
    if any("{day}." in template for template in pack.data.get("dates", ())):
        words.update(map(str, range(1, 32)))
    return frozenset(words)
