from pathlib import Path

import click
from click.core import ParameterSource

from triglot.authoring.validate.formats import FORMATS
from triglot.cli.options import note, problem_format_option, seeds_option


@click.command("validate")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@problem_format_option
@seeds_option
def command(paths: tuple[Path, ...], style: str, seeds_folder: Path) -> None:
    """Check seeds, and give the file, line and fix of every problem.

    With PATHS, only those files and folders are checked, and only their languages are loaded.
    """
    from triglot.authoring.validate.paths import seeds_root, validate_paths

    source = click.get_current_context().get_parameter_source("seeds_folder")
    if paths and source is ParameterSource.DEFAULT:
        seeds_folder = seeds_root(paths[0]) or seeds_folder
    problems, read, skipped = validate_paths(seeds_folder, paths)
    click.echo(FORMATS[style](problems), nl=False)
    for check in skipped:
        note(f"Not checked: {check}.")
    errors = sum(problem.severity == "error" for problem in problems)
    note(f"{errors} error(s), {len(problems) - errors} warning(s); read {read}.")
    if errors:
        raise SystemExit(1)
