"""Probes: replies with the score that each must get in every language, and their translations."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from triglot.seeds.document import Document, read_checked
from triglot.seeds.items import Value
from triglot.support.resources import BUNDLED_SEEDS

PROBES_FILE = "probes.yaml"
# By source text, so that a translation cannot go stale. A text may have several.
Translations = Mapping[str, list[str]]


@dataclass(frozen=True)
class Probe:
    """A reply, with the small item that it answers. A probe of one value has no passage."""

    id: str
    kind: str
    text: str
    expected: Mapping[str, bool]  # by metric: semantic, constraint
    leak: Mapping[str, str]  # by language: a word to put into the text
    family: str
    content: str
    question: str
    terms: Mapping[str, str]
    verdict: str
    answer: tuple[Value, ...]
    wrong: tuple[Value, ...]
    line: int = 0

    @property
    def texts(self) -> list[str]:
        """All that must be translated before it can run."""
        return list(filter(None, (self.content, self.question, *self.terms.values(), self.text)))


@dataclass(frozen=True)
class ProbeSet:
    language: str
    probes: tuple[Probe, ...]
    document: Document

    @property
    def texts(self) -> list[str]:
        return list(dict.fromkeys(text for probe in self.probes for text in probe.texts))


def read_probes(root: Path) -> ProbeSet:
    """The probes of a seeds folder, or the bundled ones if it has none."""
    folder = root if (root / PROBES_FILE).is_file() else BUNDLED_SEEDS
    document = read_checked(folder / PROBES_FILE, "probes")
    probes = tuple(
        _probe({**group, **entry}, document.line(("groups", outer, "probes", inner)))
        for outer, group in enumerate(document.data["groups"])
        for inner, entry in enumerate(group["probes"])
    )
    return ProbeSet(document.data["language"], probes, document)


def read_translations(
    root: Path, language: str, probes: ProbeSet
) -> tuple[Translations, Document | None]:
    """A language's texts for the probes, and the file that holds them if there is one."""
    file = root / language / PROBES_FILE
    if file.is_file():
        document = read_checked(file, "probe_texts")
        texts = document.data["texts"].items()
        return {key: [text] if isinstance(text, str) else text for key, text in texts}, document
    return {text: [text] for text in probes.texts if language == probes.language}, None


def _probe(entry: dict[str, Any], line: int) -> Probe:
    metrics = [metric for metric in ("semantic", "constraint") if metric in entry]
    return Probe(
        id=entry["id"],
        kind=entry["kind"],
        text=entry["text"],
        expected={metric: entry[metric] == "true" for metric in metrics},
        leak=entry.get("leak", {}),
        family=entry.get("family", ""),
        content=entry.get("content", ""),
        question=entry.get("question", ""),
        terms=entry.get("terms", {}),
        verdict=entry.get("verdict", ""),
        answer=tuple(map(Value.parse, entry.get("answer", ()))),
        wrong=tuple(map(Value.parse, entry.get("wrong", ()))),
        line=line,
    )
