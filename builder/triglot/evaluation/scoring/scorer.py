"""The five metrics for one response."""

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Self

import orjson

from triglot.answers.bundle import bundle
from triglot.answers.constraints import CONSTRAINTS, constraint_faults
from triglot.answers.faults import Fault, explain
from triglot.answers.judging import Gold, ItemTexts, Judgement, Vocabulary
from triglot.answers.rivals import Rivals
from triglot.answers.wrapping import unwrap
from triglot.dataset.manifest import SCORING
from triglot.dataset.sources import Source, open_source
from triglot.evaluation.headline import CHECKS
from triglot.evaluation.scoring.leaks import LeakFinder
from triglot.evaluation.scoring.signature import libraries
from triglot.evaluation.scoring.task_scorer import OTHER_DATASET, TaskScorer
from triglot.seeds import Seeds, load_seeds
from triglot.seeds.items import digest
from triglot.seeds.packs import Pack
from triglot.seeds.tasks import CONSTRAINT, Task, read_task, task_files, task_of
from triglot.support import limits
from triglot.support.errors import TriglotError
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.language.checker import LanguageCheck
from triglot.text.language.identifier import identifier
from triglot.text.locales import canonical_tag, language_name
from triglot.text.tokens import Memo

# Raised by one with each release whose rules give any response another score.
SCORER_VERSION = 2

METRICS = (*CHECKS, "joint")
_KNOWN_CONSTRAINTS = {*CONSTRAINTS, CONSTRAINT}
_LONGEST_REMEMBERED = 300
_MOST_WORDS_NAMED, _FEW_WORDS = 5, 3
_MOST_LEAKED_SHARE = 0.5  # of the words; with more, the response is in another language

Scope = tuple[str, ...]  # of languages


@dataclass(frozen=True, slots=True)
class Score:
    semantic: bool
    language: bool
    constraint: bool
    joint: bool
    contamination: float
    reason: str  # why it failed; empty for a joint success
    foreign: tuple[str, ...]
    signature: str = field(compare=False)  # two scores are equal if their verdicts are
    details: Mapping[str, Any] = field(default_factory=dict)  # of a classification row
    causes: tuple[str, ...] = ()  # the names in faults.CAUSES of why it failed
    leaked: tuple[str, ...] = ()  # the tags of the languages that the foreign words are from


