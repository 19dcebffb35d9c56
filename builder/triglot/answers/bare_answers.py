"""Bare answer or sentence: the one decision behind `answer_only` and `one_sentence`.

A bare answer is the values, with the words that go with a value: an article, a unit, the noun that
the question asks for. A sentence also says something of them. So it has a predicate that the pack
knows, or takes up another word of the question, or has many words besides. The item's own passage
and question show which words are which, so the rule holds for a language with an empty pack too.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from triglot.answers.stems import BLANK, NO_STEMS, Stems, is_short, stemmer
from triglot.answers.values.pieces import Piece
from triglot.answers.word_lists import word_list
from triglot.text.tokens import WEIGHTS, count_words, is_unspaced, tokenize

if TYPE_CHECKING:
    from triglot.answers.judging import Vocabulary

_MOST_OTHER_WORDS = 2.5
_LONGEST_LABEL = 5  # words
_ONE_WORD, _LONGEST_PHRASE = 1.9, 3.6  # in words; several unspaced characters make one
_TAKES_A_NOUN = ("number", "code", "term")  # 14 euros, bay A17, the school canteen
_BREAKS = frozenset("\n.,;!?()")
# A value's type, the side of it (-1 or 1), and the tokens on that side from the nearest outwards.
Phrase = tuple[str, int, tuple[str, ...]]


class Phrasing:
    """The decision for one item in one language."""

    def __init__(self, vocabulary: "Vocabulary") -> None:
        self._pack, self._texts, self._find = vocabulary.pack, vocabulary.texts, vocabulary.find
        self._types = {value.type for value in vocabulary.gold.answer}
        self._stemmer = stemmer(self._pack)
        self._predicates = word_list(self._pack, "predicates")

    def is_sentence(self, pieces: list[Piece]) -> bool:
        tokens = _tokens_around_values(pieces)
        if not any(map(WEIGHTS.__getitem__, tokens)):
            return False
        tokens = self._without_labels(tokens)
        if any(self._predicates.spans(tokens)) or self._repeats_reference(tokens):
            return True
        others = self._other_words(pieces, tokens)
        stems = self._stemmer.stems(others)
        if not any(stems):
            return False
        takes_up = (not self._topic.isdisjoint(w) for w in stems if w.isdisjoint(self._asked))
        if any(takes_up) and not self._is_compound(pieces):
            return True
        counted = [t for t, word in zip(others, stems, strict=True) if word or is_unspaced(t)]
        # A value that the scorer does not know looks like any other word.
        unknown = self._types - {value.type for piece in pieces for value in piece.values}
        return count_words(counted) > _MOST_OTHER_WORDS + len(unknown)

    def _repeats_reference(self, tokens: list[str]) -> bool:
        """The item's reference reply is a sentence, whatever its words look like."""
        if len(self._in_reference) < 2:
            return False
        said = NO_STEMS.union(*self._stemmer.content_stems(tokens))
        return all(not said.isdisjoint(word) for word in self._in_reference)

    def _is_compound(self, pieces: list[Piece]) -> bool:
        """As "lift repair". Only a pack that lists predicates shows that the word is no verb."""
        rest = sum(piece.words for piece in pieces[1:])
        opens_with_term = self._types == {"term"} and bool(pieces[0].values)
        return (
            opens_with_term and rest <= _ONE_WORD and bool(self._pack.words("words", "predicates"))
        )

    def _without_labels(self, tokens: list[str]) -> list[str]:
        """As in "Day: Friday" and "The answer is Friday", which is no sentence in Russian."""
        for lead_in in list(word_list(self._pack, "lead_ins").spans(tokens)):
            tokens[lead_in.start : lead_in.stop] = BLANK * len(lead_in)
        start = 0
        for index, token in enumerate(tokens if ":" in tokens else ()):
            if token == ":" and self._is_label(tokens[start:index]):
                tokens[start:index] = BLANK * (index - start)
            if token in _BREAKS or token == ":":
                start = index + 1
        return tokens

    def _is_label(self, tokens: list[str]) -> bool:
        is_short = count_words(tokens) <= _LONGEST_LABEL
        return is_short and not any(self._predicates.spans(tokens))

    def _other_words(self, pieces: list[Piece], tokens: list[str]) -> list[str]:
        """The tokens, with a blank for each that a bare answer may have."""
        others, start = list(tokens), 0
        for piece in pieces:
            if "fillers" in piece.markers:
                others[start : start + len(piece.tokens)] = BLANK * len(piece.tokens)
            start += len(piece.tokens)
        if not any(self._stemmer.stems(others)):
            return others
        for phrase, index in _phrases(pieces, self._types):
            if phrase in self._value_phrases:
                others[index] = BLANK
        for rate in word_list(self._pack, "rates").spans(tokens) if "number" in self._types else ():
            for index in (*_word_before(tokens, rate), *rate, *_word_after(tokens, rate)):
                others[index] = BLANK
        return others

    @cached_property
    def _value_phrases(self) -> set[Phrase]:
        """What the passage puts beside its values as a rule, and the nouns that they take."""
        pieces = self._find(tokenize(self._texts.content))
        counts = Counter(phrase for phrase, _ in _phrases(pieces, self._types))
        return {
            (kind, side, words)
            for (kind, side, words), count in counts.items()
            if count > 1 or (kind in _TAKES_A_NOUN and count_words(list(words)) <= _ONE_WORD)
        }

    @cached_property
    def _in_reference(self) -> list[Stems]:
        tokens = _tokens_around_values(self._find(tokenize(self._texts.reply)))
        return list(filter(None, self._stemmer.content_stems(tokens)))

    @cached_property
    def _topic(self) -> Stems:
        """The words of the question and of the reference sentence."""
        tokens = tokenize(f"{self._texts.question}\n{self._texts.reply}")
        long_words = [BLANK if is_short(word) else word for word in tokens]
        return NO_STEMS.union(*self._stemmer.stems(long_words))

    @cached_property
    def _asked(self) -> Stems:
        """The "colour" of "What colour is the sofa?", which "green in colour" may repeat."""
        tokens = tokenize(self._texts.question)
        nouns = [_word_after(tokens, span) for span in word_list(self._pack, "which").spans(tokens)]
        nouns += [
            _word_before(tokens, span)
            for span in word_list(self._pack, "which_after").spans(tokens)
        ]
        words = ([tokens[index] for index in noun] for noun in nouns)
        return NO_STEMS.union(*(stems for word in words for stems in self._stemmer.stems(word)))


