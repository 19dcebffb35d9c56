"""CLDR's spell-outs of numbers, and the words that can be cut from them."""

import re
from contextlib import suppress

from unicode_rbnf import RbnfEngine
from unicode_rbnf.engine import RbnfError

from triglot.seeds.packs import Pack
from triglot.text.locales import locale
from triglot.text.tokens import Memo, fold, tokenize

LAST_ORDINAL = 31
_UNWANTED_RULESETS = re.compile(
    "year|financial|verbose|with-|leading|days|ordinal.*plural|smaller|larger|priv"
    # Those that spell only a part of a number: Polish "-tens" writes 4 as forty.
    "|-(ones|tens|cents|conts?|base|and|[ao]dik|thousands|fraction)(-|$)"
)


class Speller:
    def __init__(self, language: str) -> None:
        self.engine = None
        with suppress(ValueError):  # no spell-outs in CLDR: the pack's words are all there is
            self.engine = RbnfEngine.for_language(locale(language).language)
        names = self.engine.rulesets if self.engine else ()
        self.rulesets = [
            name
            for name in names
            if name.startswith("spellout") and not _UNWANTED_RULESETS.search(name)
        ]
        self.spelled = Memo(self._spell)

    def __call__(self, number: int) -> set[str]:
        return set(self.spelled[number])

    def cardinal(self, number: int) -> set[str]:
        return self._spell(number, ordinals=False)

    def _spell(self, number: int, ordinals: bool = True) -> set[str]:
        ordinals = ordinals and number <= LAST_ORDINAL
        names = [name for name in self.rulesets if ordinals or "ordinal" not in name]
        if self.engine and names:
            with suppress(RbnfError):
                spelled = self.engine.format_number(number, ruleset_names=names).text_by_ruleset
                return {fold(form).strip() for form in spelled.values() if not _has_digit(form)}
        return set()


def _has_digit(text: str) -> bool:
    return any(character.isdecimal() for character in text)


def with_listed_parts(spell: Speller, pack: Pack, number: int) -> set[str]:
    """A pack's forms of twenty and of five (عشرين, خمسًا) also hold in twenty-five."""
    forms = spell(number)
    if 20 < number < 100 and number % 10:
        for part in (number % 10, number - number % 10):
            listed = [fold(word) for word in pack.words("numbers", str(part))]
            bases = [base for base in spell(part) if listed and any(base in form for form in forms)]
            forms |= {form.replace(b, word) for form in forms for b in bases for word in listed}
    return forms


def scale_words(spell: Speller, scale: int) -> set[str]:
    """The words for 100, 1,000 and so on, without the "one" or "three" before them."""
    words = {form for form in spell(scale) if len(tokenize(form)) == 1}
    for factor in (1, 3, 5):
        words |= {
            form.removeprefix(lead)
            for form in spell(factor * scale)
            for lead in spell(factor)
            if form.startswith(lead) and len(tokenize(form)) == len(tokenize(lead)) + 1
        }
    if scale <= 1000:  # Spanish ciento, and the second half of German dreihundert
        words |= {
            form.removesuffix(five)
            for form in spell(scale + 5)
            for five in spell(5)
            if form.endswith(five) and len(tokenize(form.removesuffix(five))) == 1
        }
        words |= {word.removeprefix(one) for word in words for one in spell(1)}
    return words


def joining_words(spell: Speller) -> set[str]:
    """What stands between the two parts of 305 and 3,005: Vietnamese lẻ, a comma in Swahili."""
    between = (
        tokenize(form[len(lead) : -len(five)])
        for large in (300, 3000)
        for form in spell(large + 5)
        for lead in spell(large)
        for five in spell(5)
        if form.startswith((f"{lead} ", f"{lead},")) and form.endswith(f" {five}")
    )
    return {tokens[0] for tokens in between if len(tokens) == 1}
