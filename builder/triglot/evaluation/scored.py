"""Reading what `triglot score` wrote, as a data frame. Long texts stay in the files."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import count, islice
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
import numpy as np
import pandas as pd
from numpy.typing import DTypeLike, NDArray

from triglot.answers.replies import STATUSES
from triglot.dataset.columns import MISMATCHES
from triglot.dataset.designs import DESIGNS
from triglot.evaluation.headline import SHARES
from triglot.seeds.families import FAMILIES
from triglot.support.errors import TriglotError

Record = dict[str, Any]

SEPARATOR = "\n"  # between the entries of a list, which the frame holds as one text

_BATCH_LINES = 4096
_FIX = "give a file that `triglot score` wrote"
_Count = Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)]
_Size = Annotated[int, msgspec.Meta(ge=1, le=2**31 - 1)]
_Names = tuple[str, ...] | None


class _Line(msgspec.Struct, gc=False):
    """The fields that the frame holds. Lines of 0.1.0 lack most of those with a default."""

    id: str
    model: str
    config: str
    design: str
    signature: str
    item_id: str
    family: str
    status: str
    config_rows: _Size
    config_items: _Size
    instruction_lang: str
    content_lang: str
    response_lang: str
    joint: bool | None = None
    semantic: bool | None = None
    language: bool | None = None
    constraint: bool | None = None
    contamination: Annotated[float, msgspec.Meta(ge=0, le=1)] | None = None
    mismatch: str | None = None
    difficulty: str | None = None
    phenomenon: str | None = None
    source_lang: str | None = None
    verdict: str | None = None
    layout: str | None = None
    variant: str | None = None
    shots: _Count | None = None
    sample: _Count | None = None
    weight: Annotated[float, msgspec.Meta(gt=0)] | None = None
    language_check: str | None = None
    prompt_tokens: _Count | None = None
    completion_tokens: _Count | None = None
    served_model: str | None = None
    settings: str | None = None
    causes: _Names = None
    leaked: _Names = None
    task: str | None = None
    metric: str | None = None
    positive: str | None = None
    outcome: str | None = None
    classes: _Names = None
    gold_labels: _Names = None
    predicted_labels: _Names = None

    def __post_init__(self) -> None:
        if self.status not in STATUSES:
            raise ValueError(f"unknown status {self.status!r}")
        if self.design not in DESIGNS:
            raise ValueError(f"unknown design {self.design!r}")
        if self.mismatch not in MISMATCHES and DESIGNS[self.design].is_crossed:
            raise ValueError(f"unknown mismatch {self.mismatch!r}")
        scores = self.joint, self.semantic, self.language, self.constraint, self.contamination
        if self.status == "ok" and None in scores:
            raise ValueError("a score is missing")


_DECODER = msgspec.json.Decoder(_Line, strict=False)  # pandas writes a whole number as 3.0
_COLUMNS = (*_Line.__struct_fields__, "file", "line", "offset")
_KEY = ["config", "model", "id", "sample"]
_LISTS = ("causes", "leaked", "classes", "gold_labels", "predicted_labels")
_NUMBERS: dict[str, DTypeLike] = {
    **dict.fromkeys((*SHARES, "prompt_tokens", "completion_tokens"), np.float32),
    **dict.fromkeys(("contamination", "weight"), np.float64),
    **dict.fromkeys(("config_rows", "config_items", "shots", "sample", "line"), np.int32),
    "offset": np.int64,
}
# Levels with an order of their own come first, and any others in sorted order.
_ORDERS: dict[str, Iterable[str]] = {
    "family": FAMILIES,
    "mismatch": MISMATCHES,
    "difficulty": ("easy", "medium", "hard", "expert"),
    "variant": ("native", "mixed", "non_native"),
    "layout": ("named",),
}


class Scored(NamedTuple):
    lines: pd.DataFrame  # sorted, so that the order of files and lines does not matter
    skipped: list[str]  # the place and the fault of each line that could not be read


class _Column:
    """Gathers a field's values. A text is stored once, and each line holds its number."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.batches: list[NDArray[Any]] = []
        self.codes: dict[Any, int] = defaultdict(count().__next__)

    def extend(self, values: Sequence[Any]) -> None:
        # Most fields have one value throughout a batch, which is quick to see.
        is_constant = values[0] == values[-1] and values.count(values[0]) == len(values)
        batch = self._encoded(values[:1] if is_constant else values)
        self.batches.append(np.broadcast_to(batch, len(values)))

    def _encoded(self, values: Sequence[Any]) -> NDArray[Any]:
        if self.name in _NUMBERS:
            batch = np.array(values, np.float64)  # None becomes NaN
            is_whole = np.issubdtype(kind := _NUMBERS[self.name], np.integer)
            return (np.nan_to_num(batch) if is_whole else batch).astype(kind)
        codes = np.fromiter(map(self.codes.__getitem__, values), np.intp, len(values))
        return codes.astype(np.min_scalar_type(len(self.codes)))

    def finished(self) -> "NDArray[Any] | pd.Categorical":
        if self.name in _NUMBERS:
            return np.concatenate(self.batches)
        texts = list(self.codes)
        self.codes.clear()
        if self.name in _LISTS:
            texts = [SEPARATOR.join(names or ()) for names in texts]
        first = [level for level in _ORDERS.get(self.name, ()) if level in texts]
        levels = pd.Index([*first, *sorted(set(texts) - {*first, None})], dtype=object)
        places = levels.get_indexer(pd.Index(texts, dtype=object))
        return pd.Categorical.from_codes(places[np.concatenate(self.batches)], levels)


