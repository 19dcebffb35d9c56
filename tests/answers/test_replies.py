import pytest

from triglot.answers.replies import status


@pytest.mark.parametrize(
    ("expected", "text", "error", "finish_reasons"),
    [
        ("ok", "Yes.", None, [None, "stop", "end_turn", "stop_sequence", "eos", "COMPLETE"]),
        ("truncated", "Yes.", None, ["length", "MAX_TOKENS", "model_context_window_exceeded"]),
        ("truncated", None, None, ["length"]),
        ("truncated", "<think>Well", None, [None, "stop"]),
        ("withheld", "Yes.", None, ["content_filter: PROHIBITED_CONTENT", "SAFETY", "refusal"]),
        ("withheld", None, "HTTP 403", ["content_filter"]),
        ("withheld", None, None, ["stop"]),
        ("withheld", "", None, [None, "stop"]),
        ("withheld", "<think>Yes.</think>\n", None, [None, "stop"]),
        ("failed", None, None, [None, "error"]),
        ("failed", "Ye", None, ["abort", "error"]),
        ("failed", "Yes.", "HTTP 500", [None, "stop"]),
    ],
)
def test_status(expected, text, error, finish_reasons):
    assert {status(text, error, reason).name for reason in finish_reasons} == {expected}
