"""Which of the values in a text it gives as the ones that hold."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import IntEnum

from triglot.answers.values.pieces import Piece
from triglot.seeds.items import Value

# How many other words may stand between a marker and its value.
_NEGATION_REACH, _CHANGE_REACH, _LINK_REACH, _TIGHT_REACH = 3, 6, 2, 1.5
_AROUND_A_HEADLINE = 2
_NEVER = float("-inf")


class Stance(IntEnum):
    DENIED = 0
    DOUBTED = 1  # it goes with a denied value of another type: "instead of Monday at noon"
    OLD = 2  # counts only if nothing else is offered, as "from the harbour" may be the answer
    PLAIN = 3
    NEW = 4
    HEADLINE = 5  # a bare answer that opens the text, before an explanation


@dataclass(slots=True)
class Mention:
    values: frozenset[Value]  # of one type
    stance: Stance
    is_announced: bool = False  # by a word that can only mean a change, unlike "to"
    replaces_previous: bool = False
    is_hedged: bool = False  # one of several that are offered
    follows_directly: bool = False  # another value, with no "and" or "or" between them


@dataclass(slots=True)
class _Gap:
    """What stands between the previous mention of a type and here."""

    words: float = 0
    markers: set[str] = field(default_factory=set)
    stance: Stance = Stance.PLAIN
    is_announced: bool = False
    # How many words had passed at the last marker of each kind.
    change_at: float = 0
    negation_at: float = _NEVER
    alternative_at: float = _NEVER
    first_break_at: float = float("inf")

    @property
    def is_negated(self) -> bool:
        return self.words - self.negation_at <= _NEGATION_REACH

    def pass_value(self, piece: Piece) -> None:
        """One of another type, which takes a negation upon itself."""
        if self.is_negated:
            self.negation_at, self.stance, self.change_at = _NEVER, Stance.DOUBTED, self.words
        self.words += piece.words

    def pass_marker(self, markers: frozenset[str]) -> None:
        is_filler = "fillers" in markers
        self.markers |= markers
        if "stop" in markers or "contrasts" in markers or "pause" in markers:
            self.negation_at = _NEVER
            reach = _LINK_REACH if "colon" in markers else 0  # "Original date: Monday"
            if self.words > self.change_at + reach or "pause" not in markers:
                self.stance, self.is_announced = Stance.PLAIN, False
        if "stop" in markers or "bracket" in markers:
            self.first_break_at = min(self.first_break_at, self.words)
        if "negators" in markers or "rejections" in markers:
            self.negation_at = self.words
        elif "alternatives" in markers:
            self.alternative_at = self.words
        elif "old" in markers:
            self.stance, self.is_announced, self.change_at = Stance.OLD, False, self.words
        elif "new" in markers and not (is_filler and self.stance <= Stance.OLD):
            self.stance, self.change_at = Stance.NEW, self.words
            self.is_announced |= not is_filler and "ranges" not in markers


def mentions(pieces: list[Piece], kind: str) -> list[Mention]:
    """The values of one type in order, each with what the words around it say of it."""
    found: list[Mention] = []
    gap, opens_text = _Gap(), False
    for piece in pieces:
        if not piece.values and not piece.markers:
            gap.words += piece.words
            continue
        values = piece.values and frozenset(value for value in piece.values if value.type == kind)
        if values:
            mention = _mention(values, gap, found[-1] if found else None, kind)
            if not found:
                opens_text = gap.words <= _AROUND_A_HEADLINE
            elif opens_text and len(found) == 1 and _is_explained(found[0], gap, mention):
                found[0].stance = Stance.HEADLINE
            found.append(mention)
            gap = _Gap()
        elif piece.markers:
            if found and gap.words <= _TIGHT_REACH:
                _look_back(found, piece.markers, gap.markers)
            gap.pass_marker(piece.markers)
        else:
            gap.pass_value(piece)
    return found


def _is_explained(first: Mention, gap: _Gap, second: Mention) -> bool:
    """As in "Sunday. The operation is on Wednesday", and not in "Sunday. Now moved to Monday"."""
    stands_alone = gap.first_break_at <= _AROUND_A_HEADLINE < gap.words - gap.first_break_at + 1
    return stands_alone and first.stance >= Stance.PLAIN and not second.is_announced


def _look_back(found: list[Mention], markers: frozenset[str], passed: set[str]) -> None:
    if passed & {"stop", "contrasts", "conjunctions"}:
        return
    mention = found[-1]
    if "negators_after" in markers or "rejections_after" in markers:
        mention.stance = Stance.DENIED
        if mention.is_hedged and len(found) == 2:  # what looked like a list: "Friday, Monday not"
            found[0].is_hedged = False
    elif mention.stance is Stance.PLAIN and "old_after" in markers:
        mention.stance = Stance.OLD
    elif mention.stance is not Stance.DENIED and "new_after" in markers:
        mention.stance = Stance.NEW
        if mention.follows_directly:  # "from" and "to" are case endings: salıdan cumaya alındı
            mention.is_hedged, mention.replaces_previous = False, True


def _mention(values: frozenset[Value], gap: _Gap, previous: Mention | None, kind: str) -> Mention:
    if gap.is_negated:
        return Mention(values, Stance.DENIED)
    # A bare "to" marks only what directly follows it, unlike that of "plans to repair the shed".
    is_bare = gap.stance is Stance.NEW and not gap.is_announced
    is_near = gap.words - gap.change_at <= (_TIGHT_REACH if is_bare else _CHANGE_REACH)
    mention = Mention(values, gap.stance if is_near else Stance.PLAIN, is_near and gap.is_announced)
    if previous is None or previous.values & values:
        return mention
    is_adjacent = not gap.words and not gap.markers & {"stop", "contrasts", "old"}
    is_alternative = gap.words - gap.alternative_at <= _LINK_REACH
    # "moved to Wednesday, and then to Friday"
    if previous.is_announced and mention.stance is Stance.NEW and gap.words <= _LINK_REACH:
        mention.is_announced = "stop" not in gap.markers
    mention.follows_directly = is_adjacent and not gap.markers & {"conjunctions", "alternatives"}
    if is_alternative and previous.stance <= Stance.OLD and is_adjacent:
        mention.stance = previous.stance
    elif is_alternative:
        mention.is_hedged = previous.is_hedged = True
    elif is_adjacent and not gap.is_announced and previous.stance is not Stance.DENIED:
        if "ranges" in gap.markers and not previous.is_announced and "pause" not in gap.markers:
            previous.stance, mention.stance = Stance.OLD, Stance.NEW
            mention.replaces_previous = True
        elif previous.stance > Stance.OLD and kind not in ("number", "term"):
            mention.is_hedged = previous.is_hedged = True
    return mention


def fault(found: list[Mention], answer: Value, wrong: Collection[Value]) -> str:
    """Why these mentions do not give the answer, or nothing if they do."""
    right = [mention for mention in found if answer in mention.values]
    if not right:
        return "lacks"
    if all(mention.stance is Stance.DENIED for mention in right):
        return "denies"
    # A value that the item does not list may be a detail, unless it is given as the change.
    rivals = [
        mention
        for mention in found
        if answer in mention.values
        or not mention.values.isdisjoint(wrong)
        or (mention.replaces_previous and answer.type != "time")
        or (mention.is_announced and answer.type != "number")
    ]
    best = max(mention.stance for mention in rivals)
    holding = [mention for mention in rivals if mention.stance is best]
    if best is Stance.NEW:
        announced = [mention for mention in holding if mention.is_announced]
        holding = (announced or holding)[-1:]
    if not any(answer in mention.values for mention in holding):
        return "replaces"
    for mention in holding:
        if (
            mention.is_hedged
            or answer not in mention.values
            or not mention.values.isdisjoint(wrong)
        ):
            return "hedges on"
    return ""
