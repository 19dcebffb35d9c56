"""About how many tokens a text takes, without a tokenizer.

"Four characters a token" holds for English alone: a Chinese character takes a whole token.
"""

from functools import cache

import regex

# Tokens for a character: between what the tokenizers of Llama 3 and Mistral NeMo give on the seeds.
_BY_SCRIPT = {
    "Latin": 0.27,
    "Common": 0.27,
    "Cyrillic": 0.34,
    "Arabic": 0.42,
    "Devanagari": 0.5,
    "Thai": 0.53,
    "Hiragana": 0.65,
    "Katakana": 0.65,
    "Hangul": 0.74,
    "Hebrew": 0.77,
    "Tamil": 0.8,
    "Han": 1.0,
    "Ethiopic": 2.9,
}
_OTHER_SCRIPTS = 0.8
_AROUND_A_MESSAGE = 5


def estimated_tokens(text: str) -> float:
    return sum(map(_tokens, text))


def estimated_tokens_of_chat(messages: list[dict[str, str]]) -> float:
    return sum(estimated_tokens(message["content"]) + _AROUND_A_MESSAGE for message in messages)


@cache
def _tokens(character: str) -> float:
    for script, tokens in _BY_SCRIPT.items():
        if regex.match(rf"\p{{Script={script}}}", character):
            return tokens
    return _OTHER_SCRIPTS
