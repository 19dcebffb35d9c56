"""Cuts tokens into pieces: values, marker words, and other words."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from itertools import chain, product
from string import ascii_letters

from triglot.answers.values.affixes import Affixes, pattern_key
from triglot.answers.values.clock import Clock
from triglot.answers.values.figures import Figures
from triglot.answers.values.lexicon import SLOTS, Entry, Lexicon, lexicon
from triglot.answers.values.periods import attach_periods, complete_pairs
from triglot.answers.values.phrases import Phrases, spellings
from triglot.answers.values.pieces import Piece
from triglot.seeds.items import Value
from triglot.seeds.packs import Pack
from triglot.text.tokens import WEIGHTS, Memo, count_words, is_unspaced

_ANY_SLOT = "{}"
_NO_KEYS: Set[str] = frozenset()
_NO_VALUE = Entry("plain")
# Readings are remembered with the tokens around them, as values and their phrases recur.
_LONGEST_WINDOW, _MOST_WINDOWS = 8, 10_000
_CODE = re.compile(r"[a-z]{1,3}\d+")


class Finder:
    def __init__(self, words: Lexicon) -> None:
        self.lexicon = words
        self.no_terms: Phrases[Value] = Phrases(words.affixes)
        self.figures = Figures(words)
        tries = words.words, words.months, words.templates, words.numbers.words
        self._first_keys = {key for phrases in tries for key in phrases.root}
        self._later_keys = {
            key for one in (*tries, words.numbers.halves) for key in one.later_keys()
        }
        self._alone = Memo(self._read_alone)
        self._may_go_on = Memo(self._is_part_of_a_phrase)
        self._in_window = Memo(self._read_window, _MOST_WINDOWS)

    def terms(self, terms: Mapping[str, list[str]], values: Sequence[Value] = ()) -> Phrases[Value]:
        """An item's own vocabulary: its terms, and its codes when they are not one token."""
        pack = self.lexicon.pack
        patterns = [word for words in terms.values() for word in words if pattern_key(word)]
        affixes = Affixes(pack, patterns) if patterns else self.lexicon.affixes
        phrases: Phrases[Value] = Phrases(affixes)
        for key, words in terms.items():
            # A part of a compound (-stein, pöllö*) counts by itself too.
            parts = [word.strip("-*") for word in words if pattern_key(word)]
            for tokens in chain.from_iterable(map(spellings, (*words, *parts))):
                phrases.add_tokens(list(map(affixes.without_article, tokens)), Value("term", key))
                phrases.add_tokens(tokens, Value("term", key), stem=True)
        for value in values:
            if value.type == "code":
                phrases.add(self._code_spellings(value.value), value)
        return phrases

    def _code_spellings(self, code: str) -> Iterator[str]:
        """B12 as B 12, B-12, "B twelve", and with its letters in the language's own script."""
        letters, digits = code.rstrip("0123456789"), code.lstrip(ascii_letters)
        names = ([letter, *self.lexicon.pack.words("letters", letter)] for letter in letters)
        listed = self.lexicon.pack.words("numbers", digits)
        numbers = [digits, *self.lexicon.numbers.spell.cardinal(int(digits or 0)), *listed]
        for *spelled, number in product(*names, numbers):
            yield from (f"{joint.join(spelled)} {number}" for joint in ("", " "))

    def find(self, tokens: list[str], terms: Phrases[Value] | None = None) -> list[Piece]:
        """The longest reading at each place, from left to right."""
        terms = terms or self.no_terms
        pieces: list[Piece] = []
        term_keys, term_forms = terms.root.keys(), terms.affixes.forms
        has_attached_markers = self.lexicon.prefix_markers or self.lexicon.suffix_markers
        has_times, value_count = False, 0
        start, count, alone = 0, len(tokens), self._alone
        while start < count:
            token = tokens[start]
            piece, followers = alone[token]
            may_open_a_term = term_keys and not term_keys.isdisjoint(term_forms[token])
            if piece is None or (followers and self._goes_on(tokens, start + 1, followers)):
                piece = self._in_context(tokens, start)
                is_time = bool(piece.clock or piece.period)
                has_times |= is_time
                value_count += is_time or bool(piece.values)
            elif not may_open_a_term:
                pieces.append(piece)
                start += 1
                continue
            if may_open_a_term and not self._is_other_word(token, terms):
                end, _, values = terms.longest(tokens, start)
                if end - start >= len(piece.tokens):
                    piece = Piece(tokens[start:end], 1, values=tuple(values))
            start += len(piece.tokens)
            if has_attached_markers and (piece.values or piece.clock):
                pieces += self._with_attached_markers(piece, terms)
            else:
                pieces.append(piece)
        if has_times:
            pieces = attach_periods(pieces)
        if value_count > 1:
            complete_pairs(pieces)
        return pieces

    def _in_context(self, tokens: list[str], start: int) -> Piece:
        """A reading looks at the token before, and ahead as far as one that is in no phrase."""
        end = start + 1
        while end < len(tokens) and self._may_go_on[tokens[end]]:
            end += 1
            if end - start > _LONGEST_WINDOW:
                return self._longest(tokens, start)
        return self._in_window[(tokens[start - 1] if start else ".", *tokens[start : end + 1])]

    def _read_window(self, window: tuple[str, ...]) -> Piece:
        return self._longest(list(window), 1)

    def _is_part_of_a_phrase(self, token: str) -> bool:
        return (
            token[0].isdecimal()
            or self.figures.opens[token]
            or self.lexicon.numbers.is_link(token)
            or not self._later_keys.isdisjoint(self.lexicon.affixes.forms[token])
        )

    def _goes_on(self, tokens: list[str], index: int, followers: Set[str]) -> bool:
        """Whether the token at `index` may be the next of a longer phrase."""
        if index == len(tokens):
            return False
        fills_a_slot = _ANY_SLOT in followers and self.figures.opens[tokens[index]]
        return fills_a_slot or not followers.isdisjoint(self.lexicon.affixes.forms[tokens[index]])

    def _is_other_word(self, token: str, terms: Phrases[Value]) -> bool:
        """Whether it is nearer to one of `not_values` than to a term: 강의 (class), 강 (river)."""
        not_values = self.lexicon.not_values
        exact, *stems = self.lexicon.affixes.forms[token]
        if token != exact and token in not_values:  # its accents tell it apart: tenté, tente
            return True
        for form in (token, *stems):
            if form in terms.root or form in not_values:
                return form not in terms.root
        return False

    def _with_attached_markers(self, value: Piece, terms: Phrases[Value]) -> list[Piece]:
        """An affix of a value may be a marker, as in 월요일이나 (Monday or)."""
        words, first, last = self.lexicon, value.tokens[0], value.tokens[-1]
        before = [found for affix, found in words.prefix_markers.items() if first.startswith(affix)]
        after = [found for affix, found in words.suffix_markers.items() if last.endswith(affix)]
        # Finnish silta (bridge) only looks as if it ended in -lta (from).
        exact = words.affixes.forms[first][0]
        if exact in self._first_keys or exact in terms.root:
            before, after = [], after if len(value.tokens) > 1 else []
        return [*map(_marker, before), value, *map(_marker, after)]

    def _read_alone(self, token: str) -> tuple[Piece | None, Set[str]]:
        """Most tokens are read once: this piece holds unless one of these keys comes next."""
        if token[0].isdecimal():
            return None, _NO_KEYS
        words = self.lexicon
        is_listed = not self._first_keys.isdisjoint(words.affixes.forms[token])
        is_numeric = token[-1].isdecimal() or words.numbers.compounds[token]
        if not is_listed and not is_numeric:
            return _plain(token), _NO_KEYS
        if self.figures.opens_number[token] or words.months.opens(token):
            return None, _NO_KEYS
        piece = self._longest([token], 0)
        followers = words.words.followers(token) | words.templates.followers(token)
        if not followers.isdisjoint(SLOTS):
            followers.add(_ANY_SLOT)
        needs_context = piece.values or piece.period or piece.clock
        return None if needs_context else piece, followers

    def _longest(self, tokens: list[str], start: int) -> Piece:
        return self._listed_or_value(tokens, start) or _plain(tokens[start])

    def _listed_or_value(self, tokens: list[str], start: int) -> Piece | None:
        token = tokens[start]
        end, exact, entries = self.lexicon.words.longest(tokens, start)
        word = _word_piece(tokens, start, end, exact, entries) if entries else None
        if _is_code(token):
            weekday = word.values if word else ()  # Vietnamese T6 is Friday
            return Piece([token], 1, values=(Value("code", token.upper()), *weekday))
        is_no_value = exact and _NO_VALUE in entries
        if is_no_value or _is_final_negator(word, tokens, start) or not self.figures.opens[token]:
            return word
        value = self.figures.read(tokens, start)
        if not value or not word or len(value.tokens) > len(word.tokens):
            return value or word
        if value.tokens != word.tokens:
            return word
        # A number word yields to a listed word (الاثنين, quinta) unless that is a mere filler (un).
        is_minor_word = word.markers or not word.is_exact
        if is_minor_word and value.is_exact:
            value.markers = word.markers
            return value
        # A short weekday may be a number as well: 일 is Sunday and one.
        if all(entry.kind == "short_weekday" for entry in entries):
            word.values += value.values
        return word


def _plain(token: str) -> Piece:
    return Piece([token], WEIGHTS[token])


def _marker(markers: frozenset[str]) -> Piece:
    return Piece((), 0, markers=markers)


def _is_final_negator(word: Piece | None, tokens: list[str], start: int) -> bool:
    """Bengali নয় is nine, but "is not" where it ends a clause."""
    if not word or "negators_after" not in word.markers or not start:
        return False
    end = start + len(word.tokens)
    ends_a_clause = end == len(tokens) or not tokens[end][0].isalnum()
    return ends_a_clause and tokens[start - 1][0].isalnum()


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
            piece.clock = Clock(hour * 60 + minute, is_24_hour=hour > 12 or value[0] == "0")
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
