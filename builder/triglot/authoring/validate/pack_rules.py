"""The rules for a pack: it reads the probes, its own examples, and what it writes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from triglot.answers.judging import Gold, Judgement, Vocabulary
from triglot.answers.probing import failing_probes
from triglot.seeds.document import Document
from triglot.seeds.items import WEEKDAYS, Value
from triglot.seeds.packs import Pack
from triglot.seeds.probes import PROBES_FILE, read_probes, read_translations
from triglot.support.errors import Problem, SeedError, Severity

_SAMPLES = (
    *(Value("weekday", day) for day in WEEKDAYS),
    *(Value("date", f"{month:02}-{2 * month + 1:02}") for month in range(1, 13)),
    *(Value("time", time) for time in ("00:15", "09:05", "12:00", "16:40")),
    Value("number", "1250.5"),
)


def pack_problems(pack: Pack, document: Document) -> Iterator[Problem]:
    for value in _SAMPLES:
        if fault := _fault(pack, written := pack.write(value, {}), Gold(answer=(value,))):
            message = f"read with this pack, {written!r} {fault}; fix the list that misleads it"
            yield document.problem(("words",), "pack-reading", message)
    for verdict in ("yes", "no"):
        if fault := _fault(pack, pack.verdict(verdict), Gold(verdict)):
            message = f"{pack.verdict(verdict)!r} {fault}; take it out of the other lists"
            yield document.problem(("words", verdict), "pack-reading", message)
    for index, example in enumerate(pack.data.get("examples", ())):
        for fault in _example_faults(pack, example):
            message = f"{example['text']!r} {fault}; add the words that it needs to this pack"
            yield document.problem(("examples", index), "pack-example", message)


def probe_problems(root: Path, pack: Pack) -> Iterator[Problem]:
    """Seeds that were made before there were probes have no problem with them."""
    if (root / PROBES_FILE).is_file() or (root / pack.language / PROBES_FILE).is_file():
        try:
            yield from _probe_problems(root, pack)
        except SeedError as error:
            yield from error.problems


def _probe_problems(root: Path, pack: Pack) -> Iterator[Problem]:
    probes = read_probes(root)
    translations, document = read_translations(root, pack.language, probes)
    file = root / pack.language / PROBES_FILE
    failures = failing_probes(probes.probes, pack, translations)
    if untranslated := [failure for failure in failures if not failure.text]:
        message = (
            f"{len(untranslated)} of {len(probes.probes)} probes cannot run, as "
            f"{untranslated[0].message}; run `triglot translate {pack.language}`, or add the texts"
        )
        last_line = max(document.lines.values()) if document else 1
        yield Problem(file, last_line, "probe", message, "warning")
    is_machine_made = document and document.data["origin"] == "machine-translated"
    severity: Severity = "warning" if is_machine_made else "error"
    for probe, text, _, fault in (failure for failure in failures if failure.text):
        message = (
            f"{probe.id}: {text!r} {fault}; "
            f"add the words that it needs to {pack.language}/pack.yaml, or fix a wrong translation"
        )
        if document:
            yield Problem(file, document.line(("texts", probe.text)), "probe", message, severity)
        else:
            yield Problem(probes.document.file, probe.line, "probe", message, severity)


def _fault(pack: Pack, text: str, gold: Gold) -> str:
    return Judgement(text, [Vocabulary(pack, gold, {}, {})]).semantic()


def _example_faults(pack: Pack, example: dict[str, Any]) -> Iterator[str]:
    text = example["text"]
    gives, denied = (tuple(map(Value.parse, example.get(key, ()))) for key in ("gives", "not"))
    if gives and (fault := _fault(pack, text, Gold(answer=gives))):
        yield fault
    for value in denied:
        if not _fault(pack, text, Gold(answer=(value,))):
            yield f"is read as giving {value}"
    if "verdict" in example:
        read = next((v for v in ("yes", "no") if not _fault(pack, text, Gold(v))), "none")
        if read != example["verdict"]:
            yield f"is read as {read}, not {example['verdict']}"
