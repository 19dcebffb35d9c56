"""The tables that a reader sees. Each is on the page, and is a LaTeX file of its name."""

from triglot.dataset.columns import ROLES
from triglot.evaluation.headline import SHARES
from triglot.report.analysis import Analysis
from triglot.report.costs import ALL
from triglot.report.grids import EACH, Grid, View, listing, pivot
from triglot.report.roles import MOST_TRIPLETS

JOINT = {"metric": "joint"}
POOLED = {"family": ALL, "response_lang": ALL}
BY_RESPONSE = {"family": ALL, "role": "response"}
MODEL, METRIC, CELL = ["model"], ["metric"], ["shots", "variant"]
_LOST = "Points lost by mixing languages"
_LAYOUT = "Points lost against the named layout"
_RANGE = "Points between a role's highest and lowest language"

# fmt: off
_VIEWS = {
    "metrics": View("Scores by model", "rate", "metrics", MODEL, METRIC,
        {"metric": (*SHARES, "best_case")}),
    "relaxed": View("The strict and the relaxed language check", "rate", "metrics", MODEL, METRIC,
        {"metric": ("joint", "language", "contamination", "relaxed_language", "relaxed_joint")}),
    "scores": View("All scores", "rate", "metrics", METRIC, []),
    "constant_answers": View("Yes-or-no items, beside a constant answer on the same rows", "rate",
        "constant_answers", MODEL, METRIC),
    "model_differences": View("Paired differences between models", "gain", "model_differences",
        MODEL, ["minus"]),
    "layout_cost": View(_LAYOUT, "loss", "layout_cost", ["layout"], METRIC,
        {"mismatch": ALL, "response_lang": ALL}),
    "layouts": View("Scores by layout", "rate", "layouts", ["layout"], METRIC),
    "layout_cost_by_mismatch": View(f"{_LAYOUT}, by mismatch class", "loss", "layout_cost",
        ["layout", "mismatch"], METRIC, {"mismatch": EACH}),
    "layout_cost_by_language": View(f"{_LAYOUT}, by response language", "loss", "layout_cost",
        ["layout", "response_lang"], METRIC, {"response_lang": EACH}),
    "mismatch_cost": View(_LOST, "loss", "mismatch_cost", ["mismatch"], METRIC, POOLED),
    "mismatch_cost_by_model": View(f"{_LOST}: joint success by model", "loss", "mismatch_cost",
        MODEL, ["mismatch"], JOINT | POOLED),
    "mismatch_cost_by_family": View(f"{_LOST}: joint success by family", "loss", "mismatch_cost",
        ["family"], ["mismatch"], JOINT | {"response_lang": ALL}),
    "mismatch_cost_by_language": View(f"{_LOST}: joint success by response language", "loss",
        "mismatch_cost", ["response_lang"], ["mismatch"], {**JOINT, "response_lang": EACH}),
    "mismatch_classes": View("Scores by mismatch class", "rate", "mismatch_classes",
        ["mismatch"], METRIC),
    "response_vs_full": View("Points lost when all three differ, against only the response",
        "loss", "response_vs_full", ["family"], []),
    "role_marginals": View("Scores by the language in each role", "rate", "role_marginals",
        ["role", "language"], METRIC, {"family": ALL, "metric": SHARES}),
    **{
        f"{role}_marginals": View(f"Joint success by {role} language and family", "rate",
            "role_marginals", ["language"], ["family"], JOINT | {"role": role})
        for role in ROLES
    },
    "role_effects": View(f"{_RANGE}, by family", "range", "role_sensitivity", ["family"], ["role"]),
    "role_sensitivity": View(f"{_RANGE}, by model", "range", "role_sensitivity", MODEL, ["role"],
        {"family": ALL}),
    "joint_by_language": View("Joint success by response language and model", "rate",
        "role_marginals", ["language"], MODEL, JOINT | BY_RESPONSE),
    "language_adherence": View("Language adherence by response language and model", "rate",
        "role_marginals", ["language"], MODEL, BY_RESPONSE | {"metric": "language"}),
    "relaxed_by_language": View("The strict and the relaxed language check, by response language",
        "rate", "role_marginals", ["language"], METRIC,
        {**BY_RESPONSE, "metric": ("language", "contamination", "relaxed_language")}),
    "family_by_response": View("Joint success by response language and family", "rate",
        "family_by_response", ["response_lang"], ["family"], JOINT),
    "triplets": View("Joint success of every triplet", "rate", "triplets",
        ["response_lang", "instruction_lang"], ["content_lang"]),
    "role_pairs": View("Joint success by one role's language and the response language", "rate",
        "role_pairs", ["role", "language"], ["response_lang"]),
    "original_advantage": View("Points gained by an original passage over its translations", "gain",
        "original_advantage", METRIC, []),
    **{
        column: View(f"Scores by {column}", "rate", column, [column], METRIC, {"metric": SHARES})
        for column in ("family", "difficulty", "phenomenon")
    },
    **{
        f"{column}_by_model": View(f"Joint success by model and {column}", "rate", column,
            MODEL, [column], JOINT)
        for column in ("family", "difficulty")
    },
    "variant_checks": View("Scores by variant and shots", "rate", "variants", CELL, METRIC),
    "variant_differences": View("Paired differences between variants", "gain",
        "variant_differences", ["shots", "variant", "minus"], METRIC),
    "shot_differences": View("Points gained from examples", "gain", "shot_differences",
        ["variant", "shots", "minus"], METRIC),
    "outcomes": View("Right labels, refusals and unclear replies", "rate", "outcomes",
        CELL, ["outcome"]),
    "refusals": View("Refusals by model", "rate", "outcomes", CELL, MODEL, {"outcome": "refusal"}),
    "tokens_by_language": View("Mean tokens by language", "tokens", "tokens_by_language",
        ["language"], METRIC),
    "causes": View("Failing replies by cause", "count", "causes", ["cause"], MODEL),
    "leaks": View("Failing replies by the language that leaked in", "count", "leaks",
        ["language"], MODEL, {"response_lang": ALL}),
    "task_means": View("Mean score over the tasks", "rate", "task_means", CELL, MODEL),
    "task_means_alone": View("Mean score over the tasks, by variant", "rate", "task_means",
        ["variant"], ["shots"]),
    "tasks_by_model": View("Each task's score, with the models side by side", "rate", "tasks",
        ["task", *CELL], MODEL),
    "tasks": View("Task by variant by shots", "rate", "tasks", ["task"], CELL),
    "task_differences": View("Paired differences between variants", "gain", "task_differences",
        ["task"], ["shots", "variant", "minus"]),
}
_LISTINGS = {
    "coverage": ("What became of the requests", MODEL, {
        "ok": "Answered", "truncated": "Cut off", "withheld": "Withheld", "failed": "Failed",
        "missing": "Rows not asked", "samples": "Samples of a row", "on_scored_rows": "Success, %",
        "best_case": "Best case, %", "worst_case": "Worst case, %"}),
    "settings": ("Settings", MODEL,
        {"served_model": "Served as", "settings": "Settings", "replies": "Replies"}),
    "tokens": ("Tokens", MODEL, {
        "replies": "Replies counted", "prompt_tokens": "Prompt tokens",
        "completion_tokens": "Reply tokens", "mean_prompt_tokens": "For each prompt",
        "mean_completion_tokens": "For each reply"}),
    "baselines": ("Baselines", ["baseline"], {"value": "Score, %"}),
    "suspect_translations": ("Suspect translations", ["item_id", "content_lang"],
        {"semantic": "Correct here, %", "elsewhere": "Elsewhere, %", "responses": "Responses"}),
}
# fmt: on


def config_grids(analysis: Analysis) -> dict[str, Grid]:
    """By name: those that the design and the data allow."""
    main = {"metric": analysis.metric}
    views = _VIEWS | {"variants": View("Score by model", "rate", "variants", CELL, MODEL, main)}
    if len(analysis.languages) ** 3 > MOST_TRIPLETS:
        del views["triplets"]
    grids = {name: pivot(view, analysis) for name, view in views.items()}
    for name, (title, names, columns) in _LISTINGS.items():
        grids[name] = listing(title, name, analysis, names, columns)
    return {name: grid for name, grid in grids.items() if grid}
