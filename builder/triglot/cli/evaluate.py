from pathlib import Path
from typing import Any

import click

from triglot.cli import report
from triglot.cli.options import note
from triglot.cli.run import RunOptions, ask_server, print_estimate, raise_failures, run_options
from triglot.cli.score import print_tallies


@click.command("evaluate")
@click.argument("source", required=False)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for responses.jsonl, scores.jsonl and report/. Required, except in a dry run.",
)
@run_options
def command(source: str | None, out: Path | None, **given: Any) -> None:
    """Run a model, score it and write its report.

    SOURCE is a built folder, a seeds folder or repo_id[@version]. The default is ./seeds if it is
    there, or else the bundled seeds; no build is needed. The server's key comes from
    TRIGLOT_API_KEY, and OpenAI's from OPENAI_API_KEY. To resume, repeat the command.
    """
    from triglot.evaluation.scoring.score_files import holds_scores, score_files
    from triglot.harness.evaluating import REPORT, RESPONSES, SCORES, dataset_of
    from triglot.support.files import check_replaceable

    options = RunOptions(**given)
    if not (out or options.dry_run):
        raise click.UsageError("Missing option '--out'.")
    with dataset_of(source, options.config) as dataset:
        plan = options.plan(dataset)
        if options.dry_run or not out:
            print_estimate(plan, out and out / RESPONSES)
            return
        check_replaceable(out / SCORES, holds_scores)
        outcome = ask_server(plan, options, out / RESPONSES)
        if outcome.statuses["failed"] == outcome.statuses.total():
            raise_failures(outcome)
        print_tallies(score_files(dataset, [out / RESPONSES], options.config, out / SCORES))
    click.get_current_context().invoke(report.command, scores=(out / SCORES,), out=out / REPORT)
    if outcome.others:
        note(f"The report also covers {outcome.others:,} earlier responses to other rows.")
    raise_failures(outcome)
