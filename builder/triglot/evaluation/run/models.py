"""The two kinds of model that a run asks: one on a server, and a Python function."""

import time
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

import orjson
from tqdm import tqdm

from triglot.evaluation.run.identity import Settings
from triglot.evaluation.run.prompts import Prompts, Request
from triglot.support.client import Client
from triglot.support.completions import Completion, completion
from triglot.support.errors import TriglotError
from triglot.support.parallel import RequestError, in_parallel

Generate = Callable[[list[list[dict[str, str]]]], Iterable[str | Mapping[str, Any] | None]]

_REPLY_FORMS = "for each chat, return a text or a mapping with the text as `response`"


class Answer(NamedTuple):
    row_id: str
    sample: int
    reply: Completion | RequestError
    seconds: float | None


Answers = Generator[Answer, None, None]


@dataclass(frozen=True)
class ServedModel:
    client: Client
    concurrency: int

    @property
    def settings(self) -> Settings:
        return self.client.parameters

    def answers(self, requests: Sequence[Request], prompts: Prompts) -> Answers:
        # Shuffled, so that a part of a run is a fair sample, and the refusals of one item do not
        # come in a row, like those of a broken server.
        shuffled = Random(len(requests)).sample(requests, len(requests))
        arrived: dict[Request, list[Answer]] = defaultdict(list)

        def ask(request: Request) -> None:
            # A server that ignores `n` is asked again for the other samples.
            while missing := request.samples[len(arrived[request]) :]:
                start = time.monotonic()
                choices = self.client.chat(prompts.chat(request.row_id), missing[0])
                seconds = time.monotonic() - start
                for sample, choice in zip(missing, choices, strict=False):
                    arrived[request].append(Answer(request.row_id, sample, choice, seconds))

        for request, error in in_parallel(ask, shuffled, concurrency=self.concurrency, unit="row"):
            answers = arrived.pop(request)
            yield from answers
            if error:
                missing = request.samples[len(answers) :]
                yield from (Answer(request.row_id, sample, error, None) for sample in missing)


@dataclass(frozen=True)
class FunctionModel:
    generate: Generate
    batch_size: int
    settings: Settings

    def answers(self, requests: Sequence[Request], prompts: Prompts) -> Answers:
        # Prompts of like length need little padding, and a lack of memory shows at once.
        by_length = sorted(requests, key=lambda request: -prompts.length(request.row_id))
        keys = [(row_id, sample) for row_id, samples in by_length for sample in samples]
        with tqdm(total=len(keys), unit="row", disable=None if keys else True) as progress:
            for first in range(0, len(keys), self.batch_size):
                batch = keys[first : first + self.batch_size]
                start = time.monotonic()
                replies = self._replies([prompts.chat(row_id) for row_id, _ in batch])
                seconds = (time.monotonic() - start) / len(batch)
                for (row_id, sample), reply in zip(batch, replies, strict=True):
                    yield Answer(row_id, sample, _read_reply(reply), seconds)
                progress.update(len(batch))

    def _replies(self, chats: list[list[dict[str, str]]]) -> list[Any]:
        count = len(chats)
        given: object = self.generate(chats)
        if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
            raise TriglotError(
                f"generate() must return a list, not {type(given).__name__}; {_REPLY_FORMS}"
            )
        if len(replies := list(given)) != count:
            raise TriglotError(
                f"generate() got {count} chats and returned {len(replies)} replies; {_REPLY_FORMS}"
            )
        return replies


def _read_reply(reply: object) -> Completion | RequestError:
    fields = reply if isinstance(reply, Mapping) else {"response": reply}
    text, finish_reason = fields.get("response", ...), str(fields.get("finish_reason") or "")
    if not isinstance(text, str | None):
        raise TriglotError(f"generate() returned {reply!r:.100} for a chat; {_REPLY_FORMS}")
    if text is None and not finish_reason:
        return RequestError("generate() returned None")
    return completion(text or "", finish_reason, _read_usage(fields.get("usage")))


def _read_usage(usage: object) -> dict[str, Any] | None:
    """Counts may be numpy or torch numbers."""
    if usage is None:
        return None
    try:
        return dict(orjson.loads(orjson.dumps(usage, default=int)).items())
    except (orjson.JSONEncodeError, AttributeError):
        raise TriglotError(
            f"generate() returned the usage {usage!r:.100}; "
            "write it as in {'prompt_tokens': 210, 'completion_tokens': 12}"
        ) from None
