"""Takes an answer out of what models put around it: reasoning, template tokens, tags and boxes."""

import re
from functools import lru_cache

import orjson


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# Each family has its own name for reasoning, its own brackets, and its own word for "end".
_THOUGHT = (
    r"(?:\w{1,12}[:_])?"
    r"(?:think(?:ing)?|thoughts?|reason(?:ing)?|analysis|reflection|scratch_?pad|monologue)"
    r"(?:[:_](?!end)\w{1,12})?"
)
_LEFT, _RIGHT = r"[<\[◁][|｜]?", r"[|｜]?[>\]▷]"
_ROLE = r"(?:assistant|model|ai)\b"
_TOKEN = (
    r"<[|｜][^<>\s]{1,40}>|<[^<>\s]{1,40}[|｜]>|\[\|\w{1,20}\|\]|\[e~\[|\]~b\]"
    r"|</?(?:s|[be]os|eo[dt]|pad|sep|unused\d+|[a-z]{1,20}[:_▁][a-z\d][\w:▁]{0,30})>"
    r"|\[(?:/?INST|[BE]OS|PAD|(?:BEGIN|END)[ _][A-Z _]{1,30})\]"
)
_HEADER = rf"\s*+(?:(?:{_TOKEN}|{_ROLE})\s*+){{0,8}}?"

_REASONING_START = _any_of(
    rf"{_LEFT}(?!end|/)(?:(?:begin|start)(?:_of)?[_ ])?{_THOUGHT}{_RIGHT}",
    rf"(?:<\|channel\|?>|<\|open\|>|<unused\d+>)\s?(?:{_THOUGHT}|commentary)",
    r"<\|inner_prefix\|>|to=self<\|message\|>",
)
# What is left where a server drops the special tokens, and the families that use plain words.
_PLAIN_START = _any_of(
    r"(?:assistant)?(?-i:analysis(?=[^\sa-z:,.]))",
    r"here(?: is|'s| are) my (?:thought process|reasoning steps):",
    r"#+ thinking\n|thinking\.\.\.\n",
)
_PLAIN_END = _any_of(
    r"here(?: is|'s) my response:", r"#+ final response\n", r"\.\.\.done thinking\."
)
_REASONING_END = _any_of(
    rf"{_LEFT}(?:(?:/|end(?:_of)?[_ ]){_THOUGHT}|{_THOUGHT}_end){_RIGHT}",
    rf"<channel\|>|<\|inner_suffix\|>|<unused95>|<\|close\|>{_THOUGHT}<\|sep\|>",
    # These formats mark where the answer starts instead.
    r"<\|channel\|>\s?final(?:[^<]{0,20}<\|constrain\|>\w{1,20})?\s?(?:<\|message\|>)?",
    r"assistantfinal|to=user<\|message\|>|<\|content(?:_text)?\|>|\[BEGIN FINAL RESPONSE\]",
)
_OPENS_WITH_REASONING = re.compile(
    rf"{_HEADER}(?:{_REASONING_START.pattern})|\s*+(?P<plain>{_PLAIN_START.pattern})", re.IGNORECASE
)

_TURN_HEADER = _any_of(
    rf"\A\s*+(?:(?:{_TOKEN})\s*+)++{_ROLE}(?=\s*+[<\n]|\n)",
    r"\A\s*+(?-i:assistant|model|thought)\n",
)
_NAMED_TOKEN = _any_of(r"<\|(?:open|close)\|>\w{1,20}<\|sep\|>")
_ANY_TOKEN = _any_of(_TOKEN)
_ENDS_TURN = _any_of(
    r"eo[dst]|end.{0,4}(?:turn|text|sentence)|im_end|turn\||\|(?:end|return|user)\||/s>"
)
_CLOSING_TAG = re.compile(r"[<\[]/([A-Za-z][\w-]{0,30})[>\]]")
_TAG = re.compile(r"[<\[]/?([A-Za-z][\w-]{0,30})(?: [^<>\[\]\n]{0,80}=[^<>\[\]\n]{0,80}| ?/)?[>\]]")
_ANSWER_TAGS = {"answer", "response", "final", "output", "solution", "result", "br"}
_FENCE = re.compile(r"(?:```|~~~)(?:[a-z]{1,12}(?=[ \t\r]*+\n\s*+[^\s`~]))?")

