"""Options that several commands share."""

from pathlib import Path

import click

from triglot.authoring.validate.formats import FORMATS
from triglot.support.resources import default_seeds

PATH = click.Path(path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
# Written out, as the records in dataset/ would slow down --help.
LAYOUT = click.Choice(["named", "implied", "history"], case_sensitive=False)

seeds_option = click.option(
    "--seeds",
    "seeds_folder",
    type=EXISTING_FOLDER,
    default=default_seeds,
    help="The seeds folder.  [default: ./seeds if it is there, else the bundled one]",
)
concurrency_option = click.option(
    "--concurrency",
    type=click.IntRange(min=1),
    default=8,
    show_default=True,
    help="Requests at a time.",
)
problem_format_option = click.option(
    "--format",
    "style",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    default="text",
    help="json is a list of problems; github annotates a pull request.",
)


def note(message: str) -> None:
    """Messages go to stderr, so that stdout holds results alone."""
    click.echo(message, err=True)
