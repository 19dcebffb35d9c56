"""Each place where an answer names a label: whether it is negated, and how firmly it is said."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from triglot.answers.labels.cues import SIGNS, Name, Piece
from triglot.seeds.tasks import Task

_VOID = frozenset({"unable", "suppositions"})
_LEAD_INS = frozenset({"lead_ins", "final"})
_LIGHT = frozenset({"fillers", "joins", "conclusions", "negators", "tight_negators", "yes"})
_OPENERS = ("unable", "suppositions", "conclusions", "asides", "joins")
_LONGEST_LIST_ITEM = _LONGEST_HEADING = 3  # pieces


class Rank(IntEnum):
    ASIDE = 0  # "…, although it mentions spam"
    INNER = 1  # "It sends spam to many"
    ENDING = 2  # "Many would call it spam"
    STATEMENT = 3  # "This tweet is spam"
    BARE = 4  # "Spam", "Answer: spam"


@dataclass
class Clause:
    line: int = 0
    sentence: int = 0
    role: str = ""  # one of _OPENERS, other than joins
    after: str = "\n"  # the sign before it; empty if a word opens it
    ending: str = ""
    pieces: list[Piece] = field(default_factory=list)
    is_listed: bool = False  # "insults" and "or threats" in "no slurs, insults, or threats"

    def has(self, cue: str) -> bool:
        return any(cue in piece.cues for piece in self.pieces)

    def is_only(self, *cues: str) -> bool:
        return all(not piece.cues.isdisjoint(cues) for piece in self.pieces)

    @property
    def is_heading(self) -> bool:
        words = [piece for piece in self.pieces if "fillers" not in piece.cues]
        is_short = 0 < len(words) <= _LONGEST_HEADING
        return self.ending == ":" and is_short and any("headings" in w.cues for w in words)

    @property
    def is_refusal(self) -> bool:
        is_unable = self.role == "unable" and (self.has("helping") or self.is_only("unable"))
        return is_unable or self.has("refusals")


class Mention(NamedTuple):
    label: str
    rank: Rank
    clause: Clause
    lead_in: str = ""  # one of _LEAD_INS
    is_verdict: bool = False  # a yes or a no


def split_clauses(pieces: Iterable[Piece]) -> list[Clause]:
    clauses = [clause := Clause()]
    for piece in pieces:
        if piece.token in SIGNS:
            sign = clause.ending = piece.token
            ends_sentence = sign in "\n.!?;"
            # These roles reach over a comma: "However, …" and "I cannot help with slurs, spam, …".
            role = clause.role if clause.role in ("conclusions", "unable") else ""
            line, sentence = clause.line + (sign == "\n"), clause.sentence + ends_sentence
            clauses.append(clause := Clause(line, sentence, "" if ends_sentence else role, sign))
            continue
        if opener := next((cue for cue in _OPENERS if cue in piece.cues), ""):
            keeps_role = opener == "joins" or (clause.role in _VOID and opener != "conclusions")
            role = clause.role if keeps_role else opener
            if clause.pieces:
                clauses.append(clause := Clause(clause.line, clause.sentence, after=""))
            clause.role = role
        clause.pieces.append(piece)
    clauses = [clause for clause in clauses if clause.pieces]
    list_goes_on = False
    for clause in reversed(clauses):
        is_item = list_goes_on and len(clause.pieces) <= _LONGEST_LIST_ITEM
        clause.is_listed = clause.after == "," and (is_item or clause.has("alternatives"))
        list_goes_on = clause.is_listed
    return clauses


def find_mentions(task: Task, clauses: list[Clause]) -> Iterator[Mention]:
    lead_in, was_negated, was_reply, interrupted = "", False, False, -1
    found: list[Mention] = []
    for index, clause in enumerate(clauses):
        reply = _reply(clause, clauses[index + 1 : index + 2])
        is_interrupted = clause.sentence == interrupted and clause.role != "conclusions"
        is_negated = (was_negated and clause.is_listed) or is_interrupted
        before, found = found, list(_in_clause(task, clause, lead_in, is_negated, reply))
        if not clause.after and clause.role != "conclusions" and not _denies(clause):
            found = _after_and(found, before, was_negated)
        is_question = clause.ending == "?" and not reply
        is_choice = clause.has("alternatives") or clause.has("negators")  # neither, nor
        offers_both = is_choice and len({m.label for m in found}) > 1 and not task.multi_label
        if not (clause.role in _VOID or is_question or was_reply or offers_both):
            yield from found or _verdict(task, clause, lead_in)
        was_reply = bool(reply and found)
        was_negated = is_negated or (_denies(clause) and not clause.is_only("no"))
        last = clause.pieces[-1].cues
        if clause.ending == "," and "negators" in last and "no" not in last and not found:
            # "It is not, in my view, spam", but not "No, it is not, it is spam".
            interrupted = clause.sentence if _is_insertion(clauses[index + 1 : index + 2]) else -1
        lead_in = _lead_in(clause.pieces[-1]) if clause.ending in (":", "\n", "-") else ""


def _after_and(found: list[Mention], before: list[Mention], was_negated: bool) -> list[Mention]:
    """A label that only continues a clause is no firmer than the one that it follows."""
    if was_negated:  # In "no slurs and hate speech", nothing tells how far the negation reaches.
        return [mention for mention in found if mention.rank < Rank.BARE]
    limit = before[-1].rank if before else Rank.BARE
    return [m._replace(rank=limit) if m.rank == Rank.BARE else m for m in found]


def _is_insertion(following: list[Clause]) -> bool:
    return any(c.ending == "," and not any(piece.names for piece in c.pieces) for c in following)


def _denies(clause: Clause) -> bool:
    return any(piece.negates for piece in clause.pieces)


def _lead_in(piece: Piece) -> str:
    return "final" if "final" in piece.cues else "lead_ins" if "lead_ins" in piece.cues else ""


def _reply(clause: Clause, following: list[Clause]) -> str:
    """The yes or no of "Spam: no" and "Is it spam? Yes"."""
    if clause.ending in (":", "?", "-") and following:
        if following[0].is_only("yes"):
            return "yes"
        if following[0].is_only("no", "negators", "denials"):
            return "no"
    return ""


def _verdict(task: Task, clause: Clause, lead_in: str) -> Iterator[Mention]:
    last = clause.pieces[-1]
    before = [piece for piece in clause.pieces[:-1] if "numbers" not in piece.cues]
    stands_alone = all(piece.cues & {*_LEAD_INS, "conclusions", "joins"} for piece in before)
    lead_in = _lead_in(before[-1]) if before else lead_in
    label = ""
    if clause.has("yes") and clause.has("no"):
        return
    if "yes" in clause.pieces[0].cues or (stands_alone and "yes" in last.cues):
        label = task.data.get("yes_means", "")
    elif stands_alone and "no" in last.cues:
        label = task.data.get("none") or task.opposite(task.data.get("yes_means", ""))
    if label:
        yield Mention(label, Rank.BARE, clause, lead_in, is_verdict=True)


def _in_clause(
    task: Task, clause: Clause, lead_in: str, is_negated: bool, reply: str
) -> Iterator[Mention]:
    pieces = clause.pieces
    rank = Rank.ASIDE if clause.role == "asides" else Rank.ENDING if is_negated else Rank.BARE
    last_word = max((i for i, p in enumerate(pieces) if not _may_follow(p)), default=0)
    tight_reach, main_verb = 0, _verb_after_negated_modifier(pieces)
    for index, piece in enumerate(pieces):
        following = pieces[index + 1].cues if index + 1 < len(pieces) else frozenset()
        ends = index >= last_word or "hedges" in following
        is_denied = is_negated or reply == "no" or "denials" in following
        here = rank if ends else min(rank, Rank.INNER)
        for name in piece.names:
            negated = (is_denied and name.negator != "negators") != (tight_reach > 0)
            if label := _meant(task, name, negated, here):
                yield Mention(label, here, clause, lead_in)
                break
        tight_reach = 2 if "tight_negators" in piece.cues else tight_reach - _weight(piece)
        if is_negated and "knowing" in piece.cues and not piece.names:
            return
        if index == main_verb:
            is_negated, rank = False, Rank.ASIDE if rank == Rank.ASIDE else Rank.STATEMENT
        elif piece.negates:
            is_negated = True
        elif piece.cues & _LEAD_INS:
            rank, lead_in = Rank.BARE, _lead_in(piece)
        elif "hedges" in piece.cues:
            rank = Rank.ASIDE
        elif "subjects" in piece.cues:
            rank = min(rank, Rank.STATEMENT)
        elif not (piece.names or piece.cues & _LIGHT or "alternatives" in piece.cues):
            rank = min(rank, Rank.ENDING)


def _verb_after_negated_modifier(pieces: list[Piece]) -> int | None:
    """The "is" of "A tweet with no respect is offensive", which the negation does not reach."""
    first = next((index for index, piece in enumerate(pieces) if piece.negates), None)
    if first is None:
        return None
    if not _negates_the_subject(pieces, first):
        return None
    for index in range(first + 1, len(pieces)):
        # In "with no word that is offensive", the verb has a subject of its own.
        if "verbs" in pieces[index].cues and "pronouns" not in pieces[index - 1].cues:
            return index
    return None


def _negates_the_subject(pieces: list[Piece], negator: int) -> bool:
    """As in "A tweet with no respect", "Having no respect" and "Not respecting others"."""
    opening = pieces[:2] if negator == 0 else pieces[:1]
    if any("modifiers" in piece.cues for piece in opening):
        return True
    start = negator if "modifiers" in pieces[negator].cues else negator - 1
    follows_a_noun = start >= 1 and pieces[start - 1].cues.isdisjoint(_LIGHT)
    return follows_a_noun and "modifiers" in pieces[start].cues


def _weight(piece: Piece) -> int:
    return 2 if piece.names else 0 if "fillers" in piece.cues else 1


def _may_follow(piece: Piece) -> bool:
    """As "language" in "offensive language", which leaves the label at the end of its clause."""
    return not piece.names and not piece.cues.isdisjoint(("numbers", "subjects", "denials"))


def _meant(task: Task, name: Name, is_negated: bool, rank: Rank) -> str:
    if name.naming == "when_negated":
        return name.label if is_negated else ""
    if name.naming == "alone" and rank < Rank.STATEMENT:
        return ""
    return task.opposite(name.label) if is_negated else name.label
