"""Words that an engine repeated."""

import re
from collections.abc import Iterator
from itertools import pairwise
from operator import eq

from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.text.tokens import count_words, is_unspaced, tokenize

_LAUGHTER = re.compile(r"(?:[hjkхه][aeiаеиا]?|[哈呵嘿嘻啊呜はハ笑ㅋㅎ하ᄏ-ᄒw!?.,\n])+")
_TABLE_ROW = re.compile(r"^.*[|｜\t].*$", re.MULTILINE)
_LONGEST_UNIT = 60  # tokens
_PHRASE, _SENTENCE = 2, 5  # words
# How often in a row a word, a phrase and a sentence stand before it is a fault. People repeat
# themselves, so a source may do it more often than a translation of one that does not.
_IN_A_SOURCE, _IN_A_TRANSLATION, _AT_ALL = (5, 4, 3), (4, 3, 2), (3, 2, 2)


def stutter_findings(passage: Passage, source: Passage | None = None) -> Iterator[Finding]:
    unit = _repeated(passage, _IN_A_TRANSLATION if source else _IN_A_SOURCE)
    if unit and source and _repeated(source, _AT_ALL):
        unit = [] if _repeated(source, _IN_A_SOURCE) else _repeated(passage, _IN_A_SOURCE)
    if unit:
        words = ("" if is_unspaced(unit[0]) else " ").join(unit)
        yield Finding("stutter", f"repeats {words[:60]!r} again and again; write it once")


def _repeated(passage: Passage, limits: tuple[int, int, int]) -> list[str]:
    has_table = not passage.characters.isdisjoint("|｜\t")
    tokens = tokenize(_TABLE_ROW.sub("", passage.text)) if has_table else passage.tokens
    # A repeat repeats its runs of two tokens, so their number bounds the size of its unit.
    repeats = len(tokens) - len(set(pairwise(tokens)))
    for size in range(1, min(repeats, _LONGEST_UNIT) + 1):
        same = bytes(map(eq, tokens, tokens[size:]))
        if b"\1" * size not in same:
            continue
        for run in re.finditer(b"\1{%d,}" % size, same):
            unit = tokens[run.start() : run.start() + size]
            words, written = count_words(unit), "".join(unit)
            limit = limits[(words >= _PHRASE) + (words >= _SENTENCE)]
            is_speech = any(map(str.isalpha, written)) and not _LAUGHTER.fullmatch(written)
            # The last one may lack the comma after it.
            times = 1 + (len(run[0]) + (not unit[-1].isalnum())) // size
            if times >= limit and is_speech:
                return unit
    return []
