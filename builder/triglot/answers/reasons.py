"""What the words after a verdict say: a reason from the passage, or the question over again."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from operator import add

from triglot.answers.stems import NO_STEMS, Stems, Worth, is_short, stemmer
from triglot.answers.word_lists import word_list
from triglot.seeds.packs import Pack
from triglot.text.tokens import WEIGHTS, is_unspaced, tokenize

# Evidence is counted in words of full worth. The longer a reason, the more match by chance.
_LEAST_EVIDENCE, _EVIDENCE_PER_WORD = 0.63, 0.025
_LEAST_ON_TOPIC = 0.8
# A short word may match by chance, and "sarcastic" is in the reference reason of many items.
_WEAK = 0.5
_LEAST_OWN_WORDS = 5
# How much of the question a clause must repeat. A yes needs more, as an antonym would reverse it.
_REPEATS_FOR_NO, _REPEATS_FOR_YES, _REPEATS_EXACTLY = 0.5, 0.7, 0.9
_NEGATION_TOKENS = 2
_NEGATORS = ("negators", "negators_after")
_NEGATIVE_WORDS = (*_NEGATORS, "negative_words")
_CLAUSE_ENDS = frozenset("\n.,;:!?()")


class Reasons:
    """For one item in one language."""

    def __init__(self, pack: Pack, content: str, question: str, reply: str, worth: Worth) -> None:
        self._pack, self._stemmer, self._worth = pack, stemmer(pack), worth
        self._question = tokenize(question)
        self._question_words = list(filter(None, self._stemmer.content_stems(self._question)))
        self._in_question = NO_STEMS.union(*self._question_words)
        self._reply = reply
        tokens = tokenize(content)
        passage = self._stemmer.content_stems(tokens)
        self._in_passage = NO_STEMS.union(*passage)
        weak = self._in_question | (self._in_passage & worth.keys())
        # As they are written: the words, or pairs of Han characters, that are full evidence.
        self._telling: set[str] = set()
        for token, stems in set(zip(tokens, passage, strict=True)):
            if stems and weak.isdisjoint(stems) and not is_short(token):
                self._telling |= stems - {token} if is_unspaced(token) else {token}
        self._is_unspaced = any(map(is_unspaced, self._telling))

    def is_about_passage(self, reason: list[str]) -> bool:
        """It takes something from the passage, or says much of its own on the question's topic."""
        pairs = map(add, reason, reason[1:]) if self._is_unspaced else ()
        if len(self._telling.intersection(chain(reason, pairs))) >= _evidence_needed(len(reason)):
            return True  # most reasons end here, before any word is stemmed
        on_topic = evidence = own_words = 0.0
        words = dict(zip(self._stemmer.content_stems(reason), reason, strict=True))
        words.pop(NO_STEMS, None)
        for stems, token in words.items():
            if shared := stems & self._in_question:
                on_topic += self._worth_of(shared)
                continue
            own_words += WEIGHTS[token]
            if shared := stems & self._in_passage:
                evidence += self._worth_of(shared) * (_WEAK if is_short(token) else 1)
            elif shared := stems & self._in_reference:
                evidence += self._worth_of(shared) * _WEAK
        # The question's words support the passage's, but cannot stand in for them.
        if evidence + min(on_topic, evidence) >= _evidence_needed(own_words):
            return True
        return own_words >= _LEAST_OWN_WORDS and on_topic >= _LEAST_ON_TOPIC

    @cached_property
    def _in_reference(self) -> Stems:
        return self._stemmer.all_stems(self._reply)

    def _worth_of(self, stems: Stems) -> float:
        return min(self._worth.get(stem, 1) for stem in stems)

    def implied_verdict(self, tokens: list[str]) -> str:
        """That of "The guest is not happy with the hotel", or nothing."""
        if any(word_list(self._pack, "unsure").spans(tokens)):
            return ""
        for clause in self._statements(tokens):
            repeated, is_negative = self._repeated_share(clause), self._is_negative(clause)
            if repeated >= (_REPEATS_FOR_NO if is_negative else _REPEATS_FOR_YES):
                return "no" if is_negative else "yes"
        return ""

    def denies_question(self, reason: list[str]) -> bool:
        """Whether it opens with just the question, negated, which takes a yes back."""
        longest = len(self._question) + _NEGATION_TOKENS
        opening = reason[: longest + _NEGATION_TOKENS]
        if not self._is_negative(opening, _NEGATORS):
            return False
        clause = next(self._statements(opening), [])
        is_question_again = (
            len(clause) <= longest and self._repeated_share(clause) >= _REPEATS_EXACTLY
        )
        return is_question_again and self._is_negative(clause, _NEGATORS)

    @cached_property
    def _can_be_restated(self) -> bool:
        return bool(self._question_words) and not self._is_negative(self._question)

    def _statements(self, tokens: list[str]) -> Iterator[list[str]]:
        """The clauses, without questions."""
        ends = {span.start for span in word_list(self._pack, "contrasts").spans(tokens)}
        start = 0
        for index, token in enumerate([*tokens, "."] if self._can_be_restated else ()):
            if token in _CLAUSE_ENDS or index in ends:
                clause = tokens[start:index]
                if clause and token != "?" and clause != self._question[:-1]:
                    yield clause
                start = index + 1

    def _is_negative(self, tokens: list[str], lists: tuple[str, ...] = _NEGATIVE_WORDS) -> bool:
        negations = word_list(self._pack, *lists)
        if not (starts := {span.start for span in negations.spans(tokens)}):
            return False
        look_alikes = word_list(self._pack, "not_negations", "not_verdicts")
        return bool(starts.difference(*look_alikes.spans(tokens)))

    def _repeated_share(self, clause: list[str]) -> float:
        said = NO_STEMS.union(*self._stemmer.content_stems(clause))
        repeated = sum(not said.isdisjoint(word) for word in self._question_words)
        return repeated / max(len(self._question_words), 1)


def _evidence_needed(words: float) -> float:
    return _LEAST_EVIDENCE + _EVIDENCE_PER_WORD * words
