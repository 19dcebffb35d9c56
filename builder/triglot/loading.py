"""A built folder or a release as a `datasets.Dataset`."""

import os
from uuid import uuid4

from datasets import Dataset, DatasetInfo, NamedSplit
from datasets.table import InMemoryTable

from triglot.manifest import SPLIT
from triglot.sources import open_source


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
        license=entry.license if entry.design == "corpus" else manifest.license,
    )
    rows = InMemoryTable(opened.rows(config, filters=column_filters))
    # Left to itself, `datasets` would pickle and hash every row to get a fingerprint.
    return Dataset(rows, info, NamedSplit(SPLIT), fingerprint=uuid4().hex)
