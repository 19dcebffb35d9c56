from pathlib import Path

import click

from triglot.cli.options import LAYOUT, PATH, note, seeds_option


def _split(ctx: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    names = ",".join(typed).replace(",", " ").split()
    if typed and not names:
        raise click.BadParameter("it is empty; give names with commas between them")
    return names


@click.command("build")
@click.option(
    "--out", type=PATH, default="build/dataset", show_default=True, help="The folder to write."
)
@click.option(
    "--config",
    "names",
    metavar="NAME",
    multiple=True,
    callback=_split,
    help="A config of dataset.yaml; repeatable.  [default: all]",
)
@click.option(
    "--languages",
    metavar="a,b,c",
    multiple=True,
    callback=_split,
    help="Make the config `custom`, of every item that is ready in these languages.",
)
@click.option(
    "--design",
    type=click.Choice(["full", "balanced"], case_sensitive=False),
    help="Every triplet, or 8 rows for each item and response language.",
)
@click.option(
    "--layout",
    "layouts",
    type=LAYOUT,
    multiple=True,
    help="With --languages: make the rows chats, in this layout; repeatable.",
)
@seeds_option
def command(
    out: Path,
    names: list[str],
    languages: list[str],
    design: str | None,
    layouts: tuple[str, ...],
    seeds_folder: Path,
) -> None:
    """Validate the seeds and write the dataset."""
    if layouts and not languages:
        raise click.UsageError("--layout goes with --languages; or set `layouts` in dataset.yaml")
    from triglot.building.build import build

    manifest = build(seeds_folder, out, names, languages, design, warn=note, layouts=layouts)
    click.echo(f"Built {manifest.name} {manifest.version} in {out}")
    width = max(map(len, manifest.configs))
    for name, entry in manifest.configs.items():
        counts = f"{entry.rows:>9,} rows {entry.items:>5,} items"
        click.echo(f"  {name:<{width}} {counts}  {' '.join(entry.languages)}")
