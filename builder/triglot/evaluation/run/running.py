"""Asking a model every prompt that its file does not yet answer."""

from collections import Counter, deque
from collections.abc import Container, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from triglot.dataset.sources import Source
from triglot.evaluation.run.identity import Line, Run, Settings
from triglot.evaluation.run.log import Key, Log, status_of
from triglot.evaluation.run.models import Answer, FunctionModel, ServedModel
from triglot.evaluation.run.prompts import Choice, Prompts, Request
from triglot.support.errors import TriglotError
from triglot.support.masking import Secrets
from triglot.support.parallel import OutageError, RequestError, ServiceError

RESUME = "repeat the command to resume"


class Plan:
    """What one model is to be asked. `parameters` go with each request."""

    def __init__(
        self, source: Source, choice: Choice, model: str, parameters: Settings, secrets: Secrets
    ) -> None:
        self.prompts = Prompts(source, choice)
        self.parameters = parameters
        self._system = {"system": choice.system} if choice.system else {}
        self.run = Run(model, {**parameters, **self._system}, self.prompts.hashes, secrets)
        self._choices: int = parameters.get("n") or 1
        self.samples = choice.samples * self._choices

    def wants(self, key: Key) -> bool:
        row_id, sample = key
        return row_id in self.prompts.places and 0 <= sample < self.samples

    def requests(self, answered: Container[Key]) -> Iterator[Request]:
        for row_id in self.prompts.places:
            for first in range(0, self.samples, self._choices):
                samples = range(first, first + self._choices)
                if missing := tuple(n for n in samples if (row_id, n) not in answered):
                    yield Request(row_id, missing)

    def remaining(self, out: Path | None) -> list[Request]:
        """What a run into this file would ask. It changes no file."""
        if out is None:
            return list(self.requests(()))
        log = Log(out, self.run, self.wants)
        deque(log.read(), maxlen=0)
        return list(self.requests(log.statuses))

    def line(self, answer: Answer, parameters: Settings) -> Line:
        """`parameters` are those that the model took."""
        row_id, sample, reply, seconds = answer
        line: Line = {"id": row_id, "sample": sample}
        line |= dict.fromkeys(("response", "error", "finish_reason", "usage", "served_model"))
        if isinstance(reply, RequestError):
            line["error"] = str(reply)
        else:
            line["response"] = reply.text or None
            line["finish_reason"] = reply.finish_reason or None
            line |= {"usage": reply.usage, "served_model": reply.served_model}
        config = self.prompts.places[row_id][0]
        return line | {
            "seconds": seconds and round(seconds, 3),
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "model": self.run.model,
            "settings": self.run.secrets.hidden_in_data({**parameters, **self._system}),
            "prompt_hash": self.prompts.hash(row_id),
            "config": config,
            "rows": self.run.rows[config],
            "run": self.run.name,
        }


@dataclass
class Outcome:
    """What became of the chosen rows, counting each sample."""

    kept: int  # answered before this call
    statuses: Counter[str] = field(default_factory=Counter)
    others: int = 0  # lines of the file for rows that were not chosen this time
    last_failure: str = ""
    warning: str = ""


def run_model(plan: Plan, model: ServedModel | FunctionModel, out: Path) -> Outcome:
    log = Log(out, plan.run, plan.wants)
    with log.writing() as append:
        outcome = Outcome(kept=sum(map(plan.wants, log.statuses)))
        answers = model.answers(list(plan.requests(log.statuses)), plan.prompts)
        try:
            with closing(answers):
                for answer in answers:
                    append(line := plan.line(answer, model.settings))
                    if (status := status_of(line)).name == "failed":
                        outcome.last_failure = status.reason
        except ServiceError as error:
            if not log.statuses:
                raise
            if not _only_stragglers_failed(error, plan, log):
                raise TriglotError(f"{error}. The responses so far are saved; {RESUME}") from None
    outcome.statuses.update(name for key, name in log.statuses.items() if plan.wants(key))
    outcome.others = len(log.statuses) - outcome.statuses.total()
    if log.damaged:
        outcome.warning = (
            f"{out}:{min(log.damaged)}: moved {len(log.damaged):,} damaged or repeated line(s) to "
            f"{log.damaged_path}"
        )
    return outcome


def _only_stragglers_failed(error: ServiceError, plan: Plan, log: Log) -> bool:
    """A resumed run may have nothing left to ask but the rows that always fail."""
    has_answers = any(name != "failed" for name in log.statuses.values())
    never_asked = any(plan.requests(log.statuses.keys() | log.due.keys()))
    return isinstance(error, OutageError) and has_answers and not never_asked
