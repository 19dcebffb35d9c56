"""Ordinary language tags in each service's spelling."""

from triglot.support.errors import TriglotError
from triglot.text.locales import base_language, script

# A key is a tag, a language with its script, or a language; the first that fits counts.
_SPELLINGS = {
    "google": {
        "zh-Hans": "zh-CN",
        "zh-Hant": "zh-TW",
        "he": "iw",
        "fil": "tl",
        "jv": "jw",
        "nb": "no",
        "kok": "gom",
        "mni-Mtei": "mni-Mtei",
    },
    "libre": {"zh-Hant": "zt", "pt-BR": "pb", "no": "nb", "fil": "tl"},
    "deepl": {
        "zh-Hans": "zh-Hans",
        "zh-Hant": "zh-Hant",
        "pt-PT": "pt-PT",
        "pt": "pt-BR",  # as in CLDR, whose dates and numbers the rows get
        "en-GB": "en-GB",
        "en": "en-US",
        "es-419": "es-419",
        "no": "nb",
        "fil": "tl",
    },
}


def service_code(engine: str, tag: str) -> str:
    language, spellings = base_language(tag), _SPELLINGS[engine]
    for key in (tag, f"{language}-{script(tag)}"):
        if key in spellings:
            return spellings[key]
    if script(tag) != script(language):
        raise unsupported(engine, tag)
    return spellings.get(language, language)


def unsupported(engine: str, tag: str) -> TriglotError:
    return TriglotError(
        f"{engine} does not translate {tag}; try another --engine, "
        f"or have people translate the sheet from `triglot review export {tag} {tag}.xlsx`"
    )
