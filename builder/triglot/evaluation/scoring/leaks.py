"""The language check of a response, with what a dataset's texts add to the word lists."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from triglot.answers.bundle import bundle
from triglot.seeds import load_seeds
from triglot.seeds.folder import language_folders
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text import language as by_lists
from triglot.text.language.checker import Checker, Hints, LanguageCheck
from triglot.text.language.frequencies import list_name
from triglot.text.language.own_words import OwnWords
from triglot.text.language.scripts import split_words
from triglot.text.locales import canonical_tag
from triglot.text.tokens import Memo

# Single words are told apart from these, whatever the seeds hold, so the list is part of the
# scorer's version. All of wordfreq's languages would take too many rare words for foreign ones.
_RIVALS = (
    *("en", "es", "zh", "ar", "fr", "de", "pt", "ru", "ja", "ko", "hi", "tr"),
    *("bn", "fa", "fi", "he", "id", "ta", "uk", "ur", "vi"),
)


class _ItemWords(NamedTuple):
    words: set[str]
    answers: set[str]  # its terms, yes and no


class LeakFinder:
    """Its verdict rests on the response language's seeds, those of the `shared` languages, and
    wordfreq. The config's other languages matter only if they are none of the usual rivals."""

    def __init__(self, data: Mapping[str, Any], shared: tuple[str, ...]) -> None:
        self._packs, self._items, self._shared = data["packs"], data["items"], shared
        self.own_words = Memo(self._own_words)
        self._checkers: Memo[tuple[str, tuple[str, ...]], Checker] = Memo(
            lambda key: Checker(self.own_words[key[0]], key[1])
        )
        self._hints = Memo(self._item_hints)
        self._offered = Memo(self._item_words)
        self._for_scope = Memo(self._checker_and_unlisted)

    def checker(self, language: str, scope: tuple[str, ...]) -> Checker:
        return self._for_scope[language, scope][0]

    def check(self, text: str, item: str, language: str, scope: tuple[str, ...]) -> LanguageCheck:
        checker, unlisted = self._for_scope[language, scope]
        hints = self._hints[item, language]
        return checker.check(text, hints._replace(unlisted=unlisted) if unlisted else hints)

    def _checker_and_unlisted(
        self, key: tuple[str, tuple[str, ...]]
    ) -> tuple[Checker, tuple[OwnWords, ...]]:
        language, scope = key
        rivals = tuple(dict.fromkeys(filter(list_name, (*self._shared, *_RIVALS, *scope))))
        others = (self.own_words[tag] for tag in scope if tag != language and not list_name(tag))
        unlisted = tuple(words for words in others if not words.needs_fasttext)
        return self._checkers[language, rivals], unlisted

    def _own_words(self, language: str) -> OwnWords:
        texts = (item[language]["words"] for item in self._items.values() if language in item)
        in_pack = split_words(" ".join(_phrases(self._packs.get(language, {}))).lower())
        return OwnWords(language, [*" ".join(texts).split(), *in_pack])

    def _item_hints(self, key: tuple[str, str]) -> Hints:
        item, language = key
        entries = self._items.get(item, {})
        others = [tag for tag in self._shared if tag != language and tag in entries]
        offered = {tag: self._offered[item, tag].words for tag in others}
        terms = set[str]().union(*(self._offered[item, tag].answers for tag in others))
        own = entries[language]["words"].split() if language in entries else ()
        loanwords = self._packs[language].get("words", {}).get("loanwords", ())
        native = {*own, *map(str.lower, loanwords)}
        return Hints(native, offered, terms)

    def _item_words(self, key: tuple[str, str]) -> _ItemWords:
        item, language = key
        entry = self._items[item][language]
        verdicts = [self._packs[language]["words"][name][0] for name in ("yes", "no")]
        answers = set(split_words(" ".join([*_phrases(entry["terms"]), *verdicts]).lower()))
        return _ItemWords(answers.union(entry["words"].split()), answers)


def _phrases(part: object) -> Iterator[str]:
    """Those of every list, however deep. A phrase with a slot ({hour}) holds an English name."""
    if isinstance(part, Mapping):
        for inner in part.values():
            yield from _phrases(inner)
    elif isinstance(part, list):
        yield from (phrase for phrase in map(str, part) if "{" not in phrase)


def check_language(text: str, target: str, others: Iterable[str] = ("en",)) -> LanguageCheck:
    """Finds the words of `text` that are not in the `target` language.

    A word of another script is always foreign. In a shared script, single words are told apart
    from the `others`, and the text as a whole from every language that wordfreq knows. For a
    bundled language that wordfreq lacks, the bundled texts stand in.
    """
    target = canonical_tag(target)
    if list_name(target) or target not in language_folders(BUNDLED_SEEDS):
        return by_lists.check_language(text, target, others)
    return _bundled_checker(target, by_lists.tags(others)).check(text)


@cache
def _bundled_checker(target: str, others: tuple[str, ...]) -> Checker:
    finder = LeakFinder(bundle(load_seeds(BUNDLED_SEEDS, [target])), ())
    return Checker(finder.own_words[target], others)
