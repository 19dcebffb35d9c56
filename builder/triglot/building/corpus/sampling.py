"""Which rows are tested, and which may serve as shots. Every row is counted under one heading."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import regex

from triglot.building.corpus.corpus_files import Example
from triglot.seeds.items import digest
from triglot.text.tokens import fold

_LINK = regex.compile(r"https?://\S+")
_NO_LETTERS = regex.compile(r"[^\p{L}\p{N}]+")


def sameness(text: str) -> str:
    """Equal for texts that differ only in spacing, diacritics, punctuation, case or links."""
    folded = fold(text)
    return _NO_LETTERS.sub("", _LINK.sub("", folded)) or "".join(folded.split())


def draw_sample(
    rows: Sequence[Example], size: int, seed: int
) -> tuple[list[Example], Counter[str]]:
    """Keeps the label shares. The order of the file's rows does not change the sample."""
    usable = sorted((row for row in rows if row.text), key=lambda row: digest(seed, *row))
    strata = Counter(row.labels for row in usable)
    size = min(size, len(usable))
    places = {labels: count * size // len(usable) for labels, count in strata.items()}
    by_remainder = sorted(strata, key=lambda labels: -(strata[labels] * size % len(usable)))
    for labels in by_remainder[: size - sum(places.values())]:
        places[labels] += 1
    sample = []
    for row in usable:
        if places[row.labels]:
            places[row.labels] -= 1
            sample.append(row)
    counts = {"used": size, "not sampled": len(usable) - size, "empty": len(rows) - len(usable)}
    return sample, Counter(counts)


def shot_pool(
    train: Sequence[Example], test: Sequence[Example]
) -> tuple[list[Example], Counter[str]]:
    """Each training text once, unless it is a test text or its copies disagree on the label."""
    tested = {sameness(row.text) for row in test}
    copies = defaultdict(list)
    for row in train:
        copies[sameness(row.text)].append(row)
    pool, counts = [], Counter({"used": 0})
    for key, rows in sorted(copies.items()):
        if not key:
            counts["empty"] += len(rows)
        elif key in tested:
            counts["also in the test set"] += len(rows)
        elif len({row.labels for row in rows}) > 1:
            counts["with conflicting labels"] += len(rows)
        else:
            pool.append(min(rows))
            counts.update({"used": 1, "repeated": len(rows) - 1})
    return pool, counts
