"""The words around a value and between two: on, or, instead of, from … to."""

from collections.abc import Iterator
from itertools import product
from typing import Literal

from babel.units import format_unit

from triglot.authoring.translate.learning.samples import Sample, Samples, Tokens, Word
from triglot.text.locales import locale

# Each phrase, with the bare value that it holds.
_PHRASES = {
    "In the garden.": "garden",
    "The garden.": "garden",
    "A garden.": "garden",
    "At the library.": "library",
    "To the library.": "library",
    "The library.": "library",
}
_NAMED_VALUES = {
    "At 14:40.": "time",
    "At the hour of 14:40.": "time",
    "On 3 October.": "date",
    "On the date of 3 October.": "date",
    "Date: 3 October.": "date",
}
_DAYS = [
    "Friday.",
    "On Friday.",
    "On Monday.",
    "On Saturday.",
    "On Sunday.",
    "By Friday.",
    "This Friday.",
]
_AND, _RANGE = "Monday and Friday.", "From Monday to Friday."
_MAYBES = ["Maybe on Friday.", "Perhaps on Friday."]
_HEDGES = ["Thursday or Friday.", "On Thursday or on Friday.", "Either Thursday or Friday."]
_CHANGES = [
    "The delivery was moved from Monday to Friday.",
    "The day has changed from Monday to Friday.",
    "The meeting was postponed from Monday to Friday.",
]
_REJECTIONS = [
    "On Friday instead of Monday.",
    "Friday rather than Monday.",
    "Friday in place of Monday.",
]
_RULED_OUT = [
    "Friday is not possible.",
    "Friday is wrong.",
    "Friday is not correct.",
    "Friday is out.",
    "Friday is ruled out.",
]
_EXCEPT, _EVERY_DAY = "Every day except Friday.", "Every day."
_TWO_CLAUSES = ["He is tired, but he is working.", "He is tired, because he is working."]
_FIRST_CLAUSE, _SECOND_CLAUSE = "He is tired.", "He is working."
_WHICH = {"Which colour?": "Colour.", "Which day?": "Day."}
_COPULAS = ["It is Friday.", "It will be on Friday."]
_PRICES = ["It costs 14 euros.", "They cost 14 euros.", "She pays 14 euros."]
_SENTENCES = [
    "The wardrobe will be delivered on Friday.",
    "The choir will sing in the garden on Thursday.",
    "The teacher will come on Friday.",
]
LESSONS = [
    *(*_PHRASES, *_DAYS, _AND, _RANGE, *_HEDGES, *_MAYBES, *_CHANGES, *_REJECTIONS, *_RULED_OUT),
    *_NAMED_VALUES,
    *(_EXCEPT, _EVERY_DAY, *_TWO_CLAUSES, _FIRST_CLAUSE, _SECOND_CLAUSE),
    *(*_WHICH, *_WHICH.values(), *_COPULAS, *_PRICES, *_SENTENCES),
]
_LENGTHS: tuple[Literal["long", "short"], ...] = ("long", "short")
_SHORTEST_UNIT = 3  # letters
_LONGEST_FILLER = 6  # letters; a longer word is more likely a synonym of the value


def fillers(samples: Samples) -> Iterator[Word]:
    found = [part for text in _DAYS for part in _around_days(samples, text)]
    for text, value in _PHRASES.items():
        found += samples[text].around(samples[value]) or ()
    for text, kind in _NAMED_VALUES.items():
        sample = samples[text]
        for place in (place for value, place in samples.values(sample) if value.type == kind):
            parts = (sample[: place.start], sample[place.stop :])
            words = (word for part in parts if not samples.periods(part) for word in _words(part))
            yield from (Word("words.fillers", str(word)) for word in words)
    yield from _names_of_units(samples)
    found += _around_days(samples, _AND)[1:2]
    for word in (word for part in found for word in _words(part)):
        if len(word) > 1 or len(str(word)) <= _LONGEST_FILLER or not word.is_spaced:
            yield Word("words.fillers", str(word))


def _names_of_units(samples: Samples) -> Iterator[Word]:
    """CLDR's words for hour and day, which may stand before a time or a date: godz. 9:50."""
    cldr = locale(samples.pack.language)
    for unit, count, length in product(("hour", "day"), (1, 2, 5), _LENGTHS):
        written = format_unit(count, f"duration-{unit}", length, locale=cldr)
        name = written.replace(str(count), "").strip()
        if len(name) >= _SHORTEST_UNIT and Sample.of(name).is_spaced and " " not in name:
            yield Word("words.fillers", name)


