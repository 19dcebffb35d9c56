"""What programs leave in a text: placeholders, markup, a model's tokens and damaged encodings."""

import re
from collections.abc import Iterator
from contextlib import suppress

import regex

from triglot.answers.values.spelling import Speller
from triglot.authoring.translation_checks.passage import Finding, Passage
from triglot.text.language.frequencies import list_name, zipf
from triglot.text.locales import script
from triglot.text.tokens import Memo

_TAGS = "a|b|i|u|p|g|x|br|hr|em|strong|span|div|font|li|ul|ol|td|tr|table|img|sup|sub|h[1-6]|ref"
_TO_FILL = r"insert|placeholder|translat|todo|tbd|missing|redacted|your |name\b|date\b|url\b"
# A button's label ([Send], <Enter>), a hashtag and a table's bars are text, and match no pattern.
_PLACEHOLDER = re.compile(
    rf"""
      \{{+\s?[\w.]*\s?\}}+ | (?<![\d%])%(?:\d\$|\(\w+\))?[sd]\b | __\w+__ | \$[A-Z_]{{4,}}
    | [\[<](?i:{_TO_FILL.replace(" ", "[ ]")})[^\]>\n]{{0,30}}[\]>] | [\[<][A-Z]+_[A-Z_\d]+[\]>]
    | \[(?<=[\w:,][ ]\[|.\w\[)(?:[xX]+|\?+|_+|(?i:blank|null|undefined))\]  # a tick opens its line
    | \#(?:N/A|NAME\?|VALUE!|REF!|DIV/0!|ERROR!) | \[object\ Object\]
    """,
    re.VERBOSE,
)
_FILLER = re.compile(r"Lorem [Ii]psum|lorem ipsum|FIXME|TODO(?=:)|PLACEHOLDER|XX:XX|xx:xx")
# What a program prints for a missing value, unless it is part of a word, a path or a name.
_NO_VALUE = re.compile(r"null|NULL|undefined|None|NaN|nan")
_STANDS_ALONE = regex.compile(r"(?<![\p{Latin}\p{M}/_.'’-])\p{Latin}+(?![\p{Latin}\p{M}/_'’-])")
# English has these words too, but not where a name, a day or a price stands.
_AS_A_VALUE = re.compile(r"(?:\b(?:on|at|in|by|from|until|costs?|Dear|Hello|Hi) |[$£€])\Z").search
_NO_STRAY_WORD = 0.4  # every list has these from English, but not so much more often (Zipf)
_NO_TEXT = re.compile(
    r"NS|NA|(?i:n/a|todo:|tb[ad]|xx+)|TODO|NULL|NaN|None|nan|undefined|[-–—?._…]+"
)
_MARKUP = re.compile(
    rf"""
      &\ ?(?:\#\ ?\d+|\#x[\da-fA-F]+|amp|apos|quot|nbsp|[lg]t)\ ?; | &[a-zA-Z]{{2,8}}\d?;
    | &(?:amp|quot|nbsp)\b | </\ ?\w+\ ?> | <(?i:{_TAGS})\ ?/?> | <\w+\ [\w:-]+\ ?=[^<>]*>
    | <\w+\ ?/> | <!-- | <!\[CDATA | \[/\w+\] | \[\[[^\]\n]+\]\] | \]\(\w+:[^)\s]+\)
    | \{{\\\w+\}} | \\[a-z]+\{{ | ``` | \\(?:u[\da-fA-F]{{4}}|x[\da-f]{{2}}|[nrt"'])
    | _x[\dA-F]{{4}}_ | (?:[%=][C-E][\dA-F][%=][89AB][\dA-F]) | \w%20\w
    """,
    re.VERBOSE,
)
_MODEL_TOKEN = re.compile(
    r"""
      [<\[]\ ?(?i:unk|unknown|oov|pad|mask|[be]os|sep|cls|extra_id_\d+|0x\w\w)\ ?[>\]] | </?s>
    | <[|｜][^<>\n]{1,40}> | <\w+_of_\w+> | \[/?INST\] | >>\w+<< | \b[a-z]{3}_[A-Z][a-z]{3}\b
    | [⁇▁] | \w@@ | @[-.,]@ | (?<!\S)\#\#[a-z] | -[LR]RB-
    """,
    re.VERBOSE,
)
_BARE_TOKEN = re.compile(r"UNK(?![A-Z])(?<![A-Z]UNK)|unk\b(?<!\wunk)")
# A person may write these, so they count only in a translation whose source has none of the kind.
_ADDED = (
    (
        re.compile(r"(?:TODO|TBD|XXX+|N/A|NULL|NaN|undefined)\b(?! [A-ZÀ-Ý]{2})(?<![A-ZÀ-Ý] TODO)"),
        "placeholder",
    ),
    (re.compile(r"[\[<](?:[A-Z\d?_]|[xX]+)[\]>]"), "placeholder"),
    (re.compile(r"\[(?:\.\.\.|…)\]|\*\*|`|__|\|\|\||\A(?:Here is the t|T)ranslation:"), "markup"),
    (re.compile(r"[*#@](?<!\S.)[^\W\d]"), "model-token"),  # how Apertium marks an unknown word
    (re.compile(r"[?？؟]{2}"), "encoding"),
)
_LOST_LETTERS = re.compile(r"\?(?:\?+ \?{2,}|(?<!\S.)\?{4,}|(?<=[^\W\d].)\?*[a-zà-ÿ](?!\w*=))")
_BROKEN_CHARACTER = regex.compile(
    r"""
      [\p{Co}\p{Cs}\u00ad\ufffc\u25cc] | [□▯]{2} | \w[□▯]\w | 锟斤拷
    | [\ufb00-\ufdef\ufe70-\ufefc]                  # ligatures and presentation forms
    | [\U0001d400-\U0001d7ff]                       # mathematical letters
    | [\u2e80-\u2fdf\u1100-\u11ff]                  # radicals and jamo that pass for characters
    | [\p{Latin}\p{Cyrillic}\p{Arabic}][\u200b\u2060]
    """,
    regex.VERBOSE,
)
_WIDE_CODE_PAGES = {"Hans": "gbk", "Hant": "cp950", "Jpan": "cp932", "Kore": "cp949"}
_WIDE = re.compile("[\u3000-\ud7a3]")  # three bytes each
_MOSTLY = 0.6
# No word starts with a vowel sign, a teh marbuta or a final letter of Hebrew.
_SPLIT_WORD = regex.compile(r" (?:[\p{M}--[\ufe0f\u20e3]]|[ךםןףץ]\w|[ةى])", regex.V1)
_SPACED_OUT = re.compile(r" (?:[^\W\d_A-Z] ){8}")
_CODE_PAGES = ("cp1256", "cp1255", "cp874", "koi8-r")  # those that ftfy does not try
_WORD = re.compile(r"[^\x00-\x7f]{4,}")
_TWO_BYTES = re.compile(r"[^\x00-\x7f]{2}")
_IS_PLAIN = regex.compile(
    r"""[\w\s.,;:!'"()/+?¿¡«»‘’“”„…–—\-\u3000-\u303f\uff01-\uff1f،؛؟۔।።፣፤]"""
).match
_IS_SUSPECT = regex.compile(
    r"[_ÂÃâÐÑØÙªºµƒˆЂ-Ѓђѓѕ-ќЅ-Џў-џ\u1100-\u11ff\ufb00-\ufefc\U0001d400-\U0001d7ff锟]"
).match
_IS_ODD = Memo[str, bool](lambda sign: not _IS_PLAIN(sign) or bool(_IS_SUSPECT(sign)))
_STARTS_NO_WORD = Memo[str, bool](lambda sign: bool(_SPLIT_WORD.match(f" {sign}a")))


