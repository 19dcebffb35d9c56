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
    if not _may_repeat(passage):
        return
    unit = _repeated(passage, _IN_A_TRANSLATION if source else _IN_A_SOURCE)
    if unit and source and _repeated(source, _AT_ALL):
        source_stutters_too = _repeated(source, _IN_A_SOURCE)
        unit = [] if source_stutters_too else _repeated(passage, _IN_A_SOURCE)
    if unit:
        words = ("" if is_unspaced(unit[0]) else " ").join(unit)
        yield Finding("stutter", f"repeats {words[:60]!r} again and again; write it once")


def _unit_sizes(tokens: list[str]) -> list[int]:
    """A unit of several tokens stands twice only where a pair of neighbours recurs that far on."""
    sizes = {1}
    places: dict[tuple[str, str], list[int]] = {}
    for place, pair in enumerate(pairwise(tokens)):
        if earlier := places.get(pair):
            sizes.update(place - other for other in earlier[-_LONGEST_UNIT:])
            earlier.append(place)
        else:
            places[pair] = [place]
    # A unit that stands twice makes all but one of its pairs recur.
    longest = min(len(tokens) - len(places), _LONGEST_UNIT)
    return sorted(size for size in sizes if size <= longest)


def _may_repeat(passage: Passage) -> bool:
    """Tokens are slow to make, and the words are there already. Most texts repeat no three."""
    if any(map(is_unspaced, passage.words[:_SENTENCE])):
        return True
    words = " ".join(passage.words).lower().split()
    return len(set(zip(words, words[1:], words[2:], strict=False))) < len(words) - 2


def _repeated(passage: Passage, limits: tuple[int, int, int]) -> list[str]:
    has_table = not passage.characters.isdisjoint("|｜\t")
    tokens = tokenize(_TABLE_ROW.sub("", passage.text)) if has_table else passage.tokens
    for size in _unit_sizes(tokens):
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
