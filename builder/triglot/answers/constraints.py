"""The forms that an instruction asks for. No check looks at whether the answer is right."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from triglot.answers.faults import Fault, in_words
from triglot.answers.judging import Judgement
from triglot.answers.sentences import most_sentences, own_sentences
from triglot.answers.values.stance import Mention, Stance
from triglot.seeds.items import Value
from triglot.text.tokens import count_words, tokenize

_SHORTEST_REASON, _LONGEST_REASON = 2, 80  # words
_MOST_REASON_SENTENCES = 2
_LONGEST_HEADING = 30  # characters
_VERDICT_WORDS, _HEADING_WORDS = 2, 1.3


class Constraint(NamedTuple):
    description: str
    check: Callable[[Judgement], Fault | None]


def _verdict_first(response: Judgement) -> Fault | None:
    return None if response.verdict.is_first else Fault("verdict_not_first")


def _brief_reason(response: Judgement) -> Fault | None:
    words = count_words(response.reason)
    if words < _SHORTEST_REASON:
        return Fault("no_reason", "gives no reason")
    too_many_sentences = _has_more_sentences(response, _MOST_REASON_SENTENCES, _VERDICT_WORDS)
    if words > _LONGEST_REASON or too_many_sentences:
        return Fault("long_reason")
    return None if response.has_reason_from_passage() else Fault("no_reason")


def _one_sentence(response: Judgement) -> Fault | None:
    if _has_more_sentences(response, 1, _HEADING_WORDS):
        return Fault("several_sentences")
    # Without the question, a short sentence cannot be told from a bare answer.
    can_tell = bool(response.vocabulary.texts.question)
    return Fault("not_a_sentence") if can_tell and not response.is_sentence() else None


def _has_more_sentences(response: Judgement, allowed: int, ignored_words: float) -> bool:
    """A verdict or a heading by itself is no sentence."""
    verdict_is_a_sentence = response.verdict.is_first and response.reason[:1] in (["."], ["\n"])
    if most_sentences(response.text) - verdict_is_a_sentence <= allowed:
        return False
    sentences = own_sentences(response.text, response.vocabulary.pack)
    if len(sentences) <= allowed:
        return False
    return allowed < sum(not _is_heading(sentence, ignored_words) for sentence in sentences)


def _is_heading(sentence: str, most_words: float) -> bool:
    if sentence.rstrip("*_ ").endswith((":", "：")):  # Here is the answer:
        return True
    return len(sentence) <= _LONGEST_HEADING and count_words(tokenize(sentence)) <= most_words


def _current_only(response: Judgement) -> Fault | None:
    """A wrong value that stands alone is a wrong answer, in the right form."""
    old = [
        value
        for answer, found in response.mentions.items()
        for value in _old_values(found, answer, response.gold.wrong)
    ]
    return Fault("old_value", f"also names {', '.join(map(in_words, old))}") if old else None


def _old_values(found: list[Mention], answer: Value, wrong: Sequence[Value]) -> list[Value]:
    if len(found) < 2:
        return []
    known = {answer, *wrong}
    rivals = [m for m in found if answer.type != "number" or not known.isdisjoint(m.values)]
    if not _differ(rivals):
        return []
    others = [mention for mention in rivals if answer not in mention.values]
    listed = [value for value in wrong if any(value in mention.values for mention in others)]
    return listed or [min(mention.values) for mention in others if mention.stance is Stance.DENIED]


def _differ(found: list[Mention]) -> bool:
    return any(found[0].values.isdisjoint(mention.values) for mention in found[1:])


def _answer_only(response: Judgement) -> Fault | None:
    if fault := _current_only(response):
        return fault
    for answer, found in response.mentions.items():
        if answer.type != "number" and _differ(found):
            return Fault("several_values", f"names more than one {answer.type}")
    return Fault("not_bare") if response.is_sentence() else None


CONSTRAINTS = {
    "verdict_first": Constraint("begins with yes or no", _verdict_first),
    "brief_reason": Constraint(
        "gives a reason from the passage, in at most two sentences", _brief_reason
    ),
    "answer_only": Constraint("is the answer alone, not a sentence", _answer_only),
    "one_sentence": Constraint("is one full sentence", _one_sentence),
    "current_only": Constraint("names no earlier value beside its answer", _current_only),
}


def constraint_faults(response: Judgement, names: Sequence[str]) -> list[Fault]:
    if not response.tokens:
        return [Fault("empty")]
    return [fault for name in names if (fault := CONSTRAINTS[name].check(response))]
