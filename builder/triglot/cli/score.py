from collections.abc import Mapping
from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING

import click

from triglot.cli.options import EXISTING_FILE, FILE

if TYPE_CHECKING:
    from triglot.evaluation.scoring.score_files import Tally


@click.command("score")
@click.argument("source")
@click.argument("responses", nargs=-1, required=True, type=EXISTING_FILE)
@click.option("--config", help="A config, or a pattern such as 'arabic_*'.  [default: the first]")
@click.option("--model", help="A model name for all the responses.  [default: as the files say]")
@click.option("--out", type=FILE, required=True, help="The file of scored lines (JSONL).")
def command(
    source: str, responses: tuple[Path, ...], config: str | None, model: str | None, out: Path
) -> None:
    """Score responses by rule, with no judge.

    SOURCE is a built folder or repo_id[@version]. A file of RESPONSES (JSONL, CSV, XLSX or
    Parquet) has `id` and `response`, and may have `model`, `sample`, `error` and `finish_reason`.
    It may also be the output of an OpenAI or vLLM batch, an Inspect log, or lm-eval's samples.
    """
    from triglot.evaluation.scoring.score_files import score_files

    print_tallies(score_files(source, responses, config, out, model))


def print_tallies(tallies: Mapping[tuple[str, str], "Tally"]) -> None:
    from triglot.evaluation.scoring.scorer import METRICS

    for (model, config), (headline, missing, signature) in tallies.items():
        counts = headline.statuses
        click.echo(
            f"{model} on {config}: {counts['ok']:,} scored, {counts['failed']:,} failed, "
            f"{counts['truncated']:,} truncated, {counts['withheld']:,} withheld, "
            f"{missing:,} missing"
        )
        if not isnan(headline.joint):
            click.echo("  " + "  ".join(f"{name} {headline.scores[name]:.3f}" for name in METRICS))
        if counts["truncated"] or counts["withheld"]:
            click.echo(
                "  Truncated and withheld replies count as wrong. "
                f"If all were right, joint success would be {headline.best_case:.3f}."
            )
        click.echo(f"  {signature}")
