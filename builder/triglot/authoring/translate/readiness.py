"""Whether a candidate text may be ready, and how the reasons of a draft are written."""

import re
from collections.abc import Iterable
from typing import Any

from triglot.authoring.translate.fields import fields_of, required_fields
from triglot.authoring.translation_checks import Finding, check_translation
from triglot.authoring.validate.prompt_rules import prompt_findings
from triglot.authoring.validate.text_rules import text_findings
from triglot.seeds import Seeds
from triglot.seeds.items import Item, Text
from triglot.seeds.packs import Pack
from triglot.seeds.slots import Slot

INCOMPLETE = "incomplete"
# Instructions are reworded freely, so their numbers, negations and sentences are not compared.
_NOT_FOR_PACKS = ("value-", "negation-", "sentence-")
_RULE_OF_REASON = re.compile(r"\[([a-z-]+)\]\s*$", re.MULTILINE)


def reason(finding: Finding) -> str:
    return f"{finding.field}: {' '.join(finding.message.split())} [{finding.rule}]"


def rules_in(reasons: Iterable[str]) -> list[str]:
    """The rules that reasons name. A person's own note names none."""
    return _RULE_OF_REASON.findall("\n".join(reasons))


def item_findings(seeds: Seeds, item: Item, text: Text, pack: Pack) -> list[Finding]:
    """All findings, overruled or not."""
    filled = fields_of(text)
    if missing := [name for name in required_fields(item) if name not in filled]:
        return [
            Finding(rule=INCOMPLETE, field=name, message="not translated yet") for name in missing
        ]
    return text_findings(seeds, item, text, pack)


def slot_findings(slot: Slot, value: Any, source: Pack, pack: Pack) -> list[Finding]:
    """The findings for one of the texts that prompts show."""
    if not value or (misfit := slot.misfit(value)):
        message = misfit if value else "not translated yet"
        return [Finding(rule=INCOMPLETE, field=slot.name, message=message)]
    shown = value[0] if isinstance(value, list) else value
    original = slot.shown(source.data)
    compared = check_translation(original, shown, source.language, pack.language)
    found = [finding for finding in compared if not finding.rule.startswith(_NOT_FOR_PACKS)]
    return [
        Finding(rule=finding.rule, field=slot.name, message=finding.message)
        for finding in found or prompt_findings(shown, pack, original, source)
    ]
