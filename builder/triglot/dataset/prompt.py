"""The text of every prompt: of triplets, variants, corpora and chats.

A prompt is a list of parts. A part is text, or an Arrow column with one text for each row, so the
same code makes one prompt or a whole batch. Headings are in the instruction language. Each has a
line of its own, so that no line mixes two languages or two directions of writing.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import regex

from triglot.seeds.packs import Pack
from triglot.text.locales import locale

if TYPE_CHECKING:
    import pyarrow as pa

GAP = "\n\n"
Part: TypeAlias = "str | pa.Array"
Headings = Callable[[str], Part]  # by their names under `prompt` in a pack


class Case(NamedTuple):
    """What a model is asked, or, with its answer, a solved example. Empty parts are left out."""

    content: Part
    question: Part = ""
    labels: Part = ""  # as `label_list` writes them
    answer: Part = ""


def render(pack: Pack, instruction: str, task: Case, examples: Sequence[Case] = ()) -> str:
    return "".join(prompt_parts(pack.prompt, instruction, task, examples))


def prompt_parts(
    heading: Headings, instruction: Part, task: Case, examples: Sequence[Case] = ()
) -> list[Part]:
    parts = [instruction, "\n", heading("pick_label")] if task.labels else [instruction]
    for example in examples:
        parts += [GAP, heading("example"), "\n", *case_parts(heading, example)]
    unsolved = case_parts(heading, task._replace(answer=""))
    # Without examples to continue, a last heading would only invite its own language.
    if not examples:
        return [*parts, GAP, *unsolved]
    return [*parts, GAP, heading("task"), "\n", *unsolved, GAP, heading("answer")]


def case_parts(heading: Headings, case: Case) -> list[Part]:
    parts = [heading("passage"), "\n", case.content]
    for name in ("question", "labels", "answer"):
        if text := getattr(case, name):
            parts += [GAP, heading(name), "\n", text]
    return parts


def label_list(labels: Sequence[str], language: str) -> str:
    return _comma(language).join(labels)


@cache
def _comma(language: str) -> str:
    """The comma of the language's lists in CLDR. Arabic has one only in lists of units."""
    for style in ("standard", "unit-short"):
        pattern = locale(language).list_patterns.get(style, {}).get("middle", "")
        if found := regex.match(r"\{0\}(\p{Po})\p{Cf}?( ?)", pattern):
            return str(found[1] + found[2])
    return ", "
