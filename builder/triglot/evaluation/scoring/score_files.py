"""`triglot score`: files of responses to one file of scored lines."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import orjson

from triglot.answers.replies import STATUSES, UNANSWERED
from triglot.dataset.sources import Source, open_source
from triglot.evaluation.scoring.responses import Response, read_responses
from triglot.evaluation.scoring.scorer import METRICS, Scorer
from triglot.seeds.items import digest
from triglot.seeds.tasks import task_of
from triglot.support.errors import TriglotError
from triglot.support.files import every_line_has, replacing
from triglot.text.language.frequencies import list_name

_FACTORS = (
    "item_id",
    "family",
    "instruction_lang",
    "content_lang",
    "response_lang",
    "mismatch",
    "difficulty",
    "phenomenon",
    "wording",
    "answer",
)
_VARIANT_FACTORS = ("variant", "shots")
holds_scores = every_line_has(b'"signature":"triglot|')


@dataclass
class Tally:
    """What became of one model's responses to one config."""

    rows: int
    signature: str
    counts: Counter[str] = field(default_factory=Counter)  # by status, and by metric passed

    @property
    def missing(self) -> int:
        return self.rows - sum(self.counts[status] for status in STATUSES)


class _Config:
    def __init__(self, source: Source, name: str, scorer: Scorer) -> None:
        entry = source.manifest.config(name)
        self.entry = entry
        self.source, self.name, self.scorer = source, name, scorer
        self.factors = _FACTORS + _VARIANT_FACTORS * (entry.design in ("variants", "corpus"))
        needed = ["id", *self.factors, "gold", "constraints"]
        table = source.rows(name, needed + ["content"] * (entry.design == "corpus"))
        self.columns = {column: table[column].to_pylist() for column in table.column_names}
        self.index = {row_id: index for index, row_id in enumerate(self.columns["id"])}
        languages = sorted(set(self.columns["response_lang"]))
        is_corpus = entry.design == "corpus"
        task = scorer.tasks[task_of(self.columns["item_id"][0])].signature if is_corpus else ""
        self.signature = f"{scorer.signature_for(languages)}{task}|rows:{entry.short_hash}"
        self.shared = {
            "config": name,
            "config_rows": entry.rows,
            "config_items": entry.items,
            "design": entry.design,
            "signature": self.signature,
            **dict.fromkeys((*_VARIANT_FACTORS, *METRICS, "contamination")),
        }

    @cached_property
    def _prompts(self) -> Any:
        return self.source.rows(self.name, ["prompt"])["prompt"]

    def scored_line(self, response: Response) -> dict[str, Any]:
        index = self.index[response.id]
        if response.prompt_hash and response.prompt_hash != digest(self._prompts[index].as_py()):
            raise TriglotError(
                f"{response.place}: this answers another prompt than {self.source.name} has for "
                f"{response.id!r}; score it with the build or version that the run asked"
            )
        row = {name: column[index] for name, column in self.columns.items()}
        line = {"id": response.id, "model": response.model, **self.shared}
        for name in self.factors:
            line[name] = row[name]
        line["weight"] = self.entry.kind.weight(row["mismatch"], len(self.entry.languages))
        line.update(response.about, source_lang=None, layout=None, causes=[], leaked=[])
        line["language_check"] = "words" if list_name(row["response_lang"]) else "sentence"
        line.update(response=response.text, status=response.status, reason=response.reason)
        try:
            score = self.scorer.score(row, response.text if response.status == "ok" else "")
        except TriglotError as error:
            raise TriglotError(f"{response.place}: {error}") from None
        line.update(score.details, foreign=score.foreign)
        if response.status == "ok":
            for name in (*METRICS, "contamination", "reason"):
                line[name] = getattr(score, name)
        elif response.status in UNANSWERED:
            line.update(dict.fromkeys(METRICS, False), causes=[response.status])
        if not line["joint"]:
            line["prompt"] = self._prompts[index].as_py()
        return line


def score_files(
    source_name: str, files: Sequence[Path], pattern: str | None, out: Path
) -> dict[tuple[str, str], Tally]:
    """Writes `out` whole or not at all. Returns a tally for each model and config."""
    if any(out.exists() and out.samefile(file) for file in files):
        raise TriglotError(f"{out} holds the responses; give --out another file")
    if out.suffix.lower() in (".csv", ".tsv", ".xlsx", ".parquet"):
        raise TriglotError(f"{out}: scores are written as JSON Lines; end the name in .jsonl")
    source = open_source(source_name)
    scorer = Scorer(source)
    names = source.prompt_configs(pattern)
    configs = [_Config(source, name, scorer) for name in names]
    holders = defaultdict(list)
    for config in configs:
        for row_id in config.index:
            holders[row_id].append(config)
    tallies: dict[tuple[str, str], Tally] = {}
    with replacing(out, holds_scores) as partial, partial.open("wb") as lines:
        for response in read_responses(files):
            if response.id not in holders:
                raise TriglotError(
                    f"{response.place}: no row of {', '.join(names)} has the id {response.id!r}; "
                    "use the rows' `id` column, and pass their config with --config"
                )
            for config in holders[response.id]:
                line = config.scored_line(response)
                lines.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
                key = response.model, config.name
                if key not in tallies:
                    tallies[key] = Tally(len(config.index), config.signature)
                tallies[key].counts.update([line["status"], *filter(line.get, METRICS)])
        if not tallies:
            raise TriglotError(f"{', '.join(map(str, files))}: no responses to score")
    return tallies
