from pathlib import Path
from typing import Any

import click

from triglot.cli.options import FILE, note
from triglot.support.errors import TriglotError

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
    return body


@click.command("run")
@click.argument("source")
@click.option("--config", help="A config, or a pattern such as 'arabic_*'.  [default: the first]")
@click.option("--model", required=True, help="The model's name on the server.")
@click.option("--base-url", help="As in http://localhost:8000/v1.  [default: OpenAI's]")
@click.option(
    "--out",
    type=FILE,
    required=True,
    help="The file of responses (JSONL). If it exists, the run resumes.",
)
@click.option("--limit", type=_POSITIVE, help="Ask this many whole items of each config.")
@click.option(
    "--filter",
    "filters",
    metavar="COLUMN=A,B",
    multiple=True,
    callback=_filters,
    help="Ask only rows with one of these values. Repeat it for other columns.",
)
@click.option("--max-tokens", type=_POSITIVE, help="Of a reply.  [default: the server's]")
@click.option(
    "--extra-body", metavar="JSON", default="{}", callback=_body, help="More fields to send."
)
@click.option("--concurrency", type=_POSITIVE, default=16, show_default=True, help="Of requests.")
@click.option("--timeout", type=_POSITIVE, help="Seconds to wait for a reply.  [default: 300]")
def command(
    source: str,
    config: str | None,
    model: str,
    base_url: str | None,
    out: Path,
    limit: int | None,
    filters: dict[str, list[str]],
    max_tokens: int | None,
    extra_body: dict[str, Any],
    concurrency: int,
    timeout: int | None,
) -> None:
    """Ask a model on an OpenAI-compatible server.

    SOURCE is a built folder or repo_id[@version]. The server's key comes from TRIGLOT_API_KEY, and
    OpenAI's from OPENAI_API_KEY. The same command again resumes, and retries failed rows.
    """
    from triglot.evaluation.run.running import RESUME, run_model
    from triglot.support.client import TIMEOUT_SECONDS, Client

    client = Client(
        model,
        base_url,
        max_tokens=max_tokens,
        extra_body=extra_body,
        timeout=timeout or TIMEOUT_SECONDS,
    )
    try:
        outcome = run_model(
            source, config, client, out, filters=filters, limit=limit, concurrency=concurrency
        )
    except KeyboardInterrupt:
        raise TriglotError(f"interrupted; {RESUME}") from None
    counts = outcome.statuses
    click.echo(
        f"{model}: {counts['ok']:,} answered, {counts['failed']:,} failed, "
        f"{counts['truncated']:,} truncated, in {out}"
    )
    if outcome.kept:
        note(f"{outcome.kept:,} of them were there already.")
    if "temperature" not in client.parameters:
        note("The model refuses a temperature, so it ran at its default.")
    if counts["truncated"]:
        note("Truncated replies are not scored. For fewer, start anew with more --max-tokens.")
    if counts["failed"]:
        raise TriglotError(f"{outcome.last_failure}; repeat the command to retry the failed rows")
