"""The words of a language's own texts, which stand in for a list where wordfreq has none."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from triglot.text.language.frequencies import covered_languages, list_name, zipfs
from triglot.text.language.scripts import script_codes

_FEWEST_WORDS = 1500
_MOST_SHARED = 0.3  # of its words, with any one list
_SAMPLE = 500


def _runs(word: str) -> set[str]:
    marked = f" {word} "
    return {marked[at : at + size] for size in (2, 3) for at in range(len(marked) - size + 1)}


class OwnWords:
    def __init__(self, language: str, words: Iterable[str] = ()) -> None:
        self.language = language
        self.words = frozenset(words)  # in lower case

    @cached_property
    def _known_runs(self) -> set[str]:
        return set().union(*map(_runs, self.words))

    def strangeness(self, word: str) -> int:
        """How many runs of three letters it has that no text has. A run of two counts double."""
        return sum(4 - len(run) for run in _runs(word.lower()) - self._known_runs)

    @cached_property
    def needs_fasttext(self) -> bool:
        """Not with a list, a script that no list has, or many words unlike those of any list.

        So Thai and Swahili can do without it, and Galician, beside Portuguese, cannot.
        """
        listed_scripts = {code for tag in covered_languages() for code in script_codes(tag)}
        if list_name(self.language) or listed_scripts.isdisjoint(script_codes(self.language)):
            return False
        if len(self.words) < _FEWEST_WORDS or "Hani" in script_codes(self.language):
            return True
        sample = sorted(self.words)[:: len(self.words) // _SAMPLE]
        shared = Counter(name for word in sample for name in zipfs(word))
        return max(shared.values(), default=0) > _MOST_SHARED * len(sample)
