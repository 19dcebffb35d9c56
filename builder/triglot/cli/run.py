from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from triglot.cli.options import FILE, note
from triglot.support.errors import TriglotError

if TYPE_CHECKING:
    from triglot.dataset.sources import Source
    from triglot.evaluation.run.running import Outcome, Plan
    from triglot.support.client import Client

_POSITIVE = click.IntRange(min=1)
_SET_BY_THE_RUN = {"messages", "model", "stream"}


def _filters(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, list[str]]:
    filters: dict[str, list[str]] = {}
    for text in given:
        column, _equals, values = text.partition("=")
        if not column.strip() or not values.strip():
            raise click.BadParameter(f"write {text!r} as in response_lang=es,zh")
        filters.setdefault(column.strip(), []).extend(map(str.strip, values.split(",")))
    return filters


def _body(_: click.Context, __: click.Parameter, text: str) -> dict[str, Any]:
    import orjson

    try:
        body = orjson.loads(text)
    except orjson.JSONDecodeError:
        body = None
    if not isinstance(body, dict):
        raise click.BadParameter("""give a JSON object, as in '{"seed": 1}'""")
    if taken := body.keys() & _SET_BY_THE_RUN:
        raise click.BadParameter(f"it cannot change {', '.join(sorted(taken))}")
    if (choices := body.get("n")) is not None and not (type(choices) is int and choices > 0):
        raise click.BadParameter("`n` must be a whole number from 1")
    return body


_OPTIONS = [
    click.option(
        "--config", help="A config, or a pattern such as 'arabic_*'.  [default: the first]"
    ),
    click.option("--model", required=True, help="The model's name on the server."),
    click.option(
        "--base-url", help="The server, as in http://localhost:8000/v1.  [default: OpenAI]"
    ),
    click.option("--limit", type=_POSITIVE, help="Ask only this many items, in all their rows."),
    click.option(
        "--filter",
        "filters",
        metavar="COLUMN=A,B",
        multiple=True,
        callback=_filters,
        help="Ask only rows with one of these values. Repeat it for other columns.",
    ),
    click.option("--samples", type=_POSITIVE, default=1, help="Replies to each row.  [default: 1]"),
    click.option(
        "--temperature",
        type=click.FloatRange(min=0),
        help="The sampling temperature.  [default: 0]",
    ),
    click.option("--system", help="A system message. It goes before a row's own."),
    click.option(
        "--max-tokens", type=_POSITIVE, help="The longest reply.  [default: the server's]"
    ),
    click.option(
        "--extra-body",
        metavar="JSON",
        default="{}",
        callback=_body,
        help="More fields for each request.",
    ),
    click.option(
        "--concurrency", type=_POSITIVE, default=16, help="Requests at a time.  [default: 16]"
    ),
    click.option("--timeout", type=_POSITIVE, help="Seconds for a whole reply.  [default: 300]"),
    click.option("--dry-run", is_flag=True, help="Count the rows and tokens, and send nothing."),
]


def run_options(command: Callable[..., None]) -> Callable[..., None]:
    return reduce(lambda decorated, option: option(decorated), reversed(_OPTIONS), command)


@dataclass(frozen=True)
class RunOptions:
    """The options that `run` and `evaluate` share."""

    config: str | None
    model: str
    base_url: str | None
    limit: int | None
    filters: dict[str, list[str]]
    samples: int
    temperature: float | None
    system: str | None
    max_tokens: int | None
    extra_body: dict[str, Any]
    concurrency: int
    timeout: int | None
    dry_run: bool

    def __post_init__(self) -> None:
        for name in ("temperature", "max_tokens", "system"):
            if name in self.extra_body and getattr(self, name) is not None:
                option = "--" + name.replace("_", "-")
                raise click.UsageError(f"{option} and --extra-body both set {name}; keep one")
        if not isfinite(self.temperature or 0):
            raise click.UsageError("--temperature must be a number, such as 0.7")

    def client(self) -> "Client":
        from triglot.support.client import TIMEOUT_SECONDS, Client

        return Client(
            self.model,
            self.base_url,
            max_tokens=self.max_tokens,
            temperature=self.temperature,
            extra_body=self.extra_body,
            timeout=self.timeout or TIMEOUT_SECONDS,
        )

    def plan(self, source: "Source") -> "Plan":
        from triglot.evaluation.run.prompts import Choice
        from triglot.evaluation.run.running import Plan
        from triglot.support.client import known_secrets, request_parameters

        parameters = request_parameters(self.max_tokens, self.temperature, self.extra_body)
        choice = Choice(self.config, self.filters, self.limit, self.samples, self.system)
        plan = Plan(source, choice, self.model, parameters, known_secrets(parameters))
        if plan.samples > 1 and parameters["temperature"] == 0:
            note(
                "Warning: at temperature 0, the samples of a row hardly differ; set --temperature."
            )
        return plan


