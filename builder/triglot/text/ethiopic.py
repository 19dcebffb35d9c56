"""The Ethiopic script, whose letters are syllables in rows of eight."""

import unicodedata

_FIRST, _LAST = "ሀ", "ፗ"
_VOWELS = "ኧኡኢአኤእኦ"
_NO_VOWEL = _VOWELS.index("እ")
_SAME_SOUND = {"ሕ": "ህ", "ኅ": "ህ", "ሥ": "ስ", "ዕ": "እ", "ፅ": "ጽ"}


def is_syllable(character: str) -> bool:
    return _FIRST <= character <= _LAST and ord(character) % 8 < len(_VOWELS)


def sounds(syllable: str) -> str:
    """Its consonant and its vowel, so that a suffix can be cut off: ግመሉ is ግመል + ኡ.

    Letters that writers use for one sound give the same result.
    """
    column = ord(syllable) % 8
    consonant = chr(ord(syllable) - column + _NO_VOWEL)
    consonant, vowel = _SAME_SOUND.get(consonant, consonant), _VOWELS[column]
    if consonant in "ህእ" and vowel == "ኧ":
        vowel = "አ"
    if consonant == "እ":
        return vowel
    return consonant if column == _NO_VOWEL else consonant + vowel


def number(numeral: str) -> int:
    """፲፬ is 14, and ፫፻፭ is 305."""
    total = part = 0
    for value in (int(unicodedata.numeric(sign)) for sign in numeral[:12]):
        if value < 100:
            part += value
        elif value > total:
            total, part = (total + part or 1) * value, 0
        else:
            total, part = total + (part or 1) * value, 0
    return total + part
