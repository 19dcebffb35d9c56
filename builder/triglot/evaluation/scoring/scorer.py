"""The five metrics for one response."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from importlib.metadata import version as package_version
from pathlib import Path
from typing import Any, Self

import orjson

from triglot.answers.bundle import bundle
from triglot.answers.constraints import CONSTRAINTS, constraint_faults
from triglot.answers.faults import Fault, explain
from triglot.answers.judging import Gold, ItemTexts, Judgement, Vocabulary
from triglot.answers.stems import Worth, stemmer
from triglot.answers.wrapping import unwrap
from triglot.dataset.manifest import SCORING
from triglot.dataset.sources import Source, open_source
from triglot.evaluation.scoring.task_scorer import OTHER_DATASET, TaskScorer
from triglot.seeds import Seeds, load_seeds
from triglot.seeds.items import digest
from triglot.seeds.packs import Pack
from triglot.seeds.tasks import CONSTRAINT, Task, read_task, task_files, task_of
from triglot.support import limits
from triglot.support.errors import TriglotError
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.language.checker import Hints, LanguageCheck, checker
from triglot.text.language.frequencies import list_name
from triglot.text.language.identifier import identifier
from triglot.text.language.scripts import split_words
from triglot.text.locales import locale
from triglot.text.tokens import Memo

# Raised by one with each release whose rules give any response another score.
SCORER_VERSION = 2

METRICS = ("semantic", "language", "constraint", "joint")
_LONGEST_REMEMBERED = 300
_MOST_WORDS_NAMED, _FEW_WORDS = 5, 3
_MOST_LEAKED_SHARE = 0.5  # of the words; with more, the response is in another language


@dataclass(frozen=True, slots=True)
class Score:
    semantic: bool
    language: bool
    constraint: bool
    joint: bool
    contamination: float
    reason: str  # why it failed; empty for a joint success
    foreign: tuple[str, ...]
    signature: str
    details: Mapping[str, Any] = field(default_factory=dict)  # of a classification row
    causes: tuple[str, ...] = ()  # the names in faults.CAUSES of why it failed


class Scorer:
    """Scores with the languages and items of one dataset: a built folder or `repo_id[@version]`."""

    def __init__(self, source: str | os.PathLike[str] | Source) -> None:
        opened = source if isinstance(source, Source) else open_source(source)
        self._start(orjson.loads(opened.file(SCORING).read_bytes()), opened.manifest.version)

    @classmethod
    def from_seeds(cls, seeds: Seeds) -> Self:
        scorer = cls.__new__(cls)
        scorer._start(bundle(seeds), seeds.settings.version)
        scorer._task_files = task_files(seeds.root)
        return scorer

    def _start(self, data: dict[str, Any], version: str) -> None:
        self.version = version
        self.packs = {tag: Pack(tag, sections) for tag, sections in data["packs"].items()}
        self.languages = tuple(sorted({"en", *self.packs}))
        self.signature = (
            f"triglot|data:{version}|words:{digest(data['packs'], data['items'])[:8]}"
            f"|scorer:{SCORER_VERSION}|wordfreq:{package_version('wordfreq')}"
            f"|languages:{','.join(self.languages)}"
        )
        self._items: dict[str, dict[str, Any]] = data["items"]
        self._task_data: dict[str, Any] = data.get("tasks", {})
        self._task_files: dict[str, Path] = {}
        self.tasks = Memo(self._task_scorer)
        self._vocabularies = Memo(self._vocabulary)
        # The rows of an item differ only in their prompt, so short responses recur.
        self._remembered = lru_cache(maxsize=50_000)(self._score)
        self._worth = Memo(self._stem_worth)
        self._item_words = Memo(self._words_by_language)
        self._hints = Memo(self._item_hints)
        self._signatures: Memo[str, str] = Memo(lambda language: self.signature_for([language]))

    def score(self, row: Mapping[str, Any], response: str) -> Score:
        """Of the row's three languages it reads the response language alone."""
        try:
            item, language, gold = row["item_id"], row["response_lang"], row["gold"]
            constraints = row["constraints"]
        except TypeError:
            raise TriglotError("pass the row first and the response second") from None
        except KeyError as error:
            raise TriglotError(f"the row lacks the column {error}; pass a whole row") from None
        self._check(row, response)
        text = unwrap(response) or ""
        gold = gold if isinstance(gold, str) else orjson.dumps(gold).decode()
        if '"labels"' in gold and (labels := orjson.loads(gold).get("labels")):
            return self._score_labels(row, labels, text)
        score = self._remembered if len(text) <= _LONGEST_REMEMBERED else self._score
        return score(item, language, gold, tuple(constraints), text)

    def _score(
        self, item: str, language: str, gold: str, constraints: tuple[str, ...], text: str
    ) -> Score:
        own = self._vocabularies[item, language, gold]
        if own is None:
            raise TriglotError(
                f"the scorer has no words for item {item!r} in {language!r}; {OTHER_DATASET}"
            )
        found = checker(language, self.languages).check(text, self._hints[item, language])

        def read_in(languages: Iterable[str]) -> Judgement:
            others = (self._vocabularies[item, tag, gold] for tag in languages if tag != language)
            return Judgement(text, [own, *filter(None, others)])

        judgement = read_in(found.languages)
        # One word, such as "August", shows that its language is wrong but not which one it is.
        if not found.ok and len(found.foreign) <= _FEW_WORDS and judgement.lacks_a_value:
            judgement = read_in(self.languages)
        return self._result(
            language, judgement.semantic_faults(), found, constraint_faults(judgement, constraints)
        )

    def _score_labels(self, row: Mapping[str, Any], gold: list[str], text: str) -> Score:
        task, language = self.tasks[task_of(row["item_id"])], row["response_lang"]
        marks = task.mark(row, gold, text)
        found = checker(language, self.languages).check(text, task.hints[language])
        result = self._result(language, marks.semantic, found, marks.constraint)
        return replace(result, signature=result.signature + task.signature, details=marks.details)

    def _task_scorer(self, name: str) -> TaskScorer:
        if name in self._task_data:
            return TaskScorer(Task(name, self._task_data[name]), self.packs)
        if name in self._task_files:
            return TaskScorer(read_task(self._task_files[name])[0], self.packs)
        raise TriglotError(f"the scorer has no task {name!r}; {OTHER_DATASET}")

    def _check(self, row: Mapping[str, Any], response: object) -> None:
        if not isinstance(response, str):
            raise TriglotError(
                f"a response must be text, not {type(response).__name__}; "
                "pass one reply at a time, and count a failed request apart"
            )
        if len(response) > limits.RESPONSE_CHARACTERS:
            raise TriglotError(
                f"the response is over {limits.RESPONSE_CHARACTERS:,} characters; "
                "limit the model's output"
            )
        stated = row.get("version", self.version)
        if stated != self.version and str(stated).split(".")[0] != self.version.split(".")[0]:
            raise TriglotError(
                f"the row is from version {stated} and the scorer's items from {self.version}; "
                f"{OTHER_DATASET}"
            )
        if unknown := set(row["constraints"]) - CONSTRAINTS.keys() - {CONSTRAINT}:
            raise TriglotError(f"unknown constraints {sorted(unknown)}; pass the row as loaded")

    def _result(
        self, language: str, semantic: list[Fault], found: LanguageCheck, constraint: list[Fault]
    ) -> Score:
        faults = {
            "semantic": semantic,
            "language": _language_faults(language, found),
            "constraint": constraint,
        }
        failed = {metric: listed for metric, listed in faults.items() if listed}
        return Score(
            semantic=not semantic,
            language=found.ok,
            constraint=not constraint,
            joint=not failed,
            contamination=found.contamination,
            reason="; ".join(f"{metric}: {explain(listed)}" for metric, listed in failed.items()),
            causes=tuple({fault.cause: None for listed in failed.values() for fault in listed}),
            foreign=found.foreign,
            signature=self._signatures[language],
        )

    def signature_for(self, languages: Iterable[str]) -> str:
        """The signature of scores in these response languages, which may need a fastText model."""
        models = {identifier(tag).fingerprint for tag in languages if not list_name(tag)}
        return "|fasttext:".join([self.signature, *models])

    def _vocabulary(self, key: tuple[str, str, str]) -> Vocabulary | None:
        item, language, gold_text = key
        gold = Gold.parse(gold_text)
        entry = self._items.get(item, {}).get(language, {})
        needed = [value.value for value in gold.answer + gold.wrong if value.type == "term"]
        terms = entry.get("terms", {})
        if language not in self.packs or any(term not in terms for term in needed):
            return None
        used = {term: terms[term] for term in needed}
        texts = ItemTexts(*entry.get("texts", ()))
        worth = self._worth[language] if gold.verdict else {}
        return Vocabulary(self.packs[language], gold, used, entry.get("echo", {}), texts, worth)

    def _stem_worth(self, language: str) -> Worth:
        """From the core items, as every language has the same ones."""
        entries = (item.get(language, {}) for item in self._items.values())
        texts = [" ".join(entry["texts"]) for entry in entries if entry.get("core")]
        return stemmer(self.packs[language]).worth(texts)

    def _words_by_language(self, item: str) -> dict[str, frozenset[str]]:
        entries = self._items.get(item, {})
        return {tag: frozenset(entry["words"].split()) for tag, entry in entries.items()}

    def _item_hints(self, key: tuple[str, str]) -> Hints:
        item, language = key
        entries = self._items.get(item, {})
        texts = self._item_words[item]
        loanwords = map(str.lower, self.packs[language].words("words", "loanwords"))
        suspects: dict[str, list[str]] = {}
        for other, entry in entries.items():
            for words in entry["terms"].values() if other != language else ():
                for word in split_words(" ".join(words).lower()):
                    suspects.setdefault(word, []).append(other)
        return Hints({*texts.get(language, ()), *loanwords}, suspects, texts)


def _language_faults(language: str, found: LanguageCheck) -> list[Fault]:
    if found.ok:
        return []
    if not found.foreign:
        return [Fault("no_words")]
    words = ", ".join(word[:30] for word in found.foreign[:_MOST_WORDS_NAMED])
    name = locale(language).english_name or language
    if found.contamination > _MOST_LEAKED_SHARE:
        return [Fault("wrong_language", f"is not in {name} ({words})")]
    return [Fault("leaked_word", f"has words that are not {name} ({words})")]


@cache
def _bundled_scorer() -> Scorer:
    return Scorer.from_seeds(load_seeds(BUNDLED_SEEDS))


def score(row: Mapping[str, Any], response: str) -> Score:
    """Scores a response to a row of the dataset that this package's own seeds build."""
    return _bundled_scorer().score(row, response)
