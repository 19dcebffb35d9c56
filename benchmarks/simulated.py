"""Scored lines drawn from a model whose effects are known. No language model is behind them."""

from dataclasses import dataclass
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.compute as pc

from triglot.dataset import columns
from triglot.dataset.designs import DESIGNS
from triglot.evaluation.scored import read_scored
from triglot.seeds import Triplet
from triglot.seeds.families import FAMILIES

LANGUAGES = (
    *("en", "es", "zh", "ar", "fr", "de", "pt", "ru", "ja", "ko", "hi", "tr"),
    *("am", "bn", "fa", "fi", "he", "id", "sw", "ta", "th", "uk", "ur", "vi"),
)
COSTS = {"none": 0.0, "instruction": 0.02, "content": 0.04, "response": 0.16, "full": 0.12}
RANGES = {"instruction": 0.0, "content": 0.04, "response": 0.12}
MODEL_RANGE = 0.08
ORIGINAL_GAIN = 0.06  # in a study with several source languages
DIFFICULTIES = ("easy", "medium", "hard", "expert")
PHENOMENA = ("sarcasm", "revert", "look_alike", "computed", "control")
CAUSES = ("missing_value", "leaked_word", "several_sentences")
ANSWERS = {
    "en": "The meeting is on Thursday in the greenhouse.",
    "es": "La reunión será el jueves en el invernadero.",
    "zh": "会议将于星期四在温室举行。",
    "ar": "سيُعقد الاجتماع يوم الخميس في الدفيئة.",
}


def prompt(item, instruction, content, response):
    """About as long as a real one, with a passage for each item and language."""
    words = np.random.default_rng([item, content]).integers(0, 16**5, 100)
    passage = " ".join(f"{word:x}" for word in words)
    return f"Instruction {instruction}: answer in {LANGUAGES[response]}.\n\n{passage}"


def mismatch(*triplet):
    return columns.mismatch(Triplet(*triplet))


@dataclass(frozen=True)
class Study:
    """Effects add up, so a mean over the full cross gives each true value exactly."""

    languages: int = 3
    items: int = 90
    models: int = 2
    design: str = "full"
    sources: int = 1  # the items are first written in this many languages, in turn
    samples: int = 1

    def chance(self, model, triplet):
        """Of joint success, for the average item."""
        places = np.array(triplet) / (self.languages - 1)
        skill = MODEL_RANGE * model / max(self.models - 1, 1)
        return 0.75 - skill - places @ list(RANGES.values()) - COSTS[mismatch(*triplet)]

    def original_gain(self, item, content):
        """Originals gain what translations lose, so the other effects stay as they are."""
        is_original = content == item // 3 % self.sources
        return ORIGINAL_GAIN * (is_original - 1 / self.languages) * (self.sources > 1)

    def full_cross(self):
        return list(product(range(self.languages), repeat=3))

    def rows(self):
        """The item and the triplet of each row."""
        design = DESIGNS[self.design].cross(self.languages)
        item, row = np.divmod(np.arange(self.items * design.rows_per_item), design.rows_per_item)
        return list(zip(item.tolist(), np.stack(design.roles(item, row), 1).tolist(), strict=True))


class Simulator:
    def __init__(self, study, config="core"):
        self.study = study
        rows = study.rows()
        self.item = np.array([item for item, _ in rows])
        self.triplet = np.array([triplet for _, triplet in rows])
        self.kind = np.array([list(COSTS).index(mismatch(*triplet)) for _, triplet in rows])
        self.chances = np.array([[study.chance(m, t) for _, t in rows] for m in (0, 1)])
        self.columns = pa.Table.from_pylist([self._row(config, len(rows), *row) for row in rows])
        self.prompts = pa.array([prompt(item, *triplet) for item, triplet in rows])

    def _row(self, config, rows, item, triplet):
        tags = [LANGUAGES[language] for language in triplet]
        return {
            "id": f"item-{item}.{'.'.join(tags)}",
            **{"config": config, "config_rows": rows, "config_items": self.study.items},
            **{"design": self.study.design, "item_id": f"item-{item}"},
            "family": list(FAMILIES)[item % 3],
            **{f"{role}_lang": tag for role, tag in zip(RANGES, tags, strict=True)},
            "mismatch": mismatch(*triplet),
            "difficulty": DIFFICULTIES[item % 4],
            "phenomenon": PHENOMENA[item % 5],
            "source_lang": LANGUAGES[item // 3 % self.study.sources],
            "verdict": None if item % 3 else ("yes", "no")[item % 2],
            "answer": ANSWERS.get(tags[2], ANSWERS["en"]),
            **{"status": "ok", "language_check": "words"},
            "signature": "triglot|data:simulated|scorer:1",
        }

    def draw(self, seed, broken=()):
        """New items and new responses. `broken` lists (item, language) that lost their cue."""
        rng, study = np.random.default_rng(seed), self.study
        # Items differ in ease, in how much each class hurts, and from language to language.
        of_item = rng.uniform(-0.12, 0.12, study.items)[self.item]
        of_item += rng.uniform(-0.05, 0.05, (study.items, len(COSTS)))[self.item, self.kind]
        for role in self.triplet.T:
            of_item += rng.uniform(-0.025, 0.025, (study.items, study.languages))[self.item, role]
        of_item += study.original_gain(self.item, self.triplet[:, 1])
        tables = []
        for model, sample in product(range(study.models), range(study.samples)):
            chance = self.chances[0] + model * (self.chances[1] - self.chances[0]) + of_item
            fault = np.where(rng.random(len(chance)) < chance, -1, rng.integers(0, 3, len(chance)))
            for item, language in broken:
                hit = (self.item == item) & (self.triplet[:, 1] == language)
                fault[hit & (rng.random(len(chance)) < 0.85)] = 0
            tables.append(self._with_responses(f"model-{model + 1:02}", sample, fault))
        return pa.concat_tables(tables)

    def _with_responses(self, model, sample, fault):
        answers = self.columns["answer"].combine_chunks()
        endings = pa.array(["", " (?)", " See you there!", " …"]).take(fault + 1)
        reasons = ["", "weekday thu is missing", "foreign words: See, you, there", "two sentences"]
        added = {
            "model": pa.repeat(model, len(fault)),
            "sample": pa.repeat(sample, len(fault)),
            "prompt": pc.if_else(fault < 0, None, self.prompts),
            "causes": pa.array([[], *([cause] for cause in CAUSES)]).take(fault + 1),
            "leaked": pa.array([[], ["en"]]).take(1 * (fault == 1)),
            "response": pc.binary_join_element_wise(answers, endings, ""),
            **{"semantic": fault != 0, "language": fault != 1, "constraint": fault != 2},
            **{"joint": fault < 0, "contamination": 0.25 * (fault == 1)},
            "foreign": pa.array([[], ["See", "you", "there"]]).take(1 * (fault == 1)),
            "reason": pa.array(reasons).take(fault + 1),
        }
        return pa.table(dict(zip(self.columns.column_names, self.columns, strict=True)) | added)


def as_lines(table):
    with TemporaryDirectory() as folder:
        return read_scored([write_lines(Path(folder, "scores.jsonl"), table.to_pylist())]).lines


def write_lines(path: Path, records):
    with path.open("wb") as file:
        file.writelines(orjson.dumps(record) + b"\n" for record in records)
    return path


def write_study(path: Path, study, config="core"):
    batches = Simulator(study, config).draw(0).to_batches(10_000)
    return write_lines(path, (record for batch in batches for record in batch.to_pylist()))
