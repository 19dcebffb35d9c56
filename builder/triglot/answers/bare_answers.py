"""Bare answer or sentence: the one decision behind `answer_only` and `one_sentence`.

A bare answer is the values with the words that go with a value: an article, a unit, an adjective,
the noun that the question asks for. A sentence also says something of them. So it has a predicate
that the pack knows, takes up another word of the question, or has a subject and a verb of its own.
The item's texts show which words are which, so the rule needs little from the pack.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from triglot.answers.stems import BLANK, NO_STEMS, Stems, is_short, stemmer
from triglot.answers.values.pieces import Piece
from triglot.answers.word_lists import word_list
from triglot.text.tokens import WEIGHTS, count_words, is_han, tokenize

if TYPE_CHECKING:
    from triglot.answers.judging import Vocabulary

# Lengths in words. Several characters of an unspaced script make one word.
_SHORT_NOUN, _ONE_WORD, _LONGEST_UNIT, _LONGEST_LABEL = 1.5, 1.9, 3.6, 5
_MOST_AROUND_VALUES = 3.5  # however well they go with a value
_TAKES_A_NOUN = ("number", "code", "term")  # 14 euros, bay A17, the school canteen
_BREAKS = frozenset("\n.,;:!?()")
_CORE_LETTERS, _LONGEST_PREFIX = 4, 2
# A value's type, the side of it (-1 or 1), and the tokens on that side from the nearest outwards.
Phrase = tuple[str, int, tuple[str, ...]]


class Phrasing:
    """The decision for one item in one language."""

    def __init__(self, vocabulary: "Vocabulary") -> None:
        self._pack, self._texts, self._find = vocabulary.pack, vocabulary.texts, vocabulary.find
        self._types = {value.type for value in vocabulary.gold.answer}
        self._stemmer = stemmer(self._pack)
        self._lead_ins = word_list(self._pack, "lead_ins")
        self._predicates = word_list(self._pack, "predicates")

    def is_sentence(self, pieces: list[Piece]) -> bool:
        tokens = _around_values(pieces)
        if not any(map(WEIGHTS.__getitem__, tokens)):
            return False
        self._blank_labels(tokens)
        if any(self._predicates.spans(tokens)):
            return True
        words = _without(tokens, pieces, "fillers")
        if not any(self._stemmer.stems(words)):
            return False
        if count_words(words) > _MOST_AROUND_VALUES or self._repeats_reference(tokens):
            return True
        for index in self._beside_values(pieces, tokens):
            words[index] = BLANK
        if self._takes_up_question(_without(words, pieces, "new")):
            return not self._is_compound(pieces)
        return self._has_words_of_its_own(words, pieces)

    def _blank_labels(self, tokens: list[str]) -> None:
        """As in "Day: Friday" and "The answer is Friday", which is no sentence in Russian."""
        for lead_in in list(self._lead_ins.spans(tokens)):
            tokens[lead_in.start : lead_in.stop] = BLANK * len(lead_in)
            self._blank_final_copula(tokens, lead_in.stop)
        start = 0
        for index, token in enumerate(tokens if ":" in tokens else ()):
            if token == ":" and self._is_label(tokens[start:index]):
                tokens[start:index] = BLANK * (index - start)
            if token in _BREAKS:
                start = index + 1

    def _blank_final_copula(self, tokens: list[str], start: int) -> None:
        """The "is" of a lead-in stands after the value in some languages: پاسخ جمعه است."""
        rest = [index for index in range(start, len(tokens)) if WEIGHTS[tokens[index]]]
        if len(rest) == 1 and tokens[start] == BLANK and any(self._predicates.spans(tokens)):
            tokens[rest[0]] = BLANK

    def _is_label(self, tokens: list[str]) -> bool:
        return count_words(tokens) <= _LONGEST_LABEL and not any(self._predicates.spans(tokens))

    def _repeats_reference(self, tokens: list[str]) -> bool:
        """The item's reference reply is a sentence, whatever its words look like."""
        if len(self._in_reference) < 2:
            return False
        said = NO_STEMS.union(*self._stemmer.content_stems(tokens))
        return all(not said.isdisjoint(word) for word in self._in_reference)

    def _beside_values(self, pieces: list[Piece], tokens: list[str]) -> Iterator[int]:
        """The places of the words that belong to a value."""
        for (kind, side, words), index in _phrases(pieces, self._types):
            is_next = count_words(list(words)) <= (_ONE_WORD if side > 0 else _SHORT_NOUN)
            is_unit = is_next and (kind == "code" or (kind == "number" and side > 0))
            if is_unit or (kind, side, words) in self._value_phrases:
                yield index
        if "number" in self._types:
            yield from self._rated_nouns(tokens)

    def _rated_nouns(self, tokens: list[str]) -> Iterator[int]:
        """The places of "per child" and "çocuk başına"."""
        for rate in word_list(self._pack, "rates").spans(tokens):
            yield from _outwards(tokens, rate.start - 1, -1, _SHORT_NOUN)[::-1]
            yield from (*rate, *_outwards(tokens, rate.stop, 1, _SHORT_NOUN))

    def _takes_up_question(self, words: list[str]) -> bool:
        return any(
            not self._topic.isdisjoint(stems) and self._asked.isdisjoint(stems)
            for stems in self._loose_stems(words)
        )

    def _is_compound(self, pieces: list[Piece]) -> bool:
        """As "lift repair". Only a pack that lists predicates shows that the word is no verb."""
        opens_with_term = self._types == {"term"} and bool(pieces[0].values)
        adds_one_word = sum(piece.words for piece in pieces[1:]) <= _ONE_WORD
        return opens_with_term and adds_one_word and bool(self._pack.words("words", "predicates"))

    def _has_words_of_its_own(self, words: list[str], pieces: list[Piece]) -> bool:
        """One word may describe a value. It takes two to make a subject and a verb."""
        # Without a list of fillers, the short words are likely to be those.
        counts_short = bool(self._pack.words("words", "fillers"))
        own = [
            token
            for token, stems in zip(words, self._stemmer.stems(words), strict=True)
            if (counts_short if is_short(token) else stems or is_han(token))
            and self._asked.isdisjoint(stems)
        ]
        # A value that the scorer does not know looks like any other word.
        unknown = self._types - {value.type for piece in pieces for value in piece.values}
        return count_words(own) > _ONE_WORD + len(unknown)

    def _loose_stems(self, tokens: list[str]) -> list[Stems]:
        """Also from inside each word, since a verb may change its prefix: تتدرب, يتدربون."""
        starts = range(1, _LONGEST_PREFIX + 1)
        return [
            stems.union(core for i in starts if len(core := word[i : i + _CORE_LETTERS]) > 3)
            for word, stems in zip(tokens, self._stemmer.stems(tokens), strict=True)
            if stems
        ]

    @cached_property
    def _value_phrases(self) -> set[Phrase]:
        """What the passage puts beside its values."""
        counts = Counter(
            phrase for phrase, _ in _phrases(self._find(tokenize(self._texts.content)), self._types)
        )
        # Where the pack cannot show the "day" of "which day", the passage must.
        knows_asked = self._pack.words("words", "which") or self._pack.words("words", "which_after")
        kinds = _TAKES_A_NOUN if knows_asked else self._types
        return {
            (kind, side, words)
            for (kind, side, words), count in counts.items()
            if (kind in kinds and count_words(list(words)) <= _ONE_WORD)
            or (kind == "number" and count > 1)
        }

    @cached_property
    def _in_reference(self) -> list[Stems]:
        tokens = _around_values(self._find(tokenize(self._texts.reply)))
        return list(filter(None, self._stemmer.content_stems(tokens)))

    @cached_property
    def _topic(self) -> Stems:
        long_words = [BLANK if is_short(word) else word for word in tokenize(self._texts.question)]
        return NO_STEMS.union(*self._loose_stems(long_words))

    @cached_property
    def _asked(self) -> Stems:
        """The "colour" of "What colour is the sofa?", which "green in colour" may repeat."""
        tokens = tokenize(self._texts.question)
        before = word_list(self._pack, "which").spans(tokens)
        after = word_list(self._pack, "which_after").spans(tokens)
        nouns: list[Iterable[int]] = [
            *(_outwards(tokens, word.stop, 1, _ONE_WORD) for word in before),
            *(_outwards(tokens, word.start - 1, -1, _ONE_WORD)[::-1] for word in after),
            self._rated_nouns(tokens) if "number" in self._types else (),
        ]
        words = ([tokens[index] for index in noun] for noun in nouns)
        return NO_STEMS.union(*(stems for word in words for stems in self._stemmer.stems(word)))


