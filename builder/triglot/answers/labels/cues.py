"""An answer's tokens as pieces: label names, the cue words around them, signs and the rest."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from triglot.answers.values.affixes import Affixes, uninflected
from triglot.answers.values.phrases import Phrases
from triglot.seeds.packs import Pack
from triglot.seeds.tasks import Task
from triglot.text.tokens import fold, tokenize

SIGNS = frozenset("\n.,;:!?()-→")
NAMINGS = ("words", "alone", "when_negated")
_FROM_PACK = {
    "negators": "negators",
    "not_verdicts": "not_negators",
    "lead_ins": "lead_ins",
    "unsure": "suppositions",
    "alternatives": "alternatives",
    "conjunctions": "joins",
    "fillers": "fillers",
}
# Affixes would find the other, short cue words inside longer words.
_INFLECTING = ("helping", "headings", "subjects")


class Name(NamedTuple):
    label: str
    naming: str  # one of NAMINGS
    negator: str  # the list that holds its first word, if it starts as "not spam" does


class Piece(NamedTuple):
    token: str  # the first
    cues: frozenset[str]  # the lists that hold it
    names: tuple[Name, ...] = ()

    @property
    def negates(self) -> bool:
        return "negators" in self.cues or any(name.negator for name in self.names)


class LabelWords:
    """The words of all of a task's languages at once, since models mix them."""

    def __init__(self, task: Task, packs: Mapping[str, Pack]) -> None:
        languages = [packs[language] for language in task.label_languages]
        self.negators = {
            fold(word): cue
            for pack in languages
            for cue in ("negators", "tight_negators")
            for word in _cues(task, pack).get(cue, ())
        }
        self.phrases = [phrases for pack in languages for phrases in self._index(task, pack)]

    def _index(self, task: Task, pack: Pack) -> Iterator[Phrases[str | Name]]:
        inflected: Phrases[str | Name] = Phrases(Affixes(pack))
        exact: Phrases[str | Name] = Phrases(uninflected(pack))

        def add(phrases: Phrases[str | Name], word: str, meaning: str | Name) -> None:
            phrases.add([word], meaning)
            joined = [start + word for start in inflected.affixes.attached_conjunctions]
            exact.add(joined, meaning)
            exact.add(joined, "joins")

        for cue, words in _cues(task, pack).items():
            for word in words:
                add(inflected if cue in _INFLECTING else exact, word, cue)
        for label in task.classes:
            for word, naming in _names(task, label, pack.language):
                negator = self.negators.get("".join(tokenize(word)[:1]), "")
                add(inflected, word, Name(label, naming, negator))
        yield from (inflected, exact)

    def pieces(self, text: str) -> Iterator[Piece]:
        tokens = tokenize(text)
        start = 0
        while start < len(tokens):
            token = tokens[start]
            found = [phrases.longest(tokens, start) for phrases in self.phrases]
            end = max(match[0] for match in found)
            meanings = [meaning for match in found if match[0] == end for meaning in match[2]]
            cues = {meaning for meaning in meanings if isinstance(meaning, str)}
            if token == "/":
                cues.add("alternatives")
            elif token.isdecimal():
                cues |= {"fillers", "numbers"}
            names = tuple(meaning for meaning in meanings if isinstance(meaning, Name))
            yield Piece(token, frozenset(cues), names)
            start = max(end, start + 1)


def _cues(task: Task, pack: Pack) -> dict[str, list[str]]:
    cues = task.cues(pack.language)
    for name, cue in _FROM_PACK.items():
        cues[cue] = [*cues.get(cue, ()), *pack.words("words", name)]
    tight = cues.get("tight_negators", ())
    cues["negators"] = [word for word in cues["negators"] if word not in tight]
    # Only the first: "Certainly!" opens any answer.
    return cues | {"yes": [pack.verdict("yes")], "no": [pack.verdict("no"), *cues.get("no", ())]}


def _names(task: Task, label: str, language: str) -> Iterable[tuple[str, str]]:
    for naming in NAMINGS:
        yield from ((word, naming) for word in task.words(label, language, naming))
    # No prompt shows a corpus's numbers, so an answer of 1 cannot be known to mean its 1.
    for code in (label, *task.raw(label)):
        if not code.isdecimal():
            yield code, "words" if len(tokenize(code)) > 1 else "alone"
