"""One config's rows to its Parquet files."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from triglot.building.expand import ConfigRows
from triglot.building.write.hashing import RowsHash
from triglot.dataset.manifest import SPLIT, ConfigEntry
from triglot.support.errors import TriglotError
from triglot.support.files import sha256

BATCHES_PER_FILE = 256  # a writer keeps notes on each in memory until it closes
_UNIQUE = ("id", "prompt")  # a dictionary would only slow these down
_TEXTS = (*_UNIQUE, "instruction", "content", "question", "answer", "gold", "canary")


def write_config(folder: Path, config: ConfigRows) -> ConfigEntry:
    place = folder / "data" / config.name
    place.mkdir(parents=True)
    written, files = RowsHash(), []
    batches = filter(len, config.batches)
    for shard, first in enumerate(batches):
        file = place / f"{SPLIT}-{shard:05}.parquet"
        _write(file, config.schema, chain([first], islice(batches, BATCHES_PER_FILE - 1)), written)
        # `datasets` caches a folder by its file names, so new contents need a new name.
        files.append(file.rename(file.with_stem(f"{file.stem}-{sha256(file)[:16]}")))
    if not files:
        raise TriglotError(
            f"config {config.name} has no rows, and `datasets` cannot load an empty one"
        )
    return ConfigEntry(
        design=config.design,
        languages=config.languages,
        items=config.items,
        rows=written.rows,
        rows_hash=written.hexdigest(),
        files=[file.relative_to(folder).as_posix() for file in files],
        description=config.description,
        left_out=config.left_out,
        license=config.license,
        layouts=config.layouts,
    )


def _write(
    file: Path, schema: pa.Schema, batches: Iterable[pa.RecordBatch], written: RowsHash
) -> None:
    writer = pq.ParquetWriter(
        file,
        schema,
        compression="zstd",
        use_dictionary=[name for name in schema.names if name not in _UNIQUE],
        write_statistics=[name for name in schema.names if name not in _TEXTS],
        write_page_index=True,
    )
    # One batch is written while the next is made.
    with writer, ThreadPoolExecutor(1) as background:
        writing = background.submit(lambda: None)
        for batch in batches:
            written.update(batch)
            writing.result()
            writing = background.submit(writer.write_batch, batch)
        writing.result()
