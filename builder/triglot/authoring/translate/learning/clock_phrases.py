"""How the language tells the time: where its hours start, the parts of the day, its phrases."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from triglot.answers.values.clock import PHRASES
from triglot.answers.values.lexicon import lexicon
from triglot.authoring.translate.learning.samples import Sample, Samples, Word
from triglot.seeds.items import Value
from triglot.text.locales import locale

# Each with its hour and minute.
_TIMES = {
    "At eight o'clock in the morning.": (8, 0),
    "At seven o'clock in the evening.": (19, 0),
    "At a quarter past ten in the morning.": (10, 15),
    "At half past nine in the morning.": (9, 30),
    "At half past three in the afternoon.": (15, 30),
    "At a quarter to eleven in the morning.": (10, 45),
    "At twenty past nine in the morning.": (9, 20),
    "At ten to nine in the morning.": (8, 50),
    "At 9:45 in the morning.": (9, 45),
    "At 3:20 in the afternoon.": (15, 20),
    "At 8:20 in the evening.": (20, 20),
    "At 16:25.": (16, 25),
}
_PROBED_TIMES = {
    "At 14:40.": (14, 40),
    "At 10:30 in the morning.": (10, 30),
    "At 7:15 in the evening.": (19, 15),
    "At nine o'clock in the morning.": (9, 0),
    "At half past four in the afternoon.": (16, 30),
    "At a quarter to eight in the morning.": (7, 45),
}
_PERIODS = {"In the morning.": "am", "In the afternoon.": "pm", "In the evening.": "pm"}
_CLDR_KEYS = {"am": ("am", "morning"), "pm": ("pm", "afternoon", "evening")}
_DIGITAL = "At 14:40."
_HOURS = "one two three four five six seven eight nine ten eleven twelve"
_HOUR_SERIES = [
    [f"{opening} {hour} o'clock." for hour in _HOURS.split()] for opening in ("At", "It is")
]
LESSONS = [*_TIMES, *_PERIODS, *chain(*_HOUR_SERIES)]
_SUNRISE = 6


def hour_words(samples: Samples) -> Iterator[Word]:
    """An hour may be an ordinal in some case. It is the one word that no other hour shares."""
    for series in _HOUR_SERIES:
        counts = Counter(token for text in series for token in set(samples[text].tokens))
        for hour, text in enumerate(series, 1):
            sample = samples[text]
            own = [index for index, token in enumerate(sample.tokens) if counts[token] == 1]
            if len(own) == 1 and sample.is_spaced and not _numbers(samples, sample):
                yield Word("numbers", str(sample[own[0] :][:1]), str(hour))


def clock_basics(samples: Samples) -> Iterator[Word]:
    """What must be known before a phrase can be read."""
    times = {**_TIMES, **_PROBED_TIMES}
    # Mornings only, as some languages count the evening hours from six and no others.
    mornings = {text: hour for text, (hour, minute) in times.items() if hour < 12 and minute <= 30}
    hours = {text: set(_numbers(samples, samples[text])) for text in mornings}
    if any(h - _SUNRISE in hours[t] and not {h, h + 1} & hours[t] for t, h in mornings.items()):
        yield Word("clock.spoken_offset", str(_SUNRISE))
    plain = samples.listed("fillers")
    parts = [(period, samples[text]) for text, period in _PERIODS.items()]
    for text, (hour, _) in times.items():
        if ":" in text and " in the " in text and any(":" in t for t in samples[text].tokens):
            added = samples[text].without(samples[_DIGITAL])
            runs = (run for part in added for run in _without_digits(part))
            parts += [("am" if hour < 12 else "pm", run) for run in runs]
    # What goes with both halves of the day, such as "o'clock", names neither.
    am, pm = ({part.tokens for p, part in parts if p == half} for half in ("am", "pm"))
    yield from (Word("words.fillers", str(part)) for _, part in parts if part.tokens in am & pm)
    for period, part in parts:
        word = part.trimmed([*plain, *(am & pm)]) if part.is_spaced else part
        if word and range(len(word)) not in samples.periods(word):  # a pack's list replaces CLDR's
            known = samples.pack.words("clock", period) or _cldr_names(samples, period)
            yield from (Word(f"clock.{period}", name) for name in (*known, str(word)))
    # Where sentences take no full stop, one after a time ends an abbreviation.
    digital = samples.all.get(_DIGITAL, Sample())
    has_full_stops = "." in samples.all.get("Friday.", Sample()).tokens
    if digital.tokens[-1:] == (".",) and not has_full_stops:
        yield from (Word("words.abbreviations", f"{w}.") for w in _without_digits(digital[-2:]))


def _cldr_names(samples: Samples, period: str) -> list[str]:
    contexts = locale(samples.pack.language).day_periods.values()
    tables = (context[width] for context in contexts for width in ("wide", "abbreviated"))
    names = (pair for table in tables for pair in table.items())
    return sorted({name for key, name in names if key.startswith(_CLDR_KEYS[period])})


def _without_digits(part: Sample) -> Iterator[Sample]:
    return part.runs(lambda index: not part.tokens[index][0].isdecimal())


def clock_phrases(samples: Samples) -> Iterator[Word]:
    for text, (hour, minute) in {**_TIMES, **_PROBED_TIMES}.items():
        sample = samples[text]
        time = Value("time", f"{hour:02}:{minute:02}")
        # A bare number beside "in the morning" is read already, but is no time without it.
        is_unread = minute == 0 or time not in dict(samples.values(sample))
        if is_unread and not any(":" in token for token in sample.tokens):
            found = _templates(samples, sample, hour, minute)
            yield from (word._replace(is_guess=text not in _TIMES) for word in found)


def _templates(samples: Samples, sample: Sample, hour: int, minute: int) -> Iterator[Word]:
    numbers = _numbers(samples, sample)
    counted = hour - samples.pack.clock_offset
    # The hour that has begun, the next one, or one that is counted from six in the evening.
    readings = [(hour, "", minute), (counted % 12 or 12, "", minute)]
    readings += [(counted % 12 + 1, "", minute - 60), (hour - 18, "+18", minute)]
    for shown, shift, minutes in readings:
        if shown in numbers:
            slots = {numbers[shown]: f"{{hour{shift}}}"}
            kind = next((k for k, meaning in PHRASES.items() if meaning == (minutes, 0)), "")
            if minutes and abs(minutes) in numbers and abs(minutes) != shown:
                slots[numbers[abs(minutes)]] = "{minute}"
                kind = "minutes_past" if minutes > 0 else "minutes_to"
            if kind:
                yield from _written(samples, sample, slots, kind)
            return


def _written(
    samples: Samples, sample: Sample, slots: dict[range, str], kind: str
) -> Iterator[Word]:
    """The phrase with its slots, and without a part of the day or a preposition at its ends."""
    first, last = min(place.start for place in slots), max(place.stop for place in slots)
    start, stop = 0, len(sample)
    for period in samples.periods(sample):
        start = max(start, period.stop) if period.stop <= first else start
        stop = min(stop, period.start) if period.start >= last else stop
    plain = samples.listed("fillers")
    before, after = sample[start:first].trimmed(), sample[last:stop]
    inner = [sample[first:last], before.trimmed(plain), after.trimmed(plain)]
    if kind == "hour" and not any(inner[1:]):  # "at {hour}" may hold a plain number too
        kind, inner = "likely_hour", [inner[0], before, after.trimmed()]
    spans = [span for part in inner for span in part.spans]
    opening, text = min(spans)[0], sample.text[: max(spans)[1]]
    for place, name in sorted(slots.items(), key=lambda slot: -slot[0].start):
        text = text[: sample.spans[place.start][0]] + name + text[sample.spans[place.stop - 1][1] :]
    if text[opening:] not in slots.values():
        yield Word(f"clock.{kind}", text[opening:].lower())


def _numbers(samples: Samples, sample: Sample) -> dict[int, range]:
    """Each whole number with its place. A time in digits gives its hour."""
    found: dict[int, range] = {}
    reader, index = lexicon(samples.pack).numbers, 0
    while index < len(sample):
        hour, colon, _ = sample.tokens[index].partition(":")
        end = index + 1
        if colon and hour.isdecimal():
            found[int(hour)] = range(index, end)
        elif readings := reader.simple(sample.tokens, index):
            end = readings[-1].end
            found.setdefault(int(readings[-1].value), range(index, end))
        index = end
    return found
