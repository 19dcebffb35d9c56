"""Translations as tokens, which can be compared and cut, and still give back their own spelling."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from triglot.answers.values.finder import finder
from triglot.answers.values.lexicon import lexicon
from triglot.seeds.items import Value
from triglot.seeds.packs import Pack
from triglot.seeds.probes import Translations
from triglot.text.tokens import fold, is_unspaced, tokenize

Tokens = tuple[str, ...]


class Word(NamedTuple):
    """An entry for a pack, after the name of its list."""

    slot: str  # such as words.negators
    entry: str
    key: str = ""  # in a table such as weekdays
    is_guess: bool = False  # to be taken only if it makes a failing probe pass


@dataclass(frozen=True)
class Sample:
    """A stretch of one translation. It is false if it holds no word."""

    text: str = ""
    tokens: Tokens = ()
    spans: tuple[tuple[int, int], ...] = ()  # of each token in the text

    @classmethod
    def of(cls, text: str) -> "Sample":
        places = [index for index, character in enumerate(text) for _ in fold(character)]
        folded, tokens = "".join(map(fold, text)), tokenize(text)
        spans, start = [], 0
        for token in tokens:
            found = folded.find(token, start)
            if found < 0:  # folding changed it by its context, which is too rare to learn from
                return cls()
            start = found + len(token)
            spans.append((places[found], places[start - 1] + 1))
        return cls(text, tuple(tokens), tuple(spans))

    def __bool__(self) -> bool:
        return any(map(is_word, self.tokens))

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, part: slice) -> "Sample":
        return Sample(self.text, self.tokens[part], self.spans[part])

    def __str__(self) -> str:
        """As it is written, in lower case."""
        written = self.text[self.spans[0][0] : self.spans[-1][1]] if self.spans else ""
        return written.replace("İ", "i").lower()

    @property
    def is_spaced(self) -> bool:
        return not any(map(is_unspaced, self.tokens))

    def trimmed(self, phrases: Collection[Tokens] = ()) -> "Sample":
        """Without signs, or these phrases, at either end."""
        words = [index for index, token in enumerate(self.tokens) if is_word(token)]
        part = self[words[0] : words[-1] + 1] if words else self[:0]
        # One letter of a script without spaces may as well belong to a longer word.
        for phrase in sorted(phrases, key=len, reverse=True):
            if len(phrase) > 1 or (phrase and not is_unspaced(phrase[0])):
                if part.tokens[: len(phrase)] == phrase:
                    return part[len(phrase) :].trimmed(phrases)
                if part.tokens[-len(phrase) :] == phrase:
                    return part[: -len(phrase)].trimmed(phrases)
        return part

    def runs(self, is_kept: Callable[[int], bool]) -> Iterator["Sample"]:
        """The stretches of words at the places that are kept."""
        for keep, places in groupby(
            range(len(self)), lambda i: is_kept(i) and is_word(self.tokens[i])
        ):
            if keep:
                first, *others = places
                yield self[first : first + 1 + len(others)]

    def clauses(self) -> list["Sample"]:
        """Cut at signs, and at the spaces of a script that has none between words."""
        cuts = [0]
        for index in range(1, len(self)):
            gap = self.text[self.spans[index - 1][1] : self.spans[index][0]]
            if gap and not self[index - 1 : index + 1].is_spaced:
                cuts.append(index)
        parts = (self[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True))
        return [clause for part in parts for clause in part.runs(lambda _: True)]

    def changes(self, other: "Sample") -> Iterator[tuple["Sample", "Sample"]]:
        """Each stretch that the other lacks, with what the other has in its place."""
        matcher = SequenceMatcher(None, self.tokens, other.tokens, autojunk=False)
        for kind, start, end, other_start, other_end in matcher.get_opcodes():
            if kind != "equal" and (own := self[start:end].trimmed()):
                yield own, other[other_start:other_end].trimmed()

    def without(self, other: "Sample") -> list["Sample"]:
        return [own for own, _ in self.changes(other)] if other else []

    def shared(self, other: "Sample") -> Iterator["Sample"]:
        matcher = SequenceMatcher(None, self.tokens, other.tokens, autojunk=False)
        for start, _, size in matcher.get_matching_blocks():
            yield from self[start : start + size].runs(lambda _: True)

    def around(self, part: "Sample") -> tuple["Sample", "Sample"] | None:
        """What stands before and after these tokens, if it holds them."""
        for start in range(len(self) if part else 0):
            if self.tokens[start : start + len(part)] == part.tokens:
                return self[:start], self[start + len(part) :]
        return None


class Samples:
    """The translations by their source text, read with what the pack knows so far."""

    def __init__(self, pack: Pack, translations: Translations) -> None:
        self.pack = pack
        self.all = {key: Sample.of(variants[0]) for key, variants in translations.items()}

    def __getitem__(self, text: str) -> Sample:
        """Empty if it has no translation."""
        return self.all.get(text, Sample()).trimmed()

    def values(self, sample: Sample) -> Iterator[tuple[Value, slice]]:
        start = 0
        for piece in finder(self.pack).find(list(sample.tokens)):
            place = slice(start, start + len(piece.tokens))
            yield from ((value, place) for value in piece.sure_values)
            start = place.stop

    def days(self, sample: Sample) -> dict[str, slice]:
        return {v.value: place for v, place in self.values(sample) if v.type == "weekday"}

    def listed(self, *names: str) -> list[Tokens]:
        """The entries of the pack's word lists."""
        return [tuple(tokenize(e)) for name in names for e in self.pack.words("words", name)]

    def periods(self, sample: Sample) -> list[range]:
        """The places of the words for a part of the day."""
        words = lexicon(self.pack).words
        found = ((start, *words.longest(sample.tokens, start)) for start in range(len(sample)))
        return [
            range(start, end)
            for start, end, _, entries in found
            if any(entry.kind == "period" for entry in entries)
        ]


def is_word(token: str) -> bool:
    return token[0].isalnum()
