from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from built import expanded_rows, small_seeds, triplet_of
from triglot import Scorer
from triglot.building.expand.label_lists import LabelLists
from triglot.building.expand.variants import examples
from triglot.dataset.prompt import Case, label_list, render
from triglot.seeds.items import Value

ENGLISH = small_seeds().pack("en")
FERRY = small_seeds().item("island-ferry-half-right-correction")
WARDROBE = small_seeds().item("wardrobe-follows-its-doors")


@pytest.fixture(scope="module")
def rows():
    return expanded_rows(small_seeds(), small_seeds().settings.configs["arabic"])


def labels(item, pack):
    return LabelLists([item]).labels(item, pack)


def renamed(item, times=600):
    return [replace(item, id=f"{item.id}-{number}") for number in range(times)]


def test_the_layout_with_labels_and_an_example():
    task, example = Case("Task text", "Is it?", "Yes, No", "Yes"), Case("Shot", "", "a, b", "b")
    assert render(ENGLISH, "Do this.", task, [example]) == (
        "Do this.\nTake your answer from the list of labels.\n\n"
        "Example:\nPassage:\nShot\n\nLabels:\na, b\n\nAnswer:\nb\n\n"
        "Your task:\nPassage:\nTask text\n\nQuestion:\nIs it?\n\nLabels:\nYes, No\n\nAnswer:"
    )
    assert render(ENGLISH, "Do this.", task).endswith("Question:\nIs it?\n\nLabels:\nYes, No")


@pytest.mark.parametrize(
    ("language", "listed"),
    [("en", "a, b"), ("ar", "a، b"), ("fa", "a، b"), ("zh", "a、b"), ("th", "a, b")],
)
def test_a_list_has_the_comma_of_its_language(language, listed):
    assert label_list(["a", "b"], language) == listed


def test_variants_are_triplets_with_ids_of_their_own(rows):
    assert {(row["variant"], *triplet_of(row), row["mismatch"]) for row in rows} == {
        ("native", "ar", "ar", "ar", "none"),
        ("mixed", "ar", "ar", "en", "response"),
        ("non_native", "en", "ar", "en", "content"),
    }
    assert f"{FERRY.id}:ar:ar:en:mixed:3" in {row["id"] for row in rows}
    assert len({row["id"] for row in rows}) == len(rows)


def test_the_right_label_stands_once_and_at_one_place_in_all_variants(rows):
    places = defaultdict(set)
    for row in rows:
        item, pack = small_seeds().item(row["item_id"]), small_seeds().pack(row["response_lang"])
        if row["family"] == "language_purity":
            assert row["labels"] == []
            assert small_seeds().pack(row["instruction_lang"]).prompt("labels") not in row["prompt"]
            continue
        right = pack.verdict(item.verdict) if item.verdict else row["answer"]
        assert row["labels"].count(right) == 1
        assert label_list(row["labels"], pack.language) in row["prompt"]
        places[item.id].add((row["labels"].index(right), len(row["labels"])))
    assert [len(found) for found in places.values()] == [1] * 10


def test_the_scorer_accepts_the_right_label_and_no_other(rows):
    scorer = Scorer.from_seeds(small_seeds())
    for row in (row for row in rows if row["family"] == "final_state"):
        passing = [label for label in row["labels"] if scorer.score(row, label).joint]
        assert passing == [row["answer"]]


def test_shots_show_other_items_with_their_labels_and_answers(rows):
    seeds = small_seeds()
    shown_with, lists = defaultdict(set), LabelLists(seeds.items.values())
    for row in rows:
        pack = seeds.pack(row["response_lang"])
        shown = [i for i in seeds.items.values() if i.texts["ar"].content in row["prompt"]]
        shots = [item for item in shown if item.id != row["item_id"]]
        assert len(shots) == row["shots"]
        assert row["prompt"].count(row["content"]) == 1
        for shot in shots:
            assert shot.family == row["family"]
            assert f"\n{pack.answer(shot)}\n" in row["prompt"]
            assert label_list(lists.labels(shot, pack), pack.language) in row["prompt"]
        shown_with[row["item_id"], row["shots"]].add(tuple(shot.id for shot in shots))
    assert {len(choices) for choices in shown_with.values()} == {1}


def test_shots_have_both_verdicts_and_the_last_hints_at_neither():
    model = small_seeds().item("telescope-ruins-bedtime")
    core = [replace(i, verdict="yes" if n % 2 else "no") for n, i in enumerate(renamed(model, 10))]
    chosen = [examples(item, core, 3) for item in renamed(replace(model, id="new"))]
    assert all({shot.verdict for shot in shots} == {"yes", "no"} for shots in chosen)
    assert 250 < sum(shots[-1].verdict == "yes" for shots in chosen) < 350


def places(items):
    lists = LabelLists(items)
    rights = {i.id: ENGLISH.verdict(i.verdict) if i.verdict else ENGLISH.answer(i) for i in items}
    return {item.id: lists.labels(item, ENGLISH).index(rights[item.id]) for item in items}


@pytest.mark.parametrize("count", [9, 10, 31])
@pytest.mark.parametrize("name", [FERRY.id, WARDROBE.id, "telescope-ruins-bedtime"])
def test_no_place_wins_among_the_core_items_or_among_all(name, count):
    copies = renamed(replace(small_seeds().item(name), computed=()), count)
    items = [replace(item, core=number % 3 == 0) for number, item in enumerate(copies)]
    found, size = places(items), len(labels(items[0], ENGLISH))
    for part in (items, [item for item in items if item.core]):
        wins = Counter(found[item.id] for item in part)
        assert {wins[place] for place in range(size)} <= {len(part) // size, -(-len(part) // size)}


def test_a_new_item_moves_few_labels_of_the_others():
    items = renamed(small_seeds().item("telescope-ruins-bedtime"), 61)
    for count in range(50, 60):
        before, after = places(items[:count]), places(items[: count + 1])
        assert sum(before[name] != after[name] for name in before) <= 2


def test_no_value_is_more_frequent_than_its_rivals():
    listed = labels(FERRY, ENGLISH)
    assert len(listed) == 9
    assert set(Counter(part for label in listed for part in label.split(" – ")).values()) == {3}


@pytest.mark.parametrize(
    ("kind", "right", "wrong", "near"),
    [
        ("date", "03-01", "10-08", {"February 28", "February 29", "March 2", "March 3"}),
        ("weekday", "sun", "wed", {"Friday", "Saturday", "Monday", "Tuesday"}),
        ("time", "23:30", "08:15", {"10:30 PM", "11:00 PM", "12:00 AM", "12:30 AM"}),
        ("number", "150", "7", {"130", "140", "160", "170"}),
        ("number", "0.2", "7", {"0.1", "0.3", "0.4"}),
    ],
)
def test_a_computed_answer_is_not_the_one_label_that_the_passage_lacks(kind, right, wrong, near):
    values = Value(kind, right), Value(kind, wrong)
    item = replace(WARDROBE, answer=values[:1], wrong=values[1:], computed=(kind,))
    stated = {ENGLISH.write(value, {}) for value in values}
    added = [set(labels(copy, ENGLISH)) - stated for copy in renamed(item, 30)]
    assert all(added)
    assert set().union(*added) == near
