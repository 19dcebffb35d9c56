"""Which of the values in a text it gives as the ones that hold."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import chain, takewhile
from operator import attrgetter

from triglot.answers.values.pieces import Piece
from triglot.seeds.items import Value

# How many other words may stand between a marker and its value.
_NEGATION_REACH, _CHANGE_REACH, _LINK_REACH, _TIGHT_REACH = 3, 6, 2, 1.5
_AROUND_A_HEADLINE = 2
_ONE_VERB, _VERB_GROUP = 1.3, 3  # words
_LONGEST_CLAUSE = 20  # pieces
_DENIES_BACKWARDS = frozenset({"negators_after", "rejections_after"})
_DENIALS = _DENIES_BACKWARDS | {"negators", "rejections"}
_ENDS_CLAUSE = frozenset({"stop", "pause", "contrasts", "conjunctions"})
_MARKERS_OF = attrgetter("markers")
_NEVER = float("-inf")


class Stance(IntEnum):
    DENIED = 0
    UNCERTAIN = 1  # it goes with a denied value of another type: "instead of Monday at noon"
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
    has_other_value: bool = False

    @property
    def is_negated(self) -> bool:
        return self.words - self.negation_at <= _NEGATION_REACH

    def pass_value(self, piece: Piece) -> None:
        """One of another type, which takes a negation upon itself."""
        if self.is_negated:
            self.negation_at, self.stance, self.change_at = _NEVER, Stance.UNCERTAIN, self.words
        self.words += piece.words
        self.has_other_value = True

    def pass_marker(self, markers: frozenset[str]) -> None:
        is_filler = "fillers" in markers
        self.markers |= markers
        if "stop" in markers or "contrasts" in markers or "pause" in markers:
            self.negation_at = _NEVER
            reach = _LINK_REACH if "colon" in markers else 0  # "Original date: Monday"
            carries_over = "pause" in markers and self.words <= self.change_at + reach
            if not carries_over:
                self.stance, self.is_announced = Stance.PLAIN, False
        if "stop" in markers or "bracket" in markers:
            self.first_break_at = min(self.first_break_at, self.words)
        continues_an_old_value = is_filler and self.stance <= Stance.OLD  # "originally to be on"
        if "negators" in markers or "rejections" in markers:
            self.negation_at = self.words
        elif "alternatives" in markers:
            self.alternative_at = self.words
        elif "old" in markers:
            self.stance, self.is_announced, self.change_at = Stance.OLD, False, self.words
        elif "new" in markers and not continues_an_old_value:
            self.stance, self.change_at = Stance.NEW, self.words
            self.is_announced |= not is_filler and "ranges" not in markers


def mentions(pieces: list[Piece], kind: str) -> list[Mention]:
    """The values of one type in order, each with what the words around it say of it."""
    stated = [
        value for piece in pieces if piece.values for value in piece.values if value.type == kind
    ]
    # A lone value holds unless it is denied, and most responses have no more.
    if len(stated) < 2 and _DENIALS.isdisjoint(chain.from_iterable(map(_MARKERS_OF, pieces))):
        return [Mention(frozenset(stated), Stance.PLAIN)] if stated else []
    found: list[Mention] = []
    gap, opens_text = _Gap(), False
    for index, piece in enumerate(pieces):
        if not piece.values and not piece.markers:
            gap.words += piece.words
            continue
        values = piece.values and frozenset(value for value in piece.values if value.type == kind)
        # Vietnamese không is zero only in a text with no other number, and otherwise "not".
        if values and (len(stated) == 1 or "negators" not in piece.markers):
            mention = _mention(values, gap)
            if not found:
                opens_text = gap.words <= _AROUND_A_HEADLINE
            else:
                _relate(found[-1], gap, mention, kind)
                if opens_text and len(found) == 1 and _is_explained(found[0], gap, mention):
                    found[0].stance = Stance.HEADLINE
            found.append(mention)
            gap = _Gap()
        elif piece.markers:
            if found and gap.markers.isdisjoint(("stop", "contrasts", "conjunctions")):
                if not piece.markers.isdisjoint(_DENIES_BACKWARDS):
                    _deny_backwards(found, gap, pieces, index)
                elif gap.words <= _TIGHT_REACH:
                    _mark_backwards(found[-1], piece)
            gap.pass_marker(piece.markers)
        else:
            gap.pass_value(piece)
    return found


def _is_explained(first: Mention, gap: _Gap, second: Mention) -> bool:
    """As in "Sunday. The operation is on Wednesday", and not in "Sunday. Now moved to Monday"."""
    breaks_at_once = gap.first_break_at <= _AROUND_A_HEADLINE
    has_own_clause = gap.words - gap.first_break_at > _AROUND_A_HEADLINE - 1
    stands_alone = breaks_at_once and has_own_clause
    return stands_alone and first.stance >= Stance.PLAIN and not second.is_announced


def _deny_backwards(found: list[Mention], gap: _Gap, pieces: list[Piece], index: int) -> None:
    """A negation denies the value just before it. As a clause's last verb, it denies the clause."""
    markers = pieces[index].markers
    is_tight = gap.words <= _TIGHT_REACH
    if "negators_after" in markers:
        may_deny_forwards = "negators" in markers  # Freitag nicht Montag
        is_for_this_value = is_tight and not may_deny_forwards and not gap.has_other_value
        longest_verb = _ONE_VERB if may_deny_forwards else _VERB_GROUP
        kind = min(found[-1].values).type
        is_last_verb = "pause" not in gap.markers and _ends_clause(
            pieces, index, longest_verb, kind
        )
        if not (is_for_this_value or is_last_verb) or _is_an_aside(gap, pieces, index):
            return
    elif not is_tight:
        return
    found[-1].stance = Stance.DENIED
    if found[-1].is_hedged and len(found) == 2:  # what looked like a list: "Friday, Monday not"
        found[0].is_hedged = False


