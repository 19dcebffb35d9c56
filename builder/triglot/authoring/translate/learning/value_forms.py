"""Forms of weekdays, months and numbers that CLDR lacks, and the affixes that values take."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from triglot.answers.values.lexicon import lexicon
from triglot.authoring.translate.learning.samples import Sample, Samples, Word
from triglot.seeds.items import WEEKDAYS, Value
from triglot.text.locales import locale
from triglot.text.tokens import fold

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
_UNITS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {
    **dict(enumerate(f"{_UNITS} sixteen seventeen eighteen nineteen".split(), 2)),
    **dict(zip(range(20, 100, 10), _TENS.split(), strict=True)),
    **{20 + unit: f"twenty-{word}" for unit, word in enumerate(f"one {_UNITS}".split()[:9], 1)},
}
# Each with its month and day. The probes check other dates.
_DATES = {
    **{f"On {month + 10} {name}.": (month, month + 10) for month, name in enumerate(_MONTHS, 1)},
    "March 25.": (3, 25),
    "The 8th of April.": (4, 8),
}
_PROBED_DATES = {"February 17": (2, 17), "On 3 October.": (10, 3)}
LESSONS = [
    *(f"{day}." for day in _DAYS),
    *(f"On {day}." for day in _DAYS),
    *(f"{word.capitalize()}." for word in _NUMBERS.values()),
    *_DATES,
]
_LIKENESS = 0.6
_LONGEST_AFFIX = 4


def value_forms(samples: Samples) -> Iterator[Word]:
    yield from _weekdays(samples)
    for number, text in _NUMBERS.items():
        word = samples[f"{text.capitalize()}."]
        is_translated = word and str(word) != text
        if is_translated and not _is_number_word(samples, word):
            yield Word("numbers", str(word), str(number))
    for text, (month, day) in {**_DATES, **_PROBED_DATES}.items():
        found = _date_words(samples, samples[text], month, day)
        yield from (word._replace(is_guess=text in _PROBED_DATES) for word in found)


def compound_numbers(samples: Samples) -> Iterator[Word]:
    for text, number in (("Thirty-four trees.", "34"), ("The twenty-first of June.", "21")):
        sample = samples[text].trimmed(samples.listed("fillers"))
        known = [place.start for value, place in samples.values(sample) if value.type == "number"]
        start = min(known, default=0)
        # Its noun or its month stands before it, or else after it.
        for stop in range(len(sample) - (start == 0), start, -1) if sample.is_spaced else ():
            part = sample[start:stop].trimmed(samples.listed("fillers"))
            yield Word("numbers", str(part), number, is_guess=True)


def _is_number_word(samples: Samples, word: Sample) -> bool:
    readings = lexicon(samples.pack).numbers.simple(word.tokens, 0)
    return any(reading.end == len(word) for reading in readings)


def _weekdays(samples: Samples) -> Iterator[Word]:
    """Where a text lacks the weekday of its source, the word that is most like it is a form."""
    names = locale(samples.pack.language).days["stand-alone"]["wide"]
    for index, (key, day) in enumerate(zip(WEEKDAYS, _DAYS, strict=True)):
        bare = samples[f"{day}."]
        if bare and not samples.days(bare) and str(bare) != day.lower():
            yield Word("weekdays", str(bare), key)
        for text, sample in samples.all.items():
            if day in text and key not in samples.days(sample):
                known = {t for place in samples.days(sample).values() for t in sample.tokens[place]}
                for form in _closest(sample, fold(names[index]), known):
                    yield Word("weekdays", str(form), key)
                    yield from _affixes(form.tokens[0], fold(names[index]))


def term_forms(samples: Samples, term: str) -> list[str]:
    """Its forms in the translations, as an item lists the cases of its terms too."""
    word = "".join(samples[term].tokens)
    texts = (sample for text, sample in samples.all.items() if term in text.lower())
    near = (str(form) for sample in texts for form in _closest(sample, word, set()) if word)
    return sorted(
        {
            form
            for form in near
            if fold(form) != word and (word in fold(form) or form[:2] == word[:2])
        }
    )


def _affixes(form: str, stem: str) -> Iterator[Word]:
    before, found, after = form.partition(stem) if stem else ("", "", "")
    for slot, affix in (("affixes.prefixes", before), ("affixes.suffixes", after)):
        if found and 0 < len(affix) <= _LONGEST_AFFIX:
            yield Word(slot, affix, is_guess=True)


def _closest(sample: Sample, name: str, others: set[str]) -> list[Sample]:
    tokens = [token for token in sample.tokens if token not in others]
    holding = [token for token in tokens if name in token]
    near = holding[:1] or get_close_matches(name, tokens, n=1, cutoff=_LIKENESS)
    return [sample[sample.tokens.index(token) :][:1] for token in near]


def _date_words(samples: Samples, sample: Sample, month: int, day: int) -> Iterator[Word]:
    """The month's form and the order of the date, where the pack does not read it yet."""
    date = Value("date", f"{month:02}-{day:02}")
    if str(day) not in sample.tokens or date in dict(samples.values(sample)):
        return
    name = fold(locale(samples.pack.language).months["format"]["wide"][month]).split()[-1]
    number = sample[sample.tokens.index(str(day)) :][:1]
    for form in _closest(sample, name, {str(day)}):
        yield Word("months", str(form), str(month))
        slots = sorted([(form.spans[0], "{month}"), (number.spans[0], "{day}")])
        ((_, end), first), ((start, _), second) = slots
        yield Word("dates", "{month} {day}")  # which only a pack without dates reads anyway
        yield Word("dates", first + re.sub(r"\s+", " ", sample.text[end:start]) + second)
