"""Which licences a release may have."""

from collections.abc import Mapping
from typing import Any

from triglot.dataset.manifest import CARD, Manifest
from triglot.support.errors import TriglotError, suggest

# From https://huggingface.co/docs/hub/repositories-licenses, without those of single models.
_LISTED = """
    afl-3.0 agpl-3.0 apache-2.0 artistic-2.0 bigcode-openrail-m bigscience-bloom-rail-1.0
    bigscience-openrail-m bsd bsd-2-clause bsd-3-clause bsd-3-clause-clear bsl-1.0 c-uda cc
    cc-by-2.0 cc-by-2.5 cc-by-3.0 cc-by-4.0 cc-by-nc-2.0 cc-by-nc-3.0 cc-by-nc-4.0 cc-by-nc-nd-3.0
    cc-by-nc-nd-4.0 cc-by-nc-sa-2.0 cc-by-nc-sa-3.0 cc-by-nc-sa-4.0 cc-by-nd-4.0 cc-by-sa-3.0
    cc-by-sa-4.0 cc0-1.0 cdla-permissive-1.0 cdla-permissive-2.0 cdla-sharing-1.0
    creativeml-openrail-m ecl-2.0 epl-1.0 epl-2.0 etalab-2.0 eupl-1.1 gfdl gpl gpl-2.0 gpl-3.0 isc
    lgpl lgpl-2.1 lgpl-3.0 lgpl-lr lppl-1.3c mit mpl-2.0 ms-pl ncsa odbl odc-by ofl-1.1 openrail
    openrail++ osl-3.0 other pddl postgresql unknown unlicense wtfpl zlib
"""
HUB_LICENCES = frozenset(_LISTED.split())


def check_licences(manifest: Manifest, card_header: Mapping[str, Any]) -> None:
    """Refuses what the Hub would reject, and other people's text that may not be passed on."""
    corpora = {name: entry for name, entry in manifest.configs.items() if entry.kind.is_corpus}
    for name, entry in corpora.items():
        if obstacle := _obstacle_to_passing_on(entry.license):
            raise TriglotError(
                f"{name}: other people's text, {obstacle}; if its terms allow you to publish it, "
                "run `triglot corpus` again with --license ID, an id such as cc-by-4.0"
            )
    stated = card_header.get("license", manifest.license)
    on_card = list(map(str, stated if isinstance(stated, list) else [stated]))
    for licence in on_card:
        if licence not in HUB_LICENCES:
            raise TriglotError(
                f"the Hub does not list the licence {licence!r}; fix `license` in dataset.yaml "
                f"and build again; {suggest(licence, HUB_LICENCES)}"
            )
    has_other = "other" in [*on_card, *(entry.license for entry in corpora.values())]
    if has_other and not card_header.get("license_name"):
        raise TriglotError(
            "the Hub takes the licence `other` only with a name; build again with a licence that "
            f"it lists or, if the terms allow publishing, add `license_name` to {CARD}'s header"
        )


def _obstacle_to_passing_on(licence: str) -> str:
    if licence in ("", "unknown"):
        return "built without a licence"
    if licence not in HUB_LICENCES:
        return f"under {licence!r}, which is not a licence that the Hub lists"
    if "-nd-" in licence:
        return f"under {licence}, which forbids publishing what is made from it"
    return ""
