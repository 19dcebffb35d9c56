"""`triglot.load`, `diff` and `publish`, the last against a stand-in Hub on 127.0.0.1."""

import runpy
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from timings import Case, call, triglot

STAND_IN = Path(__file__).resolve().parents[2] / "tests" / "stand_in_hub.py"
COPIES = (1, 200)


def cases(folder: Path) -> Iterator[Case]:
    hub = runpy.run_path(str(STAND_IN))["StandInHub"]()
    for copies in COPIES:
        old, new = folder / f"old{copies}", folder / f"new{copies}"
        rows = repeat(old, copies, edited=False)
        repeat(new, copies, edited=True)
        on_hub = ["env", *map("=".join, hub.environment(folder / f"home{copies}").items())]
        yield Case(
            f"load with a filter, {rows:,} rows, imports aside",
            [*on_hub, *call(load, old)],
            "load_dataset and filter, first call",
            [*on_hub, *call(plain_load, old)],
            rows,
        )
        yield Case(
            f"load again, {rows:,} rows, imports aside",
            [*on_hub, *call(load_again, old)],
            "load_dataset, from its cache",
            [*on_hub, *call(plain_load_again, old)],
            rows,
        )
        yield Case(
            f"diff, {rows:,} rows",
            triglot("diff", old, new),
            "pandas merge",
            call(pandas_diff, old, new),
            rows,
        )
        yield Case(
            f"publish, {rows:,} rows",
            [*on_hub, *triglot("publish", old, f"lab/ours{copies}")],
            "push_to_hub, unchecked",
            [*on_hub, *call(push, old, f"lab/theirs{copies}")],
            rows,
        )


def repeat(out: Path, copies: int, edited: bool) -> int:
    """The core rows `copies` times, each with ids and prompts of its own."""
    import pyarrow as pa
    import pyarrow.compute as pc

    from triglot.building.expand import expand
    from triglot.building.write import write_dataset
    from triglot.dataset.manifest import Manifest
    from triglot.seeds import load_seeds
    from triglot.support.resources import BUNDLED_SEEDS

    seeds = load_seeds(BUNDLED_SEEDS)
    [core] = expand(seeds, [seeds.settings.configs["core"]])
    table = pa.Table.from_batches(core.batches).combine_chunks()

    def batch(copy: int) -> pa.RecordBatch:
        columns = dict(zip(table.column_names, table.to_batches()[0].columns, strict=True))
        for name in ("id", "item_id", "prompt"):
            mark = "changed " if edited and (name, copy) == ("prompt", 0) else ""
            columns[name] = pc.binary_join_element_wise(f"{mark}n{copy}", columns[name], "-")
        return pa.record_batch(columns, table.schema)

    config = replace(core, batches=map(batch, range(copies)), items=core.items * copies)
    about = Manifest("timed", seeds.settings.version, seeds.settings.license)
    return write_dataset(out, about, [config], {}, lambda _: "").configs["core"].rows


def timed(work) -> None:
    start = time.perf_counter()
    work()
    print(f"seconds: {time.perf_counter() - start}", file=sys.stderr)


def plain_datasets():
    import datasets

    datasets.config.USE_PARQUET_EXPORT = False  # it would ask another host
    datasets.disable_progress_bars()
    return datasets


def load(folder: str) -> None:
    from triglot import load

    timed(lambda: load(folder, response_lang="es"))


def load_again(folder: str) -> None:
    from triglot import load

    load(folder)
    timed(lambda: load(folder))


def plain_load(folder: str) -> None:
    datasets = plain_datasets()
    timed(
        lambda: datasets.load_dataset(folder, "core", split="test").filter(
            lambda languages: [language == "es" for language in languages],
            input_columns="response_lang",
            batched=True,
        )
    )


def plain_load_again(folder: str) -> None:
    datasets = plain_datasets()
    datasets.load_dataset(folder, "core", split="test")
    timed(lambda: datasets.load_dataset(folder, "core", split="test"))


def pandas_diff(old: str, new: str) -> None:
    import pandas as pd

    before, after = (pd.read_parquet(Path(side, "data", "core")) for side in (old, new))
    both = before.merge(after, on="id", how="outer", indicator=True)
    columns = before.columns.drop(["id", "version", "constraints"])
    differs = pd.DataFrame({name: both[f"{name}_x"] != both[f"{name}_y"] for name in columns})
    print(both[differs.any(axis=1)].groupby(["item_id_x", "_merge"]).size())


def push(folder: str, repo_id: str) -> None:
    rows = plain_datasets().load_dataset(folder, "core", split="test")
    rows.push_to_hub(repo_id, "core", private=True)
