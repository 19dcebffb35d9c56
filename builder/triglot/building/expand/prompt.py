"""The layout of every prompt: of triplets, of variants and of corpora.

`pack` is that of the instruction language. Each heading has a line of its own, so that no line
mixes two languages or two directions of writing.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import regex

from triglot.seeds.packs import Pack
from triglot.text.locales import locale

_GAP = "\n\n"


class Case(NamedTuple):
    """What a model is asked, or, with its answer, a solved example. Empty parts are left out."""

    content: str
    question: str = ""
    labels: str = ""  # as `label_list` writes them
    answer: str = ""


def render(pack: Pack, instruction: str, task: Case, examples: Sequence[Case] = ()) -> str:
    parts = [f"{instruction}\n{pack.prompt('pick_label')}" if task.labels else instruction]
    parts += [f"{pack.prompt('example')}\n{_case(pack, example)}" for example in examples]
    unsolved = _case(pack, task._replace(answer=""))
    # Without examples to continue, a last heading would only invite its own language.
    parts += (
        [f"{pack.prompt('task')}\n{unsolved}", pack.prompt("answer")] if examples else [unsolved]
    )
    return _GAP.join(parts)


def opening(pack: Pack, instruction: str) -> str:
    """All that precedes the passage in a prompt with no labels and no examples."""
    return render(pack, instruction, Case(""))


def section(pack: Pack, heading: str, text: str) -> str:
    """One of the parts that follow the passage."""
    return f"{_GAP}{pack.prompt(heading)}\n{text}" if text else ""


def _case(pack: Pack, case: Case) -> str:
    rest = (section(pack, name, getattr(case, name)) for name in ("question", "labels", "answer"))
    return f"{pack.prompt('passage')}\n{case.content}{''.join(rest)}"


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
