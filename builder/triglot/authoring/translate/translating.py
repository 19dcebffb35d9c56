"""Decides what a language lacks, has an engine make it, and stores it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from triglot.authoring.translate.engines import ENGINES, Engine, EngineChoice, open_engine
from triglot.authoring.translate.engines.service import UnsupportedError
from triglot.authoring.translate.fields import misfits
from triglot.authoring.translate.journal import Journal
from triglot.authoring.translate.making_probes import make_probes
from triglot.authoring.translate.readiness import INCOMPLETE, rules_in
from triglot.authoring.translate.status import Status, status
from triglot.authoring.translate.target import NothingToTranslateError, Target, is_engines
from triglot.seeds.document import read_document
from triglot.seeds.folder import language_folders
from triglot.seeds.items import Item, Text, digest
from triglot.seeds.saving import check_writable
from triglot.seeds.slots import Slot, pack_slots
from triglot.support.parallel import RequestError, ServiceError, in_parallel, retried
from triglot.text.locales import canonical_tag

# Faults of the service, not of its translating, so that asking again may help.
_WORTH_ASKING_AGAIN = {INCOMPLETE, "error-page", "untranslated"}


class Translated(NamedTuple):
    kept: list[str]  # texts that are not ready, and that only a person may change
    failures: list[str]
    status: Status


def translate(
    root: Path,
    languages: Sequence[str],
    choice: EngineChoice,
    *,
    item_ids: Sequence[str] = (),
    all_items: bool = False,
    redo_drafts: bool = False,
    concurrency: int = 4,
) -> Iterator[Translated]:
    """These languages, or else all of the seeds. A fault of the engine stops the later ones."""
    for language in dict.fromkeys(map(canonical_tag, languages or language_folders(root))):
        try:
            target = Target(root, language)
        except NothingToTranslateError:
            if len(languages) == 1:
                raise
            continue
        check_writable(target.pack_file)
        named = [target.seeds.item(item_id) for item_id in dict.fromkeys(item_ids)]
        named = [item for item in named if item.source.language != language]
        usual = target.items(all_items)
        run = _Run(target, choice, named if item_ids else usual, redo_drafts)
        run.make(concurrency)
        counted = {item.id: item for item in (*usual, *named)}
        yield Translated(run.kept, run.failures, status(target, list(counted.values())))
        if run.engine_is_down:
            return


class _Run:
    """The work on one language."""

    def __init__(
        self, target: Target, choice: EngineChoice, items: Sequence[Item], redo_drafts: bool
    ) -> None:
        self._target, self._choice = target, choice
        slots = {slot: _plan_slot(target, slot) for slot in target.slots if slot.required}
        plans = {item.id: _plan_item(item, target.language, redo_drafts) for item in items}
        self._slots = [slot for slot, plan in slots.items() if plan == "make"]
        self._items = [item for item in items if plans[item.id] == "make"]
        self._left = [item for item in items if plans[item.id] == "keep"]
        self._left_slots = [slot.name for slot, plan in slots.items() if plan == "keep"]
        self.failures: list[str] = []
        self.engine_is_down = False

    @property
    def kept(self) -> list[str]:
        unready = (item.id for item in self._left if not item.is_ready(self._target.language))
        return [*self._left_slots, *unready]

    def make(self, concurrency: int) -> None:
        target, choice = self._target, self._choice
        journal = Journal(target.seeds.root / f".translating-{target.language}.jsonl", choice[:3])
        engine = open_engine(choice, target, journal)
        saver = _Saver(target, self._items)
        is_new = target.language not in target.seeds.packs
        try:
            if self._slots:
                _make_pack(target, engine, self._slots)
            make_probes(target, engine, is_new)
            _make_items(target, engine, saver, concurrency, self.failures)
        except (ServiceError, RequestError) as error:
            others = ", ".join(name for name in ENGINES if name != choice.name)
            self.failures.append(f"{choice.name}: {error}. Other engines are: {others} (--engine)")
            self.engine_is_down = not isinstance(error, UnsupportedError)
        finally:
            saver.save_all()
        target.recheck_drafts(skipped={item.id for item in self._items})
        if not self.failures:
            journal.discard()


def _plan_slot(target: Target, slot: Slot) -> str:
    """`make`, `keep` (a person's work that is not ready) or `leave`."""
    state, stamp = target.slot_state(slot), slot.stamp(target.pack.data)
    if state == "ready":
        return "leave"
    value = target.slot_value(slot)
    return "make" if not value or is_engines(stamp, digest(value)) else "keep"


def _plan_item(item: Item, language: str, redo_drafts: bool) -> str:
    text = item.texts.get(language)
    if text is None:
        return "make"
    if item.is_ready(language):
        return "leave"
    if not is_engines(vars(text), text.hash):
        return "keep"
    has_no_translation = _WORTH_ASKING_AGAIN.intersection(rules_in(text.draft))
    is_stale = text.source_hash != item.source.hash_as_source
    return "make" if is_stale or has_no_translation or redo_drafts else "leave"


def _make_pack(target: Target, engine: Engine, slots: list[Slot]) -> None:
    # Word lists are offered until the pack is first usable, so that one removed later stays away.
    if target.language not in target.seeds.packs:
        slots = slots + [s for s in pack_slots() if not s.required and not target.slot_value(s)]
    made = retried(lambda: engine.pack(slots), unit="pack")
    wordings = {slot: made.get(slot) for slot in pack_slots() if slot.path[0] == "wordings"}
    if wordings.keys() <= set(slots) and all(target.slot_findings(*w) for w in wordings.items()):
        made = wordings  # no check can tell whether the single words beside them are as bad
    target.save_slots({slot: made.get(slot) for slot in slots if slot.required}, engine.origin, {})
    lists = {s: value for s, value in made.items() if not s.required and not s.misfit(value)}
    target.save_slots(_harmless(target, lists), engine.origin, {})


def _harmless(target: Target, lists: dict[Slot, Any]) -> dict[Slot, Any]:
    """Without the lists that would make the pack misread a value or a verdict."""
    known = len(target.pack_errors())
    if len(target.pack_errors(lists)) <= known:
        return lists
    kept: dict[Slot, Any] = {}
    for slot, value in lists.items():
        if len(target.pack_errors({**kept, slot: value})) <= known:
            kept[slot] = value
    return kept


def _make_items(
    target: Target, engine: Engine, saver: "_Saver", concurrency: int, failures: list[str]
) -> None:
    results = in_parallel(engine.item, saver.items, concurrency=concurrency, unit="item")
    with closing(results):
        for item, made in results:
            if isinstance(made, RequestError):
                failures.append(f"{item.id}: {made}")
                continue
            unfit = misfits(made)
            fields = {name: value for name, value in made.items() if name not in unfit}
            findings = target.findings(item, fields)
            saver.add(item, target.stamped(item, fields, engine.origin, findings))


class _Saver:
    """Writes each file once, when its last item arrives. Until then the journal holds the work."""

    def __init__(self, target: Target, items: Sequence[Item]) -> None:
        self.target = target
        self.items = items
        self._awaited = Counter(target.seeds.translation_file(i, target.language) for i in items)
        self._at_start = {file: _entries(file) for file in self._awaited}
        self._arrived: dict[Path, dict[str, Text]] = defaultdict(dict)

    def add(self, item: Item, text: Text) -> None:
        file = text.place.file
        self._arrived[file][item.id] = text
        if len(self._arrived[file]) == self._awaited[file]:
            self._save(file)

    def save_all(self) -> None:
        for file in list(self._arrived):
            self._save(file)

    def _save(self, file: Path) -> None:
        texts, before, now = self._arrived.pop(file), self._at_start[file], _entries(file)
        # A run can be long, and a person may have edited an entry meanwhile.
        untouched = {key: text for key, text in texts.items() if now.get(key) == before.get(key)}
        self.target.save_texts(dict(sorted(untouched.items())))


def _entries(file: Path) -> dict[str, Any]:
    entries = read_document(file).data if file.exists() else None
    return {entry.get("id"): entry for entry in entries or ()}
