"""Times every command and Python call on a small and a large input, beside its baseline."""

import os
import pkgutil
import subprocess
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import click
import timings

AREAS = [module.name for module in pkgutil.iter_modules(timings.__path__)]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(command: timings.Command, folder: Path) -> Cost:
    log, peak = folder / "output.log", folder / "peak.txt"
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).resolve().parent)}
    # GNU time starts the process, since a child of this one would inherit its peak memory.
    timed = ["time", "--format=%U %S %M", f"--output={peak}", *map(str, command)]
    start = time.perf_counter()
    with log.open("w") as output:
        done = subprocess.run(timed, stdout=output, stderr=output, cwd=folder, env=environment)
    seconds = time.perf_counter() - start
    if done.returncode:
        raise click.ClickException(f"{command} failed:\n{log.read_text()[-2000:]}")
    last_line = log.read_text().strip().rpartition("\n")[2]
    if last_line.startswith("seconds: "):
        seconds = float(last_line.removeprefix("seconds: "))
    user, system, kilobytes = map(float, peak.read_text().split())
    return Cost(seconds, user + system, kilobytes / 1024)


def table_row(case: timings.Case, folder: Path) -> str:
    ours = measure(case.command, folder)
    cells = [case.name, f"{ours.seconds:.2f}", f"{ours.cpu_seconds:.2f}", f"{ours.megabytes:.0f}"]
    cells.append(f"{case.rows / ours.cpu_seconds:,.0f}" if case.rows else "")
    if case.baseline:
        theirs = measure(case.baseline, folder)
        cells.append(f"{case.baseline_name}: {theirs.seconds:.2f} s, {theirs.megabytes:.0f} MB")
        cells.append(f"{theirs.seconds / ours.seconds:.1f}")
    else:
        cells += ["", ""]
    return "| " + " | ".join(cells) + " |"


@click.command(help=__doc__)
@click.argument("areas", nargs=-1, type=click.Choice(AREAS))
def main(areas: tuple[str, ...]) -> None:
    click.echo("| case | s | CPU s | MB | rows a CPU second | baseline | times as fast |")
    click.echo("|---|--:|--:|--:|--:|---|--:|")
    for area in areas or AREAS:
        with tempfile.TemporaryDirectory() as folder:
            for case in import_module(f"timings.{area}").cases(Path(folder)):
                click.echo(table_row(case, Path(folder)))


if __name__ == "__main__":
    main()
