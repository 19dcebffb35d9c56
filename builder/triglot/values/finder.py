"""Cuts tokens into pieces: values, marker words, and other words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from triglot.model import Value
from triglot.packs import Pack
from triglot.text import WEIGHTS, Memo, count_words, fold, is_unspaced, tokenize
from triglot.values import clock
from triglot.values.affixes import Affixes, is_word_end
from triglot.values.clock import Clock
from triglot.values.lexicon import SLOTS, Entry, Lexicon, Template, lexicon
from triglot.values.numbers import Number
from triglot.values.numerals import format_date
from triglot.values.periods import attach_periods, complete_pairs
from triglot.values.phrases import Node, Phrases
from triglot.values.pieces import Piece

_ANY_SLOT = "{}"
_CODE = re.compile(r"([a-z]{1,3})(\d+)")
_SLOT_RANGES = {"{hour}": range(25), "{minute}": range(1, 60), "{day}": range(1, 32)}


@dataclass(slots=True)
class _Filled:
    end: int
    template: Template
    slots: dict[str, tuple[int, Number]]  # where each starts, and its number


class Finder:
    def __init__(self, words: Lexicon) -> None:
        self.lexicon = words
        self.no_terms: Phrases[Value] = Phrases(words.affixes)
        self._opens_number = Memo(words.numbers.opens)
        self._opens_template: Memo[str, bool] = Memo(
            lambda token: (
                self._opens_number[token]
                or words.months.opens(token)
                or words.templates.opens(token)
            )
        )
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
                takes_slot = _ANY_SLOT in followers and self._opens_template[following]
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
        if self._opens_number[token] or words.months.opens(token):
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
        if not self._opens_template[token] or (exact and Entry("plain") in entries):
            return word
        value = self._value(tokens, start)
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

    def _value(self, tokens: list[str], start: int) -> Piece | None:
        number = self._number(tokens, start) if self._opens_number[tokens[start]] else None
        filled = max(
            self._fill(tokens, start, self.lexicon.templates.root, {}),
            key=lambda match: (match.end, not match.template.is_weak),
            default=None,
        )
        if filled is None or (number and start + len(number.tokens) > filled.end):
            return number
        first_slot = min(index for index, _ in filled.slots.values())
        inner = self._value(tokens, first_slot) if first_slot > start else number
        # "at four" must not cut "four thirty" or "4 April" short.
        inner_end = first_slot + len(inner.tokens) if inner else start
        if inner and inner_end > filled.end:
            inner.tokens = tokens[start:inner_end]
            return inner
        piece = self._template_piece(tokens, start, filled)
        # "five and twenty minutes" fills both slots of a clock phrase, yet may be one number.
        spans_slots = inner_end > max(index for index, _ in filled.slots.values()) > first_slot
        is_whole = inner_end == filled.end and (filled.template.is_weak or number)
        if piece and inner and (is_whole or (number and spans_slots)):
            piece.values += tuple(value for value in inner.values if value.type == "number")
        return piece or number

    def _number(self, tokens: list[str], start: int) -> Piece | None:
        token = tokens[start]
        piece = Piece([token], 1)
        if number := self.lexicon.numbers.longest(tokens, start):
            piece.tokens, piece.is_exact = tokens[start : number.end], number.exact
            piece.values = (Value("number", f"{number.value.normalize():f}"),)
            if number.value in range(25):
                piece.hour = self._clock(token, number, 0)
        if token[0].isdecimal() and len(piece.tokens) == 1:
            numeral = self.lexicon.numbers.numerals[token]
            if numeral.date:
                piece.values += (Value("date", numeral.date),)
            if numeral.clock:
                hour, minute = numeral.clock
                piece.clock = Clock(hour * 60 + minute, hour > 12 or token[0] == "0")
        return piece if piece.values or piece.clock else None

    def _clock(self, token: str, hour: Number, minutes: int) -> Clock:
        offset = self.lexicon.spoken_offset if hour.in_words else 0
        is_24_hour = hour.value > 12 or hour.value == 0 or token[0] == "0"
        return Clock((int(hour.value) + offset) * 60 + minutes, is_24_hour)

    def _template_piece(self, tokens: list[str], start: int, filled: _Filled) -> Piece | None:
        numbers = {slot: int(number.value) for slot, (_, number) in filled.slots.items()}
        if filled.template.kind == "date":
            date = format_date(numbers["{month}"], numbers["{day}"])
            return (
                Piece(tokens[start : filled.end], 1, values=(Value("date", date),))
                if date
                else None
            )
        minutes, sign = clock.PHRASES[filled.template.kind]
        index, hour = filled.slots["{hour}"]
        time = self._clock(tokens[index], hour, minutes + sign * numbers.get("{minute}", 0))
        piece = Piece(tokens[start : filled.end], 1, clock=time)
        if filled.template.is_weak and filled.slots.get("{minute}", (0,))[0] == hour.end:
            # "room three twenty-seven"
            piece.values = (Value("number", f"{numbers['{hour}']}{numbers['{minute}']}"),)
        return piece

    def _fill(
        self, tokens: list[str], index: int, node: Node, slots: dict[str, tuple[int, Number]]
    ) -> Iterator[_Filled]:
        """Every template that matches, walking their trie."""
        for template in node.get(None, ()):
            if not template.is_weak or _is_plausible(slots):
                yield _Filled(index, template, slots)
        if index >= len(tokens):
            return
        token = tokens[index]
        for form in self.lexicon.affixes.forms[token]:
            if form in node:
                yield from self._fill(tokens, index + 1, node[form], slots)
        readings = []
        if "{month}" in node:
            end, _, months = self.lexicon.months.longest(tokens, index)
            readings += [("{month}", Number(end, Decimal(month), True)) for month in months]
        if self._opens_number[token]:
            readings += [
                (slot, number)
                # The least inflected first: 십이 is twelve, not ten with a particle.
                for number in reversed(self.lexicon.numbers.simple(tokens, index))
                for slot, allowed in _SLOT_RANGES.items()
                if slot in node and number.value % 1 == 0 and int(number.value) in allowed
            ]
        for slot, number in readings:
            yield from self._fill(tokens, number.end, node[slot], {**slots, slot: (index, number)})


def _plain(token: str) -> Piece:
    return Piece([token], WEIGHTS[token])


def _is_code(token: str) -> bool:
    return _CODE.fullmatch(token) is not None


def _is_plausible(slots: dict[str, tuple[int, Number]]) -> bool:
    """Whether a weak phrase is a time: "seven thirty" is, "10 to 11" and "twenty one" are not."""
    if "{minute}" not in slots:
        return True
    (hour_at, hour), (minute_at, minute) = slots["{hour}"], slots["{minute}"]
    if minute_at < hour_at:
        return minute.in_words and minute.value % 5 == 0
    if minute_at == hour.end:
        return minute.in_words and hour.in_words and minute.value >= 10
    return True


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
