"""How far a language has come, and what to do next."""

import shlex
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from triglot.authoring.translate.probe_texts import summary
from triglot.authoring.translate.readiness import rules_in
from triglot.authoring.translate.target import Target
from triglot.seeds.items import Item
from triglot.support.resources import default_seeds
from triglot.text.language.own_words import OwnWords
from triglot.text.language.scripts import split_words

_MOST_SHOWN = 8  # probes


@dataclass(frozen=True)
class Status:
    ready: int  # items that a build would take
    report: str
    is_stuck: bool  # the pack is not ready or fails a probe, or none of the items is


def status(target: Target, items: Sequence[Item]) -> Status:
    language, seeds = target.language, target.seeds
    states = Counter(item.state(language) for item in items)
    slots = {slot: target.slot_state(slot) for slot in target.slots if slot.required}
    is_usable = not {"draft", "missing"} & {slots[slot] for slot in slots if slot.is_essential}
    errors = target.pack_errors() if is_usable else []
    is_usable = is_usable and not errors
    failures = target.probes.failures(target.pack) if is_usable else []
    ready = states["ready"] if is_usable and not failures else 0
    lines = [f"{language}: {ready} of {len(items)} items are ready."]
    if not is_usable:
        lines.append("  The pack is not ready, and no item can be built without it.")
    lines += [f"  {error}" for error in errors]
    if failures:
        lines.append(
            f"  {language} is not ready, as its scores could be wrong: {summary(failures)}. "
            f"{states['ready']} item(s) wait for it."
        )
        lines += [f"  {f.probe.id}: {f.text!r} {f.message}" for f in failures if f.text][
            :_MOST_SHOWN
        ]
    for state in ("draft", "stale", "missing") if is_usable else ("draft", "stale"):
        if names := [slot.name for slot in slots if slots[slot] == state]:
            lines.append(f"  {state} in {target.pack_file}: {_some(names)}")
    for state in ("draft", "stale", "missing"):
        if ids := [item.id for item in items if item.state(language) == state]:
            lines.append(f"  {len(ids)} {state}: {_some(ids)}")
    texts = (item.texts[language] for item in items if language in item.texts)
    if rules := Counter(rule for text in texts for rule in set(rules_in(text.draft))):
        counts = ", ".join(f"{rule} ({count})" for rule, count in rules.most_common())
        lines.append(f"  The drafts fail: {counts}")

    where = "" if seeds.root == default_seeds() else f" --seeds {shlex.quote(str(seeds.root))}"
    lines.append("Next:")
    if ready:
        other = items[0].source.language if target.has_source_pack else target.source_pack.language
        pair = f"{other},{language}"
        lines.append(f"  triglot build --languages {pair}{where}")
    purpose = (
        "for a native speaker to read"
        if ready == len(items) and not failures
        else "to fix the rest"
    )
    lines.append(f"  triglot review export {language} {language}.xlsx{where}  # {purpose}")
    passages = (item.texts[language].content for item in items if item.is_ready(language))
    words = split_words(" ".join(passages).lower())
    if ready and OwnWords(language, words).needs_fasttext:
        lines.append(f"To score {language}, name a fastText model in TRIGLOT_FASTTEXT_MODEL.")
    is_stuck = not is_usable or bool(failures) or bool(items and not ready)
    return Status(ready, "\n".join(lines), is_stuck)


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:4]) + (", …" if len(names) > 4 else "")
