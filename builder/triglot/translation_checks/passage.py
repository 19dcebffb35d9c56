"""A text in one language, with what the checks ask of it worked out once."""

from functools import cache, cached_property
from typing import NamedTuple

from triglot.language.scripts import split_words
from triglot.packs import Pack
from triglot.sentences import split_sentences
from triglot.text import tokenize
from triglot.values.affixes import Affixes
from triglot.values.finder import finder
from triglot.values.phrases import Phrases
from triglot.values.pieces import Piece


class Finding(NamedTuple):
    rule: str
    message: str
    field: str = ""  # of an item

    def __str__(self) -> str:
        return f"{self.message} [{self.rule}]"


class Passage:
    def __init__(self, text: str, pack: Pack) -> None:
        self.text = text
        self.pack = pack
        self.language = pack.language

    @cached_property
    def tokens(self) -> list[str]:
        return tokenize(self.text)

    @cached_property
    def words(self) -> list[str]:
        return split_words(self.text)

    @cached_property
    def sentences(self) -> list[str]:
        return split_sentences(self.text, self.pack)

    @cached_property
    def values(self) -> list[Piece]:
        return [piece for piece in finder(self.pack).find(self.tokens) if piece.values]

    @cached_property
    def negations(self) -> list[int]:
        """The places of its negative words, in tokens."""
        words = _negative_words(self.pack)
        places, start = [], 0
        while start < len(self.tokens):
            end, _, meanings = words.longest(self.tokens, start)
            if meanings == [True]:
                places.append(start)
            start = max(end, start + 1)
        return places


@cache
def _negative_words(pack: Pack) -> Phrases[bool]:
    words: Phrases[bool] = Phrases(Affixes(pack))
    for name in ("negators", "negators_after", "negative_words"):
        words.add(pack.words("words", name), True)
    words.add(pack.data.get("not_values", ()), False)
    return words
