"""The dataset card: dataset_card.md with a build's figures filled in."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from triglot.building.expand import ConfigRows
from triglot.dataset.manifest import Manifest
from triglot.seeds import Seeds
from triglot.seeds.families import FAMILIES
from triglot.support.errors import TriglotError
from triglot.support.resources import CARD_TEMPLATE
from triglot.text.locales import language_name


class Card:
    """Uses the template beside the seeds folder, or else the bundled one."""

    def __init__(self, seeds: Seeds, configs: Sequence[ConfigRows], sample: pa.RecordBatch) -> None:
        own = seeds.root.resolve().parent / CARD_TEMPLATE.name
        self._file = own if own.is_file() else CARD_TEMPLATE
        self._seeds = seeds
        self._configs = configs
        ids = dict.fromkeys(item_id for config in configs for item_id in config.item_ids)
        self._items = list(map(seeds.item, ids))
        self._example = _example(sample)

    def render(self, manifest: Manifest) -> str:
        environment = SandboxedEnvironment(
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        environment.filters |= {"text": as_text, "block": _as_block, "number": "{:,}".format}
        try:
            return environment.from_string(self._file.read_text("utf-8-sig")).render(
                dataset=manifest,
                canary=self._seeds.settings.canary,
                example=self._example,
                languages=self._provenance(),
                source_languages=Counter(item.source.language for item in self._items),
                families={item.family for item in self._items},
                credits=self._credits(),
            )
        except (TemplateError, TypeError, ValueError) as error:
            line = f":{error.lineno}" if hasattr(error, "lineno") else ""
            raise TriglotError(
                f"{self._file}{line}: {error}; fix this Jinja template and save it as UTF-8, "
                "or remove it to use the bundled one"
            ) from None

    def _credits(self) -> list[dict[str, Any]]:
        credited: dict[tuple[str, str], list[str]] = {}
        for item in self._items:
            if item.author or item.taken_from:
                credited.setdefault((item.author, item.taken_from), []).append(item.id)
        return [
            {"author": author, "source": source, "item_ids": ids}
            for (author, source), ids in sorted(credited.items())
        ]

    def _provenance(self) -> list[dict[str, Any]]:
        """How the texts that the configs hold were made."""
        origins: dict[str, dict[str, str]] = {}
        for config in self._configs:
            for item in map(self._seeds.item, config.item_ids):
                for tag in filter(item.is_ready, config.languages):
                    origins.setdefault(tag, {})[item.id] = item.texts[tag].origin
        return [
            {
                "tag": tag,
                "name": language_name(tag),
                "origins": dict(Counter(by_item.values()).most_common()),
                "pack_origin": self._seeds.pack(tag).data["origin"],
            }
            for tag, by_item in origins.items()
        ]


def _example(sample: pa.RecordBatch) -> dict[str, Any] | None:
    """A short row that shows much: three languages, and an answer made of facts."""
    if "prompt" not in sample.schema.names:
        return None
    ranks = zip(
        (kind != "full" for kind in sample["mismatch"].to_pylist()),
        (FAMILIES[family].has_reply for family in sample["family"].to_pylist()),
        pc.binary_length(sample["prompt"]).to_pylist(),
        range(len(sample)),
        strict=True,
    )
    return dict(sample.slice(min(ranks)[-1], 1).to_pylist()[0])


def as_text(text: str) -> str:
    """One line in which Markdown and HTML mean nothing, and no address becomes a link."""
    return re.sub(r"[\\`*_\[\]<>|#&~!$@]|:(?=//)|(?<=www)\.", r"\\\g<0>", " ".join(text.split()))


def _as_block(text: str) -> str:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    return f"{fence}text\n{text}\n{fence}"
