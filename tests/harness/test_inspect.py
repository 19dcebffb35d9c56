import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from stand_in_openai import refusal

logs = pytest.importorskip("inspect_ai.log")


def test_inspect_and_its_logs_give_the_numbers_of_triglot_score(
    bench, server, own_numbers, scored, tmp_path
):
    server.replies[9] = refusal(400, "No.")
    server.replies[10] = refusal(400, "Too long.", code="context_length_exceeded")
    (tmp_path / "task.json").write_text(json.dumps({"filters": bench.filters}))
    done = subprocess.run(
        [
            *(Path(sys.executable).with_name("inspect"), "eval", "triglot/triglot"),
            *("-T", f"source={bench.source}", "-T", f"config={bench.config}"),
            *("--task-config", "task.json", "--epochs", "2", "--display", "none"),
            *("--model", "openai-api/local/m", "--model-base-url", server.url),
        ],
        cwd=tmp_path,
        env=os.environ | {"LOCAL_API_KEY": "none", "XDG_DATA_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(server.requests) == 2 * len(bench.rows)
    assert {request.body["temperature"] for request in server.requests} == {0}
    expected, signature = own_numbers(server)
    [file] = (tmp_path / "logs").glob("*.eval")
    log = logs.read_eval_log(file)
    assert log.status == "success"
    metrics = {score.name: score.metrics for score in log.results.scores}
    assert {name: metrics[name]["mean"].value for name in metrics} == pytest.approx(expected)
    assert 0 < metrics["joint"]["stderr"].value < 0.5
    assert signature.startswith(log.eval.metadata["signature"])
    logs.write_eval_log(log, tmp_path / "log.json")
    for saved in (file, tmp_path / "log.json"):
        assert scored(saved) == ("openai-api/local/m", pytest.approx(expected), signature)
    lines = map(json.loads, (tmp_path / "scores.jsonl").read_bytes().splitlines())
    assert {(line["sample"], line["settings"]) for line in lines} == {
        (sample, '{"temperature":0.0}') for sample in (0, 1)
    }
