import click


@click.command("diff")
@click.argument("old")
@click.argument("new")
def command(old: str, new: str) -> None:
    """Show the rows added, removed and changed, by item.

    OLD and NEW are each a built folder or repo_id[@version]. The last line names the step that
    the version must take: major, minor or patch.
    """
    from triglot.dataset.sources import open_source
    from triglot.publishing.difference import compare

    click.echo(compare(open_source(old), open_source(new)).summary())