def debris_findings(passage: Passage, source: Passage | None = None) -> Iterator[Finding]:
    """What the source holds too is no fault of its translation."""
    text, original = passage.text, source.text if source else ""
    # Few texts hold a sign with which these patterns can match, and the rest are spared them.
    odd = "".join(filter(_IS_ODD.__getitem__, passage.characters))

    def found(pattern: "re.Pattern[str] | regex.Pattern[str]") -> str:
        return next((match for match in pattern.findall(text) if match not in original), "")

    added = {
        rule: match[0]
        for pattern, rule in (_ADDED if source else ())
        if (odd or rule in ("placeholder", "encoding"))
        and (match := pattern.search(text))
        and not pattern.search(original)
    }
    stands_for_text = text if _NO_TEXT.fullmatch(text) and text != original else ""
    if token := (odd and found(_MODEL_TOKEN)) or found(_BARE_TOKEN) or added.get("model-token"):
        yield Finding("model-token", f"holds a model's token, {token!r}; write the intended word")
    elif markup := (odd and found(_MARKUP)) or added.get("markup"):
        yield Finding("markup", f"holds the markup {markup[:40]!r}; write plain text")
    elif gap := (
        stands_for_text
        or found(_FILLER)
        or (odd and found(_PLACEHOLDER))
        or added.get("placeholder")
        or _missing_value(passage, original)
    ):
        yield Finding("placeholder", f"holds the placeholder {gap[:40]!r}; write the text itself")

    may_be_split = any(map(_STARTS_NO_WORD.__getitem__, passage.characters))
    if repaired := _misread_characters(passage) or (not odd.isascii() and _misread_letters(text)):
        message = f"was read in the wrong encoding; it should probably be {repaired[:80]!r}"
        yield Finding("encoding", message)
    elif lost := found(_LOST_LETTERS) or added.get("encoding"):
        yield Finding("encoding", f"has {lost[:20]!r} for lost letters; save it as UTF-8")
    elif broken := odd and found(_BROKEN_CHARACTER):
        message = f"holds {broken!a}, which is not an ordinary letter; type the word again"
        yield Finding("encoding", message)
    elif split := found(_SPACED_OUT) or (may_be_split and found(_SPLIT_WORD)):
        yield Finding("encoding", f"has a word that is split at {split!r}; type it again")


