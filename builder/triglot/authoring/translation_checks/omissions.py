"""Sentences that a translation dropped or added, as lengths show them."""

import re
from collections.abc import Iterator

from triglot.authoring.translation_checks.alignment import Pair, align, length, scale
from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.text.tokens import MARKS, count_words

_SHORTEST_COMPARED = 60  # letters
# The least and the most of its source's length that a translation has:
_USUALLY = 1.0, 1.2
_WITH_ANOTHER_COUNT = 0.75, 1.45  # of sentences
_OF_A_PASSAGE = 0.62, 1.7
_OF_A_SHORT_TEXT = 0.4, 2.5  # one or two sentences
_SHORTEST_CUT = 20  # letters of a source
# A text is cut if less than this share of its source's length is left:
_LEFT_OF_A_TEXT, _LEFT_OF_A_STUMP, _LEFT_WITHOUT_A_STOP = 0.33, 0.5, 0.8
_ENDS_A_SENTENCE = re.compile(r"""(?:(?<!\.)\.|[!?。！？؟।۔።])["'”’»“」』)）\s]*\Z""").search
_BREAKS_OFF = re.compile(rf"(?:[\w{MARKS},，、،(（…-]|\.\.\.)\Z").search


def cut_findings(source: Passage, target: Passage) -> Iterator[Finding]:
    """A text that is too short for `sentence_findings` to judge, or that stops in a sentence."""
    factor = scale(source.language, target.language)
    if source.length < _SHORTEST_CUT:
        return
    left = target.length * factor / source.length
    is_cut = left < _LEFT_OF_A_TEXT or (left < _LEFT_OF_A_STUMP and _is_stump(target))
    needs_a_stop = target.marks_sentences and _ENDS_A_SENTENCE(source.text[-9:])
    lost_its_stop = needs_a_stop and _BREAKS_OFF(target.text[-3:])
    if lost_its_stop:
        last, own = (length("".join(side)) for side in sentence_pairs(source, target)[-1])
        is_cut |= own * factor < last * _LEFT_WITHOUT_A_STOP
    if is_cut:
        yield Finding("cut-off", f"stops early, at {target.text[-30:]!r}; translate all of it")


def _is_stump(passage: Passage) -> bool:
    return count_words(passage.tokens) <= 2


def sentence_findings(source: Passage, target: Passage) -> list[Finding]:
    """Translators join and split sentences, so a count means something only with the length."""
    lengths = source.length, target.length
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
