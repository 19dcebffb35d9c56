"""What the words after a verdict say: a reason from the passage, or the question over again."""

from collections.abc import Iterator
from functools import cached_property
from unicodedata import normalize

from triglot.answers.rivals import Rivals
from triglot.answers.stems import BLANK, NO_STEMS, Stems, is_short, letter_runs, stemmer
from triglot.answers.word_lists import word_list
from triglot.seeds.packs import Pack
from triglot.text.tokens import count_words, tokenize

# A reason with fewer words of its own, or with more of its letters from the question, restates it.
_LEAST_OWN_WORDS, _MOST_FROM_QUESTION = 2, 0.4
# How much of the question a clause must repeat. A yes needs more, as an antonym would reverse it.
_REPEATS_FOR_NO, _REPEATS_FOR_YES, _REPEATS_EXACTLY = 0.5, 0.7, 0.9
_NEGATION_TOKENS = 2
_NEGATORS = ("negators", "negators_after")
_NEGATIVE_WORDS = (*_NEGATORS, "negative_words")
_CLAUSE_ENDS = frozenset("\n.,;:!?()")


class Reasons:
    """For one item in one language."""

    def __init__(
        self, pack: Pack, content: str, question: str, reply: str, rivals: Rivals | None
    ) -> None:
        self._pack, self._stemmer = pack, stemmer(pack)
        self._item = (content, question, reply)
        self._rivals = rivals or Rivals(pack, [self._item])
        self._question = tokenize(question)
        self._question_words = list(filter(None, self._stemmer.content_stems(self._question)))
        self._is_own = NO_STEMS.union(*self._question_words).isdisjoint

    def is_about_passage(self, reason: list[str]) -> bool:
        """It shares a word with the item, and fits it better than it fits most others."""
        leaders = self._rivals.leaders(reason)
        if self._item in leaders:
            return True  # most reasons end here
        content = self._stemmer.without_grammar(reason)
        words = list(zip(content, self._stemmer.stems(content), strict=True))
        if not _shares_a_word(words, self._rivals.stems[self._item]):
            return False
        runs = letter_runs(content)
        if self._restates_question(words, runs):
            rest = letter_runs([word if self._is_own(stems) else BLANK for word, stems in words])
            adds_a_word = _shares_a_word(words, self._rivals.telling_stems[self._item])
            if not (adds_a_word and self._rivals.is_among_best(self._item, rest, leaders)):
                return False
        return self._rivals.is_among_best(self._item, runs, leaders)

    def _restates_question(self, words: list[tuple[str, Stems]], runs: set[str]) -> bool:
        if all(self._is_own(stems) for _, stems in words):
            return False
        own = count_words([word for word, stems in words if stems and self._is_own(stems)])
        from_question = len(runs & self._question_runs)
        return own < _LEAST_OWN_WORDS or from_question >= _MOST_FROM_QUESTION * len(runs)

    @cached_property
    def words(self) -> set[str]:
        return {token for token in tokenize(" ".join(self._item)) if token[0].isalpha()}

    @cached_property
    def _question_runs(self) -> set[str]:
        return letter_runs(self._question)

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


def _shares_a_word(words: list[tuple[str, Stems]], known: Stems) -> bool:
    """One short word may be an article that the pack lacks. An accent counts as a letter."""
    shared = {word for word, stems in words if not known.isdisjoint(stems)}
    return len(shared) > 1 or not all(is_short(normalize("NFD", word)) for word in shared)
