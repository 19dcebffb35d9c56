"""dataset.yaml: the dataset's name, version, variants and configs."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from triglot.seeds.document import Document, read_document
from triglot.seeds.items import Place
from triglot.support.errors import SeedError, TriglotError, raise_errors, suggest

FORMAT = 1


class Triplet(NamedTuple):
    instruction: str
    content: str
    response: str


@dataclass(frozen=True)
class Config:
    name: str
    design: str  # a name in dataset/designs.py
    languages: tuple[str, ...]  # for variants, those that they use
    core_only: bool
    description: str = ""
    variants: dict[str, Triplet] = field(default_factory=dict)
    shots: tuple[int, ...] = ()
    layouts: tuple[str, ...] = ()  # with any, each row is a chat, once in each layout


@dataclass(frozen=True)
class Settings:
    name: str
    version: str
    license: str
    canary: str
    source_language: str
    variants: dict[str, Triplet]
    configs: dict[str, Config]  # the first is the default
    place: Place
    scoring_languages: tuple[str, ...] = ()  # in which every reply is read

    def variant(self, name: str) -> Triplet:
        if name not in self.variants:
            fix = suggest(name, self.variants) if self.variants else "add it under `variants`"
            raise TriglotError(f"{self.place.file} has no variant {name!r}; {fix}")
        return self.variants[name]


def read_settings(root: Path) -> Settings:
    file = root / "dataset.yaml"
    if not file.is_file():
        raise TriglotError(
            f"{root} is not a seeds folder, as it has no dataset.yaml; "
            "pass another with --seeds, or make one with `triglot init DIR`"
        )
    document = read_document(file)
    data = document.data
    stored = str(data.get("format")) if isinstance(data, dict) else ""
    if stored.isdecimal() and int(stored) > FORMAT:
        raise TriglotError(f"{file} has format {stored}, which is newer; upgrade Triglot")
    raise_errors(problem for _, problem in document.schema_problems("dataset"))
    variants = {name: Triplet(**roles) for name, roles in data.get("variants", {}).items()}
    configs = {name: _config(document, name, variants) for name in data["configs"]}
    shared = data.get("scoring_languages", next(iter(configs.values())).languages)
    return Settings(
        name=data["name"],
        version=data["version"],
        license=data["license"],
        canary=data["canary"],
        source_language=data["source_language"],
        variants=variants,
        configs=configs,
        scoring_languages=tuple(dict.fromkeys([data["source_language"], *shared])),
        place=document.place(("configs",), data["configs"]),
    )


def _config(document: Document, name: str, variants: dict[str, Triplet]) -> Config:
    entry: dict[str, Any] = document.data["configs"][name]
    for variant in entry.get("variants", ()):
        if variant not in variants:
            message = f"unknown variant {variant!r}; {suggest(variant, variants)}"
            raise SeedError([document.problem(("configs", name, "variants"), "config", message)])
    chosen = {variant: variants[variant] for variant in entry.get("variants", ())}
    used = dict.fromkeys(language for triplet in chosen.values() for language in triplet)
    return Config(
        name=name,
        design=entry["design"],
        languages=tuple(used or entry["languages"]),
        core_only=entry["items"] == "core",
        description=entry.get("description", ""),
        variants=chosen,
        shots=tuple(map(int, entry.get("shots", ["0"]))) if chosen else (),
        layouts=tuple(entry.get("layouts", ())),
    )
