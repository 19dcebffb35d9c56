import json
import os
import subprocess
import sys

import pytest

from stand_in_server import Reply, StandIn
from triglot import TriglotError
from triglot.harness import INCLUDE_PATH

lm_eval = pytest.importorskip("lm_eval")
tasks = pytest.importorskip("lm_eval.tasks")
completions = pytest.importorskip("lm_eval.models.openai_completions")

one_config = pytest.mark.parametrize("bench", ["uneven"], indirect=True)


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def metadata(bench):
    return {"source": bench.source, "config": bench.config, "filters": bench.filters}


def test_lm_eval_and_its_samples_give_the_numbers_of_triglot_score(
    bench, server, own_numbers, scored, tmp_path
):
    model = f"model=org/m,base_url={server.url}/chat/completions"
    python(
        *("-m", "lm_eval", "run", "--tasks", "triglot", "--metadata", json.dumps(metadata(bench))),
        *("--include_path", python("-m", "triglot.harness")),
        *("--model", "local-chat-completions", "--apply_chat_template"),
        *("--model_args", f"{model},num_concurrent={2 if bench.filters else 1}"),
        *("--output_path", "results", "--log_samples"),
        cwd=tmp_path,
        env=os.environ | {"LMEVAL_MODEL_NONE_ANSWER_PLACEHOLDER": "[no reply]"},
    )
    assert len(server.requests) == len(bench.rows)
    assert {request.body["temperature"] for request in server.requests} == {0}
    expected, signature = own_numbers(server)
    [file] = tmp_path.glob("results/*/results_*.json")
    results = json.loads(file.read_bytes())
    found = {name: results["results"]["triglot"][f"{name},none"] for name in expected}
    assert found == pytest.approx(expected)
    assert signature.startswith(results["configs"]["triglot"]["metadata"]["signature"])
    [samples] = tmp_path.glob("results/*/samples_*.jsonl")
    assert scored(samples) == ("org/m", pytest.approx(expected), signature)


class FixedServer(StandIn):
    def __init__(self, body):
        super().__init__(0)
        self.body = body

    def respond(self, request):
        return Reply(200, self.body)


def evaluate(bench, server, model, model_args=None, **options):
    arguments = (model_args or {}) | {"base_url": server.url}
    manager = tasks.TaskManager(
        include_path=INCLUDE_PATH, include_defaults=False, metadata=arguments | metadata(bench)
    )
    options = {"apply_chat_template": True, "limit": 2, "task_manager": manager} | options
    model_args = arguments if isinstance(model, str) else None
    found = lm_eval.simple_evaluate(model, model_args, tasks=["triglot"], **options)
    return found["results"]["triglot"]


@one_config
@pytest.mark.parametrize(
    ("content", "stop_reason", "status"),
    [([{"type": "text", "text": "It is"}], "max_tokens", "truncated"), ([], "refusal", "withheld")],
)
def test_anthropic_gets_no_null_stop_sequence(bench, monkeypatch, content, stop_reason, status):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "none")
    with FixedServer({"content": content, "stop_reason": stop_reason}) as server:
        results = evaluate(bench, server, "anthropic-chat", {"model": "m"})
    assert server.requests[0].body["stop_sequences"] == ["<|endoftext|>"]
    assert results[f"{status},none"] == 1


@one_config
@pytest.mark.parametrize(("model", "temperature"), [("Qwen2.5-7B", 0), ("gpt-5-mini", 1)])
def test_a_5_in_the_models_name_does_not_turn_sampling_on(bench, monkeypatch, model, temperature):
    monkeypatch.setenv("OPENAI_API_KEY", "none")
    with FixedServer({"choices": [{"index": 0, "message": {"content": "No."}}]}) as server:
        evaluate(bench, server, "openai-chat-completions", {"model": model})
    assert {request.body["temperature"] for request in server.requests} == {temperature}


class CharacterModel(completions.LocalCompletionsAPI):
    """A token is a character, so that no tokenizer is downloaded."""

    def __init__(self, url, **options):
        super().__init__(base_url=url, model="m", tokenizer_backend=None, **options)
        self.tokenized_requests = True

    def apply_chat_template(self, chat_history, add_generation_prompt=True):
        return chat_history[0]["content"]

    def tok_encode(self, string, **options):
        return [list(map(ord, text)) for text in string]


@one_config
def test_a_high_token_limit_cuts_no_prompt(bench):
    limit = {"gen_kwargs": {"max_gen_toks": 2000}, "limit": 1}
    with FixedServer({"choices": [{"index": 0, "text": "No."}]}) as server:
        with pytest.raises(TriglotError, match=r"max_length=\d+") as refusal:
            evaluate(bench, server, CharacterModel(server.url), **limit)
        enough = int(str(refusal.value).partition("max_length=")[2].split()[0])
        evaluate(bench, server, CharacterModel(server.url, max_length=enough), **limit)
        evaluate(bench, server, CharacterModel(server.url), apply_chat_template=False, **limit)
    whole = [list(map(ord, bench.rows[0]["prompt"]))]
    sent = [(request.body["prompt"], request.body["max_tokens"]) for request in server.requests]
    assert sent == [(whole, 2000)] * 2


@pytest.mark.parametrize("bench", ["chat"], indirect=True)
def test_chats_need_a_template_and_keep_one_system_message(bench):
    with FixedServer({"choices": [{"index": 0, "message": {"content": "No."}}]}) as server:
        with pytest.raises(TriglotError, match="--apply_chat_template"):
            evaluate(bench, server, "local-chat-completions", apply_chat_template=False)
        evaluate(bench, server, "local-chat-completions", system_instruction="Be kind.", limit=1)
    system, user = bench.rows[0]["messages"]
    joined = system | {"content": f"Be kind.\n\n{system['content']}"}
    assert server.requests[0].body["messages"] == [joined, user]


def test_a_missing_source_gets_its_fix():
    manager = tasks.TaskManager(include_path=INCLUDE_PATH, include_defaults=False)
    with pytest.raises(TriglotError, match="--metadata"):
        manager.load("triglot")
