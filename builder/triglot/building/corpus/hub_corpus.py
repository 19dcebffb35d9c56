"""A corpus on the Hub: `owner/name[/config][@revision][:split]`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from triglot.support.errors import TriglotError
from triglot.support.hub_names import HUB_PREFIX, REPO_ID, announce, hub_name
from triglot.support.tables import column_key

_NAME = re.compile(
    rf"(?P<repo>{REPO_ID.pattern})(/(?P<config>\w[\w.-]*))?(@(?P<revision>[^:]+))?(:(?P<split>\w+))?"
)
_FILE = re.compile(r"\.(csv|tsv|txt|json|jsonl|ndjson|parquet|xlsx?|zip|gz)$", re.IGNORECASE)


def is_hub_dataset(source: str) -> bool:
    """A mistyped path is a missing file, and not a reason to ask the Hub."""
    is_file = Path(source).exists() or _FILE.search(source)
    return not is_file and bool(_NAME.fullmatch(source.removeprefix(HUB_PREFIX)))


def read_hub(
    source: str, split: str, layouts: Sequence[tuple[str, str]]
) -> list[tuple[int, Any, Any]]:
    """Row number, text and label, where a label that the dataset stores as an index is named."""
    import datasets
    from huggingface_hub import HfApi

    name = _NAME.fullmatch(hub_name(source))
    assert name
    announce(name["repo"])
    try:
        # Offline, `datasets` would ignore the revision and use whatever it has cached.
        commit = HfApi().dataset_info(name["repo"], revision=name["revision"], timeout=30).sha
        rows = datasets.load_dataset(
            name["repo"], name["config"], revision=commit, split=name["split"] or split
        )
    except Exception as error:  # The two libraries' errors have no common base.
        raise TriglotError(
            f"{source} is not a file, and loading it from the Hub failed: {error}\n"
            "Give a file, or owner/name[/config][@revision][:split]"
        ) from error
    columns = {column_key(column): column for column in rows.column_names}
    for text, label in layouts:
        if text in columns and label in columns:
            table, feature = rows.data, rows.features[columns[label]]
            names = getattr(getattr(feature, "feature", feature), "names", None)
            labels = table[columns[label]].to_pylist()
            pairs = zip(table[columns[text]].to_pylist(), labels, strict=True)
            return [(n, cell, _named(raw, names)) for n, (cell, raw) in enumerate(pairs, 1)]
    raise TriglotError(
        f"{source} has the columns {', '.join(rows.column_names)}; "
        "name two of them with --text-column and --label-column"
    )


def _named(raw: Any, names: list[str] | None) -> Any:
    if names is None or raw is None:
        return raw
    if isinstance(raw, list):
        return [_named(index, names) for index in raw]
    return names[raw] if raw >= 0 else None  # -1 stands for a withheld label
