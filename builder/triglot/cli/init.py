from pathlib import Path

import click


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--empty", is_flag=True, help="Start your own benchmark, with no items.")
@click.option(
    "--source-language",
    "language",
    metavar="TAG",
    help="With --empty: the language that you write in.  [default: en]",
)
def command(folder: Path, empty: bool, language: str | None) -> None:
    """Copy the bundled seeds into DIR to edit them, or start an empty benchmark there."""
    if language is not None and not empty:
        raise click.UsageError("--source-language goes with --empty")
    from triglot.seeds.folder import PACK_FILE
    from triglot.seeds.starting import init, init_empty

    if not empty:
        init(folder)
        click.echo(f"Copied seeds/ and dataset_card.md into {folder}. Run `triglot build` there.")
        return
    own = init_empty(folder, "en" if language is None else language)
    click.echo(f"Started a benchmark in {folder}. Next, in that folder:")
    if not (own / PACK_FILE).exists():
        click.echo(
            f"  make the instructions and word lists with `triglot translate {own.name}`, "
            f"or by hand with `triglot review export {own.name} FILE`"
        )
    click.echo(f"  write items in seeds/{own.name}/<family>/, or run `triglot import FILE`")
    click.echo("  set the licence in seeds/dataset.yaml, and run `triglot build`")
