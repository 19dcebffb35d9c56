"""One language's translations of the probes, and whether its pack reads them rightly."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from triglot.answers.probing import ProbeFailure, failing_probes
from triglot.authoring.translate.learning.usual_verdicts import why_suspect
from triglot.seeds.items import digest
from triglot.seeds.packs import Pack
from triglot.seeds.probes import PROBES_FILE, Translations, read_probes, read_translations
from triglot.seeds.saving import editing, styled
from triglot.seeds.slots import pack_slots
from triglot.seeds.starting import bundled_language
from triglot.support.errors import TriglotError
from triglot.support.resources import BUNDLED_SEEDS

LONGEST_TEXT = 1000  # characters, as in the schema
# By kind of probe: the lists of the pack that decide it.
_LISTS_TO_FIX = {
    "bare": "words.fillers, words.lead_ins, words.rates, weekdays or affixes",
    "sentence": "words.predicates, words.abbreviations, weekdays or affixes",
    "negation": "words.negators or words.negators_after (* stands for any letters)",
    "hedge": "words.alternatives",
    "change": "words.ranges, words.old, words.new, words.new_after or words.rejections",
    "verdict": "words.yes, words.no, words.particles, words.corrections or words.lead_ins",
    "unsure": "words.unsure",
    "date": "dates, months or numbers",
    "time": "the rows that start with clock",
    "number": "numbers",
    "leak": "words.loanwords",
}


class ProbeTexts:
    def __init__(self, root: Path, language: str, source_language: str = "") -> None:
        self.root, self.language, self._source_language = root, language, source_language
        self.file = root / language / PROBES_FILE
        self.all = read_probes(root)
        self.translations, self._document = read_translations(root, language, self.all)

    @cached_property
    def source(self) -> tuple[str, dict[str, str]]:
        """The language to translate from, and each text in it."""
        language = self._source_language
        if language != self.all.language:
            own, _ = read_translations(self.root, language, self.all)
            texts = {**self.bundled(language), **own}
            if all(text in texts for text in self.all.texts):
                return language, {key: variants[0] for key, variants in texts.items()}
        return self.all.language, {text: text for text in self.all.texts}

    def bundled(self, language: str) -> Translations:
        """Triglot's own translations, if it has this language."""
        kin = bundled_language(language)
        return read_translations(BUNDLED_SEEDS, kin, self.all)[0] if kin else {}

    @property
    def missing(self) -> list[str]:
        return [text for text in self.all.texts if text not in self.translations]

    def are_required(self, pack: Pack) -> bool:
        """Seeds that are older than the probes need them only for a pack that an engine made."""
        if self._document:
            return True
        if "stamps" not in pack.data:
            return False
        is_by_model = pack.data["origin"] == "model-translated" and "examples" not in pack.data
        # A review of 0.1.0 changed the origin, but only a plain engine ends its wordings so.
        wordings = (slot.shown(pack.data) for slot in pack_slots() if slot.path[0] == "wordings")
        is_by_machine = any(wording.endswith(": {language}") for wording in wordings)
        is_by_engine = is_by_model or is_by_machine or pack.data["origin"] == "machine-translated"
        return is_by_engine or (self.root / PROBES_FILE).is_file()

    def failures(self, pack: Pack) -> list[ProbeFailure]:
        """Those that keep the language from being ready."""
        if not self.are_required(pack):
            return []
        failures = failing_probes(self.all.probes, pack, self.translations)
        return failures if self.missing else [*failures, *self._suspect_verdicts(pack)]

    def _suspect_verdicts(self, pack: Pack) -> Iterator[ProbeFailure]:
        """An engine that is wrong in the same way everywhere passes the probes themselves."""
        for probe in (probe for probe in self.all.probes if probe.id in ("yes", "no")):
            slot = next(slot for slot in pack_slots() if slot.path == ("words", probe.id))
            stamp = slot.stamp(pack.data)
            is_untouched = stamp.get("text_hash") == digest(slot.read(pack.data))
            is_machines = is_untouched and stamp["origin"] == "machine-translated"
            if is_machines and (reason := why_suspect(pack, probe.id)):
                fix = f"edit {slot.name}, or mark it as checked"
                yield ProbeFailure(probe, pack.verdict(probe.id), "semantic", f"{reason}; {fix}")

    def check(self, pack: Pack) -> None:
        """Raises a TriglotError unless replies in this language can be scored."""
        if failures := self.failures(pack):
            language = self.language
            sheet = f"`triglot review export {language} {language}.xlsx`"
            fix = f"run `triglot translate {language}`" if self.missing else f"{sheet} shows how"
            raise TriglotError(
                f"{language} is not ready, as its scores could be wrong: {summary(failures)}; "
                f"to fix it, {fix}"
            )

    def save(self, texts: Translations, origin: str) -> None:
        if texts:
            with editing(self.file, {"origin": origin, "texts": {}}) as stored:
                for key, variants in texts.items():
                    stored["texts"][key] = variants[0] if len(variants) == 1 else styled(variants)
            self.translations, self._document = read_translations(
                self.root, self.language, self.all
            )

    @cached_property
    def rows(self) -> Mapping[str, str]:
        """Each text by the name of its row in a review sheet."""
        names: dict[str, str] = {}
        for probe in self.all.probes:
            parts = {".content": probe.content, ".question": probe.question}
            parts |= {f".terms.{key}": word for key, word in probe.terms.items()}
            for ending, text in {**parts, "": probe.text}.items():
                names.setdefault(text, probe.id + ending)
        return {name: text for text, name in names.items() if text}


def summary(failures: list[ProbeFailure]) -> str:
    untranslated = {failure.probe.id for failure in failures if not failure.text}
    misread = dict.fromkeys(failure.probe.id for failure in failures if failure.text)
    parts = [f"{len(untranslated)} probe(s) are not translated"] if untranslated else []
    parts += [f"the pack misreads the probes {', '.join(misread)}"] if misread else []
    return ", and ".join(parts)


def how_to_fix(failure: ProbeFailure) -> str:
    return (
        f"The probe {failure.probe.id}, {failure.text!r}, {failure.message}. If the translation "
        "is wrong, fix it. If it is right, add the words that it needs to the pack's "
        f"{_LISTS_TO_FIX[failure.probe.kind]}. [probe]"
    )