def _is_an_aside(gap: _Gap, pieces: list[Piece], index: int) -> bool:
    """As in "the cellar that does not leak" and "Friday has not changed"."""
    following = map(_MARKERS_OF, pieces[index + 1 : index + 1 + _VERB_GROUP])
    in_clause = takewhile(_ENDS_CLAUSE.isdisjoint, following)
    return any("asides" in markers for markers in (gap.markers, *in_clause))


def _ends_clause(pieces: list[Piece], index: int, most_words: float, kind: str) -> bool:
    """Whether only a verb follows in its clause, and no value to set against the denied one."""
    words, in_clause = 0.0, True
    for piece in pieces[index + 1 : index + 1 + _LONGEST_CLAUSE]:
        if any(in_clause or value.type == kind for value in piece.values):
            return False
        if "stop" in piece.markers:
            break
        in_clause = in_clause and piece.markers.isdisjoint(_ENDS_CLAUSE)
        words += piece.words * in_clause
    return words <= most_words


def _mark_backwards(mention: Mention, marker: Piece) -> None:
    markers, is_suffix = marker.markers, not marker.tokens
    # A value's own ending says more than a verb before it: siirrettiin maanantailta (moved from).
    may_be_old = mention.stance is Stance.PLAIN or (is_suffix and mention.stance is Stance.NEW)
    if may_be_old and "old_after" in markers:
        mention.stance, mention.is_announced = Stance.OLD, False
    elif mention.stance is not Stance.DENIED and "new_after" in markers:
        mention.stance = Stance.NEW
        if mention.follows_directly:  # "from" and "to" are case endings: salıdan cumaya alındı
            mention.is_hedged, mention.replaces_previous = False, True


def _mention(values: frozenset[Value], gap: _Gap) -> Mention:
    if gap.is_negated:
        return Mention(values, Stance.DENIED)
    # A bare "to" marks only what directly follows it, unlike that of "plans to repair the shed".
    is_bare = gap.stance is Stance.NEW and not gap.is_announced
    is_near = gap.words - gap.change_at <= (_TIGHT_REACH if is_bare else _CHANGE_REACH)
    return (
        Mention(values, gap.stance, gap.is_announced) if is_near else Mention(values, Stance.PLAIN)
    )


def _relate(previous: Mention, gap: _Gap, mention: Mention, kind: str) -> None:
    """Two different values in a row may be a change, a hedge or a list."""
    if mention.stance is Stance.DENIED or previous.values & mention.values:
        return
    is_adjacent = not gap.words and not gap.markers & {"stop", "contrasts", "old"}
    is_alternative = gap.words - gap.alternative_at <= _LINK_REACH
    # "moved to Wednesday, and then to Friday"
    if previous.is_announced and mention.stance is Stance.NEW and gap.words <= _LINK_REACH:
        mention.is_announced = "stop" not in gap.markers
    mention.follows_directly = is_adjacent and not gap.markers & {"conjunctions", "alternatives"}
    shares_a_rejection = is_alternative and is_adjacent and previous.stance <= Stance.OLD
    is_a_pair = is_adjacent and not gap.is_announced and previous.stance is not Stance.DENIED
    is_from_to = "ranges" in gap.markers and "pause" not in gap.markers
    # Numbers and things stand side by side for other reasons: "2 tickets, 14 euros".
    is_a_list = is_a_pair and previous.stance > Stance.OLD and kind not in ("number", "term")
    if shares_a_rejection:  # "not Monday or Tuesday"
        mention.stance = previous.stance
    elif is_a_pair and is_from_to and not is_alternative and not previous.is_announced:
        previous.stance, mention.stance = Stance.OLD, Stance.NEW
        mention.replaces_previous = True
    elif is_alternative or is_a_list:
        mention.is_hedged = previous.is_hedged = True


def value_fault(found: list[Mention], answer: Value, wrong: Collection[Value]) -> str:
    """The cause why these mentions do not give the answer, or nothing if they do."""
    if len(found) == 1 and found[0].values == {answer} and found[0].stance is not Stance.DENIED:
        return ""
    right = [mention for mention in found if answer in mention.values]
    if not right:
        return "wrong_value" if any(m.stance > Stance.DENIED for m in found) else "missing_value"
    if all(mention.stance is Stance.DENIED for mention in right):
        return "denied_value"
    rivals = [mention for mention in found if _is_rival(mention, answer, wrong)]
    best = max(mention.stance for mention in rivals)
    holding = [mention for mention in rivals if mention.stance is best]
    if best is Stance.NEW:
        announced = [mention for mention in holding if mention.is_announced]
        holding = (announced or holding)[-1:]
    if not any(answer in mention.values for mention in holding):
        return "wrong_value"
    is_alone = all(
        answer in mention.values and mention.values.isdisjoint(wrong) and not mention.is_hedged
        for mention in holding
    )
    return "" if is_alone else "hedged_value"


def _is_rival(mention: Mention, answer: Value, wrong: Collection[Value]) -> bool:
    """A value that the item does not list may be a detail, unless it is given as the change."""
    if answer in mention.values or not mention.values.isdisjoint(wrong):
        return True
    ends_a_span = answer.type == "time"  # "from 9:15 to 10:00"
    may_be_a_total = answer.type == "number"  # "14 each, which now makes 420"
    return (mention.replaces_previous and not ends_a_span) or (
        mention.is_announced and not may_be_a_total
    )
