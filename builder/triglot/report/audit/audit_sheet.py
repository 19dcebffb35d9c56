"""The audit sheet. It shows no model and no verdict, and its rows are in random order."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from triglot.answers.wrapping import unwrap
from triglot.dataset.sources import Source
from triglot.evaluation.headline import CHECKS
from triglot.evaluation.scored import Record, shortened, spread_sample, whole_lines
from triglot.seeds.items import digest
from triglot.support.errors import TriglotError
from triglot.support.files import IsOwn, never
from triglot.support.tables import read_table, write_table
from triglot.text.locales import locale

STRATA = ("family", "response_lang", "joint")
TEXTS = ("prompt", "correct_response", "asked_language", "asked_form", "response")
COLUMNS = ("key", *TEXTS, *CHECKS, "note", "labelled_by")
QUESTIONS = {
    "semantic": "Does the response give the same facts or verdict as correct_response, "
    "whatever its language and form?",
    "language": "Is it wholly in asked_language? Digits and codes belong to every language.",
    "constraint": "Does it have asked_form, whether or not its answer is right?",
}
_FORMS = {
    "verdict_first": "It begins with yes or no.",
    "brief_reason": "It gives a short reason.",
    "answer_only": "It is the answer alone, with no sentence around it and no other value.",
    "one_sentence": "It is one sentence.",
    "current_only": "It mentions no value that was replaced.",
    "label_only": "It is the label or labels alone.",
}
_MARKS = {
    **dict.fromkeys(("yes", "y", "true", "1", "1.0", "pass"), True),
    **dict.fromkeys(("no", "n", "false", "0", "0.0", "fail"), False),
    "": None,
}
_KEYED = ("config", "model", "id", "response")
_LONGEST_CELL = 16_000  # a spreadsheet's holds 32,767 characters, and an emoji counts twice
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def keys(lines: pd.DataFrame) -> Iterator[str]:
    """A key holds no verdict, so a filled sheet still serves after scoring again."""
    for line in whole_lines(lines):
        later_sample = [line["sample"]] if line.get("sample") else []
        # The letter keeps spreadsheets from reading a key such as 12e3 as a number.
        yield f"r{digest(*map(line.get, _KEYED), *later_sample)}"


def with_a_verdict(lines: pd.DataFrame) -> pd.DataFrame:
    """The scorer has read only the replies whose status is `ok`."""
    if not (is_ok := lines["status"] == "ok").any():
        raise TriglotError("every response failed, was cut off or was withheld; nothing to audit")
    return lines[is_ok]


def draw(lines: pd.DataFrame, source: Source, size: int, seed: int) -> list[Record]:
    """As many passes as failures, of each family and response language, as far as there are any."""
    sample = spread_sample(with_a_verdict(lines), STRATA, size, seed)
    sample = sample.iloc[np.random.default_rng(seed).permutation(len(sample))]
    asked = {
        config: _asked(source, part) for config, part in sample.groupby("config", observed=True)
    }
    rows = []
    for key, line in zip(keys(sample), whole_lines(sample), strict=True):
        row = asked[line["config"]][line["id"]]
        rows.append(
            {
                "key": key,
                "prompt": as_cell(_as_sent(row)),
                "correct_response": line["answer"],
                "asked_language": locale(line["response_lang"]).get_display_name("en"),
                "asked_form": " ".join(_FORMS.get(name, name) for name in row["constraints"]),
                "response": as_cell(unwrap(line["response"] or "") or line["response"]),
            }
        )
    return rows


def _as_sent(row: Record) -> str:
    """A chat shows each message under its role."""
    if "messages" not in row:
        return str(row["prompt"])
    return "\n\n".join(f"[{message['role']}]\n{message['content']}" for message in row["messages"])


def as_cell(text: object) -> str:
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", shortened(text, _LONGEST_CELL))


def _asked(source: Source, lines: pd.DataFrame) -> dict[str, Record]:
    config, signature = lines[["config", "signature"]].iloc[0]
    if config not in source.manifest.configs:
        raise TriglotError(f"{source.name} has no config {config!r}; audit each dataset separately")
    if f"|rows:{source.manifest.config(config).short_hash}" not in signature:
        fix = f"give the dataset that these responses were scored with ({signature})"
        raise TriglotError(f"config {config!r} of {source.name} has other rows; {fix}")
    sent = "messages" if source.manifest.config(config).layouts else "prompt"
    rows = source.rows(config, ["id", sent, "constraints"], {"id": lines["id"].tolist()})
    return {row["id"]: row for row in rows.to_pylist()}


def write_sheet(path: Path, rows: list[Record], is_own: IsOwn = never) -> None:
    """Columns that a person added stay."""
    columns = list(dict.fromkeys([*COLUMNS, *(name for row in rows for name in row)]))
    wrapped = ("prompt", "correct_response", "response", "note")
    write_table(path, columns, rows, wrapped=wrapped, is_own=is_own)


def read_sheet(path: Path) -> dict[int, Record]:
    """The rows by line number. Their marks are known to be readable."""
    rows = dict(read_table(path, ("key", *CHECKS)))
    first_lines: dict[str, int] = {}
    for line, row in rows.items():
        row["key"] = str(row["key"]).strip().lower()
        if (first := first_lines.setdefault(row["key"], line)) != line:
            raise TriglotError(f"{path}:{line}: the same key as in line {first}; keep one of them")
        for check in CHECKS:
            if _typed(row[check]) not in _MARKS:
                fix = "write yes or no, or leave it empty"
                raise TriglotError(f"{path}:{line}: {check} is {row[check]!r}; {fix}")
    return rows


def marks(row: Record) -> dict[str, bool]:
    """The checks that are filled in, and joint success if all are."""
    given = {check: mark for check in CHECKS if (mark := _MARKS[_typed(row[check])]) is not None}
    return given | {"joint": all(given.values())} if len(given) == len(CHECKS) else given


def _typed(cell: object) -> str:
    return "" if cell is None else str(cell).strip().lower()
