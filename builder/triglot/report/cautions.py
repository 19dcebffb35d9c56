"""What a reader must know before quoting a figure."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from triglot.answers.replies import STATUSES
from triglot.evaluation.scored import Record
from triglot.report.analysis import Analysis
from triglot.report.panel import MEAN
from triglot.report.phrasing import count, hundredths, listed, name, some

_FLOOR = 0.05


def cautions(analysis: Analysis) -> list[str]:
    if analysis.is_of_all_tasks:
        return list(_unequal_tasks(analysis))
    return [*_lost(analysis), *_gatherings(analysis), *_extremes(analysis), *_limits(analysis)]


def _unequal_tasks(together: Analysis) -> Iterator[str]:
    means = [mean for mean in together.select("task_means") if mean["tasks"]]
    tasks = len({record["task"] for record in together.select("tasks")})
    if short := {mean["model"]: mean["tasks"] for mean in means if mean["tasks"] < tasks}:
        each = some([f"{model} ({number})" for model, number in short.items()])
        yield (
            f"Some means are over fewer than the {tasks} tasks: {each}. Compare such a model with "
            "another as a pair, and not with the baselines."
        )


def _counted(coverage: Sequence[Record], *columns: str) -> str:
    """The models that have any such replies, most first, each with its share."""
    counts = [
        (sum(own[name] for name in columns), sum(own[name] for name in STATUSES), own["model"])
        for own in coverage
    ]
    ranked = sorted(counts, key=itemgetter(0), reverse=True)
    return some([f"{model} ({part:,} of {whole:,})" for part, whole, model in ranked if part])


def _lost(analysis: Analysis) -> Iterator[str]:
    coverage = analysis.select("coverage")
    if models := _counted(coverage, "truncated", "withheld"):
        yield f"Cut-off and withheld replies count as wrong, in every check: {models}."
    if models := _counted(coverage, "failed"):
        yield f"Failed requests are left out, for that model alone: {models}."
    if partial := sorted((own for own in coverage if own["missing"]), key=itemgetter("coverage")):
        models = some([f"{own['model']} on {own['rows'] - own['missing']:,}" for own in partial])
        if len(coverage) > 1 and len({own["missing"] for own in coverage}) == 1:
            models = f"each model on {coverage[0]['rows'] - coverage[0]['missing']:,}"
        pairs = " A difference between models rests on the rows that both have."
        yield (
            f"Not all of the config's {count(coverage[0]['rows'], 'row')} were asked, so these "
            f"figures rest on fewer: {models}.{pairs if len(coverage) > 1 else ''}"
        )
    if not analysis.models:
        yield "Every request failed, so there is nothing to compare."
    elif empty := [record["model"] for record in coverage if not record["coverage"]]:
        yield f"Left out, since all of their requests failed: {some(empty)}."


def _gatherings(analysis: Analysis) -> Iterator[str]:
    """A language is named in the role where it loses most, since a design may tie its roles."""
    places: dict[str, dict[str, str]] = {}
    gathered = analysis.select("lost_replies", gathers=True)
    for record in sorted(gathered, key=itemgetter("value"), reverse=True):
        where = f"the {record['role']} language is {name('language', record['language'])}"
        lost = f"{record['lost']:,} of {record['replies']:,}, {hundredths(record['value'])}%"
        places.setdefault(record["model"], {}).setdefault(record["language"], f"{where} ({lost})")
    for model, of_model in places.items():
        yield (
            f"For {model}, failed, cut-off or withheld replies gather where "
            f"{some(list(of_model.values()))}. Its scores there may be too low."
        )


def _extremes(analysis: Analysis) -> Iterator[str]:
    """A model that hardly ever succeeds has nothing to lose to any language or prompt."""
    scores = analysis.select("metrics", metric="joint")
    lowest = [own["model"] for own in scores if own["model"] != MEAN and own["value"] < _FLOOR]
    if 0 < len(lowest) < len(analysis.models):
        yield (
            f"Joint success is under {_FLOOR:.0%} for {some(lowest)}. Such a model has little to "
            "lose, so it makes every effect in the mean smaller. Read each model's own findings."
        )


def _limits(analysis: Analysis) -> Iterator[str]:
    if analysis.sentence_checked:
        languages = listed(name("language", tag) for tag in analysis.sentence_checked)
        yield (
            f"Replies in {languages} were judged as a whole by fastText, which cannot see single "
            "foreign words in the same script. Language adherence there may be too high, and "
            "contamination too low."
        )
    if analysis.skipped:
        yield (
            f"{count(len(analysis.skipped), 'line')} of the files could not be read, and the "
            f"report is made without them: {some(analysis.skipped, 2)}."
        )
