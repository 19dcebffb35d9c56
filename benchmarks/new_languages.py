"""Adds languages with a plain engine and no edit, and scores natural replies in them.

The engine is Apertium, or a table of model-written translations that stands for a good one. The
replies are model-written, and were model-labelled before any was scored. An item that is a draft
reaches no build, so its replies are counted apart. The language is checked where wordfreq has it.
"""

import json
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import click
from accuracy import share

from triglot.answers.constraints import constraint_faults
from triglot.answers.judging import Judgement, Vocabulary
from triglot.authoring.translate.engines import EngineChoice
from triglot.authoring.translate.target import Target
from triglot.authoring.translate.translating import translate
from triglot.evaluation.scoring.scorer import Scorer
from triglot.seeds import load_seeds
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.language.frequencies import list_name

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "tests"))
from stand_in_translators import StandInLibre, apertium  # noqa: E402

TABLE = json.loads((HERE / "data" / "plain-engine.json").read_bytes())
PAIRS = {
    "gl": "en-gl",
    "eo": "en-eo",
    "hr": "eng-hbs_HR",
    "it": "eng-spa spa-ita",
    "oc": "eng-spa es-oc",
    "ast": "eng-spa spa-ast",
}
LANGUAGES = [*TABLE["Friday."], *PAIRS]


def engine(language: str, answers: dict[str, str]) -> Callable[[str], str]:
    """Apertium is asked only for what `answers` lacks."""

    def from_table(text: str) -> str:
        return "\n".join(line and TABLE[line][language] for line in text.split("\n"))

    def from_apertium(text: str) -> str:
        if text not in answers:
            answers[text] = apertium(*PAIRS[language].split())(text)
        return answers[text]

    return from_apertium if language in PAIRS else from_table


def add_language(root: Path, language: str, item_ids: list[str], cache: Path) -> Target:
    shutil.copytree(BUNDLED_SEEDS, root)
    file = cache / f"{language}.json"
    answers = json.loads(file.read_bytes()) if file.exists() else {}
    with StandInLibre(engine(language, answers)) as server:
        list(translate(root, [language], EngineChoice("libre", server.url), item_ids=item_ids))
    file.write_text(json.dumps(answers))
    return Target(root, language)


def marks(target: Target, scorer: Scorer, reply: dict) -> dict[str, bool]:
    item, language = target.seeds.item(reply["item"]), target.language
    if not list_name(language):
        vocabulary = Vocabulary.of(item, item.texts[language], target.pack)
        judgement = Judgement(reply["response"], [vocabulary])
        faults = constraint_faults(judgement, item.kind.constraints)
        return {"semantic": not judgement.semantic(), "constraint": not faults}
    values = {"answer": item.answer, "wrong": item.wrong}
    gold = {name: [{v.type: v.value} for v in listed] for name, listed in values.items()}
    row = {
        "item_id": item.id,
        "response_lang": language,
        "gold": {"verdict": item.verdict, **gold},
        "constraints": item.kind.constraints,
    }
    score = scorer.score(row, reply["response"])
    return {
        "semantic": score.semantic,
        "constraint": score.constraint,
        "in_language": score.language,
    }


def measure(target: Target, replies: list[dict], show: bool) -> None:
    language = target.language
    failing = sorted({failure.probe.id for failure in target.probes.failures(target.pack)})
    click.echo(f"{language}: " + (f"not ready: {', '.join(failing)}" if failing else "ready"))
    scorer = Scorer.from_seeds(load_seeds(target.seeds.root, [language]))
    agreed = defaultdict(list)
    for reply in (r for r in replies if target.seeds.item(r["item"]).is_ready(language)):
        got, labels = marks(target, scorer, reply), {"in_language": True} | reply
        same = {name: got[name] == labels[name] for name in got if name in labels}
        for name, is_same in {**same, "all": all(same.values())}.items():
            agreed[f"agreement on {name}"].append(is_same)
        if reply.get("negated"):
            agreed["negated answers passed"].append(got["semantic"])
        if show and not all(same.values()):
            missed = [f"{name}={got[name]}" for name in same if not same[name]]
            click.echo(f"    {reply['response']} {missed}")
    for name, outcomes in agreed.items():
        click.echo(f"  {name}: {share(outcomes)}")
    click.echo(f"  replies to drafts: {len(replies) - len(agreed['agreement on all'])}")


@click.command(help=__doc__)
@click.argument("languages", nargs=-1, type=click.Choice(LANGUAGES))
@click.option("--show", is_flag=True, help="Print each reply that is scored against its label.")
@click.option(
    "--cache",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that keeps Apertium's answers between runs.",
)
def main(languages: tuple[str, ...], show: bool, cache: Path | None) -> None:
    lines = (HERE / "data" / "new-languages.jsonl").read_bytes().splitlines()
    for language in languages or LANGUAGES:
        replies = [reply for reply in map(json.loads, lines) if reply["language"] == language]
        with tempfile.TemporaryDirectory() as name:
            folder, ids = Path(name), [reply["item"] for reply in replies]
            measure(add_language(folder / "seeds", language, ids, cache or folder), replies, show)


if __name__ == "__main__":
    main()
