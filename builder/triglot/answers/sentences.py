"""Splitting text into sentences."""

import re
from collections.abc import Iterator
from functools import cache

from triglot.answers.word_lists import word_list
from triglot.seeds.packs import Pack
from triglot.text.tokens import tokenize

_CLOSERS = r"""["'”’»“‘«」』)）*_]*"""
_STOPS, _UNSPACED_STOPS = ".!?…", "。！？؟।॥۔።፧։។။"  # the first need a space after them
_END = re.compile(
    rf"[{_STOPS}](?<![{_STOPS}].)[{_STOPS}]*+{_CLOSERS}(?=\s)"
    rf"|[{_UNSPACED_STOPS}]++{_CLOSERS}|፡፡|\n"
)
_MAY_END = re.compile(rf"[{_STOPS}{_UNSPACED_STOPS}፡\n]\W*+(\w?)")
_HAS_STOP = re.compile(f"[{_STOPS}{_UNSPACED_STOPS}፡]").search
_QUOTES = ('""', "„“", "„”", "“”", "‘’", "«»", "「」", "『』", "()", "（）")
_QUOTED = re.compile(
    "|".join(rf"[{pair[0]}][^{pair}\n]{{1,300}}[{pair[1]}]" for pair in _QUOTES)
    + r"|'(?<!\w')\w(?:[^'\n]|'\w){1,300}'(?!\w)|»\w[^«»\n]{1,300}«"
)
_HAS_QUOTE = re.compile(f"[{''.join(_QUOTES)}']").search
# A comma or a kana particle after a quotation carries its sentence on: 「…。」と言った
_GOES_ON = re.compile(r"[,，、،;；\u3041-\u3096]")
# Thai and Lao have no full stop. A space there ends a sentence, a clause or a list entry.
_SPACE_FOR_A_STOP = re.compile(r" (?<=[\u0e01-\u0eff] )(?=[\u0e01-\u0eff])")
_LAST_WORD = re.compile(r"""[^\s(*_"'“«]*$""")
_NEXT_CHARACTER = re.compile(r"\W{0,8}(\w)")
_HAS_WORD = re.compile(r"\w").search
_LONGEST_ABBREVIATION, _LONGEST_SUBJECT = 12, 80  # characters


def split_sentences(text: str, pack: Pack) -> list[str]:
    """Every sentence, those inside quotations too."""
    sentences, start = [], 0
    for end in _END.finditer(text):
        if not _continues(text, end, pack):
            sentences.append(text[start : end.end()])
            start = end.end()
    return [sentence.strip() for sentence in (*sentences, text[start:]) if _HAS_WORD(sentence)]


def most_sentences(response: str) -> int:
    """A quick upper limit on the number of `own_sentences`."""
    stops = sum(map(bool, _MAY_END.findall(response)))
    return 1 + stops + (0 if response.isascii() else len(_SPACE_FOR_A_STOP.findall(response)))


def own_sentences(response: str, pack: Pack) -> list[str]:
    """For counting. In a quotation or brackets, only a closing full stop ends the sentence."""
    if _HAS_QUOTE(response):
        response = _QUOTED.sub(_without_inner_stops, response)
    sentences = split_sentences(response, pack)
    if _SPACE_FOR_A_STOP.search(response):
        return [part for sentence in sentences for part in _at_spaces(sentence, pack)]
    return sentences


def _without_inner_stops(quotation: re.Match[str]) -> str:
    text = quotation[0]
    is_whole_text = len(quotation.string) <= len(text) + len("**.**")
    if is_whole_text or not _HAS_STOP(text):
        return text
    goes_on = text[-2] in "!?！？؟…" or _GOES_ON.match(quotation.string, quotation.end())
    kept = 1 if goes_on else 2
    inner = _END.sub(lambda stop: "_" * len(stop[0]), text[:-kept] + " ")
    return inner[:-1] + text[-kept:]


def _continues(text: str, stop: re.Match[str], pack: Pack) -> bool:
    if stop[0][0] not in ".…":
        return False
    following = _NEXT_CHARACTER.match(text, stop.end())
    if following and following[1].islower():
        return True
    before = _LAST_WORD.search(text, max(0, stop.start() - _LONGEST_ABBREVIATION), stop.start())
    word = before[0].lower() if before else ""
    last_part = word.rpartition(".")[2].lstrip("0123456789")
    is_initial = len(last_part) == 1 and last_part.upper() != last_part
    return is_initial or word in _abbreviations(pack)


def _at_spaces(text: str, pack: Pack) -> Iterator[str]:
    """Such a space ends a sentence if it stands between two whole clauses that nothing links."""
    sentence, *parts = _SPACE_FOR_A_STOP.split(text)
    for part in parts:
        if _is_whole_clause(part, pack) and _is_whole_clause(sentence, pack):
            yield sentence
            sentence = part
        else:
            sentence += " " + part
    yield sentence


def _is_whole_clause(text: str, pack: Pack) -> bool:
    tokens = tokenize(text[:_LONGEST_SUBJECT])
    link = next(word_list(pack, "conjunctions", "contrasts").spans(tokens), None)
    predicate = next(word_list(pack, "predicates").spans(tokens), None)
    has_subject = predicate is not None and predicate.start > 0
    return has_subject and not (link and link.start == 0)


@cache
def _abbreviations(pack: Pack) -> frozenset[str]:
    words = {word.lower().rstrip(".") for word in pack.words("words", "abbreviations")}
    if any("{day}." in template for template in pack.data.get("dates", ())):
        words.update(map(str, range(1, 32)))
    return frozenset(words)
