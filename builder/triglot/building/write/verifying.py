"""`triglot verify`: a built folder against its manifest, and every row against the row schema."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import yaml
from jsonschema_rs import Draft202012Validator

from triglot.building.write.dataset_folder import card_configs
from triglot.building.write.hashing import RowsHash
from triglot.dataset.arrays import integers, joined, strings
from triglot.dataset.columns import BATCH_ROWS
from triglot.dataset.manifest import CARD, MANIFEST, SCORING, ConfigEntry, Manifest, read_manifest
from triglot.support.errors import TriglotError
from triglot.support.schemas import schema, violations


def verify(folder: Path) -> Manifest:
    """Raises a TriglotError that lists what is wrong, with the first fault of each config."""
    manifest = read_manifest(folder)
    faults = list(_file_faults(folder, manifest))
    if not faults:
        for name, entry in manifest.configs.items():
            try:
                fault = next(_row_faults(folder, manifest, entry), None)
            except pa.ArrowException as error:
                fault = f"unreadable rows ({error})"
            if fault:
                faults.append(f"config {name}: {fault}; build the dataset again")
    if faults:
        raise TriglotError("\n".join([f"{folder} is not a whole dataset:", *faults]))
    return manifest


def _file_faults(folder: Path, manifest: Manifest) -> Iterator[str]:
    data = (name for entry in manifest.configs.values() for name in entry.files)
    for name in dict.fromkeys([SCORING, *data, *manifest.files]):
        try:
            manifest.checked_file(folder, name)
        except TriglotError as error:
            yield str(error)
    if card_header(folder / CARD).get("configs") != card_configs(manifest):
        yield (
            f"{folder / CARD} does not list the configs of {MANIFEST} in its YAML header, so "
            "`load_dataset` would not find them; build the dataset again"
        )


def card_header(card: Path) -> dict[str, Any]:
    try:
        header = next(yaml.safe_load_all(card.read_bytes().partition(b"\n---")[0]), None)
    except (FileNotFoundError, yaml.YAMLError):
        return {}
    return header if isinstance(header, dict) else {}


def _row_faults(folder: Path, manifest: Manifest, entry: ConfigEntry) -> Iterator[str]:
    """Each test relies on those before it."""
    seen, ids = RowsHash(), []
    for name in entry.files:
        with pq.ParquetFile(folder / name) as file:
            for batch in file.iter_batches(BATCH_ROWS):
                for row in _suspect_rows(batch):
                    for violation in violations("row", batch.slice(row, 1).to_pylist()[0]):
                        yield f"row {seen.rows + row + 1}: {violation.message.partition(';')[0]}"
                # A corpus keeps the version that it was added with.
                versions = batch["version"].unique().to_pylist()
                if not entry.kind.is_corpus and versions != [manifest.version]:
                    yield f"rows of version {', '.join(versions)}, not {manifest.version}"
                seen.update(batch)
                ids.append(batch["id"])
    if seen.rows != entry.rows:
        yield f"{seen.rows:,} rows, where {MANIFEST} has {entry.rows:,}"
    if repeats := seen.rows - len(pa.chunked_array(ids).cast(pa.large_string()).unique()):
        yield f"{repeats:,} row(s) with the id of another"
    if seen.hexdigest() != entry.rows_hash:
        yield f"the rows do not match their hash in {MANIFEST}"


def _suspect_rows(batch: pa.RecordBatch) -> Iterator[int]:
    """If any row breaks the schema, one of these does.

    The schema says which columns there are, which the first row shows, and what each may hold by
    itself, so a value that repeats is checked once.
    """
    yield 0
    for name in batch.schema.names:
        check = Draft202012Validator(schema("row")["properties"][name])
        rows = _first_of_each_value(batch[name])
        for index, value in enumerate(batch[name].take(rows).to_pylist()):
            if not check.is_valid(value):
                yield rows[index].as_py()


def _first_of_each_value(column: pa.Array) -> pa.Array:
    if pa.types.is_list(column.type) and pa.types.is_struct(column.type.value_type):
        return integers(range(len(column)))  # messages hardly repeat
    if pa.types.is_list(column.type):
        lengths = pc.list_value_length(column).cast(pa.string())
        column = joined("\0", lengths, pc.binary_join(column, strings(["\0"])[0]))
    return pc.index_in(column.unique(), column)
