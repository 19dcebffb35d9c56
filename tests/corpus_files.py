"""Writing a small corpus, building it beside the seeds, and reading the rows back."""

import pyarrow.parquet as pq


def table(rows):
    return "text,label\n" + "".join(f"{text},{label}\n" for text, label in rows)


def build(cli, seeds, task, test, *options):
    out = seeds.parent / "out"
    return cli("corpus", task, "--test", test, "--out", out, "--seeds", seeds, *options)


def rows_of(folder, config):
    [file] = (folder / "out" / "data" / config).iterdir()
    return pq.read_table(file).to_pylist()
