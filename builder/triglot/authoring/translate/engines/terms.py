"""The words of a term in a machine translation.

A term translated alone often gives another word than the passage has. So its sentence is also
translated with the term in brackets, which shows the word that it becomes there.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches

import regex

from triglot.answers.sentences import split_sentences
from triglot.authoring.translate.fields import tidy_words
from triglot.seeds.items import Text
from triglot.seeds.packs import Pack
from triglot.text.locales import base_language
from triglot.text.tokens import fold, is_unspaced

_BRACKETED = re.compile(r"[\[［【](.+?)[\]］】]")
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_PUNCTUATION = regex.compile(r"^[\p{P}\s]+|[\p{P}\s]+$")
# By source language: phrases that bring out a term's cases, such as Polish las, w lesie.
_PHRASES = {"en": ("In the [{}].", "With the [{}].", "I choose the [{}].")}
_STEM_LETTERS = 3
_LIKENESS = 0.75


def term_texts(source: Text, pack: Pack) -> Iterator[str]:
    """What must be translated beside the item's own texts."""
    for words in source.terms.values():
        yield from (*words, *_in_phrases(words[0], pack))
        yield from filter(
            None, (_marked(text, pack, words) for text in (source.content, source.reply))
        )


def term_words(source: Text, pack: Pack, translated: Mapping[str, str]) -> dict[str, list[str]]:
    """For each term, the words that the translation uses for it, and then its synonyms."""
    used, synonyms = {}, {}
    for key, words in source.terms.items():
        alone = [_PUNCTUATION.sub("", translated[word]) for word in words]
        found = []
        for text in filter(None, (source.content, source.reply)):
            sentence = translated.get(_marked(text, pack, words), "")
            found += _words_in(translated.get(text, ""), _BRACKETED.findall(sentence), alone)
        used[key] = found
        # A word that comes back unchanged is one that the engine does not know.
        synonyms[key] = [
            new for old, new in zip(words, alone, strict=True) if fold(new) != fold(old)
        ]
        phrases = (translated[phrase] for phrase in _in_phrases(words[0], pack))
        synonyms[key] += _cases(phrases, [*found, *synonyms[key]], words[0])

    owners = Counter(word for key in used for word in set(map(fold, used[key] + synonyms[key])))
    question = translated[source.question]
    terms = {}
    for key, found in used.items():
        safe = [w for w in synonyms[key] if owners[fold(w)] == 1 and not _spelling(question, w)]
        words = tidy_words(found + safe)
        terms[key] = [w for i, w in enumerate(words) if fold(w) not in map(fold, words[:i])]
    return terms


def _in_phrases(word: str, pack: Pack) -> list[str]:
    return [phrase.format(word) for phrase in _PHRASES.get(base_language(pack.language), ())]


def _cases(phrases: Iterable[str], known: Sequence[str], source_word: str) -> list[str]:
    """The bracketed words that start like a known one, as an engine may misplace brackets."""
    initials = {fold(word)[:1] for word in known}
    marked = (word for phrase in phrases for word in _BRACKETED.findall(phrase))
    words = (word for word in marked if _WORD.fullmatch(word) and fold(word) != fold(source_word))
    return [word for word in words if fold(word)[0] in initials and len(word) > _STEM_LETTERS]


def _marked(text: str, pack: Pack, words: Sequence[str]) -> str:
    """The first sentence that has the term, with the term in brackets; empty if none has."""
    choice = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    pattern = choice if is_unspaced(words[0]) else rf"\b(?:{choice})\w{{0,2}}\b"
    term = re.compile(pattern, re.IGNORECASE)
    sentences = (re.sub(r"[\[\]]", "", sentence) for sentence in split_sentences(text, pack))
    return next((term.sub(r"[\g<0>]", s, count=1) for s in sentences if term.search(s)), "")


def _words_in(text: str, bracketed: Sequence[str], alone: Sequence[str]) -> list[str]:
    """The text's word for a term, after its dictionary form if that is another."""
    marked = [_PUNCTUATION.sub("", phrase) for phrase in bracketed]
    # Brackets may take in an article, so a dictionary word within them comes first.
    within = [word for word in alone if any(_spelling(phrase, word) for phrase in marked)]
    candidates = [*within, *marked, *alone]
    inflected = (form for word in candidates for form in _forms(word, _WORD.findall(text)))
    spelt = (_spelling(text, word) for word in candidates)
    if not (found := next(filter(None, spelt), None) or next(inflected, None)):
        return []
    listed = [] if fold(found) in map(fold, alone) else _forms(found, alone)
    return [*(word.lower() if found.islower() else word for word in listed), found]


def _spelling(text: str, word: str) -> str:
    """The word as the text spells it; empty if the text lacks it."""
    if not word:
        return ""
    for found in re.finditer(re.escape(word), text, re.IGNORECASE):
        beside = text[: found.start()][-1:] + text[found.end() :][:1]
        if is_unspaced(word) or all(map(is_unspaced, _WORD.findall(beside))):
            return found[0]
    return ""


def _forms(word: str, others: Sequence[str]) -> list[str]:
    """The one among the others that is most likely the same word with another ending, if any."""
    stem = fold(word)[:_STEM_LETTERS]
    kin = {fold(other): other for other in others if fold(other).startswith(stem)}
    return [kin[near] for near in get_close_matches(fold(word), kin, n=1, cutoff=_LIKENESS)]
