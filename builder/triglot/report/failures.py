"""The replies that count against a model: their causes, and their texts."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
import regex
from numpy.typing import NDArray

from triglot.answers.replies import UNANSWERED
from triglot.answers.wrapping import without_reasoning
from triglot.dataset.columns import LANGUAGE_COLUMNS
from triglot.dataset.designs import DESIGNS
from triglot.evaluation.headline import CHECKS
from triglot.evaluation.scored import (
    SEPARATOR,
    Record,
    shortened,
    spread_sample,
    whole_lines,
)
from triglot.report.costs import ALL
from triglot.report.panel import stacked

SHOWN_CHARACTERS = 2000
_ABOUT = ("model", "id", "sample", "status", "family", *LANGUAGE_COLUMNS, "causes", "leaked")
COLUMNS = ("check", *_ABOUT, "answer", "response", "reason", "foreign")
# In these scripts a letter next to a word continues it. Others run words together.
_SPACED = regex.compile(r"[\p{L}\p{M}--\p{Han}\p{Kana}\p{Hira}\p{Hang}\p{Thai}]", regex.V1)
_LEFTWARD = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_RIGHTWARD = regex.compile(r"\p{Bidi_Class=L}")


def success_metric(lines: pd.DataFrame) -> str:
    """A corpus task asks only for the right label."""
    return "semantic" if DESIGNS[lines["design"].iloc[0]].is_corpus else "joint"


def failing_lines(config: pd.DataFrame) -> pd.DataFrame:
    """`check` is the first one that a reply failed. In 0.1.0 that was all the cause it had."""
    is_wrong = (config["status"] == "ok") & (config[success_metric(config)] == 0)
    kept = [*_ABOUT, *CHECKS, "file", "offset"]
    lines = config.loc[is_wrong | config["status"].isin(UNANSWERED), kept]
    first_failed = np.array(CHECKS, object)[lines[list(CHECKS)].to_numpy().argmin(axis=1)]
    check = np.where(lines["status"] == "ok", first_failed, _objects(lines["status"]))
    causes = np.where(lines["causes"] == "", check, _objects(lines["causes"]))
    return lines.drop(columns=list(CHECKS)).assign(
        id=lines["id"].cat.remove_unused_categories(),
        check=pd.Categorical(check),
        causes=pd.Categorical(causes),
    )


def _counts(failures: pd.DataFrame, lists: str, each: str, *columns: str) -> pd.DataFrame:
    """How many replies of each model have each entry of a list. The commonest come first."""
    keys = ["model", *columns]
    counts = failures.groupby([*keys, lists], observed=True).size().reset_index(name="value")
    counts[each] = [sorted(set(text.split(SEPARATOR)) - {""}) for text in counts[lists]]
    entries = counts.explode(each).groupby([*keys, each], observed=True)["value"]
    table = entries.sum().reset_index().astype(dict.fromkeys([*keys, each], object))
    commonest = table.groupby(each)["value"].transform("sum").sort_values(kind="stable")
    return table.loc[commonest.index[::-1]]


def causes(failures: pd.DataFrame) -> pd.DataFrame:
    return _counts(failures, "causes", "cause")


def leaks(failures: pd.DataFrame) -> pd.DataFrame:
    overall = _counts(failures, "leaked", "language").assign(response_lang=ALL)
    by_language = _counts(failures, "leaked", "language", "response_lang")
    return stacked([overall[by_language.columns], by_language])


def spread(failures: pd.DataFrame, size: int) -> pd.DataFrame:
    """A sample that is spread over checks, models, families and languages."""
    return spread_sample(failures, ("check", "model", "family", "response_lang"), size, 0)


def records(failures: pd.DataFrame) -> Iterator[Record]:
    """With their texts. An answer is shown without its reasoning, and a cut-off reply with it."""
    about = (_objects(failures[name]) for name in ("check", *_ABOUT))
    for line, *values in zip(whole_lines(failures), *about, strict=True):
        response = str(line.get("response") or "")
        if line["status"] == "ok":
            response = without_reasoning(response) or response
        response = shortened(response, SHOWN_CHARACTERS)
        words = listed if isinstance(listed := line.get("foreign"), list) else []
        record = dict(zip(COLUMNS, values, strict=False))
        record.update(
            causes=record["causes"].split(),
            leaked=record["leaked"].split(),
            prompt=str(line.get("prompt") or ""),
            answer=shortened(line.get("answer"), SHOWN_CHARACTERS),
            response=response,
            reason=shortened(line.get("reason"), SHOWN_CHARACTERS),
            foreign=[*{str(word): None for word in words if word and str(word) in response}],
        )
        yield record


def _objects(column: "pd.Series[Any]") -> NDArray[np.object_]:
    """Its rows share their texts. `tolist` would make a copy for each."""
    codes, values = column.factorize()
    return np.array(values.tolist(), object).take(codes)


def direction(text: str) -> str:
    """That of most of its letters. A response may open in, or be wholly in, a wrong language."""
    leftward = len(_LEFTWARD.findall(text))
    return "rtl" if leftward and leftward > len(_RIGHTWARD.findall(text)) else "ltr"


def marked_parts(response: str, foreign: Sequence[str]) -> list[str]:
    """The response in pieces. Every second one is a foreign word."""
    spans = sorted((start, -len(word)) for word in foreign for start in _starts(word, response))
    parts, done = [], 0
    for start, minus_length in spans:
        if start >= done:
            parts += [response[done:start], response[start : (done := start - minus_length)]]
    return [*parts, response[done:]]


def _starts(word: str, text: str) -> Iterator[int]:
    """Where the word stands whole."""
    start = -1
    while word and (start := text.find(word, start + 1)) >= 0:
        before, after = text[max(start - 1, 0) : start], text[start + len(word) :][:1]
        if not (_joins(before, word[0]) or _joins(after, word[-1])):
            yield start


def _joins(neighbour: str, edge: str) -> bool:
    """Whether both letters are of one word. A Latin word after an Arabic prefix is a new one."""
    has_case = {letter.lower() != letter.upper() for letter in (neighbour, edge)}
    return bool(_SPACED.match(neighbour) and _SPACED.match(edge)) and len(has_case) == 1
