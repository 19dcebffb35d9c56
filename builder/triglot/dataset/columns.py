"""The columns of a config, and a config's rows on their way to a file."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import pyarrow as pa

from triglot.seeds import Triplet

BATCH_ROWS = 4096
ROLES = Triplet._fields
LANGUAGE_COLUMNS = tuple(f"{role}_lang" for role in ROLES)
MISMATCHES = ("none", *ROLES, "full")

_OTHER_TYPES = {
    "constraints": pa.list_(pa.string()),
    "labels": pa.list_(pa.string()),
    "messages": pa.list_(pa.struct({"role": pa.string(), "content": pa.string()})),
    "shots": pa.int32(),
    "wording": pa.int32(),
    "core": pa.bool_(),
}


def _schema(*groups: str) -> pa.Schema:
    names = " ".join(groups).split()
    return pa.schema([(name, _OTHER_TYPES.get(name, pa.string())) for name in names])


TRIPLET_SCHEMA = _schema(
    "id item_id family instruction_lang content_lang response_lang mismatch",
    "instruction content question prompt answer constraints gold",
    "difficulty phenomenon source_lang wording version canary",
)
VARIANT_SCHEMA = _schema(*TRIPLET_SCHEMA.names, "variant shots labels")
CHAT_SCHEMA = _schema(*TRIPLET_SCHEMA.names, "layout messages")
TEXT_SCHEMA = _schema(
    "id item_id family language content question answer constraints gold",
    "core difficulty phenomenon setting text_type origin source_lang author source version canary",
)


@dataclass(frozen=True)
class ConfigRows:
    """What the writer takes. The other fields go into the manifest as they are."""

    name: str
    schema: pa.Schema
    batches: Iterable[pa.RecordBatch]
    design: str
    languages: list[str]
    items: int
    description: str = ""
    left_out: dict[str, str] = field(default_factory=dict)
    license: str = ""
    layouts: list[str] = field(default_factory=list)
    item_ids: tuple[str, ...] = ()  # of seed items, for the card alone


def record_batch(schema: pa.Schema, columns: Mapping[str, pa.Array]) -> pa.RecordBatch:
    return pa.RecordBatch.from_arrays([columns[name] for name in schema.names], schema=schema)


def id_suffix(triplet: Triplet, variant: str = "", shots: int = 0) -> str:
    """What follows the item's id in a row's."""
    parts = (*triplet, variant, shots) if variant else triplet
    return "".join(f":{part}" for part in parts)


def mismatch(triplet: Triplet) -> str:
    """The role whose language differs from the other two, or `none`, or `full`."""
    alone = [role for role, language in triplet._asdict().items() if triplet.count(language) == 1]
    if not alone:
        return "none"
    return alone[0] if len(alone) == 1 else "full"
