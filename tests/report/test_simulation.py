"""A quick run of benchmarks/simulation.py."""

import numpy as np
import pytest
from simulated import Study
from simulation import suspects, trials

TRIALS = 40


@pytest.mark.parametrize(
    "study", [Study(items=30), Study(languages=6, items=30, design="balanced")], ids=str
)
def test_planted_effects_are_recovered_and_intervals_cover(study):
    covered = []
    for (quantity, truth), records in trials(study, TRIALS).items():
        covered += [record["low"] <= truth <= record["high"] for record in records]
        values = [record["value"] for record in records]
        if "p" not in records[0]:  # noise widens a range
            error = np.std(values) / TRIALS**0.5
            assert np.mean(values) == pytest.approx(truth, abs=3.5 * error), quantity
        elif not truth:
            assert np.mean([record["p"] < 0.05 for record in records]) <= 0.15
    assert 0.91 < np.mean(covered) < 0.99


def test_broken_translations_are_found():
    found, falsely_flagged = suspects(Study(), 5)
    assert found > 0.9
    assert falsely_flagged < 0.5