def print_estimate(plan: "Plan", out: Path | None) -> None:
    from triglot.evaluation.run.estimate import estimated_tokens_of_chat
    from triglot.evaluation.run.identity import token_limit

    requests = plan.remaining(out)
    rows = {request.row_id for request in requests}
    click.echo(f"{plan.run.model}: {len(rows):,} rows to ask, in {len(requests):,} requests")
    if answered := len(plan.prompts.places) - len(rows):
        click.echo(f"  {answered:,} more rows are in {out} already")
    tokens = sum(estimated_tokens_of_chat(plan.prompts.chat(row_id)) for row_id, _ in requests)
    click.echo(f"  about {round(float(f'{tokens:.2g}')):,} prompt tokens")
    if limit := token_limit(plan.parameters):
        replies = sum(len(request.samples) for request in requests)
        click.echo(f"  at most {limit * replies:,} reply tokens")
    else:
        click.echo("  no limit on reply tokens; --max-tokens sets one")


def ask_server(plan: "Plan", options: RunOptions, out: Path) -> "Outcome":
    from triglot.evaluation.run.models import ServedModel
    from triglot.evaluation.run.running import RESUME, run_model

    client = options.client()
    try:
        outcome = run_model(plan, ServedModel(client, options.concurrency), out)
    except KeyboardInterrupt:
        raise TriglotError(f"interrupted; {RESUME}") from None
    counts = outcome.statuses
    click.echo(
        f"{options.model}: {counts['ok']:,} answered, {counts['failed']:,} failed, "
        f"{counts['truncated']:,} truncated, {counts['withheld']:,} withheld, in {out}"
    )
    if outcome.warning:
        note(f"Warning: {outcome.warning}")
    if outcome.kept:
        note(f"{outcome.kept:,} of them were there already.")
    if "temperature" not in client.parameters:
        note("The model refuses a temperature, so it ran at its default.")
    if counts["truncated"]:
        note("Truncated replies count as wrong. A higher --max-tokens asks only those again.")
    if "timed out" in outcome.last_failure and not options.max_tokens:
        note("A reply that times out may be looping. With --max-tokens it ends, and is counted.")
    return outcome


def raise_failures(outcome: "Outcome") -> None:
    if outcome.statuses["failed"]:
        raise TriglotError(f"{outcome.last_failure}; repeat the command to retry the failed rows")


@click.command("run")
@click.argument("source")
@click.option(
    "--out", type=FILE, help="The file of responses (JSONL). If it exists, the run resumes."
)
@run_options
@click.option("--batch", type=FILE, help="Write the requests to this batch file, and send nothing.")
def command(source: str, out: Path | None, batch: Path | None, **given: Any) -> None:
    """Ask a model on an OpenAI-compatible server.

    SOURCE is a built folder or repo_id[@version]. The server's key comes from TRIGLOT_API_KEY, and
    OpenAI's from OPENAI_API_KEY. To resume or to retry failed rows, repeat the command.
    """
    from triglot.dataset.sources import open_source
    from triglot.evaluation.run.batch import MOST_REQUESTS_AT_OPENAI, write_batch

    options = RunOptions(**given)
    if not (out or batch or options.dry_run):
        raise click.UsageError("Missing option '--out'.")
    if out and batch:
        raise click.UsageError("--batch gets no responses to write to --out; keep one of the two")
    plan = options.plan(open_source(source))
    if options.dry_run:
        print_estimate(plan, out)
    elif batch:
        requests = write_batch(plan, batch)
        click.echo(f"{options.model}: {requests:,} requests in {batch}")
        if requests > MOST_REQUESTS_AT_OPENAI:
            note(f"OpenAI takes {MOST_REQUESTS_AT_OPENAI:,} lines a file; split it for that API.")
    elif out:
        raise_failures(ask_server(plan, options, out))
