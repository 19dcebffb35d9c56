"""The task families: what an item of each holds, and what a response to it must be."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

WORDINGS_PER_FAMILY = 3


class Share(NamedTuple):
    """A balance rule: how many of a family's items may have a trait, so that no shortcut wins."""

    trait: str  # `validate` has a test for each, in balance.py
    least: float
    most: float


@dataclass(frozen=True)
class Family:
    name: str
    facts: tuple[str, ...]  # the fields that state an item's answer
    constraints: tuple[str, ...]
    phenomena: tuple[str, ...]
    labels: Literal["verdicts", "answers", "none"]  # what a variant's prompt lists
    has_reply: bool = True  # without one, the reference answer is written from the facts
    needs_term_and_value: bool = False  # a term tempts the model to copy a word
    balance: tuple[Share, ...] = ()


_TONES = (
    "sarcasm",
    "faint_praise",
    "polite_refusal",
    "grudging_yes",
    "mock_complaint",
    "understatement",
    "rhetorical_question",
    "cross_message",
    "control",
)
_UPDATES = (
    "simple_update",
    "repeated_change",
    "refused_change",
    "revert",
    "corrected_correction",
    "look_alike",
    "conditional",
    "computed",
)

REVERSAL = Family(
    "semantic_reversal",
    facts=("verdict",),
    constraints=("verdict_first", "brief_reason"),
    phenomena=(*_TONES, "quoted_request"),
    labels="verdicts",
    balance=(Share("answer yes", 0.45, 0.55), Share("are controls", 0.28, 0.38)),
)
FINAL_STATE = Family(
    "final_state",
    facts=("answer", "wrong"),
    constraints=("answer_only",),
    phenomena=(*_UPDATES, "quoted_request"),
    labels="answers",
    has_reply=False,
    balance=(
        Share("have the answer first", 0, 0.4),
        Share("have the answer last", 0, 0.4),
        Share("need a word in the answer", 0.8, 1),
    ),
)
PURITY = Family(
    "language_purity",
    facts=("answer", "wrong"),
    constraints=("one_sentence", "current_only"),
    phenomena=(*_UPDATES, "quoted_request"),
    labels="none",
    needs_term_and_value=True,
)
FAMILIES = {family.name: family for family in (REVERSAL, FINAL_STATE, PURITY)}
