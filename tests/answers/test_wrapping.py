import pytest

from triglot.answers.wrapping import unwrap

REASONING = [
    ("<think>", "</think>\n\n"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<reasoning>", "</reasoning>"),
    ("<seed:think>", "</seed:think>"),
    ("<mm:think>", "</mm:think>"),
    ("<longcat_think>", "</longcat_think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>\n<|begin_of_solution|>"),
    ("<|think_start|>", "<|think_end|>"),
    ("<|inner_prefix|>", "<|inner_suffix|>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<unused94>thought\n", "<unused95>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("<|start|>assistant<|channel|>analysis<|message|>", "<|end|><|channel|>final<|message|>"),
    ("analysis", "assistantfinal"),
    ("<|think|>", "<|end|><|begin|>assistant<|content|>"),
    ("<|open|>think<|sep|>", "<|close|>think<|sep|><|open|>response<|sep|>"),
    ("<|message_model|><|content_thinking|>", "<|end_message|><|message_model|><|content_text|>"),
    ("Here is my thought process:\n", "\nHere is my response:\n"),
    ("Here are my reasoning steps:\n", "\n[BEGIN FINAL RESPONSE]\n"),
    ("<|im_start|>assistant\n<think>", "</think>"),
    ("<think>One.</think>\n<think>", "</think>"),
]
WRAPPINGS = [
    "@<|im_end|>",
    "@<|im_end|>\n<|im_start|>user\nAnd on Monday?",
    "@<|eot_id|>",
    "@</s>",
    "<s> @ </s>",
    "@<eos><pad><pad>",
    "@<end_of_turn>\n",
    "@<turn|>",
    "@<｜end▁of▁sentence｜>",
    "@[|endofturn|]",
    "@<seed:eos>",
    "@[e~[",
    "@<SPECIAL_12>",
    "@<|close|>response<|sep|>",
    "<|start_header_id|>assistant<|end_header_id|>\n\n@",
    "<start_of_turn>model\n@",
    "assistant\n\n@",
    "thought\n@",
    " " * 40 + "<think>Monday?</think>@",
    "<|channel|>final<|message|>@<|return|>",
    "<|begin_of_box|>@<|end_of_box|>",
    "[BEGIN FINAL RESPONSE]\n@\n[END FINAL RESPONSE]<|end|>",
    "<answer>@</answer>",
    "<answer>\n@",
    "<final_answer>@</final_answer>",
    "[ANSWER]@[/ANSWER]",
    '<p lang="es"><b>@</b></p>',
    "\\boxed{@}",
    "$\\boxed{\\text{@}}$",
    "\\[\n\\boxed{\\textbf{@}}\n\\]",
    "```\n@\n```",
    "```text\n@\n```",
    "```@```",
    '```json\n{"answer": "@"}\n```',
    "<think>Monday?</think><answer>\\boxed{@}</answer><|endoftext|>",
]


@pytest.mark.parametrize(("start", "end"), REASONING)
def test_reasoning_is_left_out_and_must_end(start, end):
    assert unwrap(f"{start}We need the day. Monday?{end}viernes") == "viernes"
    assert unwrap(f"{start}We need the day. Monday?") is None


@pytest.mark.parametrize("end", ["</think>", "[/THINK]", "<|END_THINKING|>", "assistantfinal"])
def test_the_opening_mark_may_have_been_in_the_prompt(end):
    assert unwrap(f"Monday, or not?{end}viernes") == "viernes"


@pytest.mark.parametrize("answer", ["viernes", "周五", "يوم الجمعة"])
@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_markup_is_left_out(wrapping, answer):
    assert unwrap(wrapping.replace("@", answer)) == answer


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("\\boxed{1{,}935}", "1,935"),
        ("\\boxed{1\\,935}", "1 935"),
        ("\\boxed{7\\frac{1}{2}}", "7 1/2"),
        ("It moved, so \\boxed{Friday}.", "It moved, so Friday."),
        ("<answer>No.</answer><reason>He jokes.</reason>", "No.  He jokes."),
        ("<think>Friday</think>", ""),
    ],
)
def test_all_that_the_reader_gets_stays(text, answer):
    assert unwrap(text) == answer


@pytest.mark.parametrize(
    "text",
    [
        "<Friday>",
        "[A17]",
        "<9:50>",
        "3 < 4 > 2",
        "$14",
        "Analysis shows it.",
        "The assistant left.",
    ],
)
def test_plain_text_is_untouched(text):
    assert unwrap(text) == text
