"""Adds languages with Apertium and no edit, and scores natural replies in them.

The replies are model-written, and were model-labelled before any was scored. A language that is
not ready, or an item that is a draft, reaches no build; their replies are counted apart.
The language check is left out, since most of these languages would need a fastText model.
"""

import json
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import click
from accuracy import share

from triglot.answers.constraints import constraint_faults
from triglot.answers.judging import Judgement, Vocabulary
from triglot.authoring.translate.engines import EngineChoice
from triglot.authoring.translate.target import Target
from triglot.authoring.translate.translating import translate
from triglot.support.resources import BUNDLED_SEEDS

HERE = Path(__file__).resolve().parent
PAIRS = {
    "gl": "en-gl",
    "eo": "en-eo",
    "hr": "eng-hbs_HR",
    "it": "eng-spa spa-ita",
    "oc": "eng-spa es-oc",
    "ast": "eng-spa spa-ast",
}


def add_language(root: Path, language: str, item_ids: list[str]) -> Target:
    sys.path.append(str(HERE.parent / "tests"))
    from stand_in_translators import StandInLibre, apertium

    shutil.copytree(BUNDLED_SEEDS, root)
    with StandInLibre(apertium(*PAIRS[language].split())) as server:
        list(translate(root, [language], EngineChoice("libre", server.url), item_ids=item_ids))
    return Target(root, language)


def marks(target: Target, reply: dict) -> dict[str, bool]:
    item = target.seeds.item(reply["item"])
    vocabulary = Vocabulary.of(item, item.texts[target.language], target.pack)
    judgement = Judgement(reply["response"], [vocabulary])
    return {
        "semantic": not judgement.semantic(),
        "constraint": not constraint_faults(judgement, item.kind.constraints),
    }


@click.command(help=__doc__)
@click.argument("languages", nargs=-1, type=click.Choice(list(PAIRS)))
@click.option("--show", is_flag=True, help="Print each reply that is scored against its label.")
def main(languages: tuple[str, ...], show: bool) -> None:
    lines = (HERE / "data" / "new-languages.jsonl").read_bytes().splitlines()
    for language in languages or PAIRS:
        replies = [reply for reply in map(json.loads, lines) if reply["language"] == language]
        with tempfile.TemporaryDirectory() as folder:
            ids = [reply["item"] for reply in replies]
            target = add_language(Path(folder, "seeds"), language, ids)
            failing = sorted({f.probe.id for f in target.probes.failures(target.pack)})
        state = f"not ready, as it fails {', '.join(failing)}" if failing else "ready"
        click.echo(f"{language}: {state}")
        agreed = defaultdict(list)
        for reply in replies:
            if not target.seeds.item(reply["item"]).is_ready(language):
                continue
            got = marks(target, reply)
            same = {name: got[name] == reply[name] for name in got if name in reply}
            for name, is_same in {**same, "both": all(same.values())}.items():
                agreed[f"agreement on {name}"].append(is_same)
            if reply.get("negated"):
                agreed["negated answers passed"].append(got["semantic"])
            if show and not all(same.values()):
                click.echo(f"    {reply['item']}: {reply['response']} {got}")
        for name, outcomes in agreed.items():
            click.echo(f"  {name}: {share(outcomes)}")
        click.echo(f"  replies to drafts: {len(replies) - len(agreed['agreement on both'])}")


if __name__ == "__main__":
    main()
