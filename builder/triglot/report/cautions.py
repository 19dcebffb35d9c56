"""What a reader must know before quoting a figure."""

from operator import itemgetter

from triglot.report.analysis import Analysis
from triglot.report.phrasing import count, listed, name, some


def cautions(analysis: Analysis) -> list[str]:
    coverage, notes = analysis.select("coverage"), []
    if short := sorted((c for c in coverage if c["ok"] < c["rows"]), key=itemgetter("ok")):
        lost = listed(
            f"{total:,} {status}"
            for status in ("failed", "truncated", "missing")
            if (total := sum(record[status] for record in short))
        )
        models = some([f"{record['model']} ({record['ok']:,})" for record in short])
        notes.append(
            f"Not all {short[0]['rows']:,} rows were scored for {models}: {lost}. "
            "These do not count as wrong answers."
        )
    if not analysis.models:
        notes.append("No row was scored for every model, so there is nothing to compare.")
    elif analysis.basis == "shared_rows":
        notes.append(
            f"Few or no items are complete, so figures rest on the {count(analysis.rows, 'row')} "
            "scored for every model. If lost rows gather in some languages, figures that pool "
            "languages lean towards the others."
        )
    elif analysis.items < analysis.config_items:
        notes.append(
            f"Figures rest on the {analysis.items:,} of {analysis.config_items:,} items "
            "that are complete for every model."
        )
    if analysis.models and (empty := [c["model"] for c in coverage if not c["ok"]]):
        notes.append(f"Left out for want of a scored row: {some(empty)}.")
    if analysis.sentence_checked:
        languages = listed(name("language", tag) for tag in analysis.sentence_checked)
        notes.append(
            f"Replies in {languages} were judged as a whole by fastText, which cannot see single "
            "foreign words in the same script. Language adherence there may be too high, and "
            "contamination too low."
        )
    return notes
