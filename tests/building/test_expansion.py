from collections import Counter
from dataclasses import replace
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from built import TWELVE, expanded_rows, grown_seeds, small_seeds, triplet_of
from triglot import TriglotError
from triglot.building.expand import expand, one_row, triplets
from triglot.seeds import Config, Triplet
from triglot.support.schemas import violations

ROLES = ("instruction_lang", "content_lang", "response_lang")


def rows_of(name):
    return expanded_rows(small_seeds(), small_seeds().settings.configs[name])


def languages(at_least):
    return st.lists(st.sampled_from(TWELVE), min_size=at_least, max_size=6, unique=True).map(tuple)


def expected_mismatch(instruction, content, response):
    if instruction == content:
        return "none" if content == response else "response"
    return {content: "instruction", instruction: "content"}.get(response, "full")


def test_a_row_in_full():
    row = one_row(small_seeds(), "stitches-come-out-later", Triplet("zh", "en", "es"))
    instruction = "请只用西班牙语回答关于下面短文的问题。只回复所问的信息，不要添加任何内容。"
    content = small_seeds().item("stitches-come-out-later").source.content
    assert row == {
        "id": "stitches-come-out-later:zh:en:es",
        "item_id": "stitches-come-out-later",
        "family": "final_state",
        "instruction_lang": "zh",
        "content_lang": "en",
        "response_lang": "es",
        "mismatch": "full",
        "instruction": instruction,
        "content": content,
        "question": "哪天拆线？",
        "prompt": f"{instruction}\n\n短文：\n{content}\n\n问题：\n哪天拆线？",
        "answer": "viernes",
        "constraints": ["answer_only"],
        "gold": '{"answer": [{"weekday": "fri"}], '
        '"wrong": [{"weekday": "tue"}, {"weekday": "wed"}]}',
        "difficulty": "easy",
        "phenomenon": "simple_update",
        "source_lang": "en",
        "wording": 1,
        "version": "1.0.0",
        "canary": small_seeds().settings.canary,
    }


@pytest.mark.parametrize("name", ["core", "full", "arabic", "items"])
def test_every_row_satisfies_the_schema(name):
    rows = rows_of(name)
    assert len(rows) == 15 * {"core": 27, "full": 64, "arabic": 6, "items": 4}[name]
    assert not [violation for row in rows for violation in violations("row", row)]


def test_three_languages_fill_the_classes_of_mismatch():
    sizes = {"none": 3, "instruction": 6, "content": 6, "response": 6, "full": 6}
    assert Counter(row["mismatch"] for row in rows_of("core")) == {
        name: 15 * size for name, size in sizes.items()
    }


def test_an_id_is_the_same_row_in_every_config_and_alone():
    full = {row["id"]: row for row in rows_of("full")}
    balanced = expanded_rows(small_seeds(), Config("b", "balanced", ("ar", "zh", "en"), True))
    assert all(full[row["id"]] == row for row in rows_of("core") + balanced)
    for row in balanced[::7]:
        assert one_row(small_seeds(), row["item_id"], Triplet(*triplet_of(row))) == row
    assert not full.keys() & {row["id"] for row in rows_of("arabic") + rows_of("items")}


def test_a_prompt_holds_no_letter_of_a_language_that_is_only_the_response():
    for row in rows_of("full"):
        if row["response_lang"] == "en" and {*triplet_of(row)[:2]} <= {"zh", "ar"}:
            assert not any(sign.isascii() and sign.isalpha() for sign in row["prompt"])


@settings(max_examples=25)
@given(st.integers(1, 8), languages(1), st.integers(20, 300), st.integers(1, 5))
def test_the_full_design_crosses_each_item_with_every_triplet(items, tags, batch, at_once):
    seeds = grown_seeds(items)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(triplets, "BATCH_ROWS", batch)
        patch.setattr(triplets, "_ITEMS_AT_ONCE", at_once)
        rows = expanded_rows(seeds, Config("any", "full", tags, False))
    assert Counter((row["item_id"], *triplet_of(row)) for row in rows) == Counter(
        product(seeds.items, tags, tags, tags)
    )
    for row in rows:
        item, (instruction, content, response) = seeds.item(row["item_id"]), triplet_of(row)
        pack = seeds.pack(instruction)
        assert row["id"] == f"{item.id}:{instruction}:{content}:{response}"
        assert row["mismatch"] == expected_mismatch(instruction, content, response)
        assert row["answer"] == seeds.pack(response).answer(item)
        assert row["prompt"] == (
            f"{pack.instruction(item.family, item.wording, response)}\n\n"
            f"{pack.prompt('passage')}\n{item.id} {content}.\n\n"
            f"{pack.prompt('question')}\n{item.id} {instruction}?"
        )


@settings(max_examples=25)
@given(st.integers(1, 12), languages(3), st.integers(1, 5))
def test_the_balanced_design_is_even_within_each_item_and_class(items, tags, at_once):
    seeds, config = grown_seeds(items), Config("any", "balanced", tags, False)
    rows = expanded_rows(seeds, config)
    per_class = dict.fromkeys(["none", "instruction", "content", "response"], 1)
    per_class["full"] = 4 if len(tags) > 3 else 2
    assert len({row["id"] for row in rows}) == len(rows)
    for role in ROLES:
        assert Counter((row["item_id"], row["mismatch"], row[role]) for row in rows) == {
            key: per_class[key[1]] for key in product(seeds.items, per_class, tags)
        }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(triplets, "_ITEMS_AT_ONCE", at_once)
        assert expanded_rows(seeds, config) == rows


def test_twelve_balanced_languages_fill_each_role_720_times_and_meet_in_every_triplet():
    rows = expanded_rows(grown_seeds(90), Config("wide_balanced", "balanced", TWELVE, True))
    assert len(rows) == 8640
    for role in ROLES:
        assert Counter(row[role] for row in rows) == dict.fromkeys(TWELVE, 720)
    seen = Counter(map(triplet_of, rows))
    assert {seen[triplet] for triplet in permutations(TWELVE, 3)} == {3, 4}
    for family in ("semantic_reversal", "final_state", "language_purity"):
        assert len({triplet_of(row) for row in rows if row["family"] == family}) == 12**3


def test_other_items_change_no_row_of_a_core_item():
    seeds = small_seeds()
    more = {f"a-{i.id}": replace(i, id=f"a-{i.id}", core=False) for i in seeds.items.values()}
    grown = replace(seeds, items=more | seeds.items)
    for config in (seeds.settings.configs["arabic"], Config("b", "balanced", TWELVE[:4], False)):
        before, after = expanded_rows(seeds, config), expanded_rows(grown, config)
        assert len(after) == 2 * len(before)
        assert after[: len(before)] == before


def test_too_many_rows_are_refused_before_any_is_made():
    configs = [Config(f"wide{n}", "full", TWELVE, True) for n in range(1000)]
    with pytest.raises(TriglotError, match=r"51,840,000 rows.*50,000,000.*--design balanced"):
        expand(grown_seeds(30), configs)


def test_one_row_names_what_is_lacking():
    seeds = grown_seeds(1)
    (item,) = seeds.items.values()
    del item.texts["fr"]
    with pytest.raises(TriglotError, match="triglot translate fr"):
        one_row(seeds, item.id, Triplet("en", "fr", "fr"))
    with pytest.raises(TriglotError, match="no language 'sw'"):
        one_row(seeds, item.id, Triplet("en", "en", "sw"))
