"""The results in plain words.

A difference is claimed only where its interval leaves out zero. A level is called the highest or
the lowest only where it clearly differs from each of the others.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter

from triglot.dataset.columns import ROLES
from triglot.evaluation.headline import CHECKS
from triglot.evaluation.scored import Record
from triglot.report.analysis import Analysis
from triglot.report.costs import ALL
from triglot.report.estimates import FEWEST_ITEMS
from triglot.report.panel import MEAN, Subject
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

_VALUE = itemgetter("value")
_POOLED = {"family": ALL, "response_lang": ALL}


@dataclass(frozen=True)
class Finding:
    lead: str
    detail: str
    claims: Sequence[Record] = ()  # the differences that it rests on

    @property
    def warning(self) -> str:
        fragile = [claim["fragile"] for claim in self.claims if sign(claim)]
        what = "this" if all(fragile) else "a part of this"
        return f"Failed, cut-off or withheld replies could overturn {what}." if any(fragile) else ""

    def __str__(self) -> str:
        return _sentences(self.lead, self.detail, self.warning)


def _sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _turned(gap: Record, column: str) -> Record:
    """The same difference, taken the other way."""
    ends = {"low": -gap["high"], "high": -gap["low"]} if gap["low"] is not None else {}
    return gap | ends | {column: gap["minus"], "minus": gap[column], "value": -gap["value"]}


def _from(level: object, gaps: list[Record], column: str) -> list[Record]:
    """The differences that involve one level, each as that level minus another."""
    both_ways = [*gaps, *(_turned(gap, column) for gap in gaps)]
    return [gap for gap in both_ways if gap[column] == level]


def _when(mismatch: str) -> str:
    if mismatch == "full":
        return "all three languages differ"
    return f"only the {mismatch} language differs"


def findings(analysis: Analysis, subject: Subject | None = None) -> list[Finding]:
    """By default for the mean of the models, or for the only model."""
    if not analysis.models:
        return []
    subject = subject or Subject(analysis.headline)
    if subject.versus:
        return list(_pair(analysis, subject))
    return _Findings(analysis, subject.model).all()


@dataclass(frozen=True)
class _Findings:
    analysis: Analysis
    model: str

    def all(self) -> list[Finding]:
        if shortage := self.shortage():
            return [shortage, *self.scores(), *self.suspects()]
        parts = [self.leader if self.model == MEAN else self.scores, self.layouts, self.mismatch]
        parts += [self.response_only, self.roles, self.variants, self.shots, self.originals]
        parts += [self.family, self.guessing, self.suspects]
        return [finding for part in parts for finding in part()]

    def own(self, table: str, **equal: object) -> list[Record]:
        return self.analysis.select(table, model=self.model, **equal)

    def gaps(self, factor: str, level: str) -> list[Record]:
        return self.own("gaps", factor=factor, level=level)

    def shortage(self) -> Finding | None:
        """Why nothing can be compared, if so."""
        evidence = self.analysis.evidence[self.model]
        items, needs = count(evidence.items, "item"), f"a comparison needs {FEWEST_ITEMS}"
        if evidence.items < FEWEST_ITEMS:
            detail = f"The figures rest on {items}; {needs}."
            return Finding("Too few items to conclude anything.", detail)
        success = "right label" if self.analysis.design.is_corpus else "joint success"
        compared = "languages, prompts or models" if self.model == MEAN else "languages or prompts"
        for plural, one, having in (
            ("successes", success, evidence.with_success),
            ("failures", "failure", evidence.with_failure),
        ):
            if having < FEWEST_ITEMS:
                return Finding(
                    f"Too few {plural} to tell {compared} apart.",
                    f"There is a {one} in {having} of {items}; {needs}.",
                )
        return None

    def best_case(self, model: str) -> str:
        best = self.analysis.select("metrics", model=model, metric="best_case")
        joint = self.analysis.select("metrics", model=model, metric="joint")
        if not best or best[0]["value"] == joint[0]["value"]:
            return ""
        score = hundredths(best[0]["value"])
        return f"If all its cut-off and withheld replies were right, {model} would reach {score}%."

    def scores(self) -> Iterator[Finding]:
        if own := {record["metric"]: record for record in self.own("metrics")}:
            who = f"The {MEAN}" if self.model == MEAN else self.model
            each = listed(f"{name('metric', c)} {hundredths(own[c]['value'])}%" for c in CHECKS)
            yield Finding(
                f"{who} reaches {figure(own['joint'], '%')} joint success.",
                _sentences(capital(each) + ".", self.best_case(self.model)),
            )

    def leader(self) -> Iterator[Finding]:
        best, *others = self.analysis.models
        gaps = self.analysis.select("model_differences", model=best)
        joint = self.analysis.select("metrics", model=best, metric="joint")
        score = f", with {figure(joint[0], '%')} joint success" if joint else ""
        best_cases = self.analysis.select("metrics", metric="best_case")
        rivals = sorted((own for own in best_cases if own["model"] in others), key=_VALUE)
        clear = [gap for gap in gaps if sign(gap) > 0]
        level = [gap["minus"] for gap in gaps if sign(gap) <= 0]
        apart = [model for model in others if model not in {gap["minus"] for gap in gaps}]
        over_next = [f"{figure(gap, ' points')} above {gap['minus']}" for gap in gaps[:1]]
        detail = _sentences(
            f"On the rows that both have, it is {over_next[0]}." if over_next else "",
            f"It is not clearly ahead of {some(level)}." if level else "",
            f"It shares no row with {some(apart)}." if apart else "",
            self.best_case(rivals[-1]["model"]) if rivals else "",
        )
        if tied := [gap["minus"] for gap in gaps if not gap["value"]]:
            yield Finding(f"{best} is level with {some(tied)}{score}.", "None is ahead.")
        elif len(clear) == len(others):
            yield Finding(f"{best} is clearly ahead{score}.", detail, clear)
        else:
            yield Finding(f"No model is clearly ahead. {best} scores highest{score}.", detail)

    def layouts(self) -> Iterator[Finding]:
        costs = self.own("layout_cost", mismatch=ALL, response_lang=ALL)
        for cost in (cost for cost in costs if cost["metric"] == "joint"):
            layout, points = cost["layout"], hundredths(abs(cost["value"]))
            verb = ("has no clear cost", f"costs {points} points", f"gains {points} points")
            each = "; ".join(
                f"{name('metric', part['metric'])}, {figure(part)}"
                for part in costs
                if part["layout"] == layout
            )
            yield Finding(
                f"The {name('layout', layout)} layout {verb[sign(cost)]}.",
                f"Points lost against the same rows with the response language named: {each}.",
                [cost],
            )

    def mismatch(self) -> Iterator[Finding]:
        costs = self.own("mismatch_cost", metric="joint", **_POOLED)
        if not (costs := sorted(costs, key=_VALUE, reverse=True)):
            return
        each = "; ".join(f"{name('mismatch', cost['mismatch'])}, {figure(cost)}" for cost in costs)
        detail = f"Points lost against a prompt all in the response language: {each}."
        if not (worst := next((cost for cost in costs if sign(cost) > 0), None)):
            yield Finding("No mix of languages has a clear cost.", detail)
            return
        mismatch = worst["mismatch"]
        level = [gap["minus"] for gap in self.gaps("mismatch", mismatch) if sign(gap) <= 0]
        rivals = listed(f"“{name('mismatch', other)}”" for other in level)
        yield Finding(
            f"Mixing languages costs {hundredths(worst['value'])} points when {_when(mismatch)}.",
            _sentences(
                detail,
                f"The cost is not clearly higher than for {rivals}." if level else "",
                self.weakest_check(mismatch),
                self.cost_by_model(mismatch),
            ),
            [worst],
        )

    def cost_by_model(self, mismatch: str) -> str:
        """The mean's cost need not be near any model's."""
        if self.model != MEAN:
            return ""
        costs = self.analysis.select("mismatch_cost", metric="joint", mismatch=mismatch, **_POOLED)
        own = sorted((cost for cost in costs if cost["model"] != MEAN), key=_VALUE)
        each = [f"{hundredths(cost['value'])} for {cost['model']}" for cost in own]
        return f"The cost runs from {each[0]} to {each[-1]}."

    def weakest_check(self, mismatch: str) -> str:
        for check in CHECKS:
            if {sign(gap) for gap in self.gaps(f"checks:{mismatch}", check)} == {1}:
                (cost,) = self.own("mismatch_cost", metric=check, mismatch=mismatch, **_POOLED)
                if sign(cost) > 0:
                    return f"When {_when(mismatch)}, {name('metric', check)} suffers most."
        return ""

    def response_only(self) -> Iterator[Finding]:
        for gap in self.own("response_vs_full", family=ALL):
            verb = ("not clearly harder or easier", "harder", "easier")[sign(gap)]
            yield Finding(
                f"Three different languages are {verb} than a different response language alone.",
                f"Points lost when all three differ, against that: {figure(gap)}.",
                [gap],
            )

    def roles(self) -> Iterator[Finding]:
        ranges = sorted(self.own("role_sensitivity", family=ALL), key=_VALUE, reverse=True)
        yield from (self.role(record) for record in ranges if sign(record))
        if unclear := [record for record in ranges if not sign(record)]:
            roles = " or ".join(r for r in ROLES if r in {record["role"] for record in unclear})
            each = "; ".join(
                f"{record['role']}, {hundredths(record['value'])} ({p_value(record['p'])})"
                for record in unclear
            )
            yield Finding(
                f"The choice of {roles} language has no clear effect on joint success."
                if len(unclear) < len(ROLES)
                else "The choice of language has no clear effect on joint success in any role.",
                f"Points between the highest and the lowest language: {each}.",
            )

    def role(self, spread: Record) -> Finding:
        role, details, claims = spread["role"], [], []
        for end, way, adjective in (("best", 1, "highest"), ("worst", -1, "lowest")):
            gaps, language = self.gaps(role, spread[end]), name("language", spread[end])
            level = sorted((g for g in gaps if sign(g) != way), key=lambda g: abs(g["value"]))
            others = some([name("language", gap["minus"]) for gap in level])
            details.append(
                f"{language} is {adjective}, but not clearly apart from {others}."
                if level
                else f"{language} is clearly {adjective}."
            )
            claims += [g for g in gaps if not level or g["minus"] == spread["worst"]]
        points = f"{hundredths(spread['value'])} points ({p_value(spread['p'])})"
        lead = f"The choice of {role} language moves joint success by {points}."
        return Finding(lead, _sentences(*details, self.weakest_by_model(role)), claims)

    def weakest_by_model(self, role: str) -> str:
        """The mean's lowest language need not be any model's."""
        ranges = self.analysis.select("role_sensitivity", family=ALL, role=role)
        clear = [record for record in ranges if sign(record) and record["model"] != MEAN]
        if self.model != MEAN or len({record["worst"] for record in clear}) < 2:
            return ""
        each = [f"{name('language', r['worst'])} for {r['model']}" for r in clear]
        return f"The lowest differs by model: {some(each)}."

    def variants(self) -> Iterator[Finding]:
        if not (cells := self.own("variants", metric=self.analysis.metric)):
            return
        best = max(cells, key=_VALUE)
        gaps = self.own("variant_differences", shots=best["shots"])
        gaps = _from(best["variant"], gaps, "variant")
        leads = listed(f"{figure(g, ' points')} over {name('variant', g['minus'])}" for g in gaps)
        baselines = listed(
            f"{name('baseline', line['baseline'])} {hundredths(line['value'])}"
            for line in self.analysis.select("baselines")
        )
        variant, shots = capital(name("variant", best["variant"])), count(best["shots"], "shot")
        score = f"{name('metric', best['metric'])} {figure(best)}"
        detail = _sentences(
            leads and f"The lead is {leads}.", baselines and f"The baselines are {baselines}."
        )
        if {sign(gap) for gap in gaps} == {1}:
            yield Finding(f"{variant} prompts are clearly best at {shots}: {score}.", detail, gaps)
        else:
            highest = f"{variant} prompts have {score}."
            yield Finding(f"No variant is clearly best at {shots}.", _sentences(highest, detail))

    def shots(self) -> Iterator[Finding]:
        if gaps := self.own("shot_differences"):
            effects = [
                f"{verb} {listed(dict.fromkeys(variants))} prompts"
                for way, verb in ((1, "help"), (-1, "hurt"))
                if (variants := [name("variant", g["variant"]) for g in gaps if sign(g) == way])
            ]
            each = "; ".join(
                f"{name('variant', gap['variant'])}, {gap['minus']} to {gap['shots']} shots, "
                + figure(gap)
                for gap in gaps
            )
            lead = f"Examples {', and '.join(effects) or 'make no clear difference'}."
            yield Finding(lead, f"Points gained: {each}.", gaps)

    def originals(self) -> Iterator[Finding]:
        for gain in self.own("original_advantage", metric="joint"):
            verb = ("not clearly easier or harder", "easier", "harder")[sign(gain)]
            yield Finding(
                f"Original passages are {verb} than their translations.",
                f"The original gains {figure(gain, ' points')} of joint success, once the item's "
                "difficulty and the skill in each language are taken out.",
                [gain],
            )

    def family(self) -> Iterator[Finding]:
        families = self.own("family", metric="joint")
        lowest = min(families, key=_VALUE, default=None)
        gaps = self.gaps("family", lowest["family"]) if lowest else []
        if lowest and {sign(gap) for gap in gaps} == {-1}:
            others = listed(
                f"{name('family', other['family'])} {hundredths(other['value'])}%"
                for other in families
                if other is not lowest
            )
            yield Finding(
                f"{capital(name('family', lowest['family']))} is clearly the hardest family, with "
                f"{figure(lowest, '%')} joint success.",
                f"Against that: {others}.",
                gaps,
            )

    def guessing(self) -> Iterator[Finding]:
        """A model that is right on half of the yes-or-no items may understand none."""
        if not (verdicts := self.own("constant_answers")):
            return
        own, best = verdicts[0], max(verdicts[1:], key=_VALUE)
        if own["low"] is not None and own["low"] <= best["value"]:
            yield Finding(
                "Yes-or-no items are not answered clearly better than by a constant answer.",
                f"Semantic correctness on them is {figure(own, '%')}, and "
                f"{name('metric', best['metric'])} scores {hundredths(best['value'])}%.",
            )

    def suspects(self) -> Iterator[Finding]:
        suspects = self.analysis.select("suspect_translations")
        if suspects and self.model == self.analysis.headline:
            each = [f"{s['item_id']} in {name('language', s['content_lang'])}" for s in suspects]
            yield Finding(
                f"{count(len(suspects), 'translation')} may be at fault.",
                f"Wrong answers gather in one content language for {some(each)}.",
            )


def _pair(analysis: Analysis, pair: Subject) -> Iterator[Finding]:
    one, other = sorted(pair, key=analysis.models.index)
    if not (gaps := analysis.select("model_differences", model=one, minus=other)):
        yield Finding(f"{one} and {other} share no row.", "They cannot be compared.")
        return
    gap = gaps[0] if gaps[0]["value"] >= 0 else _turned(gaps[0], "model")
    verb = "is clearly ahead of" if sign(gap) else "is not clearly apart from"
    yield Finding(
        f"{gap['model']} {verb} {gap['minus']}.",
        f"The difference in {name('metric', gap['metric'])} is {figure(gap, ' points')}, on the "
        f"rows that both have, from {count(gap['items'], 'item')}.",
        [gap],
    )


def across_tasks(tasks: Sequence[Analysis], model: str) -> Iterator[Finding]:
    """For each two variants, how often either is clearly ahead. The mean is each task's own."""
    pairs: dict[tuple[str, str], list[Record]] = {}
    for task in tasks:
        own = _Findings(task, task.headline if model == MEAN else model)
        if own.model in task.evidence and not own.shortage():
            for gap in own.own("variant_differences"):
                pairs.setdefault((gap["variant"], gap["minus"]), []).append(gap)
    for pair, gaps in pairs.items():
        signs = [sign(gap) for gap in gaps]
        way = 1 if sum(signs) >= 0 else -1
        one, other = (name("variant", variant) for variant in pair[::way])
        yield Finding(
            f"{capital(one)} prompts clearly beat {other} ones in {signs.count(way)} of "
            f"{len(signs)} comparisons, and lose in {signs.count(-way)}.",
            "A comparison is one task at one number of shots.",
            gaps,
        )
