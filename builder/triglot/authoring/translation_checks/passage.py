"""A text in one language, with what the checks ask of it worked out once."""

from functools import cached_property
from typing import NamedTuple

from triglot.answers.sentences import split_sentences
from triglot.answers.values.finder import finder
from triglot.answers.values.pieces import Piece
from triglot.authoring.translation_checks.alignment import length
from triglot.seeds.items import Value
from triglot.seeds.packs import Pack
from triglot.text.language.scripts import is_in_script, split_words
from triglot.text.locales import script
from triglot.text.tokens import tokenize

_SCRIPTS_WITHOUT_STOPS = ("Thai", "Laoo")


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
    def characters(self) -> frozenset[str]:
        return frozenset(self.text)

    @cached_property
    def length(self) -> float:
        return length(self.text)

    @cached_property
    def tokens(self) -> list[str]:
        return tokenize(self.text)

    @cached_property
    def words(self) -> list[str]:
        return split_words(self.text)

    @cached_property
    def foreign_words(self) -> list[str]:
        """Those in another script than its language's."""
        initials = {word[0] for word in self.words}
        foreign = {letter for letter in initials if not is_in_script(letter, self.language)}
        return [word for word in self.words if word[0] in foreign] if foreign else []

    @cached_property
    def sentences(self) -> list[str]:
        return split_sentences(self.text, self.pack)

    @property
    def marks_sentences(self) -> bool:
        return script(self.language) not in _SCRIPTS_WITHOUT_STOPS

    @cached_property
    def values(self) -> list[Piece]:
        return [piece for piece in finder(self.pack).find(self.tokens) if piece.values]

    @cached_property
    def stated(self) -> set[Value]:
        return {value for piece in self.values for value in piece.sure_values}
