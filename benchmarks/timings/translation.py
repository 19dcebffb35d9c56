"""`translate` against a server with 100 ms of latency, and `review`."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from timings import Case, call, triglot
from triglot.support.resources import BUNDLED_SEEDS

TESTS = Path(__file__).resolve().parents[2] / "tests"


def translate_batch(seeds: str, url: str, all_items: str) -> None:
    """The baseline asks for the bare texts, and neither checks nor stores them."""
    import yaml
    from deep_translator import LibreTranslator

    pack = yaml.load(Path(seeds, "en/pack.yaml").read_bytes(), yaml.CBaseLoader)
    texts = [*pack["prompt"].values(), *(text for own in pack["wordings"].values() for text in own)]
    for file in Path(seeds, "en").glob("*/*.yaml"):
        for item in yaml.load(file.read_bytes(), yaml.CBaseLoader):
            if all_items or item.get("core") == "true":
                texts += [item[name] for name in ("content", "question", "reply") if name in item]
                texts += [word for words in item.get("terms", {}).values() for word in words]
    translator = LibreTranslator("en", "es", api_key="none", custom_url=f"{url}/")
    translator.translate_batch(list(dict.fromkeys(texts)))


def learn(language: str) -> None:
    import yaml

    from triglot.authoring.translate.learning.teaching import taught
    from triglot.seeds.packs import Pack
    from triglot.seeds.probes import read_probes

    book = TESTS / "fixtures" / "plain_translations" / f"{language}.yaml"
    texts = {key: [text] for key, text in yaml.load(book.read_bytes(), yaml.CBaseLoader).items()}
    verdicts = {word.lower(): [texts[f"{word}."][0].rstrip(".")] for word in ("Yes", "No")}
    pack = Pack(language, {"words": verdicts})
    taught(pack, read_probes(BUNDLED_SEEDS).probes, texts, lambda _: 0)


def cases(folder: Path) -> Iterator[Case]:
    sys.path.append(str(TESTS))
    from stand_in_translators import Phrasebook, StandInLibre

    yield Case("learn a pack from its probes", call(learn, "sw"))
    with StandInLibre(Phrasebook("es", BUNDLED_SEEDS), latency=0.1) as server:
        for size, options in [("core items", []), ("all items", ["--all-items"])]:
            seeds, sheet = folder / size, folder / f"{size}.xlsx"
            shutil.copytree(BUNDLED_SEEDS, seeds, ignore=shutil.ignore_patterns("es"))
            here = ["--seeds", seeds]
            engine = ["--engine", "libre", "--base-url", server.url]
            yield Case(
                f"translate, {size}, 100 ms a request",
                triglot("translate", "es", *engine, *here, *options),
                "deep-translator's translate_batch",
                call(translate_batch, seeds, server.url, "".join(options)),
            )
            yield Case(f"review export, {size}", triglot("review", "export", "es", sheet, *here))
            yield Case(
                f"review import, {size}",
                triglot("review", "import", "es", sheet, "--origin", "reviewed", *here),
            )
