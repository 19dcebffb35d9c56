"""Cutting a text part by part gives what cutting it whole does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triglot.text.language import scripts
from triglot.text.tokens import ByPart, _tokenize

BITS = [*"  1 ½²٤፬-−.,:(*\n'’aAmM点한่ก", "250", "km", "p", "p.", "m.", "h", "B", "В", "may", "\\"]


@pytest.mark.parametrize("cut", [_tokenize, scripts._WORDS.cut], ids=["tokens", "words"])
@given(text=st.lists(st.sampled_from(BITS), max_size=12).map("".join))
def test_parts_add_up_to_the_whole(cut, text):
    assert ByPart(cut).whole(text) == cut(text)


@pytest.mark.parametrize("text", ["at 4 p. m. today", "4 km", "½ km", "4 a m", "1 250", "9 -5"])
def test_a_reading_across_a_space_is_kept(text):
    for cut in (_tokenize, scripts._WORDS.cut):
        assert ByPart(cut).whole(text) == cut(text)
