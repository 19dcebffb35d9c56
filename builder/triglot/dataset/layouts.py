"""The layouts of a chat: how a row's texts are spread over messages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Literal

from triglot.dataset.prompt import GAP, Case, Headings, Part, case_parts

Messages = list[tuple[str, list[Part]]]  # each role, with the parts of its text


@dataclass(frozen=True)
class Layout:
    name: str
    frame: Callable[[Headings, Part, Case], Messages]  # from the instruction and the task
    wordings: str = "wordings"  # the section of a pack that the instruction comes from
    question_in: Literal["instruction", "response"] = "instruction"  # that role's language
    earlier_turns: str = ""  # the section of the content language's pack that holds them, if any

    @property
    def sections(self) -> list[str]:
        """What it needs of a pack."""
        return [name for name in (self.wordings, self.earlier_turns) if name]

    def messages(
        self, heading: Headings, instruction: Part, task: Case, turns: Sequence[Part]
    ) -> Messages:
        """The earlier turns stand before the last message."""
        *opening, last = self.frame(heading, instruction, task)
        earlier = [(role, [turn]) for role, turn in zip(cycle(("user", "assistant")), turns)]
        return [*opening, *earlier, last]


def _named(heading: Headings, instruction: Part, task: Case) -> Messages:
    return [("system", [instruction]), ("user", case_parts(heading, task))]


def _implied(heading: Headings, instruction: Part, task: Case) -> Messages:
    return [("system", [instruction]), ("user", [task.question, GAP, task.content])]


NAMED = Layout("named", _named)
IMPLIED = Layout("implied", _implied, wordings="implied_wordings", question_in="response")
HISTORY = Layout("history", _named, earlier_turns="history_wordings")
LAYOUTS = {layout.name: layout for layout in (NAMED, IMPLIED, HISTORY)}
