"""`triglot score`: files of responses to one file of scored lines."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from triglot.dataset.sources import Source, open_source
from triglot.evaluation.headline import Floats, Headline
from triglot.evaluation.scoring.response_files import read_responses
from triglot.evaluation.scoring.responses import Response
from triglot.evaluation.scoring.row_lookup import RowLookup
from triglot.evaluation.scoring.scored_lines import COLUMNS, Batch, Config, LineScorer
from triglot.evaluation.scoring.scorer import Scorer
from triglot.seeds.tasks import task_of
from triglot.support.errors import TriglotError
from triglot.support.files import every_line_has, replacing
from triglot.support.processes import in_processes

# Work is measured in short replies, and a long one counts as several.
_CHARACTERS_OF_A_REPLY = 1000
BLOCK = 64_000  # whose rows are looked up together
BATCH = 1000  # that a process takes at a time
WORTH_A_PROCESS = 5000  # a process takes about as long to start as these take to score

holds_scores = every_line_has(b'"signature":"triglot|')


class Tally(NamedTuple):
    """What became of one model's responses to one config."""

    headline: Headline
    missing: int  # rows with no response
    signature: str


def score_files(
    source: Source | str,
    files: Sequence[Path],
    pattern: str | None,
    out: Path,
    model: str | None = None,
) -> dict[tuple[str, str], Tally]:
    """Writes `out` whole or not at all. Returns a tally for each model and config."""
    if any(out.exists() and out.samefile(file) for file in files):
        raise TriglotError(f"{out} holds the responses; give --out another file")
    if out.suffix.lower() in (".csv", ".tsv", ".xlsx", ".parquet"):
        raise TriglotError(f"{out}: scores are written as JSON Lines; end the name in .jsonl")
    source = source if isinstance(source, Source) else open_source(source)
    scorer = Scorer(source)
    lookups = {name: _lookup(source, name) for name in source.prompt_configs(pattern)}
    configs = {name: _config(source, scorer, name, lookups[name]) for name in lookups}
    work = LineScorer(source.name, scorer, list(configs.values()))
    numbers: defaultdict[tuple[str, str], list[Floats]] = defaultdict(list)
    with replacing(out, holds_scores) as partial, partial.open("wb") as lines:
        blocks = _in_parts(_of_this_build(read_responses(files, model), source), BLOCK)
        if not (first := next(blocks, None)):
            raise TriglotError(f"{', '.join(map(str, files))}: no responses to score")
        # A whole block is worth 12 processes, which is about as many as this one can keep busy.
        processes = int(sum(map(_work_in, first))) // WORTH_A_PROCESS
        batches = (batch for block in chain([first], blocks) for batch in _batches(block, lookups))
        with closing(in_processes(work, batches, processes)) as results:
            for scored in results:
                lines.write(scored.lines)
                for key, part in scored.numbers.items():
                    numbers[key].append(part)
    return {key: _tally(configs[key[1]], parts) for key, parts in numbers.items()}


def _lookup(source: Source, name: str) -> RowLookup:
    is_corpus = source.manifest.config(name).kind.is_corpus
    return RowLookup(source, name, [*COLUMNS, "content"] if is_corpus else COLUMNS)


def _config(source: Source, scorer: Scorer, name: str, lookup: RowLookup) -> Config:
    entry = source.manifest.config(name)
    task = scorer.tasks[task_of(lookup.first_item)].signature if entry.kind.is_corpus else ""
    signature = f"{scorer.signature_for(entry.languages)}{task}|rows:{entry.short_hash}"
    return Config(name, entry, signature)


def _of_this_build(responses: Iterable[Response], source: Source) -> Iterator[Response]:
    """A prompt's own hash says more, so it decides where a line has both."""
    hashes = {"", *(entry.short_hash for entry in source.manifest.configs.values())}
    for response in responses:
        if not response.prompt_hash and response.rows_hash not in hashes:
            raise TriglotError(
                f"{response.place}: this answers other rows ({response.rows_hash:.20}) than "
                f"{source.name} has; score it with the build or version that the run asked"
            )
        yield response


def _work_in(response: Response) -> float:
    return 1 + len(response.text or "") / _CHARACTERS_OF_A_REPLY


def _in_parts(responses: Iterable[Response], size: int) -> Iterator[list[Response]]:
    part, work = [], 0.0
    for response in responses:
        part.append(response)
        work += _work_in(response)
        if work >= size:
            yield part
            part, work = [], 0.0
    if part:
        yield part


def _batches(block: list[Response], lookups: Mapping[str, RowLookup]) -> Iterator[Batch]:
    ids = {response.id for response in block}
    found = {name: lookup.rows(ids) for name, lookup in lookups.items()}
    for responses in _in_parts(block, BATCH):
        wanted = {response.id for response in responses}
        chosen = {name: table for name, rows in found.items() if (table := rows.among(wanted))}
        yield Batch(list(map(tuple, responses)), chosen)


def _tally(config: Config, numbers: list[Floats]) -> Tally:
    headline = Headline.of(np.concatenate(numbers))
    return Tally(headline, config.entry.rows - headline.rows, config.signature)
