"""Addresses and numbers that may belong to a real person."""

import re
from collections.abc import Iterator
from importlib import import_module

from babel.core import get_global, parse_locale

from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.text.locales import locale
from triglot.text.tokens import fold

_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*\.[a-zA-Z]{2,}", re.ASCII)
_HAS_LONG_NUMBER = re.compile(r"\d(?:[ .()-]{0,2}\d){7}").search
_NUMBER = re.compile(r"(?<![\da-z*])[+(]{0,2}\d(?:[ .()-]{0,2}\d){7,}[a-z]?(?![\d:*])")
_IBAN = re.compile(r"(?<![a-z])[a-z]{2}\d\d(?: ?[a-z\d]{4}){2,7}(?: ?\d{1,3})?")
_CARD = re.compile(r"[2-6]\d{3}([ -]?)(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{5})")
# Shapes that only a phone number has, whether or not it is in use.
_PHONE = re.compile(
    r"\+.{9,}|\(?0[1-9]\d{0,3}\)?[ -]\d{3,4}[ -]?\d{3,4}|\(?\d{3}\)?[ -]\d{3}-\d{4}"
)
_DATE = re.compile(r"\d{4}([.-])\d\d?\1\d\d?\b|\d\d?([.-])\d\d?\2\d{4}")
# Identity numbers whose shape and check digit an order number is unlikely to have.
_IDENTITY = {
    r"\d{8}-?[a-z]": "stdnum.es.dni",
    r"\d{17}[\dx]": "stdnum.cn.ric",
    r"\d{3}-\d\d-\d{4}": "stdnum.us.ssn",
    r"\d{3}\.\d{3}\.\d{3}-\d\d": "stdnum.br.cpf",
    r"\d{6}-\d{7}": "stdnum.kr.rrn",
}


def personal_findings(passage: Passage) -> Iterator[Finding]:
    for kind, written in _personal_data(passage):
        # The message may reach a public log, so it shows only the end.
        message = f"holds {kind} (…{written[-4:]}); remove it, or mask it as in ****1234"
        yield Finding("personal-data", message)


def _personal_data(passage: Passage) -> Iterator[tuple[str, str]]:
    if "@" in passage.characters:
        yield from (("an e-mail address", found) for found in _EMAIL.findall(passage.text))
    if not _HAS_LONG_NUMBER(passage.text):
        return
    from stdnum import iban, luhn

    text = fold(passage.text.replace("*", "#"))
    for account in filter(iban.is_valid, _IBAN.findall(text)):
        yield "a bank account", account
        text = text.replace(account, "")
    for number in _NUMBER.findall(text):
        card = _CARD.match(number)
        kinds = (kind for shape, kind in _IDENTITY.items() if re.fullmatch(shape, number))
        if card and luhn.is_valid(re.sub(r"\D", "", card[0])):
            yield "a card number", card[0]
        elif any(import_module(kind).is_valid(number) for kind in kinds):
            yield "an identity number", number
        elif _is_phone(number, passage.language):
            yield "a phone number", number


def _is_phone(number: str, language: str) -> bool:
    """Bare digits are as often an order's number, so they count only as a mobile phone's."""
    from phonenumbers import PhoneNumberMatcher, PhoneNumberType, number_type

    known = locale(language)
    likely = get_global("likely_subtags").get(known.language, "und")
    region = known.territory or parse_locale(likely)[1]
    types = {number_type(match.number) for match in PhoneNumberMatcher(number, region)}
    is_a_hotline = not types.isdisjoint((PhoneNumberType.TOLL_FREE, PhoneNumberType.SHARED_COST))
    if is_a_hotline or _DATE.match(number):
        return False
    if number.isdecimal() and not number.startswith("0"):
        return PhoneNumberType.MOBILE in types
    return bool(types or _PHONE.fullmatch(number))
