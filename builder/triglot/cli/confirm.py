from pathlib import Path

import click

from triglot.cli.options import note, seeds_option


@click.command("confirm")
@click.argument("items", nargs=-1)
@click.option("--language", "languages", multiple=True, help="Only this language; repeatable.")
@seeds_option
def command(items: tuple[str, ...], languages: tuple[str, ...], seeds_folder: Path) -> None:
    """Record that translations still match their source.

    Name the ITEMS whose source you changed without changing its meaning, as with a typo, or
    whose translation gets a false alarm from `validate`. With no ITEMS, it records new
    translations, and skips those whose source has changed.
    """
    from triglot.authoring.validate.confirming import confirm

    click.echo(f"Confirmed {confirm(seeds_folder, items, languages, note)} translation(s).")
