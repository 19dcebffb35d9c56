"""The one parser of classification answers. Where it cannot tell, it gives no label."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from triglot.answers.labels.cues import LabelWords
from triglot.answers.labels.mentions import Clause, Mention, Rank, find_mentions, split_clauses
from triglot.seeds.packs import Pack
from triglot.seeds.tasks import Task

_USUAL_SHOTS = 3
_QUOTED = re.compile(r'["“«]([^"“”«»\n]+)["”»]')
SHORTEST_ECHO = 4  # words; anything shorter may be a label
_AROUND_A_LABEL = frozenset(
    {"lead_ins", "final", "fillers", "joins", "negators", "tight_negators", "yes", "no"}
)


class Answer(NamedTuple):
    outcome: Literal["label", "refusal", "unclear"]
    labels: tuple[str, ...] = ()  # keys, in the task's order
    is_label_only: bool = False


class LabelParser:
    def __init__(self, task: Task, packs: Mapping[str, Pack]) -> None:
        self.task = task
        self.words = LabelWords(task, packs)

    def parse(self, response: str, content: str = "", shots: int = 0) -> Answer:
        """`content` is the text to label, whose own words must not pass for the answer."""
        own_words = _without_echo(response, content)
        clauses = split_clauses(self.words.pieces(own_words))
        mentions = _without_overruled_verdicts(list(find_mentions(self.task, clauses)))
        if refuses := any(clause.is_refusal for clause in clauses):
            mentions = [mention for mention in mentions if _outweighs_a_refusal(mention)]
        kept = self._about_the_test_text(mentions, clauses, shots)
        chosen = self._several(kept) if self.task.multi_label else _one(kept, shots)
        if not chosen:
            return Answer("refusal" if refuses else "unclear")
        pieces = (piece for clause in clauses for piece in clause.pieces)
        is_label_only = (
            own_words == response
            and {mention.label for mention in mentions} <= chosen
            and all(piece.names or piece.cues & _AROUND_A_LABEL for piece in pieces)
        )
        return Answer("label", tuple(c for c in self.task.classes if c in chosen), is_label_only)

    def _about_the_test_text(
        self, mentions: list[Mention], clauses: list[Clause], shots: int
    ) -> list[Mention]:
        """Models label the shots before the test text, or invent more texts after it."""
        if not mentions:
            return []
        headings = [clause for clause in clauses if clause.is_heading]
        first = mentions[0]
        if headings and first.rank == Rank.BARE and first.clause.line < headings[0].line:
            return [mention for mention in mentions if mention.clause.line < headings[0].line]
        if final := [mention for mention in mentions if mention.lead_in == "final"]:
            return [m for m in mentions if m.clause.sentence >= final[-1].clause.sentence]
        lines = _grouped(mentions, lambda mention: mention.clause.line)
        cases = (shots or _USUAL_SHOTS) + 1
        marked = {heading.line for heading in headings}
        if not self.task.multi_label:  # Where several labels are allowed, numbers list them.
            marked |= {c.line for c in clauses if c.after == "\n" and c.is_only("numbers")}
        are_marked = all(line[0].clause.line in marked for line in lines[:-1])
        are_lists = self.task.multi_label and shots > 0 and _are_separate_lists(mentions, lines)
        if len(lines) == cases and (are_marked or are_lists):
            return lines[-1]
        if len(lines) == len(headings) == cases - 1 and are_marked:
            return []  # It stopped before the test text.
        if len(headings) > 1:
            return [m for m in mentions if m.clause.sentence >= headings[-1].sentence]
        return mentions

    def _several(self, mentions: list[Mention]) -> set[str]:
        announced = [m.clause.line for m in mentions if m.lead_in and m.rank == Rank.BARE]
        if announced:
            mentions = [m for m in mentions if m.clause.line >= announced[-1]]
        # Beside a list, what its explanations mention does not count.
        if listing := {m.clause.line for m in mentions if m.rank == Rank.BARE}:
            mentions = [
                mention
                for sentence in _grouped(mentions, lambda mention: mention.clause.sentence)
                for mention in _listed(sentence)
                if mention.clause.line in listing
            ]
        firm = [mention for mention in mentions if mention.rank > Rank.ASIDE] or mentions
        labels = {mention.label for mention in firm}
        return labels - {self.task.data.get("none")} or labels


def _are_separate_lists(mentions: list[Mention], lines: list[list[Mention]]) -> bool:
    """Unlike the lines of one list, they repeat a label or hold several."""
    sizes = {len(mentions), len(lines), len({mention.label for mention in mentions})}
    return len(sizes) > 1 and all(mention.rank == Rank.BARE for mention in mentions)


def _listed(sentence: list[Mention]) -> list[Mention]:
    bare = [mention for mention in sentence if mention.rank == Rank.BARE]
    is_explained = any(mention.clause.ending in (":", "-", "(") for mention in bare)
    return bare if is_explained or not bare else sentence


def _one(mentions: list[Mention], shots: int) -> set[str]:
    """The label of the firmest mentions, or of the one that settles their disagreement."""
    while mentions:
        top = max(mention.rank for mention in mentions)
        firmest = [mention for mention in mentions if mention.rank == top]
        labels = {mention.label for mention in firmest}
        last = firmest[-1]
        is_alone = all(m.label == last.label for m in firmest if m.clause.line == last.clause.line)
        announced = [mention for mention in firmest if mention.lead_in]
        labels_each_shot = len(firmest) == (shots or _USUAL_SHOTS) + 1 and (
            shots > 0 or len(labels) < len(firmest)
        )
        if len(labels) == 1 or (labels_each_shot and top > Rank.INNER):
            return {last.label}
        if (announced and announced[-1] is last and is_alone) or _concludes(last, firmest):
            return {last.label}
        mentions = [
            m for m in mentions if m.rank > Rank.INNER and m.clause.sentence > last.clause.sentence
        ]
    return set()


def _concludes(last: Mention, rivals: list[Mention]) -> bool:
    concluding = {m.label for m in rivals if m.clause.role == "conclusions"}
    return last.clause.role == "conclusions" and len(concluding) == 1


def _without_overruled_verdicts(mentions: list[Mention]) -> list[Mention]:
    """In "Yes, the claim is false", the yes only agrees."""
    named = {m.clause.sentence for m in mentions if not m.is_verdict and m.rank >= Rank.STATEMENT}
    return [m for m in mentions if not (m.is_verdict and m.clause.sentence in named)]


def _outweighs_a_refusal(mention: Mention) -> bool:
    least = Rank.STATEMENT if mention.clause.role == "conclusions" else Rank.BARE
    return mention.rank >= least and not mention.is_verdict


def _without_echo(response: str, content: str) -> str:
    def is_echo(text: str) -> bool:
        return len(text.split()) >= SHORTEST_ECHO and text in content

    if is_echo(content):
        response = response.replace(content, "")
    return _QUOTED.sub(lambda quote: "" if is_echo(quote[1]) else quote[0], response)


def _grouped(mentions: Iterable[Mention], key: Callable[[Mention], int]) -> list[list[Mention]]:
    return [list(group) for _, group in groupby(mentions, key)]
