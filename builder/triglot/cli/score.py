from pathlib import Path

import click

from triglot.cli.options import EXISTING_FILE, FILE


@click.command("score")
@click.argument("source")
@click.argument("responses", nargs=-1, required=True, type=EXISTING_FILE)
@click.option("--config", help="A config, or a pattern such as 'arabic_*'.  [default: the first]")
@click.option("--out", type=FILE, required=True, help="The file of scored lines (JSONL).")
def command(source: str, responses: tuple[Path, ...], config: str | None, out: Path) -> None:
    """Score responses by rule, with no judge.

    SOURCE is a built folder or repo_id[@version]. A file of RESPONSES (JSONL, CSV, XLSX or
    Parquet) has `id` and `response`, and may have `model`, `error` and `finish_reason`.
    """
    from triglot.evaluation.scoring.score_files import score_files
    from triglot.evaluation.scoring.scorer import METRICS

    for (model, name), tally in score_files(source, responses, config, out).items():
        counts = tally.counts
        click.echo(
            f"{model} on {name}: {counts['ok']:,} scored, {counts['failed']:,} failed, "
            f"{counts['truncated']:,} truncated, {counts['withheld']:,} withheld, "
            f"{tally.missing:,} missing"
        )
        if counts["ok"]:
            click.echo("  " + "  ".join(f"{m} {counts[m] / counts['ok']:.3f}" for m in METRICS))
        click.echo(f"  {tally.signature}")
