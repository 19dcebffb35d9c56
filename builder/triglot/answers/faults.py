"""Why a response fails: a stable name to count by, and a message to read."""

from collections.abc import Iterable
from typing import NamedTuple

from triglot.seeds.items import WEEKDAYS, Value
from triglot.text.locales import locale


class Cause(NamedTuple):
    metric: str
    description: str  # it completes "The response ..."


CAUSES = {
    "wrong_verdict": Cause("semantic", "gives the wrong verdict"),
    "no_verdict": Cause("semantic", "gives no clear yes or no"),
    "wrong_value": Cause("semantic", "gives a wrong value"),
    "missing_value": Cause("semantic", "gives no value that the scorer knows"),
    "denied_value": Cause("semantic", "denies the right value"),
    "hedged_value": Cause("semantic", "offers several values"),
    "wrong_label": Cause("semantic", "gives a wrong label"),
    "no_label": Cause("semantic", "gives no clear label"),
    "refusal": Cause("semantic", "refuses to answer"),
    "wrong_language": Cause("language", "is mostly in another language"),
    "leaked_word": Cause("language", "has some words of another language"),
    "no_words": Cause("language", "has no words"),
    "empty": Cause("constraint", "is empty"),
    "verdict_not_first": Cause("constraint", "does not begin with yes or no"),
    "no_reason": Cause("constraint", "gives no reason from the passage"),
    "long_reason": Cause("constraint", "gives too long a reason"),
    "not_bare": Cause("constraint", "is a sentence or an explanation, not the answer alone"),
    "not_a_sentence": Cause("constraint", "is not a full sentence"),
    "several_sentences": Cause("constraint", "has more than one sentence"),
    "old_value": Cause("constraint", "also names a value that does not apply"),
    "several_values": Cause("constraint", "names several values of one kind"),
    "not_label_only": Cause("constraint", "is not a label alone"),
}


class Fault(NamedTuple):
    cause: str  # one of CAUSES
    detail: str = ""  # stands in place of the cause's description

    def __str__(self) -> str:
        return self.detail or CAUSES[self.cause].description


def explain(faults: Iterable[Fault]) -> str:
    return ", and ".join(map(str, faults))


def in_words(value: Value) -> str:
    """For a message: Wednesday, 19 October, "heated tent"."""
    match value.type:
        case "weekday":
            return str(locale("en").days["format"]["wide"][WEEKDAYS.index(value.value)])
        case "date":
            month, day = map(int, value.value.split("-"))
            return f"{day} {locale('en').months['format']['wide'][month]}"
        case "term":
            return '"' + value.value.replace("_", " ").replace("-", " ") + '"'
    return value.value
