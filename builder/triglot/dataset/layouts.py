"""The layouts of a chat: how a row's texts are spread over messages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from triglot.dataset.prompt import GAP, Case, Headings, Part, case_parts

Messages = list[tuple[str, list[Part]]]  # each role, with the parts of its text


@dataclass(frozen=True)
class Layout:
    name: str
    messages: Callable[[Headings, Part, Case], Messages]  # from the instruction and the task
    wordings: str = "wordings"  # the section of a pack that the instruction comes from
    question_in: Literal["instruction", "response"] = "instruction"  # that role's language


def _named(heading: Headings, instruction: Part, task: Case) -> Messages:
    return [("system", [instruction]), ("user", case_parts(heading, task))]


def _implied(heading: Headings, instruction: Part, task: Case) -> Messages:
    return [("system", [instruction]), ("user", [task.question, GAP, task.content])]


NAMED = Layout("named", _named)
IMPLIED = Layout("implied", _implied, wordings="implied_wordings", question_in="response")
LAYOUTS = {layout.name: layout for layout in (NAMED, IMPLIED)}
