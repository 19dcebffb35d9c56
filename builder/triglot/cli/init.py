from pathlib import Path

import click


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Copy the bundled seeds and card into DIR, to work on."""
    from triglot.seeds.starting import init

    init(folder)
    click.echo(f"Copied seeds/ and dataset_card.md into {folder}. Run `triglot build` there.")
