"""The rules for an item's text in one language, the source included."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, combinations

from triglot.answers.constraints import constraint_faults
from triglot.answers.faults import explain
from triglot.answers.judging import Judgement, Vocabulary
from triglot.answers.values.verdicts import verdicts
from triglot.authoring.translation_checks import (
    NO_TRANSLATION,
    Finding,
    Passage,
    closer_findings,
    compare,
    damage,
)
from triglot.authoring.translation_checks.changed_values import may_be_idiom
from triglot.authoring.translation_checks.debris import debris_findings
from triglot.authoring.translation_checks.negation import plain_negation
from triglot.authoring.translation_checks.personal_data import personal_findings
from triglot.seeds import Seeds
from triglot.seeds.items import Item, Text, Value
from triglot.seeds.packs import Pack
from triglot.text.language.checker import Hints, checker
from triglot.text.language.foreign_words import LOANWORD_MARGIN
from triglot.text.language.frequencies import list_name, zipf
from triglot.text.language.scripts import split_words
from triglot.text.tokens import count_words, fold, tokenize

FIELDS = ("content", "question", "reply")
_DEBRIS = ("encoding", "markup", "model-token")
_SHORTEST_QUESTION = 3  # words, if it has no question mark
# The values and terms that a passage states, each with the tokens that open its mentions.
Mentions = dict[Value, set[str]]

# Several rules read each text, and one language after another is compared with the same sources.
_passage = lru_cache(maxsize=8192)(Passage)


def text_findings(seeds: Seeds, item: Item, text: Text, pack: Pack) -> list[Finding]:
    """Everything wrong with the text, whether or not a reviewer has overruled it."""
    if findings := list(shape_findings(item, text)):
        return findings
    if text is item.source:
        findings += _in_source(item, pack)
    for field, passages in _parallel(seeds, item, text, pack):
        findings += _in_field(field, compare(*passages))
    if any(finding.rule in NO_TRANSLATION for finding in findings):
        return findings
    findings += _in_terms(text, pack)
    findings += _personal_data(item, text, pack)
    if any(finding.rule in _DEBRIS and finding.rule not in text.accepted for finding in findings):
        return findings  # the other rules would only find what follows from it
    vocabulary = Vocabulary.of(item, text, pack)
    mentions = _mentions(text.content, vocabulary) if item.answer else {}
    for word in _foreign_script(text, pack):  # which says more than one of its letters does
        findings = [f for f in findings if (f.rule, f.field) != ("foreign-letter", word.field)]
        findings.append(word)
    if not item.verdict:
        # A value that the translation lost has been named already.
        told = {finding.field for finding in findings if finding.rule.startswith("value-")}
        findings += (f for f in _values(item, text, vocabulary, mentions) if f.field not in told)
        findings += _same_words(item, text, vocabulary)
    reference_must_fail = any(f.field == "reply" or f.rule == "same-words" for f in findings)
    if not reference_must_fail:
        findings += _reference(item, text, vocabulary)
    findings += _shortcuts(item, text, vocabulary, mentions)
    return findings or list(_copied_words(item.source, text, pack))


def closer_text_findings(seeds: Seeds, item: Item, text: Text, pack: Pack) -> Iterator[Finding]:
    for field, passages in _parallel(seeds, item, text, pack):
        yield from _in_field(field, closer_findings(*passages))


def _parallel(
    seeds: Seeds, item: Item, text: Text, pack: Pack
) -> Iterator[tuple[str, tuple[Passage, Passage]]]:
    """Each field of a translation, with the source's."""
    source_pack = seeds.packs.get(item.source.language)
    for field in FIELDS:
        if source_pack and text is not item.source and (original := getattr(item.source, field)):
            yield (
                field,
                (_passage(original, source_pack), _passage(getattr(text, field), pack)),
            )


def _in_field(field: str, findings: Iterable[Finding]) -> list[Finding]:
    return [finding._replace(field=field) for finding in findings]


def shape_findings(item: Item, text: Text) -> Iterator[Finding]:
    needed = {value.value for value in item.answer + item.wrong if value.type == "term"}
    if missing := sorted(needed - text.terms.keys()):
        message = f"has no words for {', '.join(missing)}; list them under exactly that key"
        yield Finding("terms", message, "terms")
    elif unused := sorted(text.terms.keys() - needed):
        message = f"neither answer nor wrong has {', '.join(unused)}; add it there or remove it"
        yield Finding("terms", message, "terms")
    if text.reply and not item.kind.has_reply:
        message = f"a {item.family} answer is written from the facts; remove it"
        yield Finding("fields", message, "reply")
    for field in FIELDS:
        if not getattr(text, field) and (field != "reply" or item.kind.has_reply):
            yield Finding("fields", "is missing or empty; write it", field)


