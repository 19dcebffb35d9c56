from pathlib import Path

import click

from triglot.cli.options import note, seeds_option


@click.command("translate")
@click.argument("languages", metavar="[LANG]...", nargs=-1)
@click.option(
    "--engine",
    type=click.Choice(["google", "libre", "deepl", "openai"]),
    default="google",
    show_default=True,
)
@click.option("--base-url", metavar="URL", help="The engine's server, if not its usual one.")
@click.option("--model", help="The model, for the openai engine.")
@click.option("--item", "item_ids", metavar="ID", multiple=True, help="Only this item; repeatable.")
@click.option("--all-items", is_flag=True, help="Every item, not only the core.")
@click.option("--redo-drafts", is_flag=True, help="Translate unedited drafts again.")
@click.option(
    "--concurrency",
    type=click.IntRange(1, 64),
    default=4,
    show_default=True,
    help="Requests at a time.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    help="Seconds to wait for a reply.  [default: 30, or 300 for openai]",
)
@seeds_option
def command(
    languages: tuple[str, ...],
    engine: str,
    base_url: str | None,
    model: str | None,
    item_ids: tuple[str, ...],
    all_items: bool,
    redo_drafts: bool,
    concurrency: int,
    timeout: float | None,
    seeds_folder: Path,
) -> None:
    """Add languages, or update missing and stale translations.

    Without LANG, it takes all languages of the seeds. Each is ready when it passes the probes.

    A person's edit and a reviewed text are never overwritten. Keys come from the environment:
    LIBRE_API_KEY, DEEPL_AUTH_KEY, OPENAI_API_KEY, and TRIGLOT_API_KEY for the openai engine with
    --base-url.
    """
    if (engine == "openai") != bool(model):
        raise click.UsageError("--engine openai and --model go together")
    if item_ids and all_items:
        raise click.UsageError("give either --item or --all-items")
    from triglot.authoring.translate.engines import EngineChoice
    from triglot.authoring.translate.translating import translate

    choice = EngineChoice(engine, base_url, model or "", timeout)
    results = translate(
        seeds_folder,
        languages,
        choice,
        item_ids=item_ids,
        all_items=all_items,
        redo_drafts=redo_drafts,
        concurrency=concurrency,
    )
    outcomes = []
    for done in results:
        if done.kept:
            note(f"Left as people made them, though not ready: {', '.join(done.kept)}")
        for failure in done.failures:
            note(f"failed: {failure}")
        if done.failures:
            note("Run the same command again for what is missing.")
        click.echo(done.status.report)
        outcomes.append(not (done.failures or done.status.is_stuck))
    if not outcomes:
        raise click.UsageError("the seeds have no language to translate into; name one, such as fr")
    if not all(outcomes):
        raise SystemExit(1)
