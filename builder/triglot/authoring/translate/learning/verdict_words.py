"""Yes and no with their particles, and the phrases that give neither."""

from collections.abc import Iterator

from triglot.authoring.translate.learning.samples import Sample, Samples, Word
from triglot.authoring.translate.learning.usual_verdicts import usual_words
from triglot.text.tokens import count_words

# Polite speech and the speaker's sex bring out the particles.
_OPENINGS = {
    "yes": [
        "Yes.",
        "Yes, that is right.",
        "Yes, please.",
        "Yes, madam.",
        '"Yes," she said politely.',
        '"Yes," he said politely.',
        "Yes, because he watches the stars and has ordered another lens.",
    ],
    "no": [
        "No.",
        "No, that is wrong.",
        "No, it is not.",
        "No, thank you.",
        "No, madam.",
        '"No," she said politely.',
        '"No," he said politely.',
        "No, because the roof leaked and the soup was cold.",
    ],
}
_THANKS = "Thank you."
_POLITE_THANKS = [
    '"Thank you," the waitress said politely.',
    '"Thank you," the waiter said politely.',
]
_UNSURE = [
    "I don't know.",
    "I cannot answer this question.",
    "There is not enough information.",
    "I am not sure.",
    "It is not clear.",
    "It is impossible to tell.",
    "Maybe.",
]
_ANNOUNCED = ["The answer is Friday.", "Answer: Friday.", "Final answer: Friday."]
_BOTH = "Yes or no."
_TAKEN_BACK = "Yes. Actually, the answer is no."
LESSONS = [*_OPENINGS["yes"], *_OPENINGS["no"], _THANKS, *_POLITE_THANKS, *_UNSURE, *_ANNOUNCED]
_LONGEST_VERDICT = 2  # words


def verdict_words(samples: Samples) -> Iterator[Word]:
    openings = {verdict: _openings(samples, texts) for verdict, texts in _OPENINGS.items()}
    bare = {verdict: Sample.of(samples.pack.verdict(verdict)) for verdict in openings}
    particles = list(_particles(samples, openings, bare))
    yield from (Word("words.particles", str(particle)) for particle in particles)
    for verdict, other in (("yes", "no"), ("no", "yes")):
        unfit = {word.tokens for word in (*openings[other], bare[other], *particles)}
        for opening in openings[verdict]:
            word = opening.trimmed([particle.tokens for particle in particles])
            if word and word.tokens not in unfit:
                yield Word(f"words.{verdict}", str(word))
        yield from (
            Word(f"words.{verdict}", w) for w in usual_words(samples.pack.language, verdict)
        )
    both = samples[_BOTH]
    if both.is_spaced and len(both) == 3:  # an engine may take any other "no" for "not"
        yield from (Word(f"words.{name}", str(both[2:])) for name in ("no", "negators_after"))
        yield Word("words.alternatives", str(both[1:2]))  # a question may have its own "or"
    # Where "no" is also "not", it is a verdict only before a pause.
    negators = samples.pack.words("words", "negators")
    for no in (str(bare["no"]), *usual_words(samples.pack.language, "no")):
        if no in negators:
            yield Word("words.negative_words", no)
    # "Not so" is a no where the language answers with a verb: 不是, ไม่ใช่.
    for negator in map(Sample.of, negators):
        if (parts := negator.around(bare["yes"][:1] if bare["yes"] else negator)) and any(parts):
            yield Word("words.no", str(negator))
    yield from _unsure(samples)
    yield from _lead_ins(samples, [bare["no"], *openings["no"]])


def no_beside_a_value(samples: Samples) -> Iterator[Word]:
    """It denies on either side: "Lunedì no", "no lunedì"."""
    for word in map(Sample.of, usual_words(samples.pack.language, "no")):
        if word.is_spaced:
            yield from (Word(f"words.{name}", str(word)) for name in ("negators", "negators_after"))


def _openings(samples: Samples, texts: list[str]) -> list[Sample]:
    """The first clause of each, if it is short and no whole sentence was merged into it."""
    found = []
    for text in texts:
        first, *rest = samples[text].clauses() or [Sample()]
        is_set_off = rest or "," not in text
        most_words = _LONGEST_VERDICT if first.tokens == samples[texts[0]].tokens else 1
        is_short = count_words(list(first.tokens)) <= (most_words if first.is_spaced else 2)
        is_quoted_first = text[0] != '"' or (first and first.spans[0][0] > 0)
        if first and is_set_off and is_short and is_quoted_first:
            found.append(first)
    return found


def _particles(
    samples: Samples, openings: dict[str, list[Sample]], bare: dict[str, Sample]
) -> Iterator[Sample]:
    """What polite speech adds to "thank you", or to both verdicts."""
    for polite in (clause for text in _POLITE_THANKS for clause in samples[text].clauses()[:1]):
        before, after = polite.around(samples[_THANKS]) or (polite, polite)
        if after and not before and not after.is_spaced:
            yield after
    tails = {
        verdict: [parts[1] for word in words if (parts := word.around(bare[verdict]))]
        for verdict, words in openings.items()
    }
    after_no = {tail.tokens for tail in tails["no"]}
    yield from (tail for tail in tails["yes"] if tail and tail.tokens in after_no)


def _unsure(samples: Samples) -> Iterator[Word]:
    negators = samples.listed("negators")
    for sample in (samples[text] for text in _UNSURE):
        yield Word("words.unsure", str(sample))
        places = range(len(sample))
        start = next((i for i in places for n in negators if sample.tokens[i:][: len(n)] == n), 0)
        if len(sample[start:]) > 1:  # a reply may leave out the subject
            yield Word("words.unsure", str(sample[start:]))


def _lead_ins(samples: Samples, words_for_no: list[Sample]) -> Iterator[Word]:
    for text in _ANNOUNCED:
        for day in samples.days(samples[text]).values():
            yield Word("words.lead_ins", str(samples[text][: day.start].trimmed()))
    _, *clauses = samples[_TAKEN_BACK].clauses() or [Sample()]
    if len(clauses) > 1:
        yield Word("words.corrections", str(clauses[0]))
    for clause in clauses[-2:]:
        for before, _ in filter(None, map(clause.around, words_for_no)):
            yield Word("words.lead_ins", str(before), is_guess=len(clauses) == 1)
    if len(clauses) > 1:
        yield Word("words.lead_ins", str(clauses[-2]), is_guess=True)
        yield Word("words.no", str(clauses[-1]), is_guess=True)
