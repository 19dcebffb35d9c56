"""A sample of failed responses to read, spread over checks, families and languages."""

from collections.abc import Iterator, Sequence

import regex

from triglot.answers.wrapping import without_reasoning
from triglot.report.lines import CHECKS, LANGUAGE_COLUMNS, Lines, Record, shortened

FAILURES_PER_CHECK = 12
SHOWN_CHARACTERS = 600
_TEXTS = ("answer", "response", "reason")
_COLUMNS = ("model", "id", "family", *LANGUAGE_COLUMNS, *_TEXTS, "foreign")
# In these scripts a letter next to a word continues it. Others run words together.
_SPACED = regex.compile(r"[\p{L}\p{M}--\p{Han}\p{Kana}\p{Hira}\p{Hang}\p{Thai}]", regex.V1)


def sample_failures(lines: Lines, success: str) -> list[Record]:
    """A response stands under the first check that it failed."""
    left = lines[lines.where(success, False)]
    records = []
    for check in CHECKS:
        failed = left.where(check, False)
        sample = left[failed].spread_sample(("family", "response_lang"), FAILURES_PER_CHECK, 0)
        for record in sample.records(*_COLUMNS):
            record["response"] = without_reasoning(record["response"] or "")
            texts = {name: shortened(record[name], SHOWN_CHARACTERS) for name in _TEXTS}
            foreign = [word for word in record["foreign"] or () if word in texts["response"]]
            records.append(
                {"check": check, **record, **texts, "foreign": [*dict.fromkeys(foreign)]}
            )
        left = left[~failed]
    return records


def direction(text: str) -> str:
    """That of most of its letters. A response may open in, or be wholly in, a wrong language."""
    leftward = len(regex.findall(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]", text))
    return "rtl" if leftward > len(regex.findall(r"\p{Bidi_Class=L}", text)) else "ltr"


def marked_parts(response: str, foreign: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """The response in pieces, each with whether it is a foreign word."""
    words = sorted(filter(None, foreign), key=len, reverse=True)
    start = 0
    for found in regex.finditer(r"\L<words>", response, words=words) if words else ():
        before, after = response[: found.start()][-1:], response[found.end() :][:1]
        if not (_joins(before, found[0][0]) or _joins(after, found[0][-1])):
            yield response[start : found.start()], False
            yield found[0], True
            start = found.end()
    yield response[start:], False


def _joins(neighbour: str, edge: str) -> bool:
    """Whether both letters are of one word. A Latin word after an Arabic prefix is a new one."""
    has_case = {letter.lower() != letter.upper() for letter in (neighbour, edge)}
    return bool(_SPACED.match(neighbour) and _SPACED.match(edge)) and len(has_case) == 1
