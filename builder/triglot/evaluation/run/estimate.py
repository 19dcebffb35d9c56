"""About how many tokens a text takes, without a tokenizer."""


def estimated_tokens(text: str) -> float:
    return len(text.encode()) / 4


def estimated_tokens_of_chat(messages: list[dict[str, str]]) -> float:
    return sum(estimated_tokens(message["content"]) + 5 for message in messages)
