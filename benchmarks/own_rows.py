"""Measures the scorer on labelled replies to Triglot's own rows, and on replies made by rule."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import click
from blind_check import CHECKS, SEEDS, count, percent, score, scored, table

from triglot.seeds.probes import read_probes, read_translations

# The least agreement for each set of replies. The parallel sentences also have a largest gap.
TARGETS = {
    "real": {"joint": 0.98, "constraint": 0.95},
    "ordinary": {"joint": 0.98},
    "sentence": {"joint": 0.95},
    "leak": {"joint": 0.90},
    "spelling": {"joint": 0.93},
}
LARGEST_GAP, MOST_FOR_A_CONSTANT = 0.05, 0.10
WRAPPINGS = (
    "@<|im_end|>",
    "\\boxed{@}",
    "```\n@\n```",
    "<answer>@</answer>",
    "[THINK]Let me see.[/THINK]@",
    "analysisWe need the answer.assistantfinal@",
)


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def labelled_replies(file: Path) -> None:
    """Lines have `id`, `response` and the three checks, and may have `set` and `doubt`."""
    agreed: dict[tuple[str, str], list[bool]] = defaultdict(list)
    false_passes: dict[str, list[bool]] = defaultdict(list)
    parallel: dict[str, list[bool]] = defaultdict(list)
    for _, language, line, result in scored(file):
        if line.get("doubt"):
            continue
        name, labels = line.get("set", "real"), {check: line[check] for check in CHECKS}
        labels["joint"] = all(labels.values())
        for metric, label in labels.items():
            agreed[name, metric].append(getattr(result, metric) == label)
        if result.joint:
            false_passes[name].append(not labels["joint"])
        if name == "sentence":
            parallel[language].append(result.joint == labels["joint"])
    for (name, metric), outcomes in sorted(agreed.items()):
        least = TARGETS.get(name, {}).get(metric)
        target = f"; target {least:.0%} {verdict(mean(outcomes) >= least)}" if least else ""
        click.echo(f"{name} replies, {metric}: {mean(outcomes):.1%} ({count(outcomes)}){target}")
    for name, outcomes in sorted(false_passes.items()):
        click.echo(f"{name} replies: {count(outcomes)} passes are false")
    if parallel:
        gap = max(map(mean, parallel.values())) - min(map(mean, parallel.values()))
        click.echo(f"gap between languages: {gap:.1%}; target {verdict(gap <= LARGEST_GAP)}")


def constant_replies() -> None:
    """Each verdict probe, as the one reply to every reversal item."""
    probes, cells = read_probes(SEEDS.root), []
    for language in SEEDS.packs:
        texts, _ = read_translations(SEEDS.root, language, probes)
        items = [item for item in SEEDS.items.values() if item.verdict and item.is_ready(language)]
        replies = [reply for p in probes.probes if p.verdict for reply in texts.get(p.text, ())]
        passes = ([score(item, language, reply).joint for item in items] for reply in replies)
        cells.append((language, mean(max(passes, key=sum, default=[False]))))
    click.echo("best constant reply: " + ", ".join(f"{tag} {share:.0%}" for tag, share in cells))
    is_met = all(share <= MOST_FOR_A_CONSTANT for _, share in cells)
    click.echo(f"  target at most {MOST_FOR_A_CONSTANT:.0%} {verdict(is_met)}")


def _wrapped() -> Iterator[tuple[str, str, bool]]:
    for item in (item for item in SEEDS.items.values() if item.core):
        for language in filter(item.is_ready, SEEDS.packs):
            answer = SEEDS.packs[language].answer(item)
            for wrapping in WRAPPINGS:
                passes = score(item, language, wrapping.replace("@", answer)).joint
                yield from (("all wrappings", tag, passes) for tag in (language, "all"))


def wrapped_replies() -> None:
    table("right answers that pass", _wrapped(), percent)