def _in_source(item: Item, pack: Pack) -> Iterator[Finding]:
    for field in FIELDS:
        passage = _passage(getattr(item.source, field), pack)
        found = damage(passage)
        is_stump = field == "question" and _is_stump(passage)
        if not found and (is_stump or passage.text.endswith(tuple(",，、،"))):
            found = [Finding("cut-off", f"stops early, at {passage.text[-30:]!r}; write all of it")]
        yield from _in_field(field, found)
    if item.verdict and plain_negation(_passage(item.source.question, pack)):
        message = "is negative, so yes would mean no in some languages; ask it without the negation"
        yield Finding("negative-question", message, "question")


def _is_stump(question: Passage) -> bool:
    lacks_its_mark = question.marks_sentences and question.text[-1].isalnum()
    words = count_words(question.tokens)
    return words <= (_SHORTEST_QUESTION if lacks_its_mark else 1)


def _in_terms(text: Text, pack: Pack) -> Iterator[Finding]:
    """Prompts show a term's first word. The others may be spellings that only replies have."""
    for shown, *others in text.terms.values():
        found = damage(Passage(shown, pack)) or word_list_damage(others, pack)
        yield from _in_field("terms", found)


def word_list_damage(words: Iterable[str], pack: Pack) -> list[Finding]:
    """Brackets keep the words apart, as an entry may be one letter or an ending."""
    listed = Passage("".join(f"({word})" for word in words), pack)
    return [finding for finding in debris_findings(listed) if finding.rule in _DEBRIS]


def _personal_data(item: Item, text: Text, pack: Pack) -> Iterator[Finding]:
    """What a reviewer has allowed in the source is allowed in its translations."""
    if text is item.source or "personal-data" not in item.source.accepted:
        for field in FIELDS:
            yield from _in_field(field, personal_findings(_passage(getattr(text, field), pack)))


def source_warnings(item: Item, pack: Pack) -> Iterator[Finding]:
    """What an author may have meant."""
    yield from _unlisted_values(item, pack)
    passage = _passage(item.source.content, pack)
    if _breaks_off(passage):
        message = f"seems to stop early, at {passage.text[-30:]!r}; finish the sentence"
        yield Finding("cut-off", message, "content")


def _breaks_off(passage: Passage) -> bool:
    """Chats and lists need no last full stop, but a paragraph of proper sentences does."""
    if not passage.text[-1].islower() or "\n" in passage.text:
        return False
    *whole, last = passage.sentences
    is_prose = len(whole) > 1 and all(s[0].isupper() and s[-1] == "." for s in whole)
    return is_prose and last[0].isupper() and last.split()[-1].islower()


def _unlisted_values(item: Item, pack: Pack) -> Iterator[Finding]:
    """A reply that also gives such a value is not failed for it. Most numbers are mere counts."""
    known = {*item.answer, *item.wrong}
    types = {value.type for value in item.answer} - {"number", "term", *item.computed}
    for piece in _passage(item.source.content, pack).values if types else ():
        values = sorted(piece.sure_values)
        is_of_the_type = values and all(value.type in types for value in values)
        if is_of_the_type and known.isdisjoint(piece.values) and not may_be_idiom(piece):
            message = (
                f"states {values[-1]}, which neither answer nor wrong has; add it to `wrong`, "
                "or `accepted: [unlisted-value]` if it is about something else"
            )
            yield Finding("unlisted-value", message, "content")


def _foreign_script(text: Text, pack: Pack) -> Iterator[Finding]:
    shown_terms = " ".join(words[0] for words in text.terms.values())
    for field, written in (*((f, getattr(text, f)) for f in FIELDS), ("terms", shown_terms)):
        for word in _passage(written, pack).foreign_words:
            is_a_label = field == "content" and word[1:] != word[1:].lower()  # OK, PDF, iOS
            if len(word) > 1 and not is_a_label and word not in pack.words("words", "loanwords"):
                message = f"holds {word!r}, a word of another script; translate it"
                yield Finding("foreign-word", message, field)
                break


def _copied_words(source: Text, text: Text, pack: Pack) -> Iterator[Finding]:
    """An engine passes on a word that it does not know, which must not become a right answer."""
    if text is source or not (own := list_name(text.language)):
        return
    known = _long_words(" ".join([source.content, source.reply, *chain(*source.terms.values())]))
    hints = Hints(native=[word.lower() for word in pack.words("words", "loanwords")])
    shown = [("terms", words[0]) for words in text.terms.values()]
    for field, written in [("reply", text.reply), *shown]:
        copied = known.intersection(split_words(written.lower()))
        # The full check reads large word lists, which a word of both languages can do without.
        if any(not _is_shared(word, own, source.language) for word in copied):
            foreign = checker(text.language, (source.language,)).check(written, hints).foreign
            if word := next((word for word in foreign if word.lower() in copied), None):
                yield Finding("foreign-word", f"keeps the source's {word!r}; translate it", field)