class Scorer:
    """Scores with the items of one dataset: a built folder or `repo_id[@version]`.

    A reply is read in the languages of `config`, or else in all of the dataset's.
    """

    def __init__(self, source: str | os.PathLike[str] | Source, config: str | None = None) -> None:
        opened = source if isinstance(source, Source) else open_source(source)
        data = orjson.loads(opened.file(SCORING).read_bytes())
        entries = [opened.manifest.config(config)] if config else opened.manifest.configs.values()
        languages = {language for entry in entries for language in entry.languages}
        self._start(data, opened.manifest.version, {}, tuple(sorted(languages)))

    @classmethod
    def from_seeds(cls, seeds: Seeds) -> Self:
        scorer = cls.__new__(cls)
        version, languages = seeds.settings.version, tuple(seeds.languages)
        scorer._start(bundle(seeds), version, task_files(seeds.root), languages)
        return scorer

    def __getstate__(self) -> tuple[Any, ...]:
        """Without the caches, which fill again."""
        return self._data, self.version, self._task_files, self._languages

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._start(*state)

    def _start(
        self, data: dict[str, Any], version: str, task_files: dict[str, Path], languages: Scope
    ) -> None:
        self._languages = languages
        self._data, self.version, self._task_files = data, version, task_files
        self.packs = {tag: Pack(tag, sections) for tag, sections in data["packs"].items()}
        # A dataset that names none was built to be read in all of its languages.
        self._shared = tuple(data.get("scoring_languages", self.packs))
        self._items: dict[str, dict[str, Any]] = data["items"]
        self._task_data: dict[str, Any] = data.get("tasks", {})
        self._leaks = LeakFinder(data, self._shared)
        self.tasks = Memo(self._task_scorer)
        self._vocabularies = Memo(self._vocabulary)
        # The rows of an item differ only in their prompt, so short responses recur.
        self._remembered = lru_cache(maxsize=50_000)(self._score)
        self._rivals = Memo(self._rival_items)
        self._scopes = Memo(self._scope)
        self._digests = Memo(self._digest)
        self._signatures: Memo[tuple[Scope, str], str] = Memo(
            lambda key: self._signature(key[0], [key[1]])
        )

    def score(self, row: Mapping[str, Any], response: str, languages: Scope = ()) -> Score:
        """Of the row's three languages it reads the response language alone.

        `languages` are those of the row's config, for a scorer that serves several.
        """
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
        scope = self._scopes[languages or self._languages]
        if '"labels"' in gold and (labels := orjson.loads(gold).get("labels")):
            return self._score_labels(row, labels, text, scope)
        score = self._remembered if len(text) <= _LONGEST_REMEMBERED else self._score
        return score(item, language, gold, tuple(constraints), text, scope)

    def _score(
        self,
        item: str,
        language: str,
        gold: str,
        constraints: tuple[str, ...],
        text: str,
        scope: Scope,
    ) -> Score:
        own = self._vocabularies[item, language, gold]
        if own is None:
            raise TriglotError(
                f"the scorer has no words for item {item!r} in {language!r}; {OTHER_DATASET}"
            )
        found = self._leaks.check(text, item, language, scope)

        def read_in(languages: Iterable[str]) -> Judgement:
            tags = (tag for tag in languages if tag in scope and tag != language)
            others = [self._vocabularies[item, tag, gold] for tag in tags]
            # Of a language beyond the scope, only CLDR's words are known in every build.
            beyond = [_plain_pack(tag) for tag in found.leaked[:1] if tag not in scope]
            others += [replace(own, pack=pack, terms={}, echo={}) for pack in beyond if pack]
            return Judgement(text, [own, *filter(None, others)])

        judgement = Judgement(text, [own]) if found.ok else read_in(found.languages)
        # One word, such as "August", shows that its language is wrong but not which one it is.
        if not found.ok and len(found.foreign) <= _FEW_WORDS and judgement.lacks_a_value:
            judgement = read_in(scope)
        constraint = constraint_faults(judgement, constraints)
        signature = self._signatures[scope, language]
        return _result(language, judgement.semantic_faults(), found, constraint, signature)

    def _score_labels(
        self, row: Mapping[str, Any], gold: list[str], text: str, scope: Scope
    ) -> Score:
        task, language = self.tasks[task_of(row["item_id"])], row["response_lang"]
        marks = task.mark(row, gold, text)
        # Labels are read in all of the task's languages.
        scope = self._scopes[(*scope, *task.hints)]
        found = self._leaks.checker(language, scope).check(text, task.hints[language])
        signature = self._signatures[scope, language] + task.signature
        result = _result(language, marks.semantic, found, marks.constraint, signature)
        return replace(result, details=marks.details)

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
        if not _KNOWN_CONSTRAINTS.issuperset(row["constraints"]):
            unknown = sorted(set(row["constraints"]) - _KNOWN_CONSTRAINTS)
            raise TriglotError(f"unknown constraints {unknown}; pass the row as loaded")

    @property
    def signature(self) -> str:
        return self._signature(self._scope(self._languages), ())

    def signature_for(self, languages: Collection[str]) -> str:
        """That of a config with these languages, some of which may need a fastText model."""
        return self._signature(self._scope(languages), languages)

    def language_check(self, language: str) -> str:
        """What is judged in responses in this language: `words`, or only the whole `sentence`."""
        return "sentence" if self._leaks.own_words[language].needs_fasttext else "words"

    def _scope(self, languages: Iterable[str]) -> Scope:
        """The languages whose seeds a score may rest on."""
        return tuple(sorted(self.packs.keys() & {*self._shared, *languages}))

    def _signature(self, scope: Scope, responses: Iterable[str]) -> str:
        words = digest(self._shared, [self._digests[language] for language in scope])[:8]
        needy = (tag for tag in responses if self._leaks.own_words[tag].needs_fasttext)
        models = {f"|fasttext:{identifier(tag).fingerprint}" for tag in needy}
        return (
            f"triglot|data:{self.version}|words:{words}|scorer:{SCORER_VERSION}|{libraries()}"
            f"|languages:{','.join(scope)}{''.join(models)}"
        )

    def _digest(self, language: str) -> str:
        entries = {
            item: texts[language] for item, texts in self._items.items() if language in texts
        }
        return digest(self.packs[language].data, entries)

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
        verdict = entry.get("verdict")
        rivals = self._rivals[language, verdict, entry["core"]] if verdict else None
        return Vocabulary(self.packs[language], gold, used, entry.get("echo", {}), texts, rivals)

    def _rival_items(self, key: tuple[str, str, bool]) -> Rivals:
        """The core items are compared among themselves, as every language has the same ones."""
        language, verdict, core = key
        entries = (item.get(language, {}) for item in self._items.values())
        alike = (one for one in entries if (one.get("verdict"), one.get("core")) == (verdict, core))
        return Rivals(self.packs[language], (tuple(entry["texts"]) for entry in alike))


@cache
def _plain_pack(language: str) -> Pack | None:
    try:
        return Pack(canonical_tag(language), {})
    except TriglotError:  # fastText knows languages that CLDR does not
        return None


@cache
def _success(signature: str) -> Score:
    return Score(True, True, True, True, 0.0, "", (), signature)


def _result(
    language: str,
    semantic: list[Fault],
    found: LanguageCheck,
    constraint: list[Fault],
    signature: str,
) -> Score:
    if found.ok and not semantic and not constraint:
        return _success(signature)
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
        joint=False,
        contamination=found.contamination,
        reason="; ".join(f"{metric}: {explain(listed)}" for metric, listed in failed.items()),
        causes=tuple({fault.cause: None for listed in failed.values() for fault in listed}),
        foreign=found.foreign,
        leaked=found.leaked,
        signature=signature,
    )


def _language_faults(language: str, found: LanguageCheck) -> list[Fault]:
    if found.ok:
        return []
    if not found.foreign:
        return [Fault("no_words")]
    words = ", ".join(word[:30] for word in found.foreign[:_MOST_WORDS_NAMED])
    name = language_name(language) or language
    if found.contamination > _MOST_LEAKED_SHARE:
        return [Fault("wrong_language", f"is not in {name} ({words})")]
    return [Fault("leaked_word", f"has words that are not {name} ({words})")]


@cache
def _bundled_scorer() -> Scorer:
    return Scorer.from_seeds(load_seeds(BUNDLED_SEEDS))


def score(row: Mapping[str, Any], response: str) -> Score:
    """Scores a response to a row of the dataset that this package's own seeds build."""
    return _bundled_scorer().score(row, response)
