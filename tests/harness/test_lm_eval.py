import json
import os
import subprocess
import sys

import pytest

from stand_in_openai import StandInOpenAI, completion
from triglot import TriglotError
from triglot.harness import INCLUDE_PATH

tasks = pytest.importorskip("lm_eval.tasks")


class StoppingServer(StandInOpenAI):
    """Ends a reply at a stop sequence, as real servers do."""

    def respond(self, request):
        reply = super().respond(request)
        message = reply.body["choices"][0]["message"]
        for stop in request.body.get("stop") or ():
            message["content"] = message["content"] and message["content"].partition(stop)[0]
        return reply


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_lm_eval_gives_the_numbers_of_triglot_score(bench, replies, own_numbers, tmp_path):
    prompts = list(replies)
    replies[prompts[7]] = completion(None, "content_filter")
    metadata = {"source": bench.source, "config": bench.config, "filters": bench.filters}
    with StoppingServer(replies.get) as server:
        python(
            *("-m", "lm_eval", "run", "--tasks", "triglot", "--metadata", json.dumps(metadata)),
            *("--include_path", python("-m", "triglot.harness")),
            *("--model", "local-chat-completions", "--apply_chat_template"),
            *("--model_args", f"model=m,base_url={server.url}/chat/completions"),
            *("--output_path", "results", "--log_samples"),
            cwd=tmp_path,
            env=os.environ | {"LMEVAL_MODEL_NONE_ANSWER_PLACEHOLDER": "[no reply]"},
        )
        sent = [request.body for request in server.requests]
        expected, signature = own_numbers(server)
    assert sorted((body["messages"] for body in sent), key=lambda only: only[0]["content"]) == [
        [{"role": "user", "content": prompt}] for prompt in sorted(prompts)
    ]
    assert {body["temperature"] for body in sent} == {0}
    [file] = tmp_path.glob("results/*/results_*.json")
    results = json.loads(file.read_bytes())
    found = {name: results["results"]["triglot"][f"{name},none"] for name in expected}
    assert found == pytest.approx(expected)
    assert signature.startswith(results["configs"]["triglot"]["metadata"]["signature"])


def test_a_missing_source_gets_its_cure():
    manager = tasks.TaskManager(include_path=INCLUDE_PATH, include_defaults=False)
    with pytest.raises(TriglotError, match="--metadata"):
        manager.load("triglot")
