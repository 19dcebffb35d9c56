"""The scored lines of one config, to the tables that its design allows."""

from dataclasses import dataclass, field

from threadpoolctl import threadpool_limits

from triglot.report import classification, overview
from triglot.report.failures import sample_failures
from triglot.report.lines import LANGUAGE_COLUMNS, Lines, Record
from triglot.report.panel import MEAN, Panel, make_panel
from triglot.report.roles import role_tables
from triglot.report.suspects import suspect_translations
from triglot.support.errors import TriglotError

TABLES = (
    *("coverage", "metrics", "model_differences", "family", "difficulty", "phenomenon"),
    *("mismatch_cost", "mismatch_classes", "response_vs_full", "family_by_response", "triplets"),
    *("role_marginals", "role_sensitivity", "suspect_translations", "failures"),
    *("variants", "variant_differences", "shot_differences", "baselines", "outcomes"),
)


@dataclass
class Analysis:
    config: str
    design: str
    signature: str
    config_items: int
    languages: list[str]
    sentence_checked: list[str]  # response languages whose single leaked words cannot be seen
    models: list[str] = field(default_factory=list)  # those compared, best first
    basis: str = "nothing"  # what they are compared on: `complete_items` or `shared_rows`
    items: int = 0
    rows: int = 0
    items_with_success: int = 0  # by any model
    items_with_failure: int = 0
    tables: dict[str, list[Record]] = field(default_factory=dict)

    @property
    def is_corpus(self) -> bool:
        return self.design == "corpus"

    @property
    def headline(self) -> str:
        """The model whose figures stand for the config."""
        return self.models[0] if len(self.models) == 1 else MEAN

    def select(self, table: str, **equal: object) -> list[Record]:
        wanted = equal.items()
        return [record for record in self.tables.get(table, []) if wanted <= record.items()]


def analyse(lines: Lines) -> Analysis:
    if lines.where("model", MEAN).any():
        raise TriglotError(f"the report keeps the name {MEAN!r} for itself; rename that model")
    design = lines.first("design")
    unseen = lines[lines.where("language_check", "sentence")]
    analysis = Analysis(
        config=lines.first("config"),
        design=design,
        signature=lines.first("signature"),
        config_items=lines.first("config_items"),
        languages=sorted({tag for column in LANGUAGE_COLUMNS for tag in lines.split(column)}),
        sentence_checked=list(unseen.split("response_lang")),
    )
    success = "semantic" if analysis.is_corpus else "joint"
    analysis.tables["coverage"] = overview.coverage(lines, success)
    if panel := make_panel(lines):
        analysis.basis = "complete_items" if panel.whole_items else "shared_rows"
        analysis.items, analysis.rows = len(panel.items.levels), len(panel.rows)
        succeeded = panel.lines.where(success, True)[panel.cells]
        analysis.items_with_success = len(set(panel.items.codes[succeeded.any(axis=0)]))
        analysis.items_with_failure = len(set(panel.items.codes[~succeeded.all(axis=0)]))
        # On products this small, BLAS threads gain nothing, and stall when the machine is busy.
        with threadpool_limits(1, "blas"):
            (_add_corpus if analysis.is_corpus else _add_benchmark)(analysis, panel)
    analysis.tables["failures"] = sample_failures(lines, success)
    analysis.tables = {name: table for name, table in analysis.tables.items() if table}
    return analysis


def _add_benchmark(analysis: Analysis, panel: Panel) -> None:
    tables, joint = analysis.tables, panel.scores("joint")
    overall = panel.means(joint, panel.rows.factor())
    analysis.models = overview.ranking(overall)
    tables["metrics"] = overview.breakdown(panel)
    tables["model_differences"] = overview.model_differences(overall, "joint")
    for column in ("family", "difficulty", "phenomenon"):
        tables[column] = overview.breakdown(panel, column)
    if analysis.design == "variants":
        tables["variants"] = overview.breakdown(panel, "variant", "shots")
        by_cell = panel.means(joint, panel.rows.factor("variant", "shots"))
        tables |= overview.variant_differences(by_cell, metric="joint")
    else:
        tables |= role_tables(panel)
        tables["suspect_translations"] = suspect_translations(panel)


def _add_corpus(analysis: Analysis, panel: Panel) -> None:
    tables, task = analysis.tables, classification.Task.of(panel.lines)
    by_cell = classification.task_scores(panel, task)
    analysis.models = overview.ranking(by_cell)
    tables["variants"] = by_cell.records(metric=task.metric)
    tables["baselines"] = classification.baselines(panel, task)
    tables["outcomes"] = classification.outcomes(panel, task)
    tables["model_differences"] = overview.model_differences(by_cell, task.metric)
    tables |= overview.variant_differences(by_cell, metric=task.metric)
