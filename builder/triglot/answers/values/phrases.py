"""A set of phrases, each with a meaning, to look up at a place in a list of tokens."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any, Generic, TypeVar

from triglot.answers.values.affixes import Affixes, pattern_key
from triglot.text.tokens import tokenize

Meaning = TypeVar("Meaning")
Node = dict[str | None, Any]  # a trie; the key None holds the meanings of the phrase ending here


def spellings(phrase: str) -> list[list[str]]:
    """The tokens of a listed phrase. Writers type a space for a zero-width non-joiner too."""
    if key := pattern_key(phrase):
        return [[key]]
    phrase = phrase.removesuffix("-") or phrase  # the hyphen of a prefix (ב-14) is no token
    return list(map(tokenize, dict.fromkeys((phrase, phrase.replace("\u200c", " ")))))


class Phrases(Generic[Meaning]):
    def __init__(self, affixes: Affixes) -> None:
        self.affixes = affixes
        self.root: Node = {}
        self._first = self.root.keys()

    def opens(self, token: str) -> bool:
        """Whether any phrase may start with the token. Most tokens start none."""
        return not self._first.isdisjoint(self.affixes.forms[token])

    def add(self, phrases: Iterable[str], meaning: Meaning, *, stem: bool = False) -> None:
        for phrase in phrases:
            for tokens in spellings(phrase):
                self.add_tokens(tokens, meaning, stem=stem)

    def add_tokens(self, tokens: Sequence[str], meaning: Meaning, *, stem: bool = False) -> None:
        if not tokens:
            return
        nodes = [self.root]
        for token in tokens:
            keys = self.affixes.stem_keys(token) if stem else self.affixes.keys[token]
            nodes = [node.setdefault(key, {}) for node in nodes for key in keys]
        for node in nodes:
            if meaning not in node.setdefault(None, []):
                node[None].append(meaning)

    def followers(self, token: str) -> set[str]:
        """The keys with which a phrase that starts with this token may go on."""
        nodes = (self.root.get(form, ()) for form in self.affixes.forms[token])
        return {key for node in nodes for key in node if key}

    def later_keys(self) -> set[str]:
        """Those of every token of a phrase but the first."""
        keys: set[str] = set()
        nodes = [node for key, node in self.root.items() if key]
        while branches := [(key, node[key]) for node in nodes for key in node if key]:
            keys.update(key for key, _ in branches)
            nodes = [node for _, node in branches]
        return keys

    def matches(self, tokens: Sequence[str], start: int) -> list[tuple[int, bool, list[Meaning]]]:
        """For each phrase at `start`: its end, whether it stands uninflected, and its meanings."""
        found = []
        paths = [(self.root, True)]
        forms_of = self.affixes.forms
        for end in range(start, len(tokens)):
            forms, longer = forms_of[tokens[end]], []
            for node, exact in paths:
                for form in forms:
                    if form in node:
                        inner, is_exact = node[form], exact and form is forms[0]
                        longer.append((inner, is_exact))
                        if None in inner:
                            found.append((end + 1, is_exact, inner[None]))
            if not (paths := longer):
                break
        return found

    def longest(self, tokens: Sequence[str], start: int) -> tuple[int, bool, list[Meaning]]:
        """The best of `matches`, or an empty match."""
        if start >= len(tokens) or self._first.isdisjoint(self.affixes.forms[tokens[start]]):
            return start, False, []
        found = self.matches(tokens, start) or [(start, False, [])]
        return found[0] if len(found) == 1 else max(found, key=itemgetter(0, 1))
