"""Numbers in words, digits or both, from CLDR's spell-outs and the pack."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from triglot.answers.values.affixes import Affixes, by_letter
from triglot.answers.values.numerals import Numeral, read_numeral
from triglot.answers.values.phrases import Phrases
from triglot.answers.values.spelling import (
    LAST_ORDINAL,
    Speller,
    joining_words,
    scale_words,
    with_listed_parts,
)
from triglot.seeds.packs import Pack
from triglot.text.locales import locale
from triglot.text.tokens import Memo, fold, is_unspaced, tokenize

_SCALES = tuple(10**power for power in range(2, 10))
_MOST_PARTS = 16
_FRACTION = re.compile("([1-7])/([2-8])")


class Number(NamedTuple):
    end: int
    value: Decimal
    in_words: bool
    exact: bool = True  # it stands without an affix


class Numbers:
    def __init__(self, pack: Pack, affixes: Affixes) -> None:
        self.affixes = affixes
        self.words: Phrases[int] = Phrases(affixes)
        for number, words in pack.data.get("numbers", {}).items():
            self.words.add(words, int(number))
        self.spell = spell = Speller(pack.language)
        for number in (*range(100), *range(200, 1000, 100)):
            forms = with_listed_parts(spell, pack, number)
            for joiner in affixes.attached_conjunctions:  # which some write apart
                forms |= {form.replace(f" {joiner}", f" {joiner} ") for form in forms}
            self.words.add(sorted(forms), number)
        for teen in range(10, 20):  # 十一 turns into 一十一 after a hundred
            inner = {form.removeprefix(lead) for form in spell(300 + teen) for lead in spell(300)}
            self.words.add(
                sorted(
                    form for form in inner if is_unspaced(form) and form not in spell(300 + teen)
                ),
                teen,
            )
        for scale in _SCALES:
            self.words.add(sorted(scale_words(spell, scale)), scale)
        self.writes_compounds = any(len(tokenize(form)) == 1 for form in spell(345))
        # Where 305 needs a zero (三百零五), 三百五 is free to mean 350.
        self.clips_last_unit = any(zero in form for zero in spell(0) for form in spell(305))
        # Swahili elfu tatu is "thousand three", and means 3,000.
        self.scale_leads = any(form.endswith(three) for form in spell(3000) for three in spell(3))
        self.joiners = {fold(word) for word in pack.words("words", "conjunctions")}
        self.joiners |= {word for word in joining_words(spell) if not self.words.opens(word)}
        self.not_values = {fold(word) for word in pack.data.get("not_values", ())}
        self.halves: Phrases[bool] = Phrases(affixes)
        self.halves.add(pack.data.get("halves", ()), True)
        self.points = {fold(word) for word in pack.data.get("decimal_words", ())}
        self.ordinal_marks = {fold(mark) for mark in pack.words("affixes", "ordinals")}
        date_pattern = locale(pack.language).datetime_skeletons["Md"].pattern
        self.numerals: Memo[str, Numeral] = Memo(lambda token: read_numeral(token, date_pattern))
        self.compounds = Memo(self._compound)
        self.opens = Memo(self._opens)

    @cached_property
    def ordinal_words(self) -> set[str]:
        """The tokens that only ordinals have, which name fractions too: third, tenth."""
        numbers = range(1, LAST_ORDINAL + 1)
        every, cardinal = (
            set(tokenize(" ".join(form for number in numbers for form in spell(number))))
            for spell in (self.spell, self.spell.cardinal)
        )
        return every - cardinal

    def _opens(self, token: str) -> bool:
        return token[0].isdecimal() or self.words.opens(token) or bool(self.compounds[token])

    def is_link(self, token: str) -> bool:
        """Whether a number may go on with it, though it is no number itself."""
        is_listed = token in self.joiners or token in self.points or token in self.ordinal_marks
        return is_listed or self.halves.opens(token)

    def simple(self, tokens: Sequence[str], start: int) -> list[Number]:
        """Each reading of one numeral or listed number word at `start`, the longest last."""
        if start >= len(tokens) or not self.opens[tokens[start]]:
            return []
        token = tokens[start]
        if token[0].isdecimal():
            number = self.numerals[token].number
            marked = start + 1 < len(tokens) and tokens[start + 1] in self.ordinal_marks
            return [] if number is None else [Number(start + 1 + marked, number, False)]
        if matches := self.words.matches(tokens, start):
            matches.reverse()  # of equally long readings, the least inflected comes last
            matches.sort(key=itemgetter(0, 1))
            found = [Number(end, Decimal(values[0]), True, exact) for end, exact, values in matches]
            # 백이 is a hundred and two before it is a hundred with a particle.
            is_one_inflected_word = not found[-1].exact and found[-1].end == start + 1
            if not (is_one_inflected_word and self.compounds[token]):
                return found
        compound = self.compounds[token]
        return [Number(start + 1, compound, True)] if compound else []

    def longest(self, tokens: Sequence[str], start: int) -> Number | None:
        whole = self._whole(tokens, start)
        if whole and (half := self.halves.longest(tokens, whole.end))[2]:
            unit = _unit(whole.value) if whole.value >= 10**6 else 1  # un millón y medio
            return whole._replace(end=half[0], value=whole.value + Decimal(unit) / 2)
        if whole and (fraction_part := _fraction(tokens, whole.end)):
            return whole._replace(end=whole.end + 1, value=whole.value + fraction_part)
        if whole is None or not whole.in_words:
            return whole
        digits, end = self._digits(tokens, start)
        if len(digits) >= 3:
            return Number(end, Decimal(digits), True)
        if whole.end < len(tokens) and tokens[whole.end] in self.points:
            digits, end = self._digits(tokens, whole.end + 1)
            if after := self._whole(tokens, whole.end + 1):
                fraction = digits if len(digits) > 1 else int(after.value)
                return Number(max(after.end, end), Decimal(f"{int(whole.value)}.{fraction}"), True)
        return whole

    def _digits(self, tokens: Sequence[str], start: int) -> tuple[str, int]:
        """Digits read out one by one, and where they end."""
        digits, end = "", start
        while len(digits) < _MOST_PARTS and (readings := self.simple(tokens, end)):
            digit = readings[-1]
            if digit.value > 9 or not digit.in_words:
                break
            if digits and not self.ordinal_words.isdisjoint(tokens[start : digit.end]):
                break
            digits, end = digits + str(digit.value), digit.end
        return digits, end

    def _whole(self, tokens: Sequence[str], start: int) -> Number | None:
        if not (readings := self.simple(tokens, start)):
            return None
        first = readings[-1]
        following = tokens[first.end] if first.end < len(tokens) else "."
        if not self.opens[following] and following not in self.joiners:
            return first
        parts, end, has_zero, follows_zero = [first.value], first.end, False, False
        is_scaled = first.in_words  # 200 followed by 50 is two numbers, but 3万5千 is one
        for _ in range(_MOST_PARTS):
            joined = end < len(tokens) and tokens[end] in self.joiners
            if not (readings := self.simple(tokens, end + joined)):
                break
            part = readings[-1]
            if "".join(tokens[end : part.end + 1]) in self.not_values:  # 24千克 is 24 kg
                break
            if tokens[part.end - 1] in self.not_values:  # 40 بالمائة is no 4,000
                break
            may_multiply = part.in_words and not joined
            follows_its_scale = self.scale_leads and parts[-1] in _SCALES and parts[-1] > part.value
            if follows_zero and part.value in _SCALES:
                pass  # Vietnamese không trăm is "zero hundreds"
            elif may_multiply and follows_its_scale and end == start + 1:
                parts[-1] *= part.value
            elif may_multiply and _multiply(parts, part.value):
                is_scaled = True
            elif not is_scaled or not _add(parts, part.value):
                break
            follows_zero = part.value == 0
            has_zero |= follows_zero
            end = part.end
        if self.clips_last_unit and len(parts) > 1 and parts[-1] < 10 and not has_zero:
            parts[-1] *= _unit(parts[-2]) // 10
        return first._replace(end=end, value=sum(parts, Decimal()))

    @cached_property
    def _single_words(self) -> dict[str, tuple[str, ...]]:
        """By their first letter, the longest first."""
        words = (word for word, node in self.words.root.items() if word and None in node)
        return by_letter(sorted(words, key=len, reverse=True), 0)

    def _word_parts(self, word: str, most: int = _MOST_PARTS) -> list[str]:
        """The number words that it is made of, each as long as can be; none if anything is left."""
        if most and word.startswith(parts := self._single_words.get(word[:1], ())):
            for part in filter(word.startswith, parts):
                if part == word:
                    return [part]
                if rest := self._word_parts(word[len(part) :], most - 1):
                    return [part, *rest]
        return []

    def _compound(self, word: str) -> Decimal | None:
        """A number written as one word, such as dreihundertfünfzig."""
        if not self.writes_compounds:
            return None
        for form in self.affixes.forms[word]:
            parts = self._word_parts(form)
            if len(parts) > 1:
                number = self._whole(parts, 0)
                if number and number.end == len(parts):
                    return number.value
        return None


def _fraction(tokens: Sequence[str], index: int) -> Decimal | None:
    """The second part of 7 1/2."""
    found = _FRACTION.fullmatch(tokens[index]) if index < len(tokens) else None
    return Decimal(found[1]) / Decimal(found[2]) if found and found[1] < found[2] else None


def _unit(part: Decimal) -> int:
    """The place of the last digit that is not zero: 100 for 1,200."""
    return int(10 ** int(part.normalize().as_tuple().exponent))


def _multiply(parts: list[Decimal], scale: Decimal) -> bool:
    if scale not in _SCALES or parts[-1] >= scale:
        return False
    factor = Decimal()
    while parts and parts[-1] < scale:
        factor += parts.pop()
    parts.append(factor * scale)
    return True


def _add(parts: list[Decimal], part: Decimal) -> bool:
    unit = _unit(parts[-1])
    if unit < 100 or part >= unit:
        return False
    if part:
        parts.append(part)
    return True
