"""`triglot build`: validate, expand, write."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from triglot.answers.bundle import bundle
from triglot.authoring.translate.probe_texts import ProbeTexts
from triglot.authoring.validate.coverage import coverage_problems, layout_faults
from triglot.authoring.validate.rules import validate_seeds
from triglot.building.expand import ConfigRows, expand
from triglot.building.write.card import Card
from triglot.building.write.dataset_folder import write_dataset
from triglot.dataset.designs import DESIGNS, FULL
from triglot.dataset.manifest import MANIFEST, Manifest
from triglot.seeds import Config, Seeds, Settings
from triglot.seeds.probes import PROBES_FILE
from triglot.seeds.settings import read_settings
from triglot.support.errors import Problem, TriglotError, raise_errors, suggest
from triglot.text.locales import canonical_tag

CUSTOM = "custom"


def build(
    root: Path,
    out: Path,
    names: Sequence[str] = (),
    languages: Sequence[str] = (),
    design: str | None = None,
    warn: Callable[[str], None] = lambda message: None,
    layouts: Sequence[str] = (),
) -> Manifest:
    """Builds the named configs, one called `custom` from `languages`, or else all."""
    settings = read_settings(root)
    custom = [_custom(languages, design or FULL.name, layouts)] if languages else []
    made_here = {config.name for config in custom}
    named = [name for name in map(str.lower, names) if name not in made_here]
    wants_custom_alone = custom and not named
    declared = [] if wants_custom_alone else _declared(settings, named, design)
    configs = list({config.name: config for config in (*declared, *custom)}.values())

    seeds, warnings = _checked_seeds(root, configs, declared)
    expanded = expand(seeds, configs)
    # Without the pack of an item's source, its translations were not compared with it.
    for item_id in (item_id for rows in expanded for item_id in rows.item_ids):
        seeds.source_pack(seeds.item(item_id))
    manifest = _write(seeds, expanded, out)
    if warnings:
        warn(f"The seeds have {len(warnings)} warning(s), which `triglot validate` lists.")
    if short := [f"{len(c.left_out)} from {c.name}" for c in expanded if c.left_out]:
        warn(
            f"Warning: left out items that are not ready in every language: {', '.join(short)}. "
            f"{out / MANIFEST} lists them; `triglot translate LANG --all-items` translates them."
        )
    return manifest


def _checked_seeds(
    root: Path, configs: list[Config], declared: list[Config]
) -> tuple[Seeds, list[Problem]]:
    """Checking texts takes most of a build's time, so it spares those that reach no row."""
    needed = dict.fromkeys(language for config in configs for language in config.languages)
    with_prompts = (config for config in configs if DESIGNS[config.design].has_prompts)
    scored = dict.fromkeys(language for config in with_prompts for language in config.languages)
    core_only = all(config.core_only for config in configs)
    seeds, found = validate_seeds(root, needed, core_only, probed=scored)
    probe_files = {root / PROBES_FILE, *(root / language / PROBES_FILE for language in scored)}
    problems = [problem for problem in found if problem.file not in probe_files]
    raise_errors(problems)
    raise_errors(coverage_problems(seeds, declared))
    for language in needed:
        seeds.pack(language)
    # The probes ran beside the rules. If one failed, or none ran, the gate has the last word.
    all_probes_passed = (root / PROBES_FILE).is_file() and problems == found
    for language in () if all_probes_passed else scored:
        ProbeTexts(root, language).check(seeds.pack(language))
    for config in configs:
        if fault := next(layout_faults(seeds, config.layouts, config.languages), None):
            raise TriglotError(f"config {config.name} {fault}")
    return seeds, problems


def _write(seeds: Seeds, configs: list[ConfigRows], out: Path) -> Manifest:
    first, *others = configs
    batches = iter(first.batches)
    sample = next(batches)
    settings = seeds.settings
    return write_dataset(
        out,
        Manifest(settings.name, settings.version, settings.license),
        [replace(first, batches=chain([sample], batches)), *others],
        bundle(seeds),
        Card(seeds, configs, sample).render,
    )


def _custom(typed: Sequence[str], design: str, layouts: Sequence[str]) -> Config:
    languages = tuple(dict.fromkeys(map(canonical_tag, typed)))
    config = Config(
        CUSTOM, design, languages, core_only=False, layouts=tuple(dict.fromkeys(layouts))
    )
    return _with_design(config, CUSTOM, design)


def _declared(settings: Settings, names: Sequence[str], design: str | None) -> list[Config]:
    """In the order of dataset.yaml. One that is given another design gets another name."""
    for name in names:
        if name not in settings.configs:
            how_to_make = "`triglot build --languages a,b,c` makes it"
            fix = how_to_make if name == CUSTOM else suggest(name, settings.configs)
            raise TriglotError(f"{settings.place.file} has no config {name!r}; {fix}")
    configs = []
    for config in settings.configs.values():
        if names and config.name not in names:
            continue
        can_change = DESIGNS[config.design].is_crossed
        if design and can_change and design != config.design:
            name = f"{config.name}_{design}"
            config = settings.configs.get(name) or _with_design(config, name, design)
        configs.append(config)
    return configs


def _with_design(config: Config, name: str, design: str) -> Config:
    if len(config.languages) < (fewest := DESIGNS[design].fewest_languages):
        raise TriglotError(
            f"--design {design} takes {fewest} languages or more, and {config.name} has "
            f"{len(config.languages)}; add some, or use --design full"
        )
    items = "The core items" if config.core_only else "The items that are ready"
    triplets = DESIGNS[design].summary + (", as chats" if config.layouts else "")
    return replace(config, name=name, design=design, description=f"{items}, in {triplets}.")
