from pathlib import Path

import click

from triglot.cli.options import EXISTING_FOLDER


@click.command("verify")
@click.argument("folder", metavar="DIR", type=EXISTING_FOLDER)
def command(folder: Path) -> None:
    """Check a built folder's checksums and every row."""
    from triglot.building.write.verifying import verify

    manifest = verify(folder)
    rows = sum(entry.rows for entry in manifest.configs.values())
    click.echo(f"{folder} is whole: {rows:,} rows in {', '.join(manifest.configs)}.")
