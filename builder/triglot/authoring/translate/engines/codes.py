"""Ordinary language tags in each service's spelling."""

from triglot.authoring.translate.engines.service import UnsupportedError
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
# Google's page gives no error for a language that it lacks, but a text in another.
_GOOGLE_CODES = """
af ak am ar as ay az be bg bho bm bn bs ca ceb ckb co cs cy da de doi dv ee el en eo es et eu fa fi
fr fy ga gd gl gn gom gu ha haw hi hmn hr ht hu hy id ig ilo is it iw ja jw ka kk km kn ko kri ku ky
la lb lg ln lo lt lus lv mai mg mi mk ml mn mni-Mtei mr ms mt my ne nl no nso ny om or pa pl ps pt
qu ro ru rw sa sd si sk sl sm sn so sq sr st su sv sw ta te tg th ti tk tl tr ts tt ug uk ur uz vi
xh yi yo zh-CN zh-TW zu
"""


def service_code(engine: str, tag: str) -> str:
    language, spellings = base_language(tag), _SPELLINGS[engine]
    for key in (tag, f"{language}-{script(tag)}"):
        if key in spellings:
            return spellings[key]
    code = spellings.get(language, language)
    is_unknown = engine == "google" and code not in _GOOGLE_CODES.split()
    if is_unknown or script(tag) != script(language):
        raise UnsupportedError(
            f"{engine} does not translate {tag}; people can, in the sheet from "
            f"`triglot review export {tag} {tag}.xlsx`"
        )
    return code