_FRACTION = re.compile(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}")
_LATEX_SPACE = re.compile(r"\\(?:[ ,;:\\]|q?quad\b)|~")
_LATEX_MARKUP = re.compile(
    r"\\(?:begin|end)\{\w+\*?\}|\\[A-Za-z]+(?=\s?\{)|\\(?:displaystyle|left|right|[Ll]arge|bf|rm)\b"
    r"|\\[()\[\]!]|\\(?=[%$&#_])|(?<!\\)\$|[{}]"
)
_HAS_LATEX = re.compile(r"\\[A-Za-z]+\s?\{|\\[(\[]|\d\{[,.:]\}\d").search
_HAS_MARKUP = re.compile(r"[<\[◁\\{`~]").search
_HAS_PLAIN_HEADER = _any_of(_PLAIN_START.pattern, r"(?:assistant|model|thought)\n").match


@lru_cache(maxsize=1)  # a reply is unwrapped for its status, and at once again for its score
def unwrap(text: str) -> str | None:
    """The answer alone, or None for reasoning that never ends.

    Only markup and reasoning go. Prose around a box or a tag stays, as the reader gets it too.
    """
    if not (_HAS_MARKUP(text) or _HAS_PLAIN_HEADER(text.lstrip()) or "assistantfinal" in text):
        return text.strip()
    answer = without_reasoning(text)
    if answer is None:
        return None
    answer = _FENCE.sub("", _without_tags(_first_turn(answer))).strip()
    return _without_latex(_json_values(answer)).strip()


def without_reasoning(text: str) -> str | None:
    """What follows the reasoning that opens the text, or None if that never ends."""
    position = 0
    if not _OPENS_WITH_REASONING.match(text):
        # Some chat templates put the opening mark in the prompt, so the closing one is enough.
        end = _REASONING_END.search(text)
        if not end or _REASONING_START.search(text, 0, end.start()):
            return text
        position = end.end()
    while start := _OPENS_WITH_REASONING.match(text, position):
        end = _REASONING_END.search(text, start.end())
        if not end and start["plain"]:
            end = _PLAIN_END.search(text, start.end())
        if not end:
            return None
        position = end.end()
    return text[position:]


def _first_turn(text: str) -> str:
    """A model that runs past the end of its turn goes on to invent the next ones."""
    text = _TURN_HEADER.sub("", _NAMED_TOKEN.sub("", text))
    kept, start = [], 0
    for token in _ANY_TOKEN.finditer(text):
        if part := text[start : token.start()].strip(" "):
            kept.append(part)
        start = token.end()
        if kept and _ENDS_TURN.search(token[0]) and not kept[-1].isspace():
            return " ".join(kept)
    return " ".join([*kept, text[start:]])


def _without_tags(text: str) -> str:
    """A word in brackets that nothing closes may be the answer itself: <Friday>."""
    names = _ANSWER_TAGS | {name.lower() for name in _CLOSING_TAG.findall(text)}
    return _TAG.sub(lambda tag: " " if tag[1].lower() in names else tag[0], text)


def _json_values(text: str) -> str:
    """The names of an object's fields are English in every language."""
    if not text.startswith("{"):
        return text
    try:
        fields = orjson.loads(text)
    except orjson.JSONDecodeError:
        return text
    is_flat = all(type(value) in (str, int, float) for value in fields.values())
    return "\n".join(map(str, fields.values())) if is_flat else text


def _without_latex(text: str) -> str:
    if not _HAS_LATEX(text):
        return text
    return _LATEX_MARKUP.sub("", _LATEX_SPACE.sub(" ", _FRACTION.sub(r" \1/\2", text)))
