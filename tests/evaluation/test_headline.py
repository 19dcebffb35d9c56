from math import isnan

import pytest

from triglot.evaluation.headline import SHARES, headline


def line(row, status="ok", passed=None, weight=1.0, contamination=None):
    marks = dict.fromkeys(SHARES, passed) | {"contamination": contamination}
    return {"id": row, "status": status, "weight": weight, **marks}


@pytest.mark.parametrize("status", ["truncated", "withheld"])
def test_a_model_gains_nothing_by_not_answering(status):
    found = headline([line("a", passed=True, contamination=0.2), line("b", status, weight=3)])
    assert (found.joint, found.best_case, found.scores["contamination"]) == (0.25, 1, 0.2)


def test_a_failed_sample_leaves_its_rows_weight_to_the_others():
    samples = [line("a", passed=True), line("a", "failed"), line("a", passed=False)]
    found = headline([*samples, line("b", passed=True), line("c", "failed")])
    assert (found.joint, found.best_case, found.rows) == (0.75, 0.75, 3)
    assert found.statuses["failed"] == 2


def test_there_is_no_score_where_every_request_failed():
    assert isnan(headline([line("a", "failed")]).joint)
