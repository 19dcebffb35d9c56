"""Compares a pack's affix lists with a stemmer and a lemmatiser. Needs `pip install simplemma`.

Each text is read with one listed word for each term, as a translation engine would give it.
"found" is the share of the right terms, weekdays and dates that are read in the blind answers and
the reference replies. "stray" counts the language's 5,000 commonest words that are read as one of
the terms although neither the lemmatiser nor the item's own list takes them for a form of it.
"""

import json
from collections import Counter
from functools import partial
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import click
import simplemma

from triglot.answers.values import affixes
from triglot.answers.values.finder import finder
from triglot.seeds import Seeds, load_seeds
from triglot.seeds.packs import Pack
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.language.frequencies import common_words
from triglot.text.tokens import fold, tokenize

BLIND = Path(__file__).parent / "data" / "blind.jsonl"
LANGUAGES = ("en", "es", "fr", "de", "pt", "ru", "tr", "hi", "ar", "fi", "id")
INFLECTING = ("term", "weekday", "date")


def lemma(language: str, word: str) -> str:
    return fold(simplemma.lemmatize(word, language))


def replies(seeds: Seeds, language: str) -> list[tuple[str, str]]:
    lines = map(json.loads, BLIND.read_bytes().splitlines())
    blind = [(line["id"].split(":"), line["response"]) for line in lines]
    texts = {item.id: item.texts.get(language) for item in seeds.items.values()}
    return [(parts[0], text) for parts, text in blind if parts[3] == language] + [
        (item, text.reply) for item, text in texts.items() if text and text.reply
    ]


def measure(seeds: Seeds, pack: Pack) -> str:
    reader, language = finder(pack), pack.language
    found: Counter[bool] = Counter()
    listed: dict[str, list[str]] = {}
    for item_id, reply in replies(seeds, language):
        item = seeds.item(item_id)
        terms = item.texts[language].terms
        listed |= terms
        # A reply that uses a synonym is no test of inflection.
        used = {key: [_nearest(words, reply)] for key, words in terms.items()}
        pieces = reader.find(tokenize(reply), reader.terms(used))
        read = {value for piece in pieces for value in piece.values}
        found.update(value in read for value in item.answer if value.type in INFLECTING)
    phrases = reader.terms({key: words[:1] for key, words in listed.items()})
    stray = 0
    for word, _ in islice(common_words(language), 5000):
        for piece in reader.find(tokenize(word), phrases):
            forms = {fold(form) for v in piece.values for form in listed.get(v.value, ())}
            stray += bool(forms) and forms.isdisjoint({fold(word), lemma(language, word)})
    return f"{found[True] / found.total():.1%}, {stray}"


def _nearest(words: list[str], reply: str) -> str:
    return next((word for word in words if fold(word)[:3] in fold(reply)), words[0])


@click.command(help=__doc__)
@click.option("--seeds", "root", type=click.Path(path_type=Path), default=BUNDLED_SEEDS)
def main(root: Path) -> None:
    seeds = load_seeds(root, LANGUAGES)
    click.echo("found, stray | nothing | affix lists | Snowball | simplemma")
    for language in filter(seeds.packs.get, LANGUAGES):
        data = seeds.packs[language].data
        bare = {name: part for name, part in data.items() if name != "affixes"}
        cells = [measure(seeds, Pack(language, d)) for d in ({**bare, "affixes": {}}, data, bare)]
        with patch.object(affixes, "_stemmer", lambda tag: partial(lemma, tag)):
            cells.append(measure(seeds, Pack(language, bare)))
        click.echo(" | ".join([language, *cells]))


if __name__ == "__main__":
    main()
