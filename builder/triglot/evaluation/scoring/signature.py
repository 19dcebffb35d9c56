"""The part of a signature that names the outside data which scores rest on."""

import unicodedata
from functools import cache
from importlib.metadata import version

import regex

_PACKAGES = ("babel", "unicode-rbnf", "opencc", "wordfreq", "pystemmer", "langcodes")


@cache
def libraries() -> str:
    # `regex` has a release each month, and Unicode tables of its own that change once a year. It
    # does not say their version, but each version adds characters.
    characters = len(regex.sub(r"\p{Cn}+", "", "".join(map(chr, range(0x20000)))))
    packages = (f"{name}:{version(name)}" for name in _PACKAGES)
    return "|".join([*packages, f"unicode:{unicodedata.unidata_version},{characters}"])
