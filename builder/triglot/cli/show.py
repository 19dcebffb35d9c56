from pathlib import Path

import click

from triglot.cli.options import LAYOUT, seeds_option


@click.command("show")
@click.argument("item")
@click.option(
    "--triplet",
    metavar="a,b,c",
    help="The languages of the instruction, the content and the response.  "
    "[default: the item's source language]",
)
@click.option("--layout", type=LAYOUT, help="Show the row as a chat, in this layout.")
@click.option("--variant", help="Show a variant of dataset.yaml, in place of a triplet.")
@click.option("--shots", type=click.IntRange(0, 9), default=0, help="A variant's solved examples.")
@click.option("--response", help="A trial reply to score.")
@seeds_option
def command(
    item: str,
    triplet: str | None,
    layout: str | None,
    variant: str | None,
    shots: int,
    response: str | None,
    seeds_folder: Path,
) -> None:
    """Print one prompt and its answer, or score a trial reply."""
    from triglot.cli.trial import try_item
    from triglot.evaluation.scoring.scorer import METRICS

    languages = [] if triplet is None else triplet.split(",")
    if triplet is not None and len(languages) != 3:
        raise click.BadParameter("give three languages, such as es,zh,en", param_hint="--triplet")
    if variant and (triplet or layout):
        raise click.UsageError("a variant has its own languages; drop --triplet and --layout")
    if shots and not variant:
        raise click.UsageError("--shots goes with --variant")
    row, score = try_item(seeds_folder, item, languages, response, layout or "", variant, shots)
    if score is None:
        messages = [f"[{one['role']}]\n{one['content']}" for one in row.get("messages", ())]
        click.echo("\n\n".join(messages) or row["prompt"])
        click.echo(f"\n---\nanswer: {row['answer']}\ngold: {row['gold']}")
        return
    for metric in METRICS:
        click.echo(f"{metric}: {'pass' if getattr(score, metric) else 'fail'}")
    click.echo(f"contamination: {score.contamination:.2f}")
    if score.reason:
        click.echo(f"reason: {score.reason}")
    click.echo(f"signature: {score.signature}")
