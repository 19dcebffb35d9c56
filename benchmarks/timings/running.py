"""`run` against a server with 50 ms of latency, 16 requests at a time. It needs both harnesses."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from timings import Case, call, triglot
from triglot.harness import INCLUDE_PATH

TESTS = Path(__file__).resolve().parents[2] / "tests"


def openai_in_threads(source: str, url: str, mismatch: str) -> None:
    """The usual script, which neither stores as it goes nor resumes."""
    from concurrent.futures import ThreadPoolExecutor

    from datasets import load_dataset
    from openai import OpenAI

    client = OpenAI(base_url=url, api_key="none")

    def ask(row: dict[str, str]) -> str:
        messages = [{"role": "user", "content": row["prompt"]}]
        reply = client.chat.completions.create(model="m", messages=messages, temperature=0)
        return json.dumps({"id": row["id"], "response": reply.choices[0].message.content})

    rows = load_dataset(source, "core", split="test", cache_dir="cache")
    with ThreadPoolExecutor(16) as pool:
        lines = pool.map(ask, [row for row in rows if mismatch in ("", row["mismatch"])])
        Path("script.jsonl").write_text("\n".join(lines))


def evaluate_function(source: str) -> None:
    from triglot import evaluate

    evaluate(lambda chats: ["Yes."] * len(chats), source)


def run_and_score(source: str, url: str, out: str) -> None:
    subprocess.run(triglot("run", source, "--model=m", "--base-url", url, "--out", out), check=True)
    subprocess.run(triglot("score", source, out, "--out", "scores.jsonl"), check=True)


def cases(folder: Path) -> Iterator[Case]:
    sys.path.append(str(TESTS))
    from stand_in_openai import StandInOpenAI
    from triglot.dataset.sources import open_source

    source = folder / "dataset"
    subprocess.run(
        triglot("build", "--config", "core", "--out", source), check=True, capture_output=True
    )
    rows = open_source(source).rows("core").to_pylist()
    answers = {row["prompt"]: row["answer"] for row in rows}
    with StandInOpenAI(answers.get, latency=0.05) as server:
        run = triglot("run", source, "--model", "m", "--base-url", server.url)
        for mismatch in ("none", ""):
            count = sum(mismatch in ("", row["mismatch"]) for row in rows)
            filters = [f"--filter=mismatch={mismatch}"] if mismatch else []
            yield Case(
                f"run, {count:,} rows, 50 ms a request",
                [*run, *filters, "--out", f"{count}.jsonl"],
                "load_dataset and openai in threads",
                call(openai_in_threads, source, server.url, mismatch),
                count,
            )
        yield Case(f"run, {count:,} rows already there", [*run, "--out", f"{count}.jsonl"])
        yield Case(f"run --dry-run, {count:,} rows", [*run, "--dry-run"])
        one_step = triglot("evaluate", "--model", "m", "--base-url", server.url, "--out", "results")
        yield Case(f"evaluate, from the seeds to the report, {count:,} rows", one_step)
        yield Case(f"triglot.evaluate, {count:,} rows", call(evaluate_function, source))
        lm_eval = [
            *(sys.executable, "-m", "lm_eval", "run", "--tasks", "triglot"),
            *("--include_path", INCLUDE_PATH, "--metadata", json.dumps({"source": str(source)})),
            *("--model", "local-chat-completions", "--apply_chat_template", "--model_args"),
            f"model=m,base_url={server.url}/chat/completions,num_concurrent=16",
        ]
        inspect = [
            *("env", "LOCAL_API_KEY=none", Path(sys.executable).with_name("inspect")),
            *("eval", "triglot/triglot", "-T", f"source={source}", "--display", "none"),
            *("--model", "openai-api/local/m", "--model-base-url", server.url),
            *("--max-connections", 16),
        ]
        for name, baseline in [("lm-eval", lm_eval), ("Inspect", inspect)]:
            ours = call(run_and_score, source, server.url, f"{name}.jsonl")
            yield Case(f"run and score, {count:,} rows", ours, name, baseline, count)