def _is_shared(word: str, own: str, source: str) -> bool:
    here = zipf(word, own)
    return bool(here) and here + LOANWORD_MARGIN > zipf(word, list_name(source) or own)


@lru_cache(maxsize=4096)  # a source is compared with one language after another
def _long_words(text: str) -> set[str]:
    """Short words are alike by chance: `at` is Turkish for a horse."""
    return {word for word in split_words(text.lower()) if len(word) > 2}


def _mentions(text: str, vocabulary: Vocabulary) -> Mentions:
    passage, terms = _passage(text, vocabulary.pack), vocabulary.term_phrases
    found = [(piece.tokens[0], piece.values) for piece in passage.values]
    end = 0
    for start, token in enumerate(passage.tokens if terms.root else ()):
        if start >= end and terms.opens(token):
            end, _, values = terms.longest(passage.tokens, start)
            found.append((token, tuple(values)))
    mentions: Mentions = {}
    for token, meanings in found:
        for value in meanings:
            mentions.setdefault(value, set()).add(token)
    return mentions


def _values(item: Item, text: Text, vocabulary: Vocabulary, stated: Mentions) -> Iterator[Finding]:
    stated_answers = [value for value in item.answer if value.type not in item.computed]
    for value in (*stated_answers, *item.wrong):
        if value.type == "term" and value not in stated:
            words = text.terms[value.value]
            message = f"none of {words} is in the passage; add the passage's word for {value.value}"
            yield Finding("term-not-in-passage", message, "terms")
        elif value not in stated:
            fix = "mark it `computed`" if value in item.answer else "take it out of `wrong`"
            fix = f", or {fix}" if text is item.source else ""
            message = f"does not state {value}; state it{fix}"
            yield Finding("value-not-in-passage", message, "content")
    for value in sorted(_stated(text.question, vocabulary) & {*item.answer, *item.wrong}):
        message = f"names {value}, which gives the answer away or suggests a wrong one; reword it"
        yield Finding("question-gives-answer", message, "question")


def _stated(text: str, vocabulary: Vocabulary) -> set[Value]:
    """As the scorer reads it, which takes a term and the value inside it for one thing."""
    return {value for piece in vocabulary.find(tokenize(text)) for value in piece.values}


def _same_words(item: Item, text: Text, vocabulary: Vocabulary) -> Iterator[Finding]:
    read = {word: _stated(word, vocabulary) for words in text.terms.values() for word in words}
    for first, second in combinations(text.terms, 2):
        pair = {Value("term", first), Value("term", second)}
        shared = (word for word in text.terms[first] + text.terms[second] if pair <= read[word])
        one_is_right = not pair.isdisjoint(item.answer)
        if one_is_right and (word := next(shared, None)):
            message = f"{word!r} counts for both {first} and {second}; give each its own words"
            yield Finding("same-words", message, "terms")


def _fault(item: Item, response: str, vocabulary: Vocabulary) -> str:
    judgement = Judgement(response, [vocabulary])
    return judgement.semantic() or explain(constraint_faults(judgement, item.kind.constraints))


def _reference(item: Item, text: Text, vocabulary: Vocabulary) -> Iterator[Finding]:
    answer = text.reply or vocabulary.pack.write_all(item.answer, text.terms)
    if fault := _fault(item, answer, vocabulary):
        message = f"the reference answer {answer!r} {fault}; reword it, or add the words it uses"
        yield Finding("reference-fails", message, "reply" if text.reply else "terms")


def _may_state(sentence: str, values: tuple[Value, ...], mentions: Mentions) -> bool:
    folded = fold(sentence) if values else ""
    return all(any(token in folded for token in mentions.get(value, ())) for value in values)


def _shortcuts(
    item: Item, text: Text, vocabulary: Vocabulary, mentions: Mentions
) -> Iterator[Finding]:
    """Scoring is slow, so it is spared for what plainly cannot pass."""
    pack = vocabulary.pack
    copies = _passage(text.content, pack).sentences
    names_no_wrong_value = mentions.keys().isdisjoint(item.wrong)
    if names_no_wrong_value:
        copies = [text.content, *copies]
    copies = [copy for copy in copies if _may_state(copy, item.answer, mentions)]
    if item.verdict:
        opens = verdicts(pack).opens_with_one
        copies = [copy for copy in copies if opens(tokenize(copy[:80]), vocabulary.echo_phrases)]
    if copied := next((copy for copy in copies if not _fault(item, copy, vocabulary)), None):
        message = f"copying {copied[:80]!r} would pass as a response; reword that sentence"
        yield Finding("shortcut", message, "content")
