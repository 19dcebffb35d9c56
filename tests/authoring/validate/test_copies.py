from dataclasses import replace

from triglot.authoring.validate.copies import copy_problems
from triglot.seeds import load_seeds
from triglot.support.resources import BUNDLED_SEEDS


def test_the_same_words_in_another_order_are_a_reworded_copy():
    items = [item for item in load_seeds(BUNDLED_SEEDS, ["en"]).items.values() if item.core]
    original = next(item for item in items if item.verdict)
    text = replace(original.source, content=" ".join(reversed(original.source.content.split())))
    copy = replace(original, id="retold", source=text, texts={text.language: text})
    assert not list(copy_problems(items))
    assert [problem.rule for problem in copy_problems([*items, copy])] == ["reworded-copy"] * 2
