"""By simulation: a role with no effect is seldom significant, whichever rows are lost."""

import numpy as np
import pandas as pd
import pytest
from simulated import Simulator, Study, as_lines

from triglot.report.panel import Panel
from triglot.report.roles import sensitivities

MODELS, PATTERNS = 40, 5
STUDIES = [Study(items=30, models=1), Study(languages=6, items=30, models=1, design="balanced")]
# The share of rows kept, from the tested role's language, another role's, and the item's ease.
LOSSES = {
    "none": lambda role, other, ease: 1,
    "at random": lambda role, other, ease: 0.3,
    "in one language": lambda role, other, ease: np.where(role == 0, 0.15, 0.9),
    "of hard items in one language": lambda role, other, ease: (role != 0) | (ease > 1),
    "in one pair of languages": lambda role, other, ease: (role != 0) | (other != 1),
}


def significant(study, loss, rate, effect=0.0):
    """The share of models with p < 0.05 for the instruction role. The other factors matter."""
    simulator, rng, p = Simulator(study), np.random.default_rng(0), []
    lines = as_lines(simulator.draw(0)).sort_values("line")
    item, kind, (role, _, response) = simulator.item, simulator.kind, simulator.triplet.T
    for _ in range(PATTERNS):
        ease = rng.uniform(0.4, 1.6, study.items)[item]
        # Added: a product of these two would be a true effect of the instruction language.
        chance = rate * ease * (np.where(response == 1, 0.2, 1) + 0.2 * (kind == 0))
        scores = 1.0 * (rng.random((MODELS, len(item))) < chance * (1 - effect * (role == 2)))
        kept = rng.random(len(item)) < LOSSES[loss](role, response, ease)
        models = pd.Categorical(np.repeat(np.arange(MODELS).astype(str), kept.sum()))
        table = lines.iloc[np.tile(np.flatnonzero(kept), MODELS)]
        panel = Panel(table.assign(model=models, joint=scores[:, kept].ravel()))
        p += [record["p"] for record in sensitivities(panel, "instruction", True)][
            1:
        ]  # not the mean
    return np.mean(np.array(p) < 0.05)


@pytest.mark.parametrize("study", STUDIES, ids=lambda study: study.design)
@pytest.mark.parametrize("loss", LOSSES)
class TestTheRoleTest:
    @pytest.mark.parametrize("rate", [0.03, 0.5])
    def test_no_effect_is_seldom_found(self, study, loss, rate):
        assert significant(study, loss, rate) < 0.1  # 5%, and three standard errors

    def test_a_large_effect_is_found(self, study, loss):
        assert significant(study, loss, 0.5, effect=0.7) > 0.7
