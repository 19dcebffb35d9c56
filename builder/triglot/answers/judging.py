"""What a response says to an item, and whether that is right. Its form and language are apart."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from triglot.answers.bare_answers import Phrasing
from triglot.answers.faults import Fault, explain, in_words
from triglot.answers.reasons import Reasons
from triglot.answers.rivals import Rivals
from triglot.answers.values.finder import finder
from triglot.answers.values.phrases import Phrases
from triglot.answers.values.pieces import Piece
from triglot.answers.values.stance import Mention, mentions, value_fault
from triglot.answers.values.verdicts import Verdict, verdicts
from triglot.seeds.items import VALUE_TYPES, Item, Text, Value
from triglot.seeds.packs import Pack
from triglot.support.errors import TriglotError
from triglot.text.tokens import UNSPACED, tokenize

# Where words take no spaces, a space sets the verdict off as a comma does.
_PAUSE = re.compile(rf"(?<=[{UNSPACED}])[*_]*+[ \u3000][*_]*+(?=[{UNSPACED}])")
_NO_VERDICT = Verdict("")
_HAS_UNSPACED = re.compile(f"[{UNSPACED}]").search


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


class ItemTexts(NamedTuple):
    """An item's texts in one language. A dataset of Triglot 0.1.0 does not store them."""

    content: str = ""
    question: str = ""
    reply: str = ""


@dataclass(frozen=True)
class Vocabulary:
    """What counts as an answer to one item in one language."""

    pack: Pack
    gold: Gold
    terms: Mapping[str, list[str]]
    echo: Mapping[str, list[str]]
    texts: ItemTexts = field(default_factory=ItemTexts)
    rivals: Rivals | None = None  # the items among which a reason must single this one out

    @classmethod
    def of(cls, item: Item, text: Text, pack: Pack) -> "Vocabulary":
        texts = ItemTexts(text.content, text.question, text.reply)
        return cls(pack, Gold.of(item), text.terms, text.echo, texts)

    @cached_property
    def term_phrases(self) -> Phrases[Value]:
        return finder(self.pack).terms(self.terms, self.gold.answer + self.gold.wrong)

    @cached_property
    def echo_phrases(self) -> Phrases[str]:
        return verdicts(self.pack).echoes(self.echo)

    @cached_property
    def phrasing(self) -> Phrasing:
        return Phrasing(self)

    @cached_property
    def reasons(self) -> Reasons:
        return Reasons(self.pack, *self.texts, self.rivals)

    def find(self, tokens: list[str]) -> list[Piece]:
        return finder(self.pack).find(tokens, self.term_phrases)


