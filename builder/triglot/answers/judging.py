"""Whether a response says the right thing in the right form. Its language is checked elsewhere."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from triglot.answers.sentences import split_sentences
from triglot.answers.values.finder import finder
from triglot.answers.values.phrases import Phrases
from triglot.answers.values.pieces import Piece
from triglot.answers.values.stance import Mention, fault, mentions
from triglot.answers.values.verdicts import Verdict, verdicts
from triglot.seeds.items import VALUE_TYPES, Item, Value
from triglot.seeds.packs import Pack
from triglot.support.errors import TriglotError
from triglot.text.tokens import UNSPACED, count_words, tokenize

MOST_WORDS_AROUND_AN_ANSWER = 3
REASON_WORDS = (2, 80)
MOST_REASON_SENTENCES = 2
_LONGEST_HEADING = 30  # characters
# Where words take no spaces, a space sets the verdict off as a comma does.
_PAUSE = re.compile(rf"\s(?<=[{UNSPACED}]\s)(?=[{UNSPACED}])")


@dataclass(frozen=True)
class Gold:
    verdict: str = ""
    answer: tuple[Value, ...] = ()
    wrong: tuple[Value, ...] = ()

    @classmethod
    def of(cls, item: Item) -> "Gold":
        return cls(item.verdict, item.answer, item.wrong)

    @classmethod
    def parse(cls, text: str) -> "Gold":
        """From a row's `gold` column."""
        try:
            data = json.loads(text)
            answer, wrong = data.get("answer", ()), data.get("wrong", ())
            gold = cls(
                data.get("verdict", ""), *(tuple(map(Value.parse, v)) for v in (answer, wrong))
            )
        except (ValueError, AttributeError, TypeError):
            gold = cls()
        is_known = all(value.type in VALUE_TYPES for value in gold.answer + gold.wrong)
        if gold.verdict not in ("yes", "no") and not (gold.answer and is_known):
            raise TriglotError(f"cannot read the gold {text:.80}; pass the row as loaded")
        return gold


@dataclass(frozen=True)
class Vocabulary:
    """What counts as an answer to one item in one language."""

    pack: Pack
    gold: Gold
    terms: Mapping[str, list[str]]
    echo: Mapping[str, list[str]]

    @cached_property
    def term_phrases(self) -> Phrases[Value]:
        return finder(self.pack).terms(self.terms, self.gold.answer + self.gold.wrong)

    @cached_property
    def echo_phrases(self) -> Phrases[str]:
        return verdicts(self.pack).echoes(self.echo)

    def find(self, tokens: list[str]) -> list[Piece]:
        return finder(self.pack).find(tokens, self.term_phrases)


class Judgement:
    """One response, read in each language that it may be in; the one asked for comes first.

    Each method gives the reason for a failure, or nothing.
    """

    def __init__(self, response: str, vocabularies: Sequence[Vocabulary]) -> None:
        self.response = response
        self.gold = vocabularies[0].gold
        self.tokens = tokenize(_PAUSE.sub(",", response) if self.gold.verdict else response)
        self.pack = vocabularies[0].pack
        self.verdict = Verdict("")
        self.readings: list[list[Piece]] = []
        self.mentions: dict[Value, list[Mention]] = {}
        if self.gold.verdict:
            read = [verdicts(v.pack).read(self.tokens, v.echo_phrases) for v in vocabularies]
            self.verdict = max(read, key=lambda one: (one.is_unsure, one.is_first, bool(one.value)))
        else:
            self.readings = [vocabulary.find(self.tokens) for vocabulary in vocabularies]
            self.mentions = {value: self._best_mentions(value) for value in self.gold.answer}

    def _best_mentions(self, answer: Value) -> list[Mention]:
        """In the language that makes the most of the text, since 4:30 is found in all of them."""
        if len(self.readings) == 1:
            return mentions(self.readings[0], answer.type)
        known = {answer, *self.gold.wrong}

        def coverage(pieces: list[Piece]) -> tuple[int, int]:
            values = sum(len(p.tokens) for p in pieces if not known.isdisjoint(p.values))
            unread = sum(len(p.tokens) for p in pieces if not p.values and not p.markers)
            return bool(values), -unread

        return mentions(max(self.readings, key=coverage), answer.type)

    def semantic(self) -> str:
        if self.gold.verdict:
            if not self.verdict.value:
                return "gives no verdict"
            is_right = self.verdict.value == self.gold.verdict
            return "" if is_right else f"says {self.verdict.value}, not {self.gold.verdict}"
        faults = (
            (fault(found, value, self.gold.wrong), value) for value, found in self.mentions.items()
        )
        return ", ".join(f"{verb} {value}" for verb, value in faults if verb)

    def constraints(self, names: Sequence[str]) -> str:
        if not self.tokens:
            return "is empty"
        return ", ".join(filter(None, (CONSTRAINT_CHECKS[name](self) for name in names)))

    def verdict_first(self) -> str:
        return "" if self.verdict.is_first else "does not begin with yes or no"

    def brief_reason(self) -> str:
        words = count_words(self.tokens[self.verdict.end :])
        if words < REASON_WORDS[0]:
            return "gives no reason"
        # A verdict or a heading by itself is no sentence of the reason.
        sentences = self._sentences(MOST_REASON_SENTENCES, shortest=2)
        is_long = words > REASON_WORDS[1] or sentences > MOST_REASON_SENTENCES
        return "gives a long reason" if is_long else ""

    def one_sentence(self) -> str:
        return "has more than one sentence" if self._sentences(1, shortest=1.3) > 1 else ""

    def _sentences(self, allowed: int, shortest: float) -> int:
        sentences = split_sentences(self.response, self.pack)
        if len(sentences) <= allowed:
            return len(sentences)
        return sum(
            len(sentence) > _LONGEST_HEADING or count_words(tokenize(sentence)) > shortest
            for sentence in sentences
        )

    def current_only(self) -> str:
        named = {
            value
            for answer, found in self.mentions.items()
            for mention in found
            if answer not in mention.values
            for value in mention.values
        }
        wrong = [str(value) for value in self.gold.wrong if value in named]
        return f"also names {', '.join(wrong)}" if wrong else ""

    def answer_only(self) -> str:
        if named := self.current_only():
            return named
        for answer, found in self.mentions.items():
            distinct = {mention.values for mention in found if answer not in mention.values}
            if answer.type != "number" and distinct and len(found) > 1:
                return f"names more than one {answer.type}"
        extra = min(map(self._words_around, self.readings))
        return "says more than the answer" if round(extra) > MOST_WORDS_AROUND_AN_ANSWER else ""

    def _words_around(self, pieces: list[Piece]) -> float:
        unseen = {value.type for value in self.gold.answer}
        words = 0.0
        for piece in pieces:
            if types := unseen.intersection(value.type for value in piece.values):
                unseen -= types if len(types) == 1 else {max(types)}
            elif "fillers" not in piece.markers and not piece.period:
                words += piece.words
        return words


CONSTRAINT_CHECKS = {
    "verdict_first": Judgement.verdict_first,
    "brief_reason": Judgement.brief_reason,
    "one_sentence": Judgement.one_sentence,
    "current_only": Judgement.current_only,
    "answer_only": Judgement.answer_only,
}
