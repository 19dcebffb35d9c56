import re
from pathlib import Path

import click

from triglot.cli.options import PATH, note, seeds_option

SOURCE = "a file, or a Hub dataset as owner/name[/config][@revision][:split]"
COLUMN = "its name, or its number from 1 in a tab-separated file with no header"


def _counts(ctx: click.Context, option: click.Parameter, typed: str | None) -> list[int]:
    if typed is None:
        return []
    if not re.fullmatch(r"[, ]*(\d\d?\b[, ]*)+", typed):
        raise click.BadParameter("give numbers below 100 with commas between them, such as 0,3")
    return [int(count) for count in typed.replace(",", " ").split()]


def _licence(ctx: click.Context, option: click.Parameter, typed: str) -> str:
    if not re.fullmatch(r"[a-z0-9.+_-]*", licence := "-".join(typed.lower().split())):
        raise click.BadParameter("give the licence's id on the Hub, such as cc-by-4.0")
    return licence


@click.command("corpus")
@click.argument("task")
@click.option("--test", required=True, metavar="FILE", help=f"The test set: {SOURCE}.")
@click.option("--train", metavar="FILE", help="The training set, from which shots are chosen.")
@click.option(
    "--shots",
    metavar="0,3",
    callback=_counts,
    help="The numbers of shots.  [default: 0,3 with --train, else 0]",
)
@click.option("--text-column", help=f"The column of texts: {COLUMN}.")
@click.option("--label-column", help="The column of labels.")
@click.option(
    "--sample-size",
    type=click.IntRange(min=1),
    default=1000,
    show_default=True,
    help="The most test rows to keep.",
)
@click.option("--seed", default=0, show_default=True, help="Another seed draws another sample.")
@click.option(
    "--embedding-model",
    metavar="NAME",
    default="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    show_default=True,
    help="The sentence-transformers model that chooses shots: a name on the Hub, or a folder.",
)
@click.option(
    "--license",
    "licence",
    metavar="ID",
    default="",
    callback=_licence,
    help="The corpus's licence. Without one, `triglot publish` refuses the config.",
)
@click.option(
    "--out", type=PATH, default="build/corpora", show_default=True, help="The folder to add to."
)
@seeds_option
def command(
    task: str,
    test: str,
    train: str | None,
    shots: list[int],
    text_column: str | None,
    label_column: str | None,
    sample_size: int,
    seed: int,
    embedding_model: str,
    licence: str,
    out: Path,
    seeds_folder: Path,
) -> None:
    """Write the prompt variants of a classification corpus.

    TASK names a file in the seeds' tasks folder, such as factuality.
    """
    from triglot.building.corpus import Columns, Options, build_corpus

    options = Options(
        test=test,
        train=train,
        shots=shots or ([0, 3] if train else [0]),
        columns=Columns(text_column, label_column),
        sample_size=sample_size,
        seed=seed,
        embedding_model=embedding_model,
        license=licence,
    )
    name, entry = build_corpus(seeds_folder, task.lower(), options, out, note)
    click.echo(f"Built {name} in {out}: {entry.rows:,} rows of {entry.items:,} texts")
