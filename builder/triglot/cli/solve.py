from pathlib import Path

import click

from triglot.authoring.validate.formats import FORMATS
from triglot.cli.options import concurrency_option, note, problem_format_option, seeds_option


@click.command("solve")
@click.argument("items", nargs=-1)
@click.option("--model", required=True, help="The model's name on the server.")
@click.option("--base-url", help="An OpenAI-compatible server.  [default: OpenAI's]")
@click.option(
    "--language",
    "languages",
    multiple=True,
    help="Ask in this language; repeatable.  [default: the one that the item was written in]",
)
@concurrency_option
@problem_format_option
@seeds_option
def command(
    items: tuple[str, ...],
    model: str,
    base_url: str | None,
    languages: tuple[str, ...],
    concurrency: int,
    style: str,
    seeds_folder: Path,
) -> None:
    """Have a model answer items blind, and list where it disagrees with the gold.

    ITEMS are ids or seed files; by default, all items. Use a strong model. The exit status is 1
    if it disagrees on an item or gives no answer.
    """
    from triglot.evaluation.solving import solve
    from triglot.support.client import Client

    asked, problems = solve(seeds_folder, items, languages, Client(model, base_url), concurrency)
    click.echo(FORMATS[style](problems), nl=False)
    note(f"{model} agrees with the gold on {asked - len(problems)} of {asked} text(s).")
    if problems:
        raise SystemExit(1)