def _missing_value(passage: Passage, original: str) -> str:
    text = passage.text
    for found in _NO_VALUE.finditer(text):
        word, start, end = found[0], *found.span()
        alone = _STANDS_ALONE.match(text, start)
        is_allowed = word in original or word in passage.pack.words("words", "loanwords")
        if not alone or alone[0] != word or is_allowed:
            continue
        ends_a_phrase = text[end : end + 1] in ".,;!?\n"
        stands_for_a_value = ends_a_phrase and _AS_A_VALUE(text[max(start - 9, 0) : start])
        if stands_for_a_value or not _is_own_word(word.lower(), passage.language):
            return word
    return ""


def _is_own_word(word: str, language: str) -> bool:
    """As `null` is in German, and `nan` in Vietnamese."""
    if own := list_name(language):
        return own == "en" or zipf(word, own) > zipf(word, "en") + _NO_STRAY_WORD
    is_zero = word in Speller(language).cardinal(0)
    return is_zero or (word == "nan" and script(language) == "Latn")


def _misread_characters(passage: Passage) -> str:
    """What an East Asian text said, if it is UTF-8 that was read in its national code page."""
    if not (code_page := _WIDE_CODE_PAGES.get(script(passage.language))):
        return ""
    raw = passage.text.encode(code_page, "ignore")
    reread = raw.decode(errors="ignore")
    wide = len(_WIDE.findall(reread))
    return reread if wide > 3 and 3 * wide > _MOSTLY * len(raw) else ""


def _misread_letters(text: str) -> str:
    """What the text said, if it is UTF-8 that was read one byte at a time."""
    if not any(map(_IS_ODD.__getitem__, "".join(_TWO_BYTES.findall(text)))) and "Ã " not in text:
        return ""  # ftfy is slow to import, and a misread letter is two signs or more
    from ftfy import fix_encoding

    repaired = _WORD.sub(_reread, fix_encoding(text))
    return repaired if repaired != text else ""


def _reread(word: re.Match[str]) -> str:
    """A word that is valid UTF-8 in another code page is not so by chance."""
    for code_page in _CODE_PAGES:
        with suppress(UnicodeError):
            return word[0].encode(code_page).decode()
    return word[0]
