"""Plants effects in simulated scores, and counts how well the report finds them."""

from collections import defaultdict

import click
import numpy as np
from simulated import (
    COSTS,
    MODEL_RANGE,
    ORIGINAL_GAIN,
    RANGES,
    Simulator,
    Study,
    as_lines,
    mismatch,
)

from triglot.report.analysis import analyse

STUDIES = {
    "core": Study(languages=3, items=90),
    "small": Study(languages=3, items=15),
    "balanced": Study(languages=12, items=90, design="balanced"),
    "samples": Study(languages=3, items=30, sources=3, samples=4),
}
BROKEN = [(0, 1), (1, 2), (2, 0)]


def truths(study):
    """For each quantity of the first model: its true value, its table, and how to find it there."""
    cross = study.full_cross()
    chances = np.array([study.chance(0, triplet) for triplet in cross])
    in_english = np.array([triplet[2] == 0 for triplet in cross])
    pooled = {"family": "all", "response_lang": "all"}
    yield "joint success", chances.mean(), "metrics", {}
    yield "joint success, one family", chances.mean(), "family", {"family": "final_state"}
    marginal = {"family": "all", "role": "response", "language": "en"}
    yield "marginal, response in English", chances[in_english].mean(), "role_marginals", marginal
    yield "difference between models", MODEL_RANGE, "model_differences", {}
    if study.sources > 1:
        yield "gain of an original passage", ORIGINAL_GAIN, "original_advantage", {}
    costs = {
        kind: np.mean(
            [
                study.chance(0, [triplet[2]] * 3) - chance
                for triplet, chance in zip(cross, chances, strict=True)
                if mismatch(*triplet) == kind
            ]
        )
        for kind in list(COSTS)[1:]
    }
    for kind, cost in costs.items():
        yield f"cost of mismatch `{kind}`", cost, "mismatch_cost", pooled | {"mismatch": kind}
    gap = costs["full"] - costs["response"]
    yield "response-only minus full", gap, "response_vs_full", {"family": "all"}
    for role, spread in RANGES.items():
        yield (
            f"range of the {role} role",
            spread,
            "role_sensitivity",
            {"family": "all", "role": role},
        )


def trials(study, count):
    """For each quantity: its true value, and the report's record in each trial."""
    simulator, wanted = Simulator(study), list(truths(study))
    found = defaultdict(list)
    for seed in range(count):
        analysis = analyse(as_lines(simulator.draw(seed)))
        for name, truth, table, where in wanted:
            records = analysis.select(table, model="model-01", metric="joint", **where)
            found[name, truth].append(records[0] if records else _reversed(analysis))
    return found


def _reversed(analysis):
    """The difference between the models, from a trial in which the weaker one came first."""
    (gap,) = analysis.select("model_differences")
    return {"value": -gap["value"], "low": -gap["high"], "high": -gap["low"]}


def suspects(study, count):
    """The share of broken translations found, and the sound ones flagged in a trial."""
    simulator, found, false = Simulator(study), 0, 0
    broken = {("item-0", "es"), ("item-1", "zh"), ("item-2", "en")}
    for seed in range(count):
        records = analyse(as_lines(simulator.draw(seed, BROKEN))).select("suspect_translations")
        flagged = {(record["item_id"], record["content_lang"]) for record in records}
        found, false = found + len(flagged & broken), false + len(flagged - broken)
    return found / count / len(broken), false / count


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(STUDIES)))
@click.option("--trials", "count", default=400, show_default=True)
def main(names, count):
    for name in names or STUDIES:
        study = STUDIES[name]
        click.echo(f"\n{name}: {study}, {count} trials\n")
        click.echo("| quantity | planted | mean estimate | intervals that cover | p < 0.05 |")
        click.echo("|---|--:|--:|--:|--:|")
        for (quantity, truth), records in trials(study, count).items():
            mean = np.mean([record["value"] for record in records])
            covered = np.mean([record["low"] <= truth <= record["high"] for record in records])
            tested = [record["p"] < 0.05 for record in records if "p" in record]
            rejected = f"{np.mean(tested):.1%}" if tested else ""
            click.echo(f"| {quantity} | {truth:.3f} | {mean:.3f} | {covered:.1%} | {rejected} |")
        rows = [study.chance(0, triplet) for _, triplet in study.rows()]
        click.echo(f"\nUnweighted, joint success would be {np.mean(rows):.3f} on average.")
        found, false = suspects(study, max(1, count // 10))
        click.echo(
            f"Broken translations found: {found:.0%}. Sound ones flagged: {false:.2f} a trial."
        )


if __name__ == "__main__":
    main()
