"""Scoring the rows of one corpus task."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from triglot.answers.faults import Fault
from triglot.answers.labels.cues import NAMINGS
from triglot.answers.labels.parser import SHORTEST_ECHO, LabelParser
from triglot.seeds.items import digest
from triglot.seeds.packs import Pack
from triglot.seeds.tasks import Task
from triglot.support.errors import TriglotError
from triglot.text.language.checker import Hints
from triglot.text.language.scripts import split_words

_NO_LABEL = {"refusal": Fault("refusal"), "unclear": Fault("no_label")}
_SCORED_FIELDS = ("labels", "cues", "metric", "positive", "yes_means", "none")
_LONGEST_REMEMBERED = 40  # characters
OTHER_DATASET = "use triglot.Scorer(SOURCE) with the dataset that the row comes from"


class Marks(NamedTuple):
    semantic: list[Fault]
    constraint: list[Fault]
    details: dict[str, Any]


class TaskScorer:
    def __init__(self, task: Task, packs: Mapping[str, Pack]) -> None:
        self.task = task
        fields = [task.data.get(name) for name in _SCORED_FIELDS]
        words = [packs[language].data for language in task.label_languages]
        self.signature = f"|task:{digest(fields, words)[:8]}"
        self._parser = LabelParser(task, packs)
        self._parse_short = lru_cache(4096)(self._parser.parse)
        self._shown = {
            language: [task.shown(label, language) for label in task.classes]
            for language in task.label_languages
        }
        # A label such as "reductio ad hitlerum" is no slip into another language.
        self.hints = {language: Hints(_words(task, language)) for language in self._shown}

    def mark(self, row: Mapping[str, Any], gold: list[str], response: str) -> Marks:
        task, shown = self.task, self._shown.get(row["response_lang"])
        if not shown or list(row.get("labels", shown)) != shown or set(gold) - set(task.classes):
            raise TriglotError(f"the row's labels are not those of {task.name}; {OTHER_DATASET}")
        shots = int(row.get("shots") or 0)
        if len(response) <= _LONGEST_REMEMBERED and len(response.split()) < SHORTEST_ECHO:
            answer = self._parse_short(response, "", shots)
        else:
            answer = self._parser.parse(response, row.get("content", ""), shots)
        wrong = f"says {', '.join(answer.labels)}, but the answer is {', '.join(gold)}"
        fault = _NO_LABEL.get(answer.outcome, Fault("wrong_label", wrong))
        return Marks(
            [] if set(answer.labels) == set(gold) else [fault],
            [] if answer.is_label_only else [Fault("not_label_only")],
            {
                "task": task.name,
                "metric": task.data["metric"],
                "positive": task.data.get("positive"),
                "classes": task.classes,
                "gold_labels": gold,
                "predicted_labels": list(answer.labels),
                "outcome": answer.outcome,
            },
        )


def _words(task: Task, language: str) -> frozenset[str]:
    lists = (task.words(label, language, naming) for label in task.classes for naming in NAMINGS)
    return frozenset(split_words(" ".join(word for words in lists for word in words).lower()))
