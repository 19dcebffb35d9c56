"""Reading yes or no."""

from collections.abc import Mapping
from functools import cache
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
            return Verdict("")
        later = self._later(tokens, max(first.end, start), whole_sentences=bool(first.value))
        if first.value:
            return first if later <= {first.value} else Verdict("")
        return Verdict(later.pop() if len(later) == 1 else "")

    def _opening(self, tokens: list[str], start: int, echoes: Phrases[str]) -> Verdict:
        end, _, lists = self.words.longest(tokens, start)
        echo_end, _, echoed = echoes.longest(tokens, start)
        if echoed and echo_end >= end and self._ends_clause(tokens, echo_end):
            return Verdict(echoed[0], True, echo_end)
        value = _verdict(lists)
        if not value or tokens[end : end + 1] == ["?"]:
            return Verdict("")
        # It may be the start of another word where there are no spaces, or of "no clue".
        needs_a_pause = is_unspaced(tokens[start]) or "negative_words" in lists
        if not needs_a_pause or self._ends_clause(tokens, end):
            return Verdict(value, True, end)
        if is_unspaced(tokens[start]) and "negators" in lists:
            for stop in range(end, end + _LONGEST_NEGATED_VERB + 1):
                if self._ends_clause(tokens, stop):
                    return Verdict(value, True, stop)
        return Verdict("")

    def _ends_clause(self, tokens: list[str], index: int) -> bool:
        if index >= len(tokens) or tokens[index] in _SIGNS:
            return True
        return "contrasts" in self.words.longest(tokens, index)[2]

    def _offers_both(self, tokens: list[str], first: Verdict) -> bool:
        """As in "yes and no", "yes/no" and "yes, or maybe not"."""
        index = _skip_signs(tokens, first.end)
        for _ in range(3):
            end, _, lists = self.words.longest(tokens, index)
            if _verdict(lists) not in ("", first.value):
                is_joined = (
                    index > _skip_signs(tokens, first.end) or "/" in tokens[first.end : index]
                )
                return self._ends_clause(tokens, end) and (is_joined or end >= len(tokens) - 1)
            if "unsure" in lists and "alternatives" not in lists:
                return self._ends_clause(tokens, end)
            if "alternatives" not in lists and "conjunctions" not in lists:
                return False
            index = end
        return False

    def _later(self, tokens: list[str], start: int, whole_sentences: bool) -> set[str]:
        """Verdicts that stand by themselves further on: "…, so no." and "Answer: yes"."""
        found: set[str] = set()
        if self.first_words.isdisjoint(tokens[start:]):
            return found
        signs = _STOPS if whole_sentences else _SIGNS
        for index in range(start, len(tokens)):
            opening = index + 1
            if tokens[index] not in signs:
                if whole_sentences:
                    continue
                opening, _, lists = self.words.longest(tokens, index)
                if "contrasts" not in lists and "lead_ins" not in lists:
                    continue
            elif opening < len(tokens) and tokens[opening] in _SIGNS:
                continue
            end, _, lists = self.words.longest(tokens, self.skip_lead_in(tokens, opening))
            if _verdict(lists) and (end == len(tokens) or tokens[end] in signs):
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
