"""`validate` and `confirm`."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from timings import Case, triglot
from triglot.support.resources import BUNDLED_SEEDS, SCHEMAS

FILES = (("en", "item"), ("es", "translation"), ("zh", "translation"), ("ar", "translation"))


def cases(folder: Path) -> Iterator[Case]:
    yield Case("`validate`, all seeds", triglot("validate", BUNDLED_SEEDS))
    bare = shutil.which("check-jsonschema", path=Path(sys.executable).parent)
    for language, schema in FILES:
        file = min((BUNDLED_SEEDS / language / "final_state").glob("work*.yaml"))
        baseline = [bare, "--schemafile", SCHEMAS / f"{schema}.schema.json", file]
        name = f"`validate`, one file in {language}"
        yield Case(name, triglot("validate", file), "check-jsonschema", baseline)
    copy = shutil.copytree(BUNDLED_SEEDS, folder / "seeds-to-confirm")
    yield Case("`confirm`", triglot("confirm", "--seeds", copy))
