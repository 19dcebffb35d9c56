"""Reading what `triglot score` wrote, as columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.json
from numpy.typing import NDArray

from triglot.seeds.families import FAMILIES
from triglot.support import limits
from triglot.support.errors import TriglotError

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Record = dict[str, Any]

CHECKS = ("semantic", "language", "constraint")
ROLES = ("instruction", "content", "response")
LANGUAGE_COLUMNS = tuple(f"{role}_lang" for role in ROLES)
MISMATCHES = ("none", *ROLES, "full")
STATUSES = ("ok", "failed", "truncated")

_DESIGNS = ("full", "balanced", "variants", "corpus")
_IDENTITY = ("id", "model", "config", "design", "signature", "item_id", "family", "status")
_COUNTS = ("config_rows", "config_items")
_REQUIRED = (*_IDENTITY, *_COUNTS, *LANGUAGE_COLUMNS)
_TEXTS = ("mismatch", "difficulty", "phenomenon", "variant", "answer", "reason", "language_check")
_TASK_TEXTS = ("task", "metric", "positive", "outcome")
_SCHEMA = pa.schema(
    dict.fromkeys((*_IDENTITY, *LANGUAGE_COLUMNS, *_TEXTS, *_TASK_TEXTS), pa.string())
    | dict.fromkeys((*_COUNTS, "shots"), pa.int64())
    | dict.fromkeys((*CHECKS, "joint"), pa.bool_())
    | dict.fromkeys(("foreign", "classes", "gold_labels", "predicted_labels"), pa.list_(pa.utf8()))
    | {"contamination": pa.float64(), "response": pa.large_string()}
)
# Levels with an order of their own come first, and any others in sorted order.
_ORDERS = {
    "family": tuple(FAMILIES),
    "mismatch": MISMATCHES,
    "difficulty": ("easy", "medium", "hard", "expert"),
    "variant": ("native", "mixed", "non_native"),
}
_CURE = "give a file that `triglot score` wrote"


class Factor(NamedTuple):
    """The combinations of some columns' values that occur, and which one each line has."""

    levels: list[Record]
    codes: Indices

    def values(self, name: str) -> list[Any]:
        return [level[name] for level in self.levels]


@dataclass(frozen=True)
class Lines:
    """Some of the lines of a table. Choosing lines copies no text."""

    table: pa.Table
    index: Indices

    def __len__(self) -> int:
        return len(self.index)

    def __getitem__(self, chosen: Indices | Mask) -> "Lines":
        return Lines(self.table, self.index[chosen])

    def column(self, name: str) -> pa.Array:
        return self.table[name].take(self.index).combine_chunks()

    def first(self, name: str) -> Any:
        return self.table[name][int(self.index[0])].as_py()

    def numbers(self, name: str) -> Floats:
        """With 0 for null."""
        return np.asarray(self.column(name).cast(pa.float64()).fill_null(0))

    def where(self, name: str, value: object) -> Mask:
        return np.asarray(pc.equal(self.column(name), value).fill_null(False))

    def records(self, *names: str) -> list[Record]:
        """For a few lines. `take` would first join the chunks of every response."""
        rows = self.table.select(names)
        return [rows.slice(row, 1).to_pylist()[0] for row in self.index.tolist()]

    def keys(self, *names: str) -> Indices:
        """A number for each line, which is the same, and sorts the same, as its values."""
        keys = np.zeros(len(self), np.intp)
        for name in names:
            encoded = self.column(name).dictionary_encode(null_encoding="encode")
            ranks = _ranks(encoded.dictionary.to_pylist(), _ORDERS.get(name, ()))
            keys = keys * len(ranks) + ranks[np.asarray(encoded.indices)]
        return keys

    def factor(self, *names: str) -> Factor:
        _, firsts, codes = np.unique(self.keys(*names), return_index=True, return_inverse=True)
        levels = self.table.select(names).take(self.index[firsts])
        return Factor(levels.to_pylist() if names else [{}], codes)

    def split(self, name: str) -> dict[Any, "Lines"]:
        factor = self.factor(name)
        return {value: self[factor.codes == code] for code, value in enumerate(factor.values(name))}

    def spread_sample(self, strata: Sequence[str], size: int, seed: int) -> "Lines":
        """A random sample that takes from each stratum in turn, in the order of taking."""
        rng = np.random.default_rng(seed)
        # Sorted first, so that the order of files and lines does not matter.
        known = self[np.argsort(self.keys("config", "model", "id"))]
        shuffled = known[rng.permutation(len(self))]
        codes = shuffled.keys(*strata)
        grouped = np.argsort(codes, kind="stable")
        turns = np.empty(len(self), np.intp)
        turns[grouped] = np.arange(len(self)) - np.searchsorted(codes[grouped], codes[grouped])
        return shuffled[np.argsort(turns, kind="stable")[:size]]


