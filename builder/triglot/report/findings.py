"""The results in plain words. A difference is claimed only where its interval leaves out zero."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from triglot.report.analysis import Analysis
from triglot.report.bootstrap import FEWEST_ITEMS
from triglot.report.lines import CHECKS, Record
from triglot.report.phrasing import (
    capital,
    count,
    figure,
    hundredths,
    listed,
    name,
    p_value,
    sign,
    some,
)
from triglot.report.roles import ALL

_VALUE = itemgetter("value")


class Finding(NamedTuple):
    lead: str
    detail: str

    def __str__(self) -> str:
        return f"{self.lead} {self.detail}"


def findings(analysis: Analysis) -> list[Finding]:
    if not analysis.models:
        return []
    if shortage := _shortage(analysis):
        return [shortage, *_scores(analysis), *_suspects(analysis)]
    parts = (_mismatch, _response_only, _roles, _variants, _shots, _models, _hardest, _suspects)
    return [finding for part in parts for finding in part(analysis)]


def _shortage(analysis: Analysis) -> Finding | None:
    """Why nothing can be compared, if so."""
    items, needs = count(analysis.items, "item"), f"a comparison needs {FEWEST_ITEMS}"
    if analysis.items < FEWEST_ITEMS:
        return Finding(
            "Too few items to conclude anything.", f"The figures rest on {items}; {needs}."
        )
    success = "right label" if analysis.is_corpus else "joint success"
    for plural, one, having in (
        ("successes", success, analysis.items_with_success),
        ("failures", "failure", analysis.items_with_failure),
    ):
        if having < FEWEST_ITEMS:
            return Finding(
                f"Too few {plural} to tell languages, prompts or models apart.",
                f"There is a {one} in {having} of {items}; {needs}.",
            )
    return None


def _own(analysis: Analysis, table: str, **equal: object) -> list[Record]:
    return analysis.select(table, model=analysis.headline, **equal)


def _mismatch(analysis: Analysis) -> Iterator[Finding]:
    overall = _own(analysis, "mismatch_cost", family=ALL, response_lang=ALL)
    costs = sorted((cost for cost in overall if cost["metric"] == "joint"), key=_VALUE)[::-1]
    if not costs:
        return
    each = "; ".join(f"{name('mismatch', cost['mismatch'])}, {figure(cost, '')}" for cost in costs)
    detail = f"Points of joint success lost against a prompt all in the response language: {each}."
    if not (clear := [cost for cost in costs if sign(cost) > 0]):
        yield Finding("No mix of languages has a clear cost.", detail)
        return
    worst = clear[0]["mismatch"]
    checks = [cost for cost in overall if cost["mismatch"] == worst and cost["metric"] in CHECKS]
    if sign(check := max(checks, key=_VALUE)) > 0:
        detail += f" When {_when(worst)}, {name('metric', check['metric'])} suffers most."
    lost = hundredths(clear[0]["value"])
    yield Finding(f"Mixing languages costs up to {lost} points, when {_when(worst)}.", detail)


def _when(mismatch: str) -> str:
    if mismatch == "full":
        return "all three languages differ"
    return f"only the {mismatch} language differs"


def _response_only(analysis: Analysis) -> Iterator[Finding]:
    for gap in _own(analysis, "response_vs_full", family=ALL):
        verb = ("not clearly harder or easier", "harder", "easier")[sign(gap)]
        yield Finding(
            f"Three different languages are {verb} than a different response language alone.",
            "Joint success with response-only mismatch, less that with full mismatch, is "
            f"{figure(gap, ' points')}.",
        )


def _roles(analysis: Analysis) -> Iterator[Finding]:
    roles = sorted(_own(analysis, "role_sensitivity", family=ALL), key=_VALUE)[::-1]
    if not roles:
        return
    each = "; ".join(
        f"{role['role']}, {hundredths(role['value'])} ({p_value(role['p'])})" for role in roles
    )
    detail = f"Points between a role's best and worst language: {each}."
    if top := next(filter(sign, roles), None):
        best, worst = name("best", top["best"]), name("worst", top["worst"])
        lead = f"The choice of {top['role']} language matters most"
        yield Finding(f"{lead}: {best} does best and {worst} worst.", detail)
    else:
        yield Finding("No role's language has a clear effect of its own.", detail)


def _variants(analysis: Analysis) -> Iterator[Finding]:
    if not (cells := _own(analysis, "variants", metric=_main_metric(analysis))):
        return
    best = max(cells, key=_VALUE)
    gaps = _own(analysis, "variant_differences", shots=best["shots"])
    gaps += [_turned(gap) for gap in gaps]
    gaps = [gap for gap in gaps if gap["variant"] == best["variant"]]
    leads = listed(f"{figure(gap, ' points')} over {name('variant', gap['minus'])}" for gap in gaps)
    level = listed(name("variant", gap["minus"]) for gap in gaps if not sign(gap))
    baselines = listed(
        f"{line['baseline']} {hundredths(line['value'])}" for line in analysis.select("baselines")
    )
    details = [
        leads and f"The lead is {leads}.",
        level and f"The lead over {level} may be chance.",
        baselines and f"The baselines are {baselines}.",
    ]
    is_tied = sum(cell["value"] == best["value"] for cell in cells) > 1
    yield Finding(
        f"{capital(name('variant', best['variant']))} prompts at {count(best['shots'], 'shot')} "
        f"{'share the highest score' if is_tied else 'score highest'}: "
        f"{name('metric', best['metric'])} {figure(best, '')}.",
        " ".join(filter(None, details)),
    )


def _turned(gap: Record) -> Record:
    """The same difference between two variants, taken the other way."""
    ends = {"low": -gap["high"], "high": -gap["low"]} if gap["low"] is not None else {}
    return gap | ends | {"variant": gap["minus"], "minus": gap["variant"], "value": -gap["value"]}


def _shots(analysis: Analysis) -> Iterator[Finding]:
    if gaps := _own(analysis, "shot_differences")[::-1]:
        effects = [
            f"{verb} {listed(dict.fromkeys(variants))} prompts"
            for way, verb in ((1, "help"), (-1, "hurt"))
            if (variants := [name("variant", gap["variant"]) for gap in gaps if sign(gap) == way])
        ]
        each = "; ".join(
            f"{name('variant', gap['variant'])}, {gap['minus']} to {gap['shots']} shots, "
            + figure(gap, "")
            for gap in gaps
        )
        lead = f"Examples {', and '.join(effects) or 'make no clear difference'}."
        yield Finding(lead, f"Points gained: {each}.")


def across_tasks(tasks: Sequence[Analysis]) -> Iterator[Finding]:
    """For each two variants, how often either is clearly ahead."""
    signs: dict[tuple[str, str], list[int]] = {}
    for task in tasks:
        for gap in () if _shortage(task) else _own(task, "variant_differences"):
            signs.setdefault((gap["variant"], gap["minus"]), []).append(sign(gap))
    for pair, found in signs.items():
        way = 1 if sum(found) >= 0 else -1
        one, other = (name("variant", variant) for variant in pair[::way])
        yield Finding(
            f"{capital(one)} prompts clearly beat {other} ones in {found.count(way)} of "
            f"{len(found)} comparisons, and lose in {found.count(-way)}.",
            "A comparison is one task at one number of shots.",
        )


def _main_metric(analysis: Analysis) -> str:
    return str(analysis.tables["baselines"][0]["metric"] if analysis.is_corpus else "joint")


def _scores(analysis: Analysis) -> Iterator[Finding]:
    if own := {record["metric"]: record for record in _own(analysis, "metrics")}:
        who = analysis.headline if len(analysis.models) == 1 else f"The {analysis.headline}"
        each = listed(f"{name('metric', c)} {hundredths(own[c]['value'])}%" for c in CHECKS)
        yield Finding(
            f"{who} reaches {figure(own['joint'], '%')} joint success.", capital(each) + "."
        )


def _models(analysis: Analysis) -> Iterator[Finding]:
    best = analysis.models[0]
    if not (gaps := analysis.select("model_differences", model=best)):
        yield from _scores(analysis)
        return
    joint = analysis.select("metrics", model=best, metric="joint")
    score = f", with {figure(joint[0], '%')} joint success" if joint else ""
    if tied := [gap["minus"] for gap in gaps if not gap["value"]]:
        yield Finding(f"{some([best, *tied])} share the highest score{score}.", "None is ahead.")
        return
    level = [gap["minus"] for gap in gaps if sign(gap) <= 0]
    detail = f"It leads the next, {gaps[0]['minus']}, by {figure(gaps[0], ' points')}."
    detail += f" Its lead over {some(level)} may be chance." if level else ""
    yield Finding(f"{best} scores highest{score}.", detail)


def _hardest(analysis: Analysis) -> Iterator[Finding]:
    families, levels = (_own(analysis, table, metric="joint") for table in ("family", "difficulty"))
    if len(families) < 2 or any(family["low"] is None for family in families):
        return
    hardest, second, *_ = sorted(families, key=_VALUE)
    if hardest["value"] < second["value"]:
        each = listed(f"{level['difficulty']} {hundredths(level['value'])}%" for level in levels)
        overlap = f"Its interval overlaps that of {name('family', second['family'])}. "
        yield Finding(
            f"{capital(name('family', hardest['family']))} is the family with the lowest joint "
            f"success, {figure(hardest, '%')}.",
            f"{overlap if hardest['high'] >= second['low'] else ''}By difficulty it is {each}.",
        )


def _suspects(analysis: Analysis) -> Iterator[Finding]:
    if suspects := analysis.select("suspect_translations"):
        each = [f"{s['item_id']} in {name('language', s['content_lang'])}" for s in suspects]
        yield Finding(
            f"{count(len(suspects), 'translation')} may be at fault.",
            f"Wrong answers gather in one content language for {some(each)}.",
        )
