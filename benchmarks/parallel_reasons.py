"""Measures `brief_reason` by language, on the parallel reasons of data/reasons.yaml."""

from collections.abc import Iterator
from pathlib import Path

import click
import yaml
from blind_check import SCORER, SEEDS

REASONS = yaml.safe_load((Path(__file__).parent / "data" / "reasons.yaml").read_bytes())
ITEMS = list(REASONS["en"]["right"])
COLUMNS = ("right, fail", "restated, pass", "constant, mean", "constant, best")


def part(entries: list, held_out: bool) -> list:
    return [entry for index, entry in enumerate(entries) if (index % 3 == 2) == held_out]


def figures(language: str, held_out: bool) -> Iterator[str]:
    def passes(item_id: str, reason: str) -> bool:
        item = SEEDS.item(item_id)
        row = {"item_id": item_id, "response_lang": language, "gold": item.gold}
        reply = f"{SEEDS.packs[language].verdict(item.verdict)}, {reason}"
        return SCORER.score({**row, "constraints": ["brief_reason"]}, reply).constraint

    reasons, items = REASONS[language], part(ITEMS, held_out)
    for kind, is_wrong in (("right", False), ("restated", True)):
        outcomes = [passes(i, reason) for i in items for reason in reasons[kind].get(i, ())]
        yield f"{outcomes.count(is_wrong)}/{len(outcomes)}"
    # A constant reply has one verdict, and is given to all items.
    shares = [
        sum(passes(i, reason) for i in ITEMS if SEEDS.item(i).verdict == verdict) / len(ITEMS)
        for reason in part(reasons["constant"], held_out)
        for verdict in ("yes", "no")
    ]
    yield from (f"{sum(shares) / len(shares):.0%}", f"{max(shares):.0%}")


@click.command(help=__doc__)
@click.option("--held-out", is_flag=True, help="The third to which no rule is tuned.")
def main(held_out: bool) -> None:
    click.echo(f"| language | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    for language in REASONS:
        click.echo(f"| {language} | {' | '.join(figures(language, held_out))} |")


if __name__ == "__main__":
    main()
