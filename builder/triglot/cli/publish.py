from pathlib import Path

import click

from triglot.cli.options import EXISTING_FOLDER, note


@click.command("publish")
@click.argument("folder", metavar="DIR", type=EXISTING_FOLDER)
@click.argument("repo_id")
@click.option("--public", is_flag=True, help="Make a new repository public; else it is private.")
@click.option("--dry-run", is_flag=True, help="Check and show the release, but write nothing.")
def command(folder: Path, repo_id: str, public: bool, dry_run: bool) -> None:
    """Publish a built folder on the Hugging Face Hub.

    A release is one commit and one tag, vX.Y.Z, and never changes. If this is cut off, run it
    again. The token comes from `hf auth login` or HF_TOKEN.
    """
    from triglot.publishing.release import publish

    outcome = publish(folder, repo_id, public=public, dry_run=dry_run)
    plan = outcome.plan
    name = f"{repo_id}@{outcome.version.tag} ({'private' if outcome.private else 'public'})"
    click.echo(plan.summary)
    for file in plan.dropped:
        click.echo(f"{'Would remove' if dry_run else 'Removed'} {file}")
    if plan.untagged:
        version = plan.untagged.manifest.version
        click.echo(f"{'Would tag' if dry_run else 'Tagged'} v{version}, which had no tag yet.")
    if plan.is_new:
        click.echo(f"{'Would publish' if dry_run else 'Published'} {name}.")
    else:
        click.echo(f"{name} is already published; no commit is needed.")
    if public and outcome.private:
        note(f"{repo_id} exists and stays private; change that in its settings on the Hub.")
