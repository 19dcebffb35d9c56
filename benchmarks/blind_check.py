"""Scores the model-written responses in data/, and shortcuts that need no understanding."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import click

from triglot import Score, Scorer
from triglot.answers.judging import Gold, Vocabulary
from triglot.answers.sentences import split_sentences
from triglot.seeds import load_seeds
from triglot.seeds.items import Item
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.tokens import tokenize

SEEDS = load_seeds(BUNDLED_SEEDS)
SCORER = Scorer.from_seeds(SEEDS)
LANGUAGES = SEEDS.settings.configs["world"].languages
CHECKS = ("semantic", "language", "constraint")
PLACES = {"first value": 0, "last value": -1, "second-to-last value": -2}


def score(item: Item, language: str, response: str) -> Score:
    row = {"item_id": item.id, "response_lang": language, "gold": item.gold}
    return SCORER.score({**row, "constraints": item.kind.constraints}, response)


def scored(name: str | Path) -> Iterator[tuple[Item, str, dict, Score]]:
    """The lines of a file, or of one in data/, by the ids of their rows."""
    file = name if isinstance(name, Path) else Path(__file__).parent / "data" / f"{name}.jsonl"
    for line in map(json.loads, file.read_bytes().splitlines()):
        item_id, _, _, language = line["id"].split(":")[:4]
        item = SEEDS.item(item_id)
        yield item, language, line, score(item, language, line["response"])


def agreement(lines: list[tuple[Item, str, dict, Score]], check: str) -> list[bool]:
    """The labels hold a wrong value against `constraint` too, so those lines cannot test it."""
    return [
        getattr(result, check) == line[check]
        for item, _, line, result in lines
        if check != "constraint" or line["semantic"] or item.verdict
    ]


def table(title: str, cells: Iterable[tuple[str, str, bool]], show: Callable) -> None:
    """Cells are a row's name, a column's name and an outcome."""
    grid: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for row, column, outcome in cells:
        grid[row][column].append(outcome)
    columns = [name for name in (*LANGUAGES, "all") if any(name in row for row in grid.values())]
    click.echo(f"\n| {title} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for name, row in sorted(grid.items()):
        click.echo(f"| {name} | {' | '.join(show(row[column]) for column in columns)} |")


def count(outcomes: list[bool]) -> str:
    return f"{sum(outcomes)}/{len(outcomes)}" if outcomes else ""


def percent(outcomes: list[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.0%}"


def shortcuts(item: Item, language: str) -> Iterator[tuple[str, bool]]:
    pack, text = SEEDS.packs[language], item.texts[language]
    copies = split_sentences(text.content, pack)
    yield "copy any sentence", any(score(item, language, copy).joint for copy in copies)
    if item.verdict:
        yield "semantic_reversal: always no", score(item, language, pack.verdict("no")).semantic
        return
    pieces = Vocabulary(pack, Gold.of(item), text.terms, {}).find(tokenize(text.content))
    known = (*item.answer, *item.wrong)
    stated = [value for piece in pieces for value in piece.values if value in known]
    by_type = [[value for value in stated if value.type == kind] for kind, _ in item.answer]
    for name, place in PLACES.items():
        guess = tuple(values[max(place, -len(values))] for values in by_type if values)
        response = pack.write_all(guess, text.terms)
        yield f"{item.family}: {name}", score(item, language, response).semantic


@click.command(help=__doc__)
def main() -> None:
    blind = list(scored("blind"))
    cells = [(i.family, tag, s.joint) for i, language, _, s in blind for tag in (language, "all")]
    table("blind answers: joint successes", cells, count)
    table("by difficulty", [(item.difficulty, "all", s.joint) for item, _, _, s in blind], count)
    cells = [
        (
            "right" if line["kind"] == "right" else "flawed",
            tag,
            s.joint == (line["kind"] == "right"),
        )
        for _, language, line, s in scored("world")
        for tag in (language, "all")
    ]
    table("replies that are scored as meant", cells, count)
    flawed = list(scored("flawed"))
    for title, is_good in (("false fails", True), ("false passes", False)):
        cells = [
            (item.family, tag, result.joint != is_good)
            for item, language, line, result in flawed
            if all(line[check] for check in CHECKS) == is_good
            for tag in (language, "all")
        ]
        table(title, cells, count)
    agreed = [(check, "all", same) for check in CHECKS for same in agreement(flawed, check)]
    table("agreement", agreed, count)
    cells = [
        (name, language, wins)
        for item in SEEDS.items.values()
        for language in item.texts
        for name, wins in shortcuts(item, language)
    ]
    table("shortcut", cells, percent)


if __name__ == "__main__":
    main()
