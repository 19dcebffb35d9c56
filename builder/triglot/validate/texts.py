"""The rules for an item's text in one language, the source included."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from triglot.judging import Gold, Judgement, Vocabulary
from triglot.language.scripts import is_in_script, split_words
from triglot.model import CONSTRAINTS, FINAL_STATE, Item, Text, Value
from triglot.packs import Pack
from triglot.seeds import Seeds
from triglot.sentences import split_sentences
from triglot.text import tokenize
from triglot.translation_checks import Finding, Passage, compare
from triglot.translation_checks.surface import control_characters

FIELDS = ("content", "question", "reply")


def text_findings(seeds: Seeds, item: Item, text: Text, pack: Pack) -> list[Finding]:
    """Everything wrong with the text, whether or not a reviewer has overruled it."""
    if findings := list(_shape(item, text)):
        return findings
    if text is item.source:
        for field in FIELDS:
            findings += _in_field(field, control_characters(getattr(text, field)))
    elif source_pack := seeds.packs.get(item.source.language):
        findings += _against_source(item.source, source_pack, text, pack)
    if any(
        finding.rule in ("error-page", "untranslated", "wrong-language") for finding in findings
    ):
        return findings
    vocabulary = Vocabulary(pack, Gold.of(item), text.terms, text.echo)
    findings += _foreign_script(text, pack)
    if not item.verdict:
        findings += [*_values(item, text, vocabulary), *_same_words(item, text, vocabulary)]
    return [*findings, *_reference(item, text, vocabulary), *_shortcuts(item, text, vocabulary)]


def _in_field(field: str, findings: Iterator[Finding] | list[Finding]) -> list[Finding]:
    return [finding._replace(field=field) for finding in findings]


def _shape(item: Item, text: Text) -> Iterator[Finding]:
    needed = {value.value for value in item.answer + item.wrong if value.type == "term"}
    for key in sorted(needed - text.terms.keys()):
        yield Finding("terms", f"the term {key!r} has no words; list them under terms", "terms")
    for key in sorted(text.terms.keys() - needed):
        message = f"the term {key!r} is in neither answer nor wrong; add it there or remove it"
        yield Finding("terms", message, "terms")
    if item.family == FINAL_STATE and text.reply:
        yield Finding(
            "fields", "a final_state answer is written from the facts; remove it", "reply"
        )
    for field in FIELDS:
        if not getattr(text, field) and (field != "reply" or item.family != FINAL_STATE):
            yield Finding("fields", "is missing or empty; write it", field)


# Each source is compared with all of its translations.
_source_passage = lru_cache(maxsize=16)(Passage)


def _against_source(source: Text, source_pack: Pack, text: Text, pack: Pack) -> Iterator[Finding]:
    for field in FIELDS:
        if original := getattr(source, field):
            found = compare(
                _source_passage(original, source_pack), Passage(getattr(text, field), pack)
            )
            yield from _in_field(field, found)


def _foreign_script(text: Text, pack: Pack) -> Iterator[Finding]:
    loanwords = pack.words("words", "loanwords")
    shown_terms = " ".join(words[0] for words in text.terms.values())
    for field, written in (*((f, getattr(text, f)) for f in FIELDS), ("terms", shown_terms)):
        words = [w for w in split_words(written) if len(w) > 1 and w not in loanwords]
        if foreign := [word for word in words if not is_in_script(word, text.language)]:
            message = f"holds {foreign[0]!r}, a word of another script; translate it"
            yield Finding("foreign-word", message, field)


def _stated(text: str, vocabulary: Vocabulary) -> set[Value]:
    return {value for piece in vocabulary.find(tokenize(text)) for value in piece.values}


def _values(item: Item, text: Text, vocabulary: Vocabulary) -> Iterator[Finding]:
    stated = _stated(text.content, vocabulary)
    for value in (*(v for v in item.answer if v.type not in item.computed), *item.wrong):
        if value.type == "term" and value not in stated:
            words = text.terms[value.value]
            message = f"none of {words} is in the passage; add the passage's word for {value.value}"
            yield Finding("term-not-in-passage", message, "terms")
        elif value not in stated:
            cure = "mark it `computed`" if value in item.answer else "take it out of `wrong`"
            cure = f", or {cure}" if text is item.source else ""
            yield Finding(
                "value-not-in-passage", f"does not state {value}; state it{cure}", "content"
            )
    for value in sorted(_stated(text.question, vocabulary) & {*item.answer, *item.wrong}):
        message = f"names {value}, which gives the answer away or draws a wrong one; reword it"
        yield Finding("question-gives-answer", message, "question")


def _same_words(item: Item, text: Text, vocabulary: Vocabulary) -> Iterator[Finding]:
    for answer, wrong in combinations(text.terms, 2):
        pair = {Value("term", answer), Value("term", wrong)}
        if pair.isdisjoint(item.answer):
            continue
        for word in (*text.terms[answer], *text.terms[wrong]):
            if pair <= _stated(word, vocabulary):
                message = f"{word!r} counts for both {answer} and {wrong}; give each its own words"
                yield Finding("same-words", message, "terms")


def _fault(item: Item, response: str, vocabulary: Vocabulary) -> str:
    judgement = Judgement(response, [vocabulary])
    return judgement.semantic() or judgement.constraints(CONSTRAINTS[item.family])


def _reference(item: Item, text: Text, vocabulary: Vocabulary) -> Iterator[Finding]:
    answer = text.reply or vocabulary.pack.write_all(item.answer, text.terms)
    if fault := _fault(item, answer, vocabulary):
        message = f"the reference answer {answer!r} {fault}; reword it, or add the words it uses"
        yield Finding("reference-fails", message, "reply" if text.reply else "terms")


def _shortcuts(item: Item, text: Text, vocabulary: Vocabulary) -> Iterator[Finding]:
    for copied in (text.content, *split_sentences(text.content, vocabulary.pack)):
        if not _fault(item, copied, vocabulary):
            message = f"copying {copied[:80]!r} would pass as a response; reword that sentence"
            yield Finding("shortcut", message, "content")
            return
