import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from stand_in_openai import StandInOpenAI, completion, refusal

logs = pytest.importorskip("inspect_ai.log")


def test_inspect_gives_the_numbers_of_triglot_score(bench, replies, own_numbers, tmp_path):
    prompts = list(replies)
    replies[prompts[7]] = refusal(400, "No.")
    replies[prompts[8]] = completion(bench.rows[8]["answer"], "length")
    replies[prompts[9]] = completion("", "content_filter")
    with StandInOpenAI(replies.get) as server:
        done = subprocess.run(
            [
                *(Path(sys.executable).with_name("inspect"), "eval", "triglot/triglot"),
                *("-T", f"source={bench.source}", "-T", f"config={bench.config}"),
                *("--task-config", filters_file(bench, tmp_path)),
                *("--model", "openai-api/local/m", "--model-base-url", server.url),
                *("--display", "none"),
            ],
            cwd=tmp_path,
            env=os.environ | {"LOCAL_API_KEY": "none", "XDG_DATA_HOME": str(tmp_path)},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        sent = [request.body for request in server.requests]
        expected, signature = own_numbers(server)
    assert sorted((body["messages"] for body in sent), key=lambda only: only[0]["content"]) == [
        [{"role": "user", "content": prompt}] for prompt in sorted(prompts)
    ]
    assert {body["temperature"] for body in sent} == {0}
    [file] = (tmp_path / "logs").glob("*.eval")
    log = logs.read_eval_log(file, header_only=True)
    assert log.status == "success"
    found = {score.name: score.metrics["mean"].value for score in log.results.scores}
    assert found == pytest.approx(expected)
    assert signature.startswith(log.eval.metadata["signature"])


def filters_file(bench, folder):
    (folder / "task.json").write_text(json.dumps({"filters": bench.filters}))
    return folder / "task.json"
