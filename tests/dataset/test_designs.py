from collections import Counter
from itertools import product

import numpy as np
import pytest

from triglot.dataset.columns import mismatch
from triglot.dataset.designs import DESIGNS
from triglot.seeds import Triplet
from triglot.support.schemas import schema

CROSSED = [design for design in DESIGNS.values() if design.is_crossed]


@pytest.mark.parametrize("languages", [3, 4, 5, 12, 24])
@pytest.mark.parametrize("design", CROSSED, ids=lambda design: design.name)
def test_weights_give_each_class_its_share_of_the_full_cross(design, languages):
    cross = design.cross(languages)
    rows = np.arange(cross.rows_per_item)
    classes = [mismatch(Triplet(*roles)) for roles in zip(*cross.roles(7, rows), strict=True)]
    everything = Counter(mismatch(Triplet(*roles)) for roles in product(range(languages), repeat=3))
    for name, rows_of_class in Counter(classes).items():
        share = rows_of_class * design.weight(name, languages) / cross.rows_per_item
        assert share == pytest.approx(everything[name] / languages**3)
    assert design.languages_for(cross.rows_per_item) == languages


def test_the_schemas_name_the_designs():
    def names(file):
        config = schema(file)["properties"]["configs"]["additionalProperties"]
        return config["properties"]["design"]["enum"]

    assert names("manifest") == list(DESIGNS)
    assert names("dataset") == [name for name, design in DESIGNS.items() if not design.is_corpus]
