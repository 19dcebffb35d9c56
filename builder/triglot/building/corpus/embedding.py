"""Sentence embeddings, computed once for each model and text."""

import hashlib
import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path
from tqdm import tqdm

from triglot.seeds.items import digest
from triglot.support.errors import TriglotError
from triglot.support.hub_names import announce, hub_name

_SAVE_EVERY = 256
_PROBE = "A model that has changed gives this text another vector."


def embed(texts: Sequence[str], model: str) -> NDArray[np.float32]:
    """One row for each text. The model is loaded only if the cache lacks some."""
    path = cache_file(model)
    try:
        with closing(Cache(path)) as cache:
            if cache.lacks(texts):
                _fill(cache, texts, _load(model))
            vectors = np.empty((len(texts), len(cache.get(texts[0]))), np.float32)
            for row, text in enumerate(texts):
                vectors[row] = cache.get(text)
            return vectors
    except sqlite3.Error as error:
        raise TriglotError(
            f"{path}: the cache of embeddings cannot be used ({error}); "
            "delete it, or set TRIGLOT_CACHE to another folder"
        ) from error


def cache_file(model: str) -> Path:
    identity: list[object] = [model]
    if (folder := Path(model)).is_dir():
        files = {str(file.resolve()): file.stat() for file in folder.rglob("*")}
        identity = [(name, stat.st_size, stat.st_mtime_ns) for name, stat in sorted(files.items())]
    root = Path(os.environ.get("TRIGLOT_CACHE") or user_cache_path("triglot"))
    return root / "embeddings" / f"{digest(identity)}.sqlite"


class Cache:
    """Vectors by the hash of their text."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.db = sqlite3.connect(path, timeout=60)
        self.db.execute("CREATE TABLE IF NOT EXISTS vectors (hash BLOB PRIMARY KEY, vector BLOB)")

    def lacks(self, texts: Sequence[str]) -> list[str]:
        known = {key for (key,) in self.db.execute("SELECT hash FROM vectors")}
        return [text for text in dict.fromkeys(texts) if _hash(text) not in known]

    def get(self, text: str) -> NDArray[np.float32]:
        found = self.db.execute("SELECT vector FROM vectors WHERE hash = ?", [_hash(text)])
        return np.frombuffer(found.fetchone()[0], np.float32)

    def put(self, texts: Sequence[str], vectors: NDArray[np.floating]) -> None:
        pairs = zip(map(_hash, texts), map(bytes, vectors.astype(np.float32)), strict=True)
        with self.db:
            self.db.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", pairs)

    def clear(self) -> None:
        with self.db:
            self.db.execute("DELETE FROM vectors")

    def close(self) -> None:
        self.db.close()


def _hash(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=16).digest()


def _fill(cache: Cache, texts: Sequence[str], encoder: Any) -> None:
    # A model on the Hub can change under its name, and its old vectors must not mix with new ones.
    probe = encoder.encode([_PROBE])
    if not cache.lacks([_PROBE]):
        old = cache.get(_PROBE)
        if old.shape != probe[0].shape or not np.allclose(old, probe[0], atol=1e-3):
            cache.clear()
    cache.put([_PROBE], probe)
    missing = sorted(cache.lacks(texts), key=len)  # Like lengths need the least padding.
    with tqdm(total=len(missing), desc="Embedding", unit="text") as progress:
        for start in range(0, len(missing), _SAVE_EVERY):
            batch = missing[start : start + _SAVE_EVERY]
            cache.put(batch, encoder.encode(batch, show_progress_bar=False))
            progress.update(len(batch))


def _load(model: str) -> Any:
    if not Path(model).exists():
        announce(model := hub_name(model))
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise TriglotError(
            "choosing shots needs sentence-transformers; "
            "run `pip install '.[shots]'` in Triglot's clone, or pass --shots 0"
        ) from error
    try:
        return SentenceTransformer(model)
    except (OSError, ValueError) as error:
        raise TriglotError(
            f"cannot load the embedding model {model!r}: {error}\n"
            "Give --embedding-model a sentence-transformers model on the Hub or in a folder"
        ) from error
