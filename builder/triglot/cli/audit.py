import json
from pathlib import Path

import click

from triglot.cli.options import EXISTING_FILE, concurrency_option, note
from triglot.support.errors import TriglotError


@click.command("audit")
@click.argument("source")
@click.argument("scores", nargs=-1, required=True, type=EXISTING_FILE)
@click.option(
    "--sheet",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help="The .xlsx or .csv file to draw, or to read if it exists.",
)
@click.option(
    "--size",
    type=click.IntRange(min=1),
    default=200,
    show_default=True,
    help="The size of the sample.",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=0,
    show_default=True,
    help="The random seed of the sample.",
)
@click.option("--judge", metavar="MODEL", help="Have this model fill the rows that are empty.")
@click.option("--base-url", help="The judge's OpenAI-compatible server.  [default: OpenAI's]")
@concurrency_option
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
def command(
    source: str,
    scores: tuple[Path, ...],
    sheet: Path,
    size: int,
    seed: int,
    judge: str | None,
    base_url: str | None,
    concurrency: int,
    style: str,
) -> None:
    """Check the scorer against a person or a judge model.

    The first run draws a blind sample of SCORES, with its prompts from the dataset SOURCE. Fill the
    sheet and run the same command again to see the agreement with the scorer.
    """
    from triglot.dataset.sources import open_source
    from triglot.evaluation.scored import read_scored
    from triglot.report import audit

    if base_url and not judge:
        raise click.UsageError("--base-url needs --judge MODEL")
    scored = read_scored(scores)
    if scored.skipped:
        note(f"Left out {len(scored.skipped)} unreadable line(s), such as {scored.skipped[0]}")
    existed = sheet.is_file() and sheet.stat().st_size > 0
    if existed:
        note(f"Reading {sheet}. To draw a new sample, name another file.")
    else:
        rows = audit.draw(scored.lines, open_source(source), size, seed)
        audit.write_sheet(sheet, rows)
        note(f"Drew {len(rows)} responses into {sheet}.")
    # Before the judge too, so that a sheet of other scores costs no request.
    result, failures = audit.compare(sheet, scored), []
    if judge:
        from triglot.report.audit.judge import fill_sheet
        from triglot.support.client import Client

        failures = fill_sheet(sheet, Client(judge, base_url), concurrency, keep_copy=existed)
        result = audit.compare(sheet, scored)
    if style == "json":
        click.echo(json.dumps(result, ensure_ascii=False, indent=2))
    elif result["marked"]:
        click.echo(audit.as_text(result))
    elif not judge:
        note(f"Write yes or no in three columns of {sheet}, then run this command again.")
        note("\n".join(f"  {check}: {question}" for check, question in audit.QUESTIONS.items()))
    if failures:
        fix = "run the command again to retry them"
        raise TriglotError(f"the judge left {len(failures)} row(s) empty ({failures[0]}); {fix}")
