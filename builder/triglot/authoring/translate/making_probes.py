"""Gets a language its probes, and the word lists that it needs to pass them."""

from typing import Any

from triglot.authoring.translate.engines import Engine
from triglot.authoring.translate.learning.samples import Samples
from triglot.authoring.translate.learning.teaching import LESSONS
from triglot.authoring.translate.learning.value_forms import term_forms
from triglot.authoring.translate.probe_texts import LONGEST_TEXT
from triglot.authoring.translate.target import Target
from triglot.authoring.translation_checks import NO_TRANSLATION, check_translation
from triglot.seeds import load_seeds
from triglot.seeds.document import read_checked
from triglot.seeds.folder import PACK_FILE
from triglot.seeds.probes import PROBES_FILE
from triglot.seeds.slots import Slot, pack_slots
from triglot.seeds.starting import bundled_language
from triglot.support.parallel import retried
from triglot.support.resources import BUNDLED_SEEDS

_LESSONS_LANGUAGE = "en"
_SHORTEST_CHECKED = 40  # characters; "14 euros." may be the same in another language


def make_probes(target: Target, engine: Engine, is_new: bool) -> None:
    probes, pack = target.probes, target.pack
    is_usable = all(target.slot_state(s) == "ready" for s in target.slots if s.is_essential)
    # Older seeds stay as they are, unless their pack is still as bare as an engine made it.
    is_bare = "stamps" in pack.data and "examples" not in pack.data
    wants_probes = is_bare or probes.are_required(pack) or (probes.root / PROBES_FILE).is_file()
    if not (is_usable and wants_probes and (probes.missing or is_new)):
        return
    bundled = probes.bundled(target.language)
    if bundled and is_bare:
        target.add_lists(_bundled_lists(target))
    own = {text: bundled[text] for text in probes.missing if text in bundled}
    probes.save(own, "model-translated")
    if probes.missing:
        probes.save(_translated(target, engine, with_lessons=is_bare), engine.origin)
    if is_bare and (not bundled or probes.failures(target.pack)):
        target.learn()


def _bundled_lists(target: Target) -> dict[Slot, Any]:
    """Triglot's own pack reads the language better than one that is learned."""
    file = BUNDLED_SEEDS / str(bundled_language(target.language)) / PACK_FILE
    data, lists = read_checked(file, "pack").data, {}
    for slot in pack_slots():
        # The names of languages fit only the wordings beside them.
        is_for_scoring = slot.path[0] == "words" or not slot.required
        if is_for_scoring and slot.name != "language_names" and (value := slot.read(data)):
            own = slot.read(target.pack.data)
            is_word_list = isinstance(own, list) and slot.name != "examples"
            lists[slot] = list(dict.fromkeys([*own, *value])) if is_word_list else own or value
    return lists


def _translated(target: Target, engine: Engine, with_lessons: bool) -> dict[str, list[str]]:
    """The missing texts, without those that the engine has not translated."""
    probes = target.probes
    language, sources = probes.source
    if language == probes.all.language == _LESSONS_LANGUAGE:
        sources = sources | {text: text for text in LESSONS}
    wanted = [*probes.missing, *(LESSONS if with_lessons else ())]
    asked = {
        key: sources[key] for key in wanted if key in sources and key not in probes.translations
    }
    is_at_hand = language == target.source_pack.language
    source = target.source_pack if is_at_hand else load_seeds(BUNDLED_SEEDS, []).pack(language)
    got = retried(lambda: engine.texts(list(asked.values()), source), unit="probes")

    def is_translation(text: str) -> bool:
        if not 0 < len(got.get(text, "")) <= LONGEST_TEXT:
            return False
        found = check_translation(text, got[text], language, target.language)
        return len(text) < _SHORTEST_CHECKED or not any(f.rule in NO_TRANSLATION for f in found)

    made = {key: [got[text]] for key, text in asked.items() if is_translation(text)}
    samples = Samples(target.pack, made)
    for term in {word for probe in probes.all.probes for word in probe.terms.values()} & {*made}:
        made[term] += term_forms(samples, term)
    return made
