"""Reading yes or no."""

from collections.abc import Mapping
from functools import cache
from itertools import compress, count
from typing import NamedTuple

from triglot.answers.values.affixes import uninflected
from triglot.answers.values.phrases import Phrases
from triglot.seeds.packs import Pack
from triglot.text.tokens import is_unspaced, tokenize, unaccented

_STOPS = frozenset("\n.!?")
_SIGNS = _STOPS | frozenset(",;:()-/→")
_LISTS = (
    "yes",
    "no",
    "unsure",
    "not_verdicts",
    "lead_ins",
    "corrections",
    "particles",
    "contrasts",
    "alternatives",
    "conjunctions",
    "negators",
    "negative_words",
)
_LONGEST_NEGATED_VERB = 4  # characters, as in 不推荐


class Verdict(NamedTuple):
    value: str  # yes, no, or empty
    is_first: bool = False
    end: int = 0  # in tokens
    is_unsure: bool = False


class Verdicts:
    def __init__(self, pack: Pack) -> None:
        # These words do not inflect, and stripping affixes would find them inside others.
        self.uninflected = uninflected(pack)
        self.words: Phrases[str] = Phrases(self.uninflected)
        for name in _LISTS:
            self.words.add(pack.words("words", name), name)
        self.has_particles = bool(pack.words("words", "particles"))
        verdicts = (*pack.words("words", "yes"), *pack.words("words", "no"))
        first = {token for word in verdicts for token in tokenize(word)[:1]}
        self.first_words = first | set(map(unaccented, first))

    def echoes(self, echo: Mapping[str, list[str]]) -> Phrases[str]:
        phrases: Phrases[str] = Phrases(self.uninflected)
        for verdict, words in echo.items():
            phrases.add(words, verdict)
        return phrases

    def skip_lead_in(self, tokens: list[str], start: int = 0) -> int:
        start = _skip_signs(tokens, start)
        end, _, lists = self.words.longest(tokens, start)
        return _skip_signs(tokens, end) if "lead_ins" in lists else start

    def opens_with_one(self, tokens: list[str], echoes: Phrases[str]) -> bool:
        return bool(self._opening(tokens, self.skip_lead_in(tokens), echoes).value)

    def read(self, tokens: list[str], echoes: Phrases[str]) -> Verdict:
        start = self.skip_lead_in(tokens)
        if "unsure" in self.words.longest(tokens, start)[2]:
            return Verdict("", is_unsure=True)
        first = self._opening(tokens, start, echoes)
        if first.value and self._offers_both(tokens, first):
            return Verdict("", is_unsure=True)
        later = self._later(tokens, max(first.end, start), follows_one=bool(first.value))
        contradicts_itself = len({first.value, *later} - {""}) > 1
        if contradicts_itself:
            return first._replace(value="", is_unsure=True)
        return first if first.value else Verdict("".join(later))

    def _opening(self, tokens: list[str], start: int, echoes: Phrases[str]) -> Verdict:
        end, _, lists = self.words.longest(tokens, start)
        echo_end, _, echoed = echoes.longest(tokens, start)
        if echoed and echo_end >= end and self._ends_clause(tokens, echo_end):
            return Verdict(echoed[0], True, self._skip_particles(tokens, echo_end))
        value = _verdict(lists)
        if not value or tokens[end : end + 1] == ["?"]:
            return Verdict("")
        # It may be the start of another word where there are no spaces, or of "no clue".
        has_other_senses = "negative_words" in lists or "not_verdicts" in lists
        needs_a_pause = is_unspaced(tokens[start]) or has_other_senses
        if not needs_a_pause or self._ends_clause(tokens, end):
            return Verdict(value, True, self._skip_particles(tokens, end))
        if is_unspaced(tokens[start]) and "negators" in lists:
            for stop in range(end, end + _LONGEST_NEGATED_VERB + 1):
                if self._ends_clause(tokens, stop):
                    return Verdict(value, True, stop)
        return Verdict("")

    def _skip_particles(self, tokens: list[str], index: int) -> int:
        while self.has_particles and "particles" in (match := self.words.longest(tokens, index))[2]:
            index = match[0]
        return index

    def _ends_clause(self, tokens: list[str], index: int) -> bool:
        index = self._skip_particles(tokens, index)
        if index >= len(tokens) or tokens[index] in _SIGNS:
            return True
        return "contrasts" in self.words.longest(tokens, index)[2]

    def _offers_both(self, tokens: list[str], first: Verdict) -> bool:
        """As in "yes and no", "yes/no" and "yes, or maybe not"."""
        index = _skip_signs(tokens, first.end)
        for _ in range(3):
            end, _, lists = self.words.longest(tokens, index)
            if _verdict(lists) not in ("", first.value):
                has_a_link = index > _skip_signs(tokens, first.end)
                is_joined = has_a_link or "/" in tokens[first.end : index]
                ends_text = end >= len(tokens) - 1
                return self._ends_clause(tokens, end) and (is_joined or ends_text)
            if "unsure" in lists and "alternatives" not in lists:
                return self._ends_clause(tokens, end)
            if "alternatives" not in lists and "conjunctions" not in lists:
                return False
            index = end
        return False

    def _may_stand_alone(self, tokens: list[str], start: int) -> bool:
        end, _, lists = self.words.longest(tokens, start)
        return bool(_verdict(lists)) and self._ends_clause(tokens, end)

    def _later(self, tokens: list[str], start: int, follows_one: bool) -> set[str]:
        """Verdicts that stand by themselves further on: "…, so no." and "Answer: yes".

        After a first verdict, only a whole sentence or an announced verdict counts, since the no of
        "The son is glad; the mother, no" takes nothing back.
        """
        found: set[str] = set()
        if self.first_words.isdisjoint(rest := tokens[start:]):
            return found
        places = compress(count(start), map(self.first_words.__contains__, rest))
        if not any(self._may_stand_alone(tokens, place) for place in places):
            return found
        signs = _STOPS if follows_one else _SIGNS
        openers = {"lead_ins", "corrections"} if follows_one else {"lead_ins", "contrasts"}
        for index in range(start, len(tokens)):
            if tokens[index] in signs:
                opening, is_announced = index + 1, False
                if opening < len(tokens) and tokens[opening] in _SIGNS:
                    continue
            else:
                opening, _, lists = self.words.longest(tokens, index)
                if not (is_announced := not openers.isdisjoint(lists)):
                    continue
            end, _, lists = self.words.longest(tokens, self.skip_lead_in(tokens, opening))
            end = self._skip_particles(tokens, end)
            stands_alone = end == len(tokens) or tokens[end] in (_SIGNS if is_announced else signs)
            if stands_alone and _verdict(lists):
                found.add(_verdict(lists))
        return found


def _verdict(lists: list[str]) -> str:
    return "yes" if "yes" in lists else "no" if "no" in lists else ""


def _skip_signs(tokens: list[str], index: int) -> int:
    while index < len(tokens) and tokens[index] in _SIGNS:
        index += 1
    return index


@cache
def verdicts(pack: Pack) -> Verdicts:
    return Verdicts(pack)
