"""Rough stems, which show whether two texts of one language use the same word."""

import re
import unicodedata
from functools import cache
from itertools import chain, pairwise

from triglot.answers.values.affixes import pattern_key
from triglot.answers.word_lists import WordList
from triglot.seeds.packs import Pack
from triglot.text.tokens import Memo, fold, is_han, is_unspaced, tokenize, unaccented

Stems = frozenset[str]
NO_STEMS: Stems = frozenset()
BLANK = " "  # stands for a token that is left out

_STEM_LETTERS = 4
_STEM_SYLLABLES = 2  # where one character is a syllable
_RUN_LETTERS = 4
_UNSPACED: Stems = frozenset([""])  # stands for a stem that depends on the neighbours
_GRAMMAR_LISTS = ("lead_ins", "negators", "negators_after", "contrasts", "fillers", "predicates")
_is_hiragana = re.compile("[\u3041-\u3096]").match  # which writes endings and particles


class Stemmer:
    """It needs no pack: a stem is the start of a word, or a few characters of an unspaced text."""

    def __init__(self, pack: Pack) -> None:
        def folded(*names: str) -> list[str]:
            return [fold(affix) for name in names for affix in pack.words("affixes", name)]

        self._prefixes = tuple(folded("articles", "prefixes"))
        self._needs_accents = pack.data.get("accents") == "required"
        self._suffixes = {"", *folded("suffixes", "endings")}
        grammar = [word for name in _GRAMMAR_LISTS for word in pack.words("words", name)]
        self._grammar_words = set(map(fold, grammar))
        self._grammar = WordList([word for word in grammar if not pattern_key(word)])
        self._of_word = Memo(self._word_stems)

    def stems(self, tokens: list[str]) -> list[Stems]:
        """Those that start at each token."""
        found = list(map(self._of_word.__getitem__, tokens))
        if _UNSPACED not in found:
            return found
        run = [t if stems is _UNSPACED else "" for t, stems in zip(tokens, found, strict=True)]
        windows = zip(["", *run], run, [*run[1:], ""], [*run[2:], "", ""], strict=False)
        return [
            _UNSPACED_STEMS[window] if window[1] else stems
            for window, stems in zip(windows, found, strict=True)
        ]

    def content_stems(self, tokens: list[str]) -> list[Stems]:
        """The same, with none for the articles, negators and auxiliaries that the pack lists."""
        return self.stems(self.without_grammar(tokens))

    def all_stems(self, text: str) -> Stems:
        return NO_STEMS.union(*self.content_stems(tokenize(text)))

    def without_grammar(self, tokens: list[str]) -> list[str]:
        content = list(tokens)
        for span in self._grammar.spans(tokens):
            content[span.start : span.stop] = BLANK * len(span)
        return content

    def _word_stems(self, token: str) -> Stems:
        if not token[0].isalnum() or _is_hiragana(token):
            return NO_STEMS
        if is_unspaced(token):
            return _UNSPACED
        if _is_slight(token):
            return NO_STEMS
        length = _STEM_SYLLABLES if _is_syllable(token[0]) else _STEM_LETTERS
        words = [token]
        if token.startswith(self._prefixes):
            bare = {token.removeprefix(prefix) for prefix in self._prefixes} - {token}
            if not self._grammar_words.isdisjoint(bare):  # و + لن
                return NO_STEMS
            words += [word for word in bare if len(word) >= length - 1]
        # A stem may be one letter shorter than the rest: сад-а, 별-을.
        words += [word[: length - 1] for word in words if word[length - 1 :] in self._suffixes]
        stems = (word[:length] for word in words)
        return frozenset(stems if self._needs_accents else map(unaccented, stems))


def is_short(word: str) -> bool:
    """As often a preposition or a pronoun as a noun."""
    return len(word) <= 3 and word.islower()


def _is_slight(word: str) -> bool:
    """Too short to be more than an article or a preposition. Scripts without case write less."""
    return len(unicodedata.normalize("NFD", word)) < (3 if word.islower() else 2)


def _is_syllable(character: str) -> bool:
    return unicodedata.east_asian_width(character) == "W"


def _unspaced_stems(window: tuple[str, str, str, str]) -> Stems:
    """Two Han characters, one that stands alone, or three letters of another script."""
    before, here, after, last = window
    if not is_han(here):
        is_whole = after and last and not is_han(after) and not is_han(last)
        return frozenset([here + after + last]) if is_whole else NO_STEMS
    if is_han(after):
        return frozenset([here + after])
    return NO_STEMS if is_han(before) else frozenset([here])


def letter_runs(tokens: list[str]) -> set[str]:
    """Looser than stems: they also find a word after any prefix, and inside a compound."""
    runs = set(chain.from_iterable(map(_WORD_RUNS.__getitem__, set(tokens))))
    words = [token if token[0].isalnum() else "" for token in tokens]
    # Neighbours are a run too, as a token may be only a syllable or a letter.
    runs.update(here + after for here, after in pairwise(words) if here and after)
    letters = [word if _IS_UNSPACED_LETTER[word] else "" for word in words]
    runs.update(map("".join, filter(all, zip(letters, letters[1:], letters[2:], strict=False))))
    return runs


def _word_runs(token: str) -> Stems:
    """A Korean syllable is taken apart into its sounds. A Han character is a run by itself."""
    if is_unspaced(token) or not token[0].isalnum():
        return frozenset([token]) if is_han(token) else NO_STEMS
    word = f" {unicodedata.normalize('NFD', token)} "
    starts = range(max(1, len(word) - _RUN_LETTERS + 1))
    return frozenset(word[start : start + _RUN_LETTERS] for start in starts)


_UNSPACED_STEMS, _WORD_RUNS = Memo(_unspaced_stems), Memo(_word_runs)
_IS_UNSPACED_LETTER = Memo[str, bool](lambda token: bool(is_unspaced(token)) and not is_han(token))


@cache
def stemmer(pack: Pack) -> Stemmer:
    return Stemmer(pack)
