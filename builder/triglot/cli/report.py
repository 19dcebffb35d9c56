from pathlib import Path

import click

from triglot.cli.options import EXISTING_FILE, note


@click.command("report")
@click.argument("scores", nargs=-1, required=True, type=EXISTING_FILE)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build/report",
    show_default=True,
    help="The folder for report.html, summary.json, tables/ and figures/.",
)
def command(scores: tuple[Path, ...], out: Path) -> None:
    """Turn scored responses into findings, tables, figures and one page.

    SCORES are files that `triglot score` wrote, for any number of models and configs.
    """
    from triglot.report import PAGE, terminal_summary, write_report

    click.echo("\n\n".join(map(terminal_summary, write_report(scores, out))))
    note(f"Wrote {out / PAGE}, with summary.json, tables/ and figures/ beside it.")
