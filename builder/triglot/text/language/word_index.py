"""wordfreq's lists as compact indexes, which are made once and then mapped from a cache folder.

As dictionaries, the lists of one script would take a gigabyte and several seconds to load.
"""

import gzip
import mmap
import re
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from uuid import uuid4

import msgpack
from platformdirs import user_cache_path
from xxhash import xxh3_64_digest, xxh3_64_hexdigest, xxh3_64_intdigest

EVERY_WORD = 9  # the Zipf of a word that a text consists of
# An entry is 48 bits of the word's hash, 6 for its list and 10 for its rarity in centibels.
_PAYLOAD_BITS, _RARITY_BITS = 16, 10
_FORMAT = 1
_CHECKSUM_BYTES = 8


@cache
def files(size: str) -> dict[str, Path]:
    """The `small` or `large` lists by name. They are read in place, which is why wordfreq is
    pinned: its own functions keep every list in memory whole."""
    folder = Path(str(distribution("wordfreq").locate_file("wordfreq/data")))
    found = sorted(folder.glob(f"{size}_*.msgpack.gz"))
    return {re.split("[_.]", file.name)[1]: file for file in found}


def bands(name: str, size: str, least: float = 0) -> Iterator[tuple[int, list[bytes]]]:
    """The words of each rarity in centibels, from the commonest down to the Zipf `least`."""
    with gzip.open(files(size)[name]) as file:
        packed = msgpack.Unpacker(file, raw=True, read_size=2**14)
        count = packed.read_array_header() - 1
        packed.skip()
        for rarity in range(min(count, round((EVERY_WORD - least) * 100) + 1)):
            yield rarity, packed.unpack()


class WordIndex:
    """How common a word is in each of several lists, by one search."""

    def __init__(self, names: tuple[str, ...], size: str, least: float) -> None:
        self.names = names
        contents = [(name, files(size)[name].stat().st_size) for name in names]
        key = xxh3_64_hexdigest(repr((_FORMAT, contents, size, least)).encode())
        file = user_cache_path("triglot") / "word-lists" / key
        packed = _read(file) or _write(file, _pack(names, size, least))
        self._entries = packed.cast("Q")

    def __getitem__(self, word: str) -> dict[str, float]:
        """Its Zipf in the lists that have it."""
        entries, found = self._entries, {}
        hashed = xxh3_64_intdigest(word.encode(errors="replace")) >> _PAYLOAD_BITS << _PAYLOAD_BITS
        start = bisect_left(entries, hashed)
        for entry in entries[start : start + len(self.names)]:
            if (payload := entry - hashed) >> _PAYLOAD_BITS:
                break
            place, rarity = divmod(payload, 1 << _RARITY_BITS)
            found[self.names[place]] = EVERY_WORD - rarity / 100
        return found


def _pack(names: tuple[str, ...], size: str, least: float) -> bytes:
    import numpy as np

    hashes, payloads = array("Q"), array("H")
    for place, name in enumerate(names):
        for rarity, words in bands(name, size, least):
            hashes.extend(map(xxh3_64_intdigest, words))
            payloads += array("H", [place << _RARITY_BITS | rarity]) * len(words)
    entries = np.frombuffer(hashes, np.uint64)
    entries >>= _PAYLOAD_BITS
    entries <<= _PAYLOAD_BITS
    entries |= np.frombuffer(payloads, np.uint16)
    entries.sort()
    return entries.tobytes()


def _read(file: Path) -> memoryview | None:
    """Nothing for a missing or damaged file, which would give wrong scores."""
    with suppress(OSError, ValueError), file.open("rb") as opened:
        stored = memoryview(mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ))
        checksum, packed = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        return packed if checksum == xxh3_64_digest(packed) else None
    return None


def _write(file: Path, packed: bytes) -> memoryview:
    partial = file.with_suffix(f".{uuid4().hex}")
    with suppress(OSError):  # without a cache, only the next start is slower
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(xxh3_64_digest(packed) + packed)
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
    return memoryview(packed)


@cache
def word_index(names: tuple[str, ...], size: str, least: float = 0) -> WordIndex:
    return WordIndex(tuple(name for name in names if name in files(size)), size, least)