def read_scored(paths: Sequence[Path]) -> Scored:
    """The lines of one config are comparable, and none is there twice."""
    if not paths:
        raise TriglotError(f"there is no file of scores; {_FIX}")
    skipped: list[str] = []
    gathered = {name: _Column(name) for name in _COLUMNS}
    rows = (row for path in paths for row in _rows(path, skipped))
    while batch := list(islice(rows, _BATCH_LINES)):
        for column, values in zip(gathered.values(), zip(*batch, strict=True), strict=True):
            column.extend(values)
    # Column by column, so that the lines are never in memory twice.
    columns = {name: gathered.pop(name).finished() for name in _COLUMNS}
    order = pd.DataFrame({name: columns[name] for name in _KEY}).sort_values(_KEY).index.to_numpy()
    lines = pd.DataFrame({name: columns.pop(name)[order] for name in _COLUMNS}, copy=False)
    _check_comparable(lines)
    return Scored(lines, skipped)


def _rows(path: Path, skipped: list[str]) -> Iterator[tuple[Any, ...]]:
    """A bad line costs that line alone. A file with no good line near its top is another kind."""
    name, offset, any_read = str(path), 0, False
    faults: list[str] = []
    with path.open("rb") as file:
        for number, text in enumerate(file, 1):
            try:
                yield (*msgspec.structs.astuple(_decoded(text)), name, number, offset)
                any_read = True
            except (ValueError, RecursionError) as error:
                if text.strip():
                    faults.append(f"{path}:{number}: not a scored line ({error})")
                if not any_read and len(faults) > _BATCH_LINES:
                    break
            offset += len(text)
    if not any_read:
        raise TriglotError(f"{faults[0] if faults else f'{path}: the file is empty'}; {_FIX}")
    skipped += faults


def _decoded(text: bytes) -> _Line:
    try:
        return _DECODER.decode(text)
    except ValueError:
        return _DECODER.decode(_repaired(text))


def _repaired(text: bytes) -> bytes:
    """Strict JSON, from a line with a byte order mark, NaN, a lone surrogate or a bad byte."""
    record = json.loads(text.decode("utf-8-sig", "replace"), parse_constant=lambda _: None)
    return json.dumps(record, ensure_ascii=False).encode(errors="replace")


def _check_comparable(lines: pd.DataFrame) -> None:
    def refuse(pair: pd.DataFrame, message: str) -> TriglotError:
        places = (f"{line['file']}:{line['line']}" for line in pair.to_dict("records"))
        return TriglotError(f"{' and '.join(places)}: {message}")

    shared = ["signature", "design", "config_rows", "config_items"]
    kinds = lines[~lines.duplicated(["config", *shared])]
    if (mixed := kinds.duplicated("config", keep=False)).any():
        pair = kinds[mixed].head(2)
        name = next(name for name in shared if pair[name].nunique() > 1)
        (config, _), (one, other) = pair["config"], pair[name]
        fix = "score all its responses with one dataset and one version of Triglot"
        raise refuse(pair, f"config {config!r} has the {name} {one} and also {other}; {fix}")
    if (twice := lines.duplicated(_KEY, keep=False)).any():
        pair = lines[twice].head(2)
        what = f"model {pair['model'].iloc[0]!r} has {pair['id'].iloc[0]!r} twice"
        raise refuse(pair, f"{what}; give each file once, and each run its own model name")


def whole_lines(lines: pd.DataFrame) -> Iterator[Record]:
    """These lines as their files hold them, with the prompt, the response and the reason."""
    with ExitStack() as stack:
        paths = lines["file"].cat
        files = [stack.enter_context(Path(path).open("rb")) for path in paths.categories]
        for file, offset in zip(paths.codes.tolist(), lines["offset"].tolist(), strict=True):
            files[file].seek(offset)
            text = files[file].readline()
            try:
                yield msgspec.json.decode(text)
            except ValueError:
                yield json.loads(_repaired(text))


def spread_sample(lines: pd.DataFrame, strata: Sequence[str], size: int, seed: int) -> pd.DataFrame:
    """A random sample that takes from each stratum in turn, in the order of taking."""
    shuffled = np.random.default_rng(seed).permutation(len(lines))
    groups = lines[list(strata)].iloc[shuffled].groupby(list(strata), observed=True, dropna=False)
    return lines.iloc[shuffled[np.argsort(groups.cumcount().to_numpy(), kind="stable")[:size]]]


def shortened(text: object, characters: int) -> str:
    """For a reader. A long text loses its middle."""
    text, half = str(text or "").strip(), characters // 2
    return text if len(text) <= characters else f"{text[:half]} […] {text[-half:]}"
