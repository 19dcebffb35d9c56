"""A built folder or a release as a `datasets.Dataset`."""

import hashlib
import os
from itertools import chain
from pathlib import Path
from uuid import uuid4

import datasets.config
import pyarrow as pa
from datasets import Dataset, DatasetInfo, NamedSplit
from datasets.table import InMemoryTable

from triglot.dataset.manifest import SPLIT
from triglot.dataset.sources import Source, open_source
from triglot.support.files import replacing

MOST_ROWS_IN_MEMORY = 50_000


def load(
    source: str | os.PathLike[str],
    config: str = "core",
    revision: str | None = None,
    **column_filters: object,
) -> Dataset:
    """The rows of one config, from a built folder or `repo_id[@version]`.

    With a version, it returns that version or fails. A filter names a column and one value or
    several: `response_lang="es"`, `mismatch=["none", "full"]`.
    """
    opened = open_source(source, revision)
    manifest = opened.manifest
    entry = manifest.config(config)
    info = DatasetInfo(
        dataset_name=manifest.name,
        config_name=config,
        version=manifest.version,
        description=entry.description,
        license=entry.license if entry.kind.is_corpus else manifest.license,
    )
    if entry.rows > MOST_ROWS_IN_MEMORY and not column_filters:
        return Dataset.from_file(str(_unpacked(opened, config)), info, NamedSplit(SPLIT))
    rows = InMemoryTable(opened.rows(config, filters=column_filters))
    # Left to itself, `datasets` would pickle and hash every row to get a fingerprint.
    return Dataset(rows, info, NamedSplit(SPLIT), fingerprint=uuid4().hex)


def _unpacked(source: Source, config: str) -> Path:
    """The config as an Arrow file to map into memory, cached by the checksums of its files."""
    groups = source.batches(config)  # checks the files, even where the cache spares reading them
    checksums = " ".join(
        source.manifest.files[name] for name in source.manifest.config(config).files
    )
    key = hashlib.sha256(checksums.encode()).hexdigest()
    path = Path(datasets.config.HF_DATASETS_CACHE, "triglot", key, f"{SPLIT}.arrow")
    if not path.exists():
        first = next(groups)
        # Another process may have unpacked the same rows meanwhile.
        with (
            replacing(path, is_own=Path.is_file) as partial,
            pa.ipc.new_stream(partial, first.schema) as writer,
        ):
            for group in chain([first], groups):
                writer.write_table(group)
    return path
