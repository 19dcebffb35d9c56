"""Measures the language check, the scorer and the translation checks on labelled files."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import click
from own_rows import constant_replies, labelled_replies, wrapped_replies

import triglot
from triglot.seeds.families import FAMILIES
from triglot.seeds.folder import language_folders
from triglot.support.resources import BUNDLED_SEEDS

EXISTING = click.Path(exists=True, path_type=Path)
LANGUAGES = language_folders(BUNDLED_SEEDS)


def read(folder: Path, name: str) -> list[dict]:
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_bytes().splitlines()]


def share(outcomes: Iterable[bool]) -> str:
    outcomes = list(outcomes)
    return f"{sum(outcomes) / len(outcomes):.1%} ({sum(outcomes)}/{len(outcomes)})"


def detection(name: str, rows: list[dict], passes: list[bool]) -> None:
    """For rows that are `ok` or hold a fault of some `kind`."""
    judged = list(zip(rows, passes, strict=True))
    alarms = [not passed for row, passed in judged if row["ok"]]
    caught = [not passed for row, passed in judged if not row["ok"]]
    balanced = (1 - sum(alarms) / len(alarms) + sum(caught) / len(caught)) / 2
    click.echo(f"{name}: balanced accuracy {balanced:.1%}, false alarms {share(alarms)}")
    for kind in sorted(Counter(row["kind"] for row in rows if not row["ok"])):
        found = (not passed for row, passed in judged if row["kind"] == kind)
        click.echo(f"  {kind} caught: {share(found)}")


def score(line: dict) -> triglot.Score:
    """These files' items are not Triglot's, so the scorer has only the gold to go by."""
    row = {
        "item_id": line["item"],
        "response_lang": line["response_lang"],
        "gold": line.get("gold", {"verdict": "no"}),
        "constraints": FAMILIES[line["family"]].constraints
        if line.get("family") in FAMILIES
        else (),
    }
    return triglot.score(row, line["response"])


@click.command(help=__doc__)
@click.option("--data", type=EXISTING, help="The folder of the outside files.")
@click.option("--replies", type=EXISTING, help="Only this file of labelled replies.")
def main(data: Path | None, replies: Path | None) -> None:
    if replies:
        labelled_replies(replies)
        return
    if data:
        outside_data(data)
        labelled_replies(data / "replies.jsonl")
    constant_replies()
    wrapped_replies()


def outside_data(data: Path) -> None:
    rows = read(data, "language-check")
    for name, others in (("the given language", None), ("all bundled languages", LANGUAGES)):
        checks = (
            triglot.check_language(r["text"], r["target"], others or [r["other"]]) for r in rows
        )
        detection(f"language check against {name}", rows, [check.ok for check in checks])
    for name, metric in (
        ("audited-language", "language"),
        ("responses", "semantic"),
        ("spellings", "semantic"),
    ):
        agreed = (getattr(score(line), metric) == line[metric] for line in read(data, name))
        click.echo(f"{metric} agreement on {name}: {share(agreed)}")
    rows = read(data, "translation-check")
    fields = ("source", "target", "source_lang", "target_lang")
    clean = [not triglot.check_translation(*(row[field] for field in fields)) for row in rows]
    detection("translation checks", rows, clean)


if __name__ == "__main__":
    main()