def _tokens_around_values(pieces: list[Piece]) -> list[str]:
    return [BLANK if p.values or p.period else token for p in pieces for token in p.tokens]


def _phrases(pieces: list[Piece], types: set[str]) -> Iterator[tuple[Phrase, int]]:
    """Each short run of words beside a value, with the place of its outermost token."""
    tokens = [token for piece in pieces for token in piece.tokens]
    # Beyond a preposition stands the verb ("comes on Friday"), except in "14 euros per child".
    within_fillers = [BLANK if "fillers" in p.markers else t for p in pieces for t in p.tokens]
    start = 0
    for piece in pieces:
        end = start + len(piece.tokens)
        for kind in types.intersection(value.type for value in piece.values):
            reachable = tokens if kind == "number" else within_fillers
            for side, first in ((-1, start - 1), (1, end)):
                words: tuple[str, ...] = ()
                for index in _outwards(reachable, first, side, _LONGEST_PHRASE):
                    words += (tokens[index],)
                    yield (kind, side, words), index
        start = end


def _outwards(tokens: list[str], first: int, side: int, most_words: float) -> range:
    """The places from `first` on, until a sign or so many words."""
    index, words = first, 0.0
    while 0 <= index < len(tokens) and WEIGHTS[tokens[index]]:
        words += WEIGHTS[tokens[index]]
        if words > most_words:
            break
        index += side
    return range(first, index, side)


def _word_after(tokens: list[str], span: range) -> range:
    return _outwards(tokens, span.stop, 1, _ONE_WORD)


def _word_before(tokens: list[str], span: range) -> range:
    return _outwards(tokens, span.start - 1, -1, _ONE_WORD)[::-1]
