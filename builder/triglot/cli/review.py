from pathlib import Path

import click

from triglot.cli.options import EXISTING_FILE, FILE, note, seeds_option


@click.group("review")
def command() -> None:
    """Exchange a spreadsheet with a native speaker."""


@command.command("export")
@click.argument("language", metavar="LANG")
@click.argument("file", type=FILE)
@click.option("--all-items", is_flag=True, help="Also the untranslated items beyond the core.")
@click.option("--force", is_flag=True, help="Overwrite FILE, even if someone has edited it.")
@seeds_option
def export(language: str, file: Path, all_items: bool, force: bool, seeds_folder: Path) -> None:
    """Write the pack and the items to FILE (.xlsx or .csv), empty for a new language."""
    from triglot.authoring.review import export_sheet

    count = export_sheet(seeds_folder, language, file, all_items=all_items, overwrite=force)
    click.echo(f"Wrote the pack and {count} item(s) to {file}.")
    note(
        "Fix texts under `translation`, write yes under `read` where a text is right as it is, "
        "then run `triglot review import`."
    )


@command.command("import")
@click.argument("language", metavar="LANG")
@click.argument("file", type=EXISTING_FILE)
@click.option(
    "--origin",
    type=click.Choice(["reviewed", "human-translated", "model-translated", "machine-translated"]),
    help="How the changed texts were made. `reviewed` states that every text was read.  "
    "[default: those changed or marked as read become reviewed]",
)
@seeds_option
def import_(language: str, file: Path, origin: str | None, seeds_folder: Path) -> None:
    """Check the texts of FILE and store them. The exit status is 1 if a row is refused."""
    from triglot.authoring.review import import_sheet

    done = import_sheet(seeds_folder, language, file, origin)
    for reason in done.drafts:
        note(f"draft: {reason}")
    for refusal in done.refusals:
        note(f"refused: {refusal}")
    click.echo(f"Stored {done.items} item(s) and {done.pack_texts} pack text(s).")
    if done.unread:
        note(
            f"{done.unread} text(s), neither changed nor marked as read, keep their origin. "
            "If someone read them, write yes in a column `read`, or pass --origin reviewed."
        )
    click.echo(done.status.report)
    if done.refusals:
        raise SystemExit(1)