def shortened(text: str | None, characters: int) -> str:
    """For a reader. A long text loses its middle."""
    text, half = (text or "").strip(), characters // 2
    return text if len(text) <= characters else f"{text[:half]} […] {text[-half:]}"


def _ranks(values: list[Any], order: Sequence[str]) -> Indices:
    rest = sorted(value for value in values if value is not None and value not in order)
    ranked = [value for value in (*order, None) if value in values] + rest
    rank = {value: place for place, value in enumerate(ranked)}
    return np.array([rank[value] for value in values], np.intp)


def read_scored(paths: Sequence[Path]) -> Lines:
    """Every line of the files. Those of one config are comparable, and none is there twice."""
    tables = [_read(path) for path in paths]
    table = pa.concat_tables(tables)
    lines = Lines(table, np.arange(len(table)))
    starts = np.cumsum([0, *map(len, tables)])

    def place(row: int) -> str:
        file = int(np.searchsorted(starts, row, side="right")) - 1
        number, _ = next(islice(_numbered(paths[file]), row - starts[file], None))
        return f"{paths[file]}:{number}"

    for rows, message in _faults(lines):
        raise TriglotError(f"{' and '.join(place(int(row)) for row in rows)}: {message}")
    return lines


def _faults(lines: Lines) -> Iterator[tuple[Indices, str]]:
    """The rows at fault, and why. Each test relies on those before it."""
    ok = lines.where("status", "ok")
    for name in (*_REQUIRED, *CHECKS, "joint", "contamination"):
        absent = np.asarray(lines.table[name].is_null()) & (ok | (name in _REQUIRED))
        if absent.any():
            yield lines.index[absent][:1], f"the line has no {name!r}; {_CURE}"
    crossed = lines[lines.where("design", "full") | lines.where("design", "balanced")]
    for name, known, part in (
        ("status", STATUSES, lines),
        ("design", _DESIGNS, lines),
        ("mismatch", MISMATCHES, crossed),
    ):
        for value, having in part.split(name).items():
            if value not in known:
                yield having.index[:1], f"unknown {name} {value!r}; {_CURE}"
    for config, part in lines.split("config").items():
        for name in ("signature", "design", *_COUNTS):
            if len(kinds := part.split(name)) > 1:
                one, other = list(kinds)[:2]
                rows = np.array([kinds[one].index[0], kinds[other].index[0]])
                cure = "score all its responses with one dataset and one version of Triglot"
                yield rows, f"config {config!r} has the {name} {one} and also {other}; {cure}"
        pairs = part.keys("model", "id")
        distinct, counts = np.unique(pairs, return_counts=True)
        if counts.max() > 1:
            twice = part[pairs == distinct[counts.argmax()]]
            what = f"model {twice.first('model')!r} has {twice.first('id')!r} twice"
            yield twice.index[:2], f"{what}; give each file once, and each run its own model name"


def _numbered(path: Path) -> Iterator[tuple[int, bytes]]:
    with path.open("rb") as file:
        yield from ((number, line) for number, line in enumerate(file, 1) if line.strip())


def _parse(source: Any) -> pa.Table:
    # A block must hold the longest line: a response and its foreign words, both escaped.
    blocks = pyarrow.json.ReadOptions(block_size=16 * limits.RESPONSE_CHARACTERS)
    fields = pyarrow.json.ParseOptions(_SCHEMA, unexpected_field_behavior="ignore")
    table = pyarrow.json.read_json(source, blocks, fields)
    table.validate(full=True)  # the parser lets text through that is not UTF-8
    return table


def _read(path: Path) -> pa.Table:
    if path.stat().st_size > limits.TABLE_FILE_BYTES:
        raise TriglotError(f"{path}: over {limits.TABLE_FILE_BYTES:,} bytes; split it by model")
    if not any(_numbered(path)):
        raise TriglotError(f"{path}: the file is empty; {_CURE}")
    try:
        return _parse(path)
    except pa.ArrowException as error:
        cause = str(error).partition(" in row ")[0].rstrip(".")
        place = f"{path}{_first_bad_line(path)}"
        raise TriglotError(f"{place}: not a scored line ({cause}); {_CURE}") from error


def _first_bad_line(path: Path) -> str:
    """Arrow counts rows within a block, so the line is found by halving."""
    numbered = _numbered(path)
    while suspects := list(islice(numbered, 4096)):
        if _parses(suspects):
            continue
        while len(suspects) > 1:
            half = len(suspects) // 2
            suspects = suspects[half:] if _parses(suspects[:half]) else suspects[:half]
        return f":{suspects[0][0]}"
    return ""


def _parses(numbered: list[tuple[int, bytes]]) -> bool:
    try:
        _parse(pa.BufferReader(b"".join(line for _, line in numbered)))
    except pa.ArrowException:
        return False
    return True
