"""Finding facts in text, as people and models write them."""

from triglot.model import Value
from triglot.packs import Pack
from triglot.text import tokenize
from triglot.values.finder import finder


def find_values(text: str, pack: Pack) -> list[tuple[Value, ...]]:
    """For each value that the text mentions, in order, all that it can mean."""
    return [piece.values for piece in finder(pack).find(tokenize(text)) if piece.values]
