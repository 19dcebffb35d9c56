"""Changes seed files in place, keeping their comments, order and quoting."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.scalarstring import LiteralScalarString

from triglot.support.errors import TriglotError
from triglot.support.files import already_read, replacing
from triglot.support.resources import BUNDLED_SEEDS, DATA

_LONGEST_INLINE_LIST = 200


def check_writable(file: Path) -> None:
    if DATA.name == "_data" and file.resolve().is_relative_to(BUNDLED_SEEDS):
        raise TriglotError(
            "the bundled seeds are read-only; copy them with `triglot init DIR` and work in DIR"
        )


@contextmanager
def editing(file: Path, empty: Any) -> Iterator[Any]:
    """Yields the file's data (`empty` for a new file) and saves it when the block succeeds."""
    check_writable(file)
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 1_000_000
    data = (yaml.load(file) if file.exists() else None) or empty
    yield data
    with replacing(file, already_read) as new, new.open("wb") as stream:  # UTF-8 in any locale
        yaml.dump(data, stream)


def styled(value: Any, key: str = "") -> Any:
    """The value as a person would lay it out: passages as blocks, word lists on one line."""
    if isinstance(value, Mapping):
        return {name: styled(child, name) for name, child in value.items()}
    if isinstance(value, list | tuple):
        entries = CommentedSeq(map(styled, value))
        # On one line, the writer leaves bare some words with these signs that the reader refuses.
        has_signs = any(isinstance(word, str) and set(word) & set(":?") for word in value)
        if len(str(value)) <= _LONGEST_INLINE_LIST and not has_signs:
            entries.fa.set_flow_style()
        return entries
    return LiteralScalarString(value) if key == "content" and value else value


def update_entries(file: Path, changes: Mapping[str, Mapping[str, Any]]) -> None:
    """Sets fields of the entries with these ids, adding new ones. None removes a field."""
    with editing(file, []) as entries:
        by_id = {str(entry["id"]): entry for entry in entries}
        for item_id, fields in changes.items():
            if item_id not in by_id:
                by_id[item_id] = {"id": item_id}
                entries.append(by_id[item_id])
            for name, value in fields.items():
                if value is None:
                    by_id[item_id].pop(name, None)
                else:
                    by_id[item_id][name] = styled(value, name)
