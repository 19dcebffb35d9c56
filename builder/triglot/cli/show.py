from pathlib import Path

import click

from triglot.cli.options import seeds_option


@click.command("show")
@click.argument("item")
@click.option(
    "--triplet",
    default="en,en,en",
    show_default=True,
    help="The languages of the instruction, the content and the response.",
)
@click.option("--response", help="A trial reply to score.")
@seeds_option
def command(item: str, triplet: str, response: str | None, seeds_folder: Path) -> None:
    """Print one prompt and its answer, or score a trial reply."""
    from triglot.cli.trial import try_item
    from triglot.evaluation.scoring.scorer import METRICS

    if len(languages := triplet.split(",")) != 3:
        raise click.BadParameter("give three languages, such as es,zh,en", param_hint="--triplet")
    row, score = try_item(seeds_folder, item, languages, response)
    if score is None:
        click.echo(f"{row['prompt']}\n\n---\nanswer: {row['answer']}\ngold: {row['gold']}")
        return
    for metric in METRICS:
        click.echo(f"{metric}: {'pass' if getattr(score, metric) else 'fail'}")
    click.echo(f"contamination: {score.contamination:.2f}")
    if score.reason:
        click.echo(f"reason: {score.reason}")
    click.echo(f"signature: {score.signature}")
