"""Asking a model every prompt that its file does not yet answer."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from filelock import Timeout

from triglot.answers.replies import status
from triglot.dataset.sources import Filters, open_source
from triglot.evaluation.run.log import Line, Log, Run
from triglot.evaluation.run.prompts import Prompts
from triglot.seeds.items import digest
from triglot.support.client import Client
from triglot.support.completions import Completion
from triglot.support.errors import TriglotError
from triglot.support.locking import locked
from triglot.support.parallel import RequestError, ServiceError, in_parallel

_SUFFIXES = (".jsonl", ".ndjson", ".json")
RESUME = "repeat the command to resume"


@dataclass
class Outcome:
    """What became of the chosen rows."""

    kept: int  # answered before this call
    statuses: Counter[str] = field(default_factory=Counter)
    last_failure: str = ""


def run_model(
    source_name: str,
    pattern: str | None,
    client: Client,
    out: Path,
    *,
    filters: Filters,
    limit: int | None,
    concurrency: int,
) -> Outcome:
    if out.suffix.lower() not in _SUFFIXES:
        raise TriglotError(f"{out}: responses are written as JSON Lines; end the name in .jsonl")
    source = open_source(source_name)
    configs = source.prompt_configs(pattern)
    prompts = Prompts(source, configs, filters, limit)
    hashes = {name: source.manifest.config(name).short_hash for name in configs}
    run, path = Run(client.model, client.parameters, hashes), out.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with (
            locked(path.with_name(f".{path.name}.lock"), wait=False),
            closing(Log(path, run, prompts.places)) as log,
        ):
            return _ask(prompts, client, run, log, concurrency)
    except Timeout:
        raise TriglotError(f"another run is writing {out}; wait for it, or stop it") from None


def _ask(prompts: Prompts, client: Client, run: Run, log: Log, concurrency: int) -> Outcome:
    waiting = [row_id for row_id in prompts.places if row_id not in log.statuses]
    outcome = Outcome(kept=len(prompts.places) - len(waiting))
    replies = in_parallel(
        lambda row_id: client.ask(prompts.text(row_id)),
        waiting,
        concurrency=concurrency,
        unit="row",
    )
    try:
        with closing(replies):
            for row_id, reply in replies:
                config, fields = prompts.places[row_id][0], _reply_fields(reply)
                log.add(
                    {
                        "id": row_id,
                        **fields,
                        "model": run.model,
                        "settings": client.parameters,
                        "prompt_hash": digest(prompts.text(row_id)),
                        "config": config,
                        "rows": run.rows[config],
                        "run": run.name,
                    }
                )
                if log.statuses[row_id] == "failed":
                    outcome.last_failure = status(*fields.values())[1]
    except ServiceError as error:
        if not log.statuses:
            raise
        raise TriglotError(f"{error}. The responses so far are saved; {RESUME}") from None
    outcome.statuses.update(log.statuses[row_id] for row_id in prompts.places)
    return outcome


def _reply_fields(reply: Completion | RequestError) -> Line:
    if isinstance(reply, RequestError):
        return {"response": None, "error": _valid(str(reply)), "finish_reason": None}
    finish_reason = _valid(reply.finish_reason) or None
    return {"response": _valid(reply.text), "error": None, "finish_reason": finish_reason}


def _valid(text: str) -> str:
    """A server that cuts a reply inside an emoji sends half a surrogate pair, which is no UTF-8."""
    return text.encode(errors="replace").decode()
