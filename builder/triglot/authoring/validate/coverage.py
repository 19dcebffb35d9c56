"""What a config needs of the seeds: its languages, its core items in each, and examples."""

from collections.abc import Iterable, Iterator
from itertools import product

from triglot.dataset.designs import DESIGNS
from triglot.dataset.layouts import LAYOUTS
from triglot.seeds import Config, Seeds
from triglot.seeds.families import FAMILIES
from triglot.seeds.folder import pack_fix
from triglot.seeds.items import Item
from triglot.seeds.slots import pack_slots
from triglot.support.errors import Problem


def coverage_problems(seeds: Seeds, configs: Iterable[Config]) -> list[Problem]:
    """`seeds` must have been read with the languages of these configs."""
    problems = []
    used = set()
    for config in configs:
        used |= set(config.languages)
        problems += [
            seeds.settings.place.problem("config", f"config {config.name} {message}", config.name)
            for message in _config_faults(seeds, config)
        ]
    for item in seeds.items.values():
        if item.core:
            lacking = (tag for tag in used & set(seeds.packs) if not item.is_ready(tag))
            problems += [unready_problem(seeds, item, language) for language in lacking]
    return sorted(problems)


def unready_problem(seeds: Seeds, item: Item, language: str) -> Problem:
    name = f"{'core item' if item.core else 'item'} {item.id!r}"
    translate = f"`triglot translate {language}{'' if item.core else ' --all-items'}`"
    state = item.state(language)
    if state == "missing":
        file = seeds.translation_file(item, language)
        message = f"{name} has no text in {language}; write it in {file}, or run {translate}"
        return item.source.place.problem("coverage", message)
    text = item.texts[language]
    if state == "draft":
        fix = f"fix it and remove `draft`, or use `triglot review export {language} FILE`"
        return text.place.problem("coverage", f"{name} is a draft in {language}; {fix}", "draft")
    why = "its source has changed" if text.source_hash else "it was never confirmed"
    fix = f"run {translate}, or `triglot confirm {item.id}` if the translation is right"
    return text.place.problem("coverage", f"{name} is stale in {language}, as {why}; {fix}")


def _config_faults(seeds: Seeds, config: Config) -> Iterator[str]:
    for language in config.languages:
        if not (seeds.root / language).is_dir():
            yield f"needs {language}, which the seeds lack; run `triglot translate {language}`"
        elif language in seeds.draft_packs:
            yield (
                f"needs {language}, whose pack has draft texts; fix them in {language}/pack.yaml, "
                f"or use `triglot review export {language} FILE`"
            )
    if len(config.languages) < (fewest := DESIGNS[config.design].fewest_languages):
        yield f"is {config.design}, which takes {fewest} languages or more; add some, or use full"
    if config.layouts and not DESIGNS[config.design].is_crossed:
        yield f"has layouts, which the design {config.design} does not take; remove them"
    yield from layout_faults(seeds, config.layouts, config.languages)
    items = [item for item in seeds.items.values() if item.core or not config.core_only]
    yield from shot_faults(items, max(config.shots, default=0))


def layout_faults(seeds: Seeds, layouts: Iterable[str], languages: Iterable[str]) -> Iterator[str]:
    packs = [seeds.packs[tag] for tag in dict.fromkeys(languages) if tag in seeds.packs]
    sections = dict.fromkeys(section for name in layouts for section in LAYOUTS[name].sections)
    for section, pack in product(sections, packs):
        states = {slot.state(pack.data, {}) for slot in pack_slots() if slot.path[0] == section}
        if states != {"ready"}:
            fix = pack_fix(pack.language)
            if pack.language == seeds.settings.source_language:
                fix = "copy them from the bundled pack, which `triglot init DIR` gives you"
            fault = "lacks" if "missing" in states else "has drafts of"
            yield f"needs {section}, which {pack.language}/pack.yaml {fault}; {fix}"


def shot_faults(items: list[Item], shots: int) -> Iterator[str]:
    for family in FAMILIES if shots else ():
        if not _has_examples([item for item in items if item.family == family], shots):
            yield (
                f"shows each {family} item {shots} other core item(s), with both verdicts if "
                "they have any, and there are too few; add core items or lower `shots`"
            )


def _has_examples(family: list[Item], shots: int) -> bool:
    core = [item for item in family if item.core]
    for item in family:
        verdicts = [other.verdict for other in core if other is not item]
        lacks_a_verdict = item.verdict and shots > 1 and len(set(verdicts)) < 2
        if len(verdicts) < shots or lacks_a_verdict:
            return False
    return True
