from pathlib import Path

import click

from triglot.cli.options import EXISTING_FILE, note, seeds_option


@click.command("import")
@click.argument("file", type=EXISTING_FILE)
@seeds_option
def command(file: Path, seeds_folder: Path) -> None:
    """Add items from a spreadsheet (.xlsx, .csv or .tsv).

    FILE has one row for each item and language. Every row needs id, language, origin, content and
    question. A new item also needs family, difficulty, phenomenon, setting, text_type and its
    answer: answer and wrong, or verdict. If any row is wrong, nothing is changed.
    """
    from triglot.authoring.sheet_import import import_items

    imported = import_items(file, seeds_folder)
    for warning in imported.warnings:
        note(str(warning))
    if imported.ignored_columns:
        note(f"Ignored columns that are not item fields: {', '.join(imported.ignored_columns)}.")
    click.echo(
        f"Added {len(imported.items)} item(s) and {imported.translations} translation(s) "
        f"to {seeds_folder}; {imported.already_there} row(s) were there already."
    )
    if imported.items and len(imported.languages) > 1:
        note(f"To add the other languages: triglot translate --item {imported.items[0]}")
    elif imported.items:
        note("To add a language: triglot translate LANG")
