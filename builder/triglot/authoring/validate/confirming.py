"""Records that translations hold for their source as it stands now."""

from collections import defaultdict
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from triglot.authoring.translation_checks import Finding
from triglot.authoring.validate.rules import open_closer_findings
from triglot.authoring.validate.text_rules import text_findings
from triglot.seeds import Seeds, load_seeds
from triglot.seeds.items import Item, Text
from triglot.seeds.saving import update_entries
from triglot.text.locales import canonical_tag


def confirm(
    root: Path,
    item_ids: Collection[str] = (),
    languages: Collection[str] = (),
    note: Callable[[str], None] = lambda message: None,
) -> int:
    """Confirms these items' translations, or else those never confirmed. Returns how many."""
    tags = list(map(canonical_tag, languages))
    seeds = load_seeds(root, tags or None)
    for tag in tags:
        seeds.pack(tag)
    changes: dict[Path, dict[str, dict[str, Any]]] = defaultdict(dict)
    for item in [seeds.item(item_id) for item_id in item_ids or seeds.items]:
        for text in item.texts.values():
            if tags and text.language not in tags:
                continue
            fields: dict[str, Any] = {}
            is_named_or_new = item_ids or not text.source_hash
            if item.state(text.language) == "stale" and is_named_or_new:
                # An older text_hash stays, since it is what shows a person's edit.
                fields["source_hash"] = item.source.hash_as_source
                fields["text_hash"] = text.text_hash or text.hash
            for finding in _only_closer_findings(seeds, item, text) if item_ids else ():
                note(f"Overruled in {text.language}: {item.id}: {finding.field}: {finding}")
                fields["accepted"] = sorted({*fields.get("accepted", text.accepted), finding.rule})
            if fields:
                changes[text.place.file][item.id] = fields
    for file, entries in changes.items():
        update_entries(file, entries)
    return sum(map(len, changes.values()))


def _only_closer_findings(seeds: Seeds, item: Item, text: Text) -> list[Finding]:
    """None for a text with a firm finding, which confirming must not hide."""
    pack = seeds.packs.get(text.language)
    if pack is None or text.draft:
        return []
    found = open_closer_findings(seeds, item, text)
    has_firm_finding = found and text_findings(seeds, item, text, pack)
    return [] if has_firm_finding else found
