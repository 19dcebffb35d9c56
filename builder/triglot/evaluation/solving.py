"""`triglot solve`: a model answers items blind, to find faults that no rule can see."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from triglot.answers.replies import status
from triglot.answers.wrapping import unwrap
from triglot.authoring.validate.rules import unfit_problems
from triglot.building.expand import one_row
from triglot.evaluation.scoring.scorer import Scorer
from triglot.seeds import Seeds, Triplet, load_seeds
from triglot.seeds.items import Item, Text
from triglot.support.client import Client
from triglot.support.completions import Completion
from triglot.support.errors import Problem, TriglotError, raise_errors
from triglot.support.parallel import RequestError, in_parallel
from triglot.text.locales import canonical_tag

_LONGEST_QUOTE = 300


class Solved(NamedTuple):
    asked: int
    problems: list[Problem]


class _Question(NamedTuple):
    text: Text
    row: dict[str, Any]


def solve(
    root: Path, names: Sequence[str], languages: Sequence[str], client: Client, concurrency: int
) -> Solved:
    """`names` are item ids or seed files. The model gets each text's own prompt, and no more."""
    seeds = load_seeds(root)
    tags = list(map(canonical_tag, languages))
    questions = {}
    for item, language in _chosen(seeds, names, tags):
        raise_errors(unfit_problems(item))
        row = one_row(seeds, item.id, Triplet(language, language, language))
        questions[row["id"]] = _Question(item.texts[language], row)
    if not questions:
        raise TriglotError(f"{root} has no such item that is ready; name others")
    scorer = Scorer.from_seeds(seeds)

    def ask(row_id: str) -> Completion:
        return client.ask(questions[row_id].row["prompt"])

    replies = in_parallel(ask, list(questions), concurrency=concurrency, unit="item")
    problems = (_problem(questions[row_id], reply, scorer) for row_id, reply in replies)
    return Solved(len(questions), sorted(filter(None, problems)))


def _chosen(seeds: Seeds, names: Sequence[str], tags: list[str]) -> Iterator[tuple[Item, str]]:
    """By default, an item is asked in its source language, and a file in its own."""
    for tag in tags:
        seeds.pack(tag)
    if not names:
        for item in seeds.items.values():
            asked = tags or [item.source.language]
            yield from ((item, tag) for tag in asked if item.is_ready(tag))
    for name in names:
        if name in seeds.items or not Path(name).is_file():
            item = seeds.item(name)
            yield from ((item, tag) for tag in tags or [item.source.language])
            continue
        for item in seeds.items.values():
            held = [tag for tag, text in item.texts.items() if text.place.file.samefile(name)]
            yield from ((item, tag) for tag in held and (tags or held) if item.is_ready(tag))


def _problem(
    question: _Question, reply: Completion | RequestError, scorer: Scorer
) -> Problem | None:
    place, row = question.text.place, question.row
    if isinstance(reply, RequestError):
        outcome = status(None, reply)
    elif (outcome := status(reply.text, None, reply.finish_reason)).name == "ok":
        if scorer.score(row, reply.text).semantic:
            return None
        said = " ".join(str(unwrap(reply.text)).split())[:_LONGEST_QUOTE]
        return place.problem(
            "disagrees",
            f"{row['item_id']}: the model answered {said!r}, and the gold is {row['answer']!r}; "
            "if the model is right too, fix the item or add its word to `terms`",
        )
    return place.problem("unsolved", f"{row['item_id']}: not checked ({outcome.reason}); try again")
