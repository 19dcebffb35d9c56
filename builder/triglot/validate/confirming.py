"""Records that translations hold for their source as it stands now."""

from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from typing import Any

from triglot.errors import raise_errors
from triglot.locales import canonical_tag
from triglot.seeds import read_seeds
from triglot.seeds.saving import update_entries


def confirm(root: Path, item_ids: Collection[str] = (), languages: Collection[str] = ()) -> int:
    """Confirms these items' translations, or else those never confirmed. Returns how many."""
    tags = list(map(canonical_tag, languages))
    seeds, problems = read_seeds(root, tags or None)
    raise_errors(problems)
    for tag in tags:
        seeds.pack(tag)
    changes: dict[Path, dict[str, dict[str, Any]]] = defaultdict(dict)
    for item in map(seeds.item, item_ids or seeds.items):
        for text in item.texts.values():
            is_new = not text.source_hash
            if item.state(text.language) == "stale" and (item_ids or is_new):
                # An older text_hash stays, since it is what shows a person's edit.
                changes[text.place.file][item.id] = {
                    "source_hash": item.source.hash_as_source,
                    "text_hash": text.text_hash or text.hash,
                }
    for file, entries in changes.items():
        update_entries(file, entries)
    return sum(map(len, changes.values()))
