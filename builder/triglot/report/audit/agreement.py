"""How far the marks of a sheet agree with the scorer."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from triglot.evaluation.headline import CHECKS
from triglot.evaluation.scored import Record, Scored, whole_lines
from triglot.report.audit.audit_sheet import STRATA, keys, marks, read_sheet, with_a_verdict
from triglot.support.errors import TriglotError

_VERDICTS = (*CHECKS, "joint")


class _Pair(NamedTuple):
    scorer: bool
    auditor: bool
    stratum: int


def compare(path: Path, scored: Scored) -> Record:
    """The marks of each labeller are compared apart, so a model's never pass for a person's."""
    sheet, lines = read_sheet(path), with_a_verdict(scored.lines)
    places = {key: place for place, key in enumerate(keys(lines))}
    rows = {number: row for number, row in sheet.items() if row["key"] in places}
    # Scoring again can take a response's verdict away, and an unreadable line has no key.
    without_verdict = set(keys(scored.lines.drop(lines.index)))
    unknown = [n for n, row in sheet.items() if n not in rows and row["key"] not in without_verdict]
    if len(unknown) > len(scored.skipped):
        raise TriglotError(
            f"{path}:{unknown[0]}: no response has the key {sheet[unknown[0]]['key']!r}; "
            "give the scored files that the sheet was drawn from"
        )
    chosen = np.array([places[row["key"]] for row in rows.values()], np.intp)
    drawn = whole_lines(lines.iloc[chosen])
    strata = lines.groupby(list(STRATA), observed=True).ngroup().to_numpy()
    pairs: dict[tuple[str, str, str], list[_Pair]] = defaultdict(list)
    disagreements = []
    for (number, row), line, stratum in zip(rows.items(), drawn, strata[chosen], strict=True):
        labeller = str(row.get("labelled_by") or "").strip() or "unnamed"
        for check, mark in marks(row).items():
            for group in ("all", line["family"], line["response_lang"]):
                pairs[labeller, group, check].append(_Pair(line[check], mark, int(stratum)))
            if mark != line[check] and check != "joint":
                disagreements.append(
                    {
                        "line": number,
                        "key": row["key"],
                        **{name: line[name] for name in ("config", "model", "id")},
                    }
                    | {"sample": line.get("sample") or 0}
                    | {"check": check, "scorer": line[check], "reason": line["reason"]}
                    | {"note": row.get("note") or ""}
                )
    groups = ["all", *lines["family"].cat.categories, *lines["response_lang"].cat.categories]
    return {
        "signatures": sorted(lines["signature"].unique()),
        "rows": len(rows),
        "left_out": len(sheet) - len(rows),
        "marked": sum(bool(marks(row)) for row in rows.values()),
        "agreement": list(_records(pairs, groups, np.bincount(strata).tolist())),
        "disagreements": disagreements,
    }


def _records(
    pairs: Mapping[tuple[str, str, str], list[_Pair]], groups: list[str], sizes: list[int]
) -> Iterator[Record]:
    for key in sorted(pairs, key=lambda k: (k[0], groups.index(k[1]), _VERDICTS.index(k[2]))):
        named = dict(zip(("labelled_by", "group", "check"), key, strict=True))
        yield named | _agreement(pairs[key], sizes)


def _agreement(pairs: Sequence[_Pair], sizes: Sequence[int]) -> Record:
    scorer, auditor, strata = map(np.array, zip(*pairs, strict=True))
    agreed = float(np.mean(scorer == auditor))
    by_chance = float(scorer.mean() * auditor.mean() + (~scorer).mean() * (~auditor).mean())
    # The sample holds more than its share of rare strata; these weights undo that.
    marked = Counter(strata.tolist())
    weights = [sizes[stratum] / marked[stratum] for stratum in strata.tolist()]
    return {
        "rows": len(pairs),
        "agreement": agreed,
        "kappa": (agreed - by_chance) / (1 - by_chance) if by_chance < 1 else None,
        "false_passes": int((scorer & ~auditor).sum()),
        "false_fails": int((~scorer & auditor).sum()),
        "weighted_agreement": float(np.average(scorer == auditor, weights=weights)),
    }


def as_text(result: Record) -> str:
    """Every check overall, and joint success by family and response language."""
    layout = "{:<26}{:>6}{:>11}{:>7}{:>14}{:>13}{:>10}"
    header = ("", "rows", "agreement", "kappa", "false passes", "false fails", "weighted")
    text, labeller = [f"{result['marked']} of {result['rows']} rows are marked."], None
    if result["left_out"]:
        text.append(
            f"{result['left_out']} more are left out, as the scores hold no verdict for them."
        )
    for record in result["agreement"]:
        if record["labelled_by"] != labeller:
            labeller = record["labelled_by"]
            text += ["", f"Labelled by: {labeller}", layout.format(*header)]
        if record["group"] == "all" or record["check"] == "joint":
            text.append(
                layout.format(
                    record["check"] if record["group"] == "all" else f"  {record['group']}",
                    record["rows"],
                    f"{record['agreement']:.1%}",
                    "–" if record["kappa"] is None else f"{record['kappa']:.2f}",
                    record["false_passes"],
                    record["false_fails"],
                    f"{record['weighted_agreement']:.1%}",
                )
            )
    if result["disagreements"]:
        text += ["", "Disagreements:"]
    for case in result["disagreements"]:
        verdict = "passed it" if case["scorer"] else f"failed it ({case['reason']})"
        text.append(f"{case['key']} ({case['id']}), {case['check']}: the scorer {verdict}")
    return "\n".join(text)