def links(samples: Samples) -> Iterator[Word]:
    plain = samples.listed("fillers")
    for _, between, _ in _pairs(samples, [_AND]):
        yield Word("words.conjunctions", str(between))
    for _, between, _ in _pairs(samples, _HEDGES):
        yield Word("words.alternatives", str(between.trimmed(plain) or between))
    for text in _MAYBES:
        for part in _around_days(samples, text)[:1]:
            yield Word("words.alternatives", str(part.trimmed(plain)))
    for text in _REJECTIONS:
        for _, between, _ in _pairs(samples, [text]):
            is_after = next(iter(samples.days(samples[text]))) == "mon"
            slot = "words.rejections_after" if is_after else "words.rejections"
            yield Word(slot, str(between))
            # The next value may take another preposition. The first word stays: "in place".
            if core := between.trimmed(plain):
                yield Word(slot, str(between[: between.spans.index(core.spans[-1]) + 1]))
    for text in _RULED_OUT:
        for after in _around_days(samples, text)[1:]:
            yield Word("words.rejections_after", str(after))
    yield from _changes(samples, plain)
    for before in _around_days(samples, _EXCEPT)[:1]:
        for added in before.without(samples[_EVERY_DAY])[-1:]:
            yield Word("words.rejections", str(added))
    for text in _TWO_CLAUSES:
        for second in samples[text].without(samples[_FIRST_CLAUSE])[-1:]:
            for added in second.without(samples[_SECOND_CLAUSE])[:1]:
                if added.spans[0] == second.spans[0]:
                    yield Word("words.contrasts", str(added))


def _changes(samples: Samples, plain: list[Tokens]) -> Iterator[Word]:
    for text in (_RANGE, *_CHANGES):
        for before, between, after in _pairs(samples, [text]):
            is_in_order = next(iter(samples.days(samples[text]))) == "mon"
            if not is_in_order:
                continue
            yield Word("words.ranges", str(between))
            if after.trimmed(plain):  # the language puts its markers after the values
                yield Word("words.old_after", str(between))
                if text != _RANGE:
                    yield Word("words.new_after", str(after))
            elif between:
                yield Word("words.new", str(between))
                if between.is_spaced and len(between) == 1:  # a bare "to" announces no change
                    yield Word("words.fillers", str(between))
                if text == _RANGE or before.is_spaced:
                    opening = before.trimmed(plain)
                    word = str(opening[-1:] if before.is_spaced else opening)
                    yield from (Word(f"words.{name}", word) for name in ("old", "fillers"))


def sentence_words(samples: Samples) -> Iterator[Word]:
    plain = samples.listed("fillers", "negators", "negators_after")
    for text in _COPULAS:
        for part in _around_days(samples, text):
            words = part.trimmed(plain)
            yield Word("words.predicates", str(words[-1:] if words.is_spaced else words))
    for text in _PRICES:
        for verb in samples[text].without(samples["14 euros."])[:1]:
            yield Word("words.predicates", str(verb[-1:].trimmed(plain)) if verb.is_spaced else "")
    first, *others = (samples[text] for text in _SENTENCES)
    for shared in (part for other in others for part in first.shared(other)):
        if not samples.days(shared):
            yield Word("words.predicates", str(shared.trimmed(plain)), is_guess=True)
    for rate in samples["14 euros per child."].without(samples["14 euros."]):
        # The noun is one word, and stands last or else first.
        for name in ("rates", "fillers"):
            yield Word(f"words.{name}", str(rate[:-1]), is_guess=not rate.is_spaced)
    for question, noun in _WHICH.items():
        before, after = samples[question].around(samples[noun]) or (Sample(), Sample())
        yield Word("words.which", str(before.trimmed()))
        yield Word("words.which_after", str(after.trimmed()))


def _around_days(samples: Samples, text: str) -> list[Sample]:
    """What stands before, between and after the weekdays; nothing if none is found."""
    sample = samples[text]
    places = list(samples.days(sample).values())
    starts, ends = [0, *(p.stop for p in places)], [*(p.start for p in places), None]
    return [sample[a:b].trimmed() for a, b in zip(starts, ends, strict=True) if places]


def _pairs(samples: Samples, texts: list[str]) -> list[list[Sample]]:
    """The same, for texts that name two weekdays."""
    return [parts for text in texts if len(parts := _around_days(samples, text)) == 3]


def _words(part: Sample) -> list[Sample]:
    """A stretch without spaces counts as one word."""
    words = part.trimmed()
    if not words.is_spaced:
        return words.clauses()
    return [words[index : index + 1] for index in range(len(words)) if words[index : index + 1]]
