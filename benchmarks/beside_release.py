"""Times what users wait for, beside a checkout of an earlier release, in one run."""

import random
import sys
import tempfile
from pathlib import Path

import click
import orjson
from speed import Cost, measure

from triglot.dataset.sources import open_source

HERE = Path(__file__).resolve().parents[1]
SCORE = ("score", "dataset", "--config")
CASES = {
    "`validate`": ("validate",),
    "`build --config core`": ("build", "--config", "core", "--out", "core"),
    "`build`, every config": ("build", "--out", "dataset"),
    "`score`, 24 replies to `wide`": (*SCORE, "wide", "../few.jsonl", "--out", "few.jsonl"),
    "`score`, 2,430 replies": (*SCORE, "core", "../core.jsonl", "--out", "core.jsonl"),
    "`score`, 155,520 replies": (*SCORE, "wide", "../wide.jsonl", "--out", "wide.jsonl"),
    "`report`, 2,430 lines": ("report", "core.jsonl", "--out", "small"),
    "`report`, 155,520 lines": ("report", "wide.jsonl", "--out", "large"),
}


def write_replies(dataset: Path, folder: Path) -> None:
    """The model-written answers of data/. A number at the end keeps each from recurring."""
    texts: dict[tuple[str, str], list[str]] = {}
    for name in ("blind", "flawed"):
        file = HERE / "benchmarks/data" / f"{name}.jsonl"
        for line in map(orjson.loads, file.read_bytes().splitlines()):
            item, _, _, language = line["id"].split(":")
            texts.setdefault((item, language), []).append(line["response"].rstrip())
    draw = random.Random(0)
    for config in ("core", "wide"):
        rows = open_source(dataset).rows(config, ["id", "item_id", "response_lang"]).to_pylist()
        replies = (draw.choice(texts[row["item_id"], row["response_lang"]]) for row in rows)
        lines = [
            orjson.dumps({"id": row["id"], "response": f"{reply} ({draw.randrange(10**6)})"})
            for row, reply in zip(rows, replies, strict=True)
        ]
        (folder / f"{config}.jsonl").write_bytes(b"\n".join(lines))
    (folder / "few.jsonl").write_bytes(b"\n".join(draw.sample(lines, 24)))


def best(checkout: Path, arguments: tuple[str, ...], folder: Path, runs: int) -> Cost:
    folder.mkdir(exist_ok=True)
    python = ["env", f"PYTHONPATH={checkout / 'builder'}", sys.executable]
    return min(measure([*python, "-m", "triglot", *arguments], folder) for _ in range(runs))


@click.command(help=__doc__)
@click.argument("earlier", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--runs", default=2, help="The fastest counts.")
def main(earlier: Path, runs: int) -> None:
    click.echo("| case | s | MB | earlier: s | MB |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, arguments in CASES.items():
            if arguments[0] == "score" and not (folder / "few.jsonl").exists():
                write_replies(folder / "now/dataset", folder)
            costs = [
                best(checkout, arguments, folder / place, runs)
                for checkout, place in ((HERE, "now"), (earlier, "earlier"))
            ]
            cells = (f"{cost.seconds:.1f} | {cost.megabytes:,.0f}" for cost in costs)
            click.echo(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
