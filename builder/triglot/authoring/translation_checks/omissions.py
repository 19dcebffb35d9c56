"""Sentences that a translation dropped or added, as lengths show them."""

from collections.abc import Iterator

from triglot.authoring.translation_checks.alignment import Pair, align, length, scale
from triglot.authoring.translation_checks.passage import Finding, Passage

_SHORTEST_COMPARED = 60  # letters
# The least and the most of its source's length that a translation has:
_USUALLY = 1.0, 1.2
_WITH_ANOTHER_COUNT = 0.75, 1.45  # of sentences
_OF_A_PASSAGE = 0.62, 1.7
_OF_A_SHORT_TEXT = 0.4, 2.5  # one or two sentences


def sentence_findings(source: Passage, target: Passage) -> list[Finding]:
    """Translators join and split sentences, so a count means something only with the length."""
    lengths = length(source.text), length(target.text)
    ratio = scale(source.language, target.language) * lengths[1] / max(lengths[0], 1)
    if max(lengths) < _SHORTEST_COMPARED or _USUALLY[0] <= ratio <= _USUALLY[1]:
        return []
    count, other = len(source.sentences), len(target.sentences)
    is_passage = (count if source.marks_sentences else other) > 2
    least, most = _OF_A_PASSAGE if is_passage else _OF_A_SHORT_TEXT
    counts_agree_with_length = other < count if ratio < _USUALLY[0] else other > count
    if counts_agree_with_length and source.marks_sentences and target.marks_sentences:
        least, most = _WITH_ANOTHER_COUNT
        if gaps := list(gap_findings(sentence_pairs(source, target))):
            return gaps[:1]
    size = f"{ratio:.0%} of the source's length, in {other} sentence(s)"
    if ratio < least:
        return [Finding("sentence-dropped", f"is only {size}; restore what is missing")]
    if ratio > most:
        return [Finding("sentence-added", f"is {size}; remove what the source does not say")]
    return []


def sentence_pairs(source: Passage, target: Passage) -> list[Pair]:
    if not (source.marks_sentences and target.marks_sentences):
        return [Pair(source.sentences, target.sentences)]
    return align(source.sentences, target.sentences, scale(source.language, target.language))


def gap_findings(pairs: list[Pair]) -> Iterator[Finding]:
    for source, target in pairs:
        if source and not target:
            message = f"lacks a sentence, probably the source's {source[0][:120]!r}; restore it"
            yield Finding("sentence-dropped", message)
        elif target and not source:
            message = f"adds a sentence, probably {target[0][:120]!r}; remove it"
            yield Finding("sentence-added", message)
