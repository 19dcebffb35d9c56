import pytest

from built import edit
from stand_in_openai import StandInOpenAI, completion, refusal

ITEM = "stitches-come-out-later"


@pytest.fixture
def solve(cli, seeds_folder):
    def run(reply, *arguments):
        with StandInOpenAI(lambda prompt: reply) as server:
            where = "--base-url", server.url, "--seeds", seeds_folder
            return cli("solve", *arguments, "--model", "m", *where), server.prompts

    return run


def test_only_the_meaning_counts_and_the_model_sees_the_prompt_alone(solve, cli, seeds_folder):
    result, (prompt,) = solve("They will come out on Friday, I think.", ITEM)
    assert (result.exit_code, result.stdout) == (0, "")
    assert prompt in cli("show", ITEM, "--triplet", "en,en,en", "--seeds", seeds_folder).stdout


def test_swapped_gold_is_found(solve, seeds_folder):
    file = seeds_folder / "en/final_state/health.yaml"
    edit(file, "answer: [weekday: fri]", "answer: [weekday: tue]")
    edit(file, "wrong: [weekday: tue", "wrong: [weekday: fri")
    result, _ = solve("Friday", ITEM)
    assert result.exit_code == 1
    assert f"{file}:1: error: {ITEM}: the model answered 'Friday'" in result.stdout


def test_a_file_is_asked_in_its_language_and_annotations_stay_text(solve, seeds_folder):
    file = seeds_folder / "es/final_state/health.yaml"
    result, (prompt,) = solve("martes\n::add-mask::x", file, "--format", "github")
    assert "Texto:" in prompt
    assert [line[:8] for line in result.stdout.splitlines() if line[:2] == "::"] == ["::error "]


@pytest.mark.parametrize("reply", [completion("Friday", "length"), refusal(400, "no")])
def test_no_answer_is_neither_agreement_nor_disagreement(solve, reply):
    result, _ = solve(reply, ITEM, "--language", "zh")
    assert result.exit_code == 1
    assert result.stdout.endswith("[unsolved]\n")


def test_an_unknown_item_costs_no_request(solve):
    result, prompts = solve("Friday", "stitches-come-out")
    assert (result.exit_code, prompts) == (1, [])
    assert f"did you mean '{ITEM}'" in result.stderr
