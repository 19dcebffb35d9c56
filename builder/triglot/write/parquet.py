"""One config's rows to its Parquet file."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyarrow.parquet as pq

from triglot.errors import TriglotError
from triglot.expand import ConfigRows
from triglot.manifest import SPLIT, ConfigEntry, sha256
from triglot.write.hashing import RowsHash

_UNIQUE = ("id", "prompt")  # a dictionary would only slow these down
_TEXTS = (*_UNIQUE, "instruction", "content", "question", "answer", "gold", "canary")


def write_config(folder: Path, config: ConfigRows) -> ConfigEntry:
    file = folder / "data" / config.name / f"{SPLIT}.parquet"
    file.parent.mkdir(parents=True)
    written = _write(file, config)
    if not written.rows:
        raise TriglotError(f"config {config.name} has no rows, and `datasets` cannot load such")
    # `datasets` caches a folder by its file names, so new contents need a new name.
    file = file.rename(file.with_stem(f"{SPLIT}-{sha256(file)[:16]}"))
    return ConfigEntry(
        design=config.design,
        languages=config.languages,
        items=config.items,
        rows=written.rows,
        rows_hash=written.hexdigest(),
        files=[file.relative_to(folder).as_posix()],
        description=config.description,
        left_out=config.left_out,
        license=config.license,
    )


def _write(file: Path, config: ConfigRows) -> RowsHash:
    written = RowsHash()
    names = config.schema.names
    writer = pq.ParquetWriter(
        file,
        config.schema,
        compression="zstd",
        use_dictionary=[name for name in names if name not in _UNIQUE],
        write_statistics=[name for name in names if name not in _TEXTS],
        write_page_index=True,
    )
    # One batch is written while the next is made.
    with writer, ThreadPoolExecutor(1) as background:
        writing = background.submit(lambda: None)
        for batch in filter(len, config.batches):
            written.update(batch)
            writing.result()
            writing = background.submit(writer.write_batch, batch)
        writing.result()
    return written