class Judgement:
    """One response, read in each language that it may be in; the one asked for comes first."""

    def __init__(self, response: str, vocabularies: Sequence[Vocabulary]) -> None:
        self.text = response
        self.vocabulary = vocabularies[0]  # that of the language in which it is best understood
        self.gold = self.vocabulary.gold
        self.verdict = _NO_VERDICT
        self.mentions: dict[Value, list[Mention]] = {}
        self._vocabularies = vocabularies
        self._pieces: list[Piece] = []
        if self.gold.verdict:
            is_unspaced = not response.isascii() and _HAS_UNSPACED(response)
            self.tokens = tokenize(_PAUSE.sub(",", response) if is_unspaced else response)
            self._read_verdict()
        else:
            self.tokens = tokenize(response)
            self._read_values()

    def _read_verdict(self) -> None:
        read = [verdicts(v.pack).read(self.tokens, v.echo_phrases) for v in self._vocabularies]
        self.verdict = max(read, key=lambda one: (one.is_unsure, one.is_first, bool(one.value)))
        if not self.verdict.value and not self.verdict.is_unsure:
            implied = (v.reasons.implied_verdict(self.tokens) for v in self._vocabularies)
            self.verdict = Verdict(next(filter(None, implied), ""))
        elif self.verdict.value == "yes" and self.vocabulary.reasons.denies_question(self.reason):
            self.verdict = self.verdict._replace(value="")

    def _read_values(self) -> None:
        self._pieces = self.vocabulary.find(self.tokens)
        if len(self._vocabularies) > 1:
            self._read_mixed_values()
        else:
            self.mentions = {one: mentions(self._pieces, one.type) for one in self.gold.answer}

    def _read_mixed_values(self) -> None:
        readings = [(self.vocabulary, self._pieces)]
        readings += [(other, other.find(self.tokens)) for other in self._vocabularies[1:]]
        readings.sort(key=lambda reading: self._coverage(reading[1]), reverse=True)
        self.vocabulary, self._pieces = readings[0]
        for answer in self.gold.answer:
            # Each value may have its own language, as when one word has leaked.
            known = {value for value in (answer, *self.gold.wrong) if value.type == answer.type}
            naming = (pieces for _, pieces in readings if _names_any(pieces, known))
            self.mentions[answer] = mentions(next(naming, self._pieces), answer.type)
        self._pieces = _with_glosses(self._pieces, [pieces for _, pieces in readings[1:]])

    def _coverage(self, pieces: list[Piece]) -> tuple[bool, int]:
        """How much a language makes of the text. Its values tell little: 4:30 is found in all."""
        unread = sum(len(p.tokens) for p in pieces if not p.values and not p.markers)
        return _names_any(pieces, {*self.gold.answer, *self.gold.wrong}), -unread

    @property
    def lacks_a_value(self) -> bool:
        return not all(self.mentions.values())

    @property
    def reason(self) -> list[str]:
        """The tokens after the verdict."""
        return self.tokens[self.verdict.end :]

    def has_reason_from_passage(self) -> bool:
        """In the language asked for or its likeliest other one: each more would add a chance."""
        own, *others = self._vocabularies
        if not own.texts.content or own.reasons.is_about_passage(self.reason):
            return True
        likeliest = max(
            (other.reasons for other in others),
            key=lambda reasons: len(reasons.words.intersection(self.reason)),
            default=None,
        )
        return likeliest is not None and likeliest.is_about_passage(self.reason)

    def is_sentence(self) -> bool:
        return self.vocabulary.phrasing.is_sentence(self._pieces)

    def semantic_faults(self) -> list[Fault]:
        said, right = self.verdict.value, self.gold.verdict
        if right and not said:
            return [Fault("no_verdict")]
        if said != right:
            return [Fault("wrong_verdict", f"says {said}, but the answer is {right}")]
        return [
            _value_fault(cause, answer, found, self.gold.wrong)
            for answer, found in self.mentions.items()
            if (cause := value_fault(found, answer, self.gold.wrong))
        ]

    def semantic(self) -> str:
        """Why it does not give the answer, or nothing if it does."""
        return explain(self.semantic_faults())


def _with_glosses(pieces: list[Piece], others: list[list[Piece]]) -> list[Piece]:
    """Another language's values and articles make no sentence: На чердаке (in the attic)."""
    known = (p for other in others for p in other if p.values or "fillers" in p.markers)
    glosses, filler = {token for piece in known for token in piece.tokens}, frozenset({"fillers"})
    return [replace(p, markers=filler) if glosses.issuperset(p.tokens) else p for p in pieces]


def _names_any(pieces: list[Piece], values: set[Value]) -> bool:
    return any(not values.isdisjoint(piece.values) for piece in pieces)


def _value_fault(cause: str, answer: Value, found: list[Mention], wrong: Sequence[Value]) -> Fault:
    right = in_words(answer)
    if cause == "missing_value":
        return Fault(cause, f"does not give {right}")
    if cause == "denied_value":
        return Fault(cause, f"denies {right}, which is the answer")
    if cause == "hedged_value":
        return Fault(cause, f"gives {right} only as one of several")
    others = [mention for mention in found if answer not in mention.values]
    given = max(reversed(others), key=lambda mention: mention.stance).values
    return Fault(cause, f"gives {in_words(min(given.intersection(wrong) or given))}, not {right}")
