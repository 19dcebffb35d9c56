"""Values that are made of numbers: plain ones, clock times and dates."""

from dataclasses import dataclass
from decimal import Decimal

from triglot.answers.values import clock
from triglot.answers.values.clock import Clock
from triglot.answers.values.lexicon import Lexicon, Template
from triglot.answers.values.numbers import Number
from triglot.answers.values.numerals import format_date
from triglot.answers.values.phrases import Node
from triglot.answers.values.pieces import Piece
from triglot.seeds.items import Value
from triglot.text.tokens import MINUS, Memo

Slots = dict[str, tuple[int, Number]]  # where each starts, and its number

_SLOT_RANGES = {"{hour}": range(25), "{minute}": range(1, 60), "{day}": range(1, 32)}
_SLOTS_FOR: Memo[Decimal, list[str]] = Memo(
    lambda number: [slot for slot, allowed in _SLOT_RANGES.items() if number in allowed]
)


@dataclass(slots=True)
class _Filled:
    end: int
    template: Template
    slots: Slots

    def rank(self) -> tuple[int, bool, int]:
        return self.end, not self.template.is_weak, len(self.template.prefixes)


class Figures:
    def __init__(self, words: Lexicon) -> None:
        self.lexicon = words
        self.opens_number = words.numbers.opens
        self.opens: Memo[str, bool] = Memo(
            lambda token: (
                self.opens_number[token]
                or words.months.opens(token)
                or words.templates.opens(token)
            )
        )

    def read(self, tokens: list[str], start: int) -> Piece | None:
        """The longest value at `start`."""
        number = self._number(tokens, start) if self.opens_number[tokens[start]] else None
        is_too_long_for_a_slot = tokens[start][0].isdecimal() and len(tokens[start]) > 2
        if number and is_too_long_for_a_slot:
            return number
        matches: list[_Filled] = []
        self._fill(tokens, start, self.lexicon.templates.root, {}, matches)
        if not matches:
            return number
        filled = max(matches, key=_Filled.rank)
        if number and start + len(number.tokens) > filled.end:
            return number
        first_slot = min(index for index, _ in filled.slots.values())
        inner = self.read(tokens, first_slot) if first_slot > start else number
        # "at four" must not cut "four thirty" or "4 April" short.
        inner_end = first_slot + len(inner.tokens) if inner else start
        if inner and inner_end > filled.end:
            inner.tokens = tokens[start:inner_end]
            return inner
        piece = self._template_piece(tokens, start, filled)
        # "five and twenty minutes" fills both slots of a clock phrase, yet may be one number.
        spans_slots = inner_end > max(index for index, _ in filled.slots.values()) > first_slot
        is_whole = inner_end == filled.end and (filled.template.is_weak or number)
        may_be_one_number = is_whole or (number and spans_slots)
        if piece and inner and may_be_one_number:
            piece.values += tuple(value for value in inner.values if value.type == "number")
        return piece or number

    def _number(self, tokens: list[str], start: int) -> Piece | None:
        token = tokens[start]
        piece = Piece([token], 1)
        if number := self.lexicon.numbers.longest(tokens, start):
            piece.tokens, piece.is_exact = tokens[start : number.end], number.exact
            piece.values = (Value("number", f"{number.value.normalize():f}"),)
            if number.value <= 24 and number.value % 1 == 0:
                piece.hour = self._clock(token, number, 0)
            if start and tokens[start - 1] == MINUS:
                piece.values = (Value("number", f"-{piece.values[0].value}"),)
        if token[0].isdecimal() and len(piece.tokens) == 1:
            numeral = self.lexicon.numbers.numerals[token]
            if numeral.date:
                piece.values += (Value("date", numeral.date),)
            if numeral.clock:
                hour, minute = numeral.clock
                piece.clock = self._clock(token, Number(0, Decimal(hour), False), minute)
        return piece if piece.values or piece.clock else None

    def _clock(self, token: str, hour: Number, minutes: int) -> Clock:
        is_24_hour = hour.value > 12 or hour.value == 0 or token[0] == "0"
        offset = self.lexicon.pack.clock_offset
        return Clock(int(hour.value) * 60 + minutes, is_24_hour, offset, hour.in_words)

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
        minutes += sign * numbers.get("{minute}", 0)
        if filled.template.start is not None:
            minutes += filled.template.start + numbers.get("{hour}", 0) % 12 * 60
            return Piece(tokens[start : filled.end], 1, clock=Clock(minutes, is_24_hour=True))
        index, hour = filled.slots["{hour}"]
        time = self._clock(tokens[index], hour, minutes)
        piece = Piece(tokens[start : filled.end], 1, clock=time)
        if filled.template.is_weak and filled.slots.get("{minute}", (0,))[0] == hour.end:
            # "room three twenty-seven"
            piece.values = (Value("number", f"{numbers['{hour}']}{numbers['{minute}']}"),)
        return piece

    def _fill(
        self, tokens: list[str], index: int, node: Node, slots: Slots, found: list[_Filled]
    ) -> None:
        """Adds every template that matches to `found`, walking their trie."""
        if None in node:
            fitting = (template for template in node[None] if _fits(template, tokens, slots))
            found += [_Filled(index, template, slots) for template in fitting]
        if index >= len(tokens):
            return
        token = tokens[index]
        for form in self.lexicon.affixes.forms[token]:
            if form in node:
                self._fill(tokens, index + 1, node[form], slots, found)
        if not self.opens[token]:
            return
        if "{month}" in node and token not in self.lexicon.not_values:
            end, _, months = self.lexicon.months.longest(tokens, index)
            for month in months:
                more = {**slots, "{month}": (index, Number(end, Decimal(month), True))}
                self._fill(tokens, end, node["{month}"], more, found)
        if self.opens_number[token] and not node.keys().isdisjoint(_SLOT_RANGES):
            # The least inflected first: 십이 is twelve, not ten with a particle.
            for number in reversed(self.lexicon.numbers.simple(tokens, index)):
                for slot in _SLOTS_FOR[number.value]:
                    if slot in node:
                        more = {**slots, slot: (index, number)}
                        self._fill(tokens, number.end, node[slot], more, found)


def _fits(template: Template, tokens: list[str], slots: Slots) -> bool:
    for slot, prefix in template.prefixes:
        if not tokens[slots[slot][0]].startswith(prefix):
            return False
    return not template.is_weak or _is_plausible(slots)


def _is_plausible(slots: Slots) -> bool:
    """Whether a weak phrase is a time: "seven thirty" is, "10 to 11" and "twenty one" are not."""
    if "{minute}" not in slots or "{hour}" not in slots:
        return True
    (hour_at, hour), (minute_at, minute) = slots["{hour}"], slots["{minute}"]
    if minute_at < hour_at:
        return minute.in_words and minute.value % 5 == 0
    if minute_at == hour.end:
        # After an hour with an ending, "five" is no second digit: Bengali চারটা পাঁচে.
        is_minutes = minute.value >= 10 or (minute.value == 5 and not hour.exact)
        return minute.in_words and hour.in_words and is_minutes
    return True