def _around_values(pieces: list[Piece]) -> list[str]:
    return [BLANK if p.values or p.period else token for p in pieces for token in p.tokens]


def _without(tokens: list[str], pieces: list[Piece], marker: str) -> list[str]:
    """The pieces' tokens, with blanks for the words of one of the pack's lists."""
    is_listed = (marker in piece.markers for piece in pieces for _ in piece.tokens)
    return [BLANK if listed else token for token, listed in zip(tokens, is_listed, strict=True)]


def _phrases(pieces: list[Piece], types: set[str]) -> Iterator[tuple[Phrase, int]]:
    """Each short run of words beside a value, with the place of its outermost token."""
    tokens = [token for piece in pieces for token in piece.tokens]
    # Beyond a preposition stands the verb ("comes on Friday"), except in "14 euros per child".
    within_fillers = _without(tokens, pieces, "fillers")
    start = 0
    for piece in pieces:
        end = start + len(piece.tokens)
        for kind in types.intersection(value.type for value in piece.values):
            reachable = tokens if kind == "number" else within_fillers
            for side, first in ((-1, start - 1), (1, end)):
                words: tuple[str, ...] = ()
                for index in _outwards(reachable, first, side, _LONGEST_UNIT):
                    words += (tokens[index],)
                    yield (kind, side, words), index
        start = end


def _outwards(tokens: list[str], first: int, side: int, most_words: float) -> range:
    """The places from `first` on, until a sign, a blank or so many words."""
    index, words = first, 0.0
    while 0 <= index < len(tokens) and WEIGHTS[tokens[index]]:
        words += WEIGHTS[tokens[index]]
        if words > most_words:
            break
        index += side
    return range(first, index, side)
