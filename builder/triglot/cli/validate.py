from pathlib import Path

import click

from triglot.cli.options import note, seeds_option
from triglot.validate.formats import FORMATS


@click.command("validate")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--format", "style", type=click.Choice(list(FORMATS)), default="text")
@seeds_option
def command(paths: tuple[Path, ...], style: str, seeds_folder: Path) -> None:
    """Check seeds, and give the file, line and cure of every problem.

    With PATHS, only those files and folders are checked, and only their languages are loaded.
    """
    from triglot.validate.rules import validate_paths

    seeds, problems = validate_paths(seeds_folder, paths)
    click.echo(FORMATS[style](problems), nl=False)
    errors = sum(problem.severity == "error" for problem in problems)
    note(
        f"{errors} error(s), {len(problems) - errors} warning(s); "
        f"read {len(seeds.items)} items in {', '.join(seeds.packs)}."
    )
    if errors:
        raise SystemExit(1)
