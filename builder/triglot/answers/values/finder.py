"""Cuts tokens into pieces: values, marker words, and other words."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from triglot.answers.values.affixes import Affixes, is_word_end
from triglot.answers.values.clock import Clock
from triglot.answers.values.figures import Figures
from triglot.answers.values.lexicon import SLOTS, Entry, Lexicon, lexicon
from triglot.answers.values.periods import attach_periods, complete_pairs
from triglot.answers.values.phrases import Phrases
from triglot.answers.values.pieces import Piece
from triglot.seeds.items import Value
from triglot.seeds.packs import Pack
from triglot.text.tokens import WEIGHTS, Memo, count_words, fold, is_unspaced, tokenize

_ANY_SLOT = "{}"
_CODE = re.compile(r"([a-z]{1,3})(\d+)")


class Finder:
    def __init__(self, words: Lexicon) -> None:
        self.lexicon = words
        self.no_terms: Phrases[Value] = Phrases(words.affixes)
        self.figures = Figures(words)
        tries = words.words, words.months, words.templates, words.numbers.words
        self._first_keys = {key for phrases in tries for key in phrases.root}
        self._alone = Memo(self._read_alone)

    def terms(self, terms: Mapping[str, list[str]], values: Sequence[Value] = ()) -> Phrases[Value]:
        """An item's own vocabulary: its terms, and its codes when written apart (B 12)."""
        ends = [fold(word) for words in terms.values() for word in words if is_word_end(word)]
        affixes = Affixes(self.lexicon.pack, ends) if ends else self.lexicon.affixes
        phrases: Phrases[Value] = Phrases(affixes)
        for key, words in terms.items():
            phrases.add(filter(is_word_end, words), Value("term", key))
            for tokens in map(tokenize, words):
                bare = [self.lexicon.affixes.without_article(token) for token in tokens]
                phrases.add_tokens(bare, Value("term", key))
                phrases.add_tokens(tokens, Value("term", key))
        for value in values:
            if value.type == "code" and (code := _CODE.fullmatch(value.value.lower())):
                phrases.add([" ".join(code.groups()), "-".join(code.groups())], value)
        return phrases

    def find(self, tokens: list[str], terms: Phrases[Value] | None = None) -> list[Piece]:
        """The longest reading at each place, from left to right."""
        terms = terms or self.no_terms
        pieces: list[Piece] = []
        forms, last = self.lexicon.affixes.forms, len(tokens) - 1
        term_keys, term_forms = terms.root.keys(), terms.affixes.forms
        start = 0
        while start <= last:
            token = tokens[start]
            piece, followers = self._alone[token]
            if followers and start < last:
                following = tokens[start + 1]
                takes_slot = _ANY_SLOT in followers and self.figures.opens[following]
                if takes_slot or not followers.isdisjoint(forms[following]):
                    piece = None
            piece = piece or self._longest(tokens, start) or _plain(token)
            if not term_keys.isdisjoint(term_forms[token]) and not self._is_other_word(
                token, terms
            ):
                end, _, values = terms.longest(tokens, start)
                if end - start >= len(piece.tokens):
                    piece = Piece(tokens[start:end], 1, values=tuple(values))
            pieces.append(piece)
            start += len(piece.tokens)
            if self.lexicon.attached_links and (piece.values or piece.clock):
                pieces += self._attached_links(tokens[start - 1])
        pieces = attach_periods(pieces)
        complete_pairs(pieces)
        return pieces

    def _is_other_word(self, token: str, terms: Phrases[Value]) -> bool:
        """Whether it is nearer to one of `not_values` than to a term: 강의 (class), 강 (river)."""
        for form in self.lexicon.affixes.forms[token]:
            if form in terms.root or form in self.lexicon.not_values:
                return form not in terms.root
        return False

    def _attached_links(self, token: str) -> list[Piece]:
        """The suffix of a value may link it to the next: 월요일에서 (from), 월요일이나 (or)."""
        return [
            Piece((), 0, markers=frozenset({marker}))
            for suffix, marker in self.lexicon.attached_links.items()
            if token.endswith(suffix)
        ]

    def _read_alone(self, token: str) -> tuple[Piece | None, set[str]]:
        """Most tokens are read once: this piece holds unless one of these keys comes next."""
        words = self.lexicon
        is_listed = not self._first_keys.isdisjoint(words.affixes.forms[token])
        if not (is_listed or token[-1].isdecimal() or words.numbers.compounds[token]):
            return _plain(token), set()
        if self.figures.opens_number[token] or words.months.opens(token):
            return None, set()
        piece = self._longest([token], 0) or _plain(token)
        followers = words.words.followers(token) | words.templates.followers(token)
        if not followers.isdisjoint(SLOTS):
            followers.add(_ANY_SLOT)
        return None if piece.values or piece.period or piece.clock else piece, followers

    def _longest(self, tokens: list[str], start: int) -> Piece | None:
        token = tokens[start]
        if _is_code(token):
            return Piece([token], 1, values=(Value("code", token.upper()),))
        end, exact, entries = self.lexicon.words.longest(tokens, start)
        word = _word_piece(tokens, start, end, exact, entries) if entries else None
        if not self.figures.opens[token] or (exact and Entry("plain") in entries):
            return word
        value = self.figures.read(tokens, start)
        if not value or not word or len(value.tokens) > len(word.tokens):
            return value or word
        # A number word yields to a listed word (الاثنين, quinta) unless that is a mere filler (un).
        if value.tokens == word.tokens and (word.markers or not word.is_exact) and value.is_exact:
            value.markers = word.markers
            return value
        # A short weekday may be a number as well: 일 is Sunday and one.
        if value.tokens == word.tokens and all(entry.kind == "short_weekday" for entry in entries):
            word.values += value.values
        return word


def _plain(token: str) -> Piece:
    return Piece([token], WEIGHTS[token])


def _is_code(token: str) -> bool:
    return _CODE.fullmatch(token) is not None


def _word_piece(
    tokens: list[str], start: int, end: int, exact: bool, entries: list[Entry]
) -> Piece | None:
    piece = Piece(tokens[start:end], count_words(tokens[start:end]), is_exact=exact)
    for kind, value in entries:
        if kind == "weekday" or (kind == "short_weekday" and _is_weekday(tokens, start, end)):
            piece.values = (Value("weekday", value),)
        elif kind == "period":
            piece.period = value
        elif kind == "time":
            hour, minute = map(int, value.split("h"))
            piece.clock = Clock(hour * 60 + minute, hour not in range(1, 13))
        elif kind == "marker":
            piece.markers |= {value}
    return piece


def _is_weekday(tokens: list[str], start: int, end: int) -> bool:
    """Short names are other words too (sun, mar, 日), so they count only between signs."""
    if end - start > 1 and is_unspaced(tokens[start]):
        return True
    before, after = tokens[start - 1] if start else "", tokens[end] if end < len(tokens) else ""
    return not before.isalnum() and not after.isalpha()


@cache
def finder(pack: Pack) -> Finder:
    return Finder(lexicon(pack))
