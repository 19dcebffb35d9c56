"""How common a word is in a language, on wordfreq's Zipf scale: log10 of its uses in a billion."""

import gzip
import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib.metadata import distribution
from itertools import islice, repeat
from pathlib import Path
from statistics import median

import msgpack

from triglot.text.language.scripts import is_in_script
from triglot.text.locales import base_language

# The small lists load at once. The large ones are read only for words that those lack.
SMALL_LIST_FLOOR, LARGE_LIST_FLOOR = 3.0, 1.0
_EVERY_WORD = 9  # the Zipf of a word that a text consists of
_CLEAR_LEAD = 1.5
_VOWEL_SIGNS = re.compile("[\u0591-\u05c7\u0640\u064b-\u065f\u0670]")
_LIST_NAMES = {"no": "nb", "tl": "fil", "hr": "sh", "bs": "sh"}


@cache
def _available(size: str) -> dict[str, Path]:
    # wordfreq's lists are read in place, as importing it takes longer than most commands do.
    folder = Path(str(distribution("wordfreq").locate_file("wordfreq/data")))
    return {re.split("[_.]", file.name)[1]: file for file in folder.glob(f"{size}_*.msgpack.gz")}


def covered_languages() -> list[str]:
    return sorted("hr" if name == "sh" else name for name in _available("small"))


@cache
def list_name(language: str) -> str | None:
    """wordfreq's name for the language. Asked for one that it lacks, it would return another's."""
    name = _LIST_NAMES.get(base_language(language), base_language(language))
    return name if name in _available("small") else None


@cache
def _table(name: str, size: str) -> dict[str, float]:
    table: dict[str, float] = {}
    if file := _available(size).get(name):
        _header, *buckets = msgpack.unpackb(gzip.decompress(file.read_bytes()))
        for centibels, words in enumerate(buckets):
            table.update(dict.fromkeys(words, _EVERY_WORD - centibels / 100))
    return table


@cache
def _han_characters(name: str) -> dict[str, float]:
    uses: Counter[str] = Counter()
    for word, frequency in _table(name, "small").items():
        for character in word:
            uses[character] += 10**frequency  # type: ignore[assignment]
    return {character: math.log10(count) for character, count in uses.items()}


def _spelling(word: str, name: str) -> str:
    """As the list spells it."""
    if name == "tr":
        word = word.replace("İ", "i").replace("I", "ı")
    if name in ("ar", "fa", "ur", "he"):
        word = _VOWEL_SIGNS.sub("", word)
    return word.casefold().replace("’", "'")


def zipf(word: str, name: str, *, rare_too: bool = False) -> float:
    """0 for a word that the list lacks."""
    spelling = _spelling(word, name)
    common = _table(name, "small").get(spelling, 0)
    return common or (_table(name, "large").get(spelling, 0) if rare_too else 0)


def character_zipf(character: str, name: str) -> float:
    return _han_characters(name).get(character, 0)


def han_fit(run: str, name: str) -> float:
    """The log probability of the likeliest way to cut a run of Han characters into words."""
    words, characters = _table(name, "small"), _han_characters(name)
    best = [0.0]
    for end, character in enumerate(run, 1):
        options = [best[-1] + max(characters.get(character, 0) - 1.5, 1)]
        for start in range(max(0, end - 4), end):
            if frequency := words.get(run[start:end]):
                options.append(best[start] + frequency)
        best.append(max(options) - _EVERY_WORD)
    return best[-1]


@cache
def stray_gap(name: str, rival: str) -> float:
    """How much rarer the rival's commonest words are in this language's list than in its own."""
    own = _table(name, "small")
    commonest = islice(_table(rival, "small").items(), 50)
    return median(theirs - own.get(word, SMALL_LIST_FLOOR) for word, theirs in commonest)


def has_rare_words(name: str) -> bool:
    return name in _available("large")


def likelier_language(words: list[str], target: str, candidates: Iterable[str]) -> str | None:
    """The candidate of the same script in which these words are clearly more common."""
    name = list_name(target)
    own = [_spelling(word, name) for word in words if is_in_script(word, target)] if name else []
    if not own:
        return None

    def fit(language: str) -> float:
        table = _table(list_name(language) or "", "small")
        return sum(map(table.get, own, repeat(SMALL_LIST_FLOOR)))

    rivals = [tag for tag in candidates if list_name(tag) and is_in_script(own[0], tag)]
    best = max(rivals, key=fit, default=target)
    return best if fit(best) - fit(target) > _CLEAR_LEAD else None
