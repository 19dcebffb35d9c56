"""Makes the response files of this folder: python examples/run_models.py"""

import shutil
from pathlib import Path

from local_model import MAX_TOKENS, LocalModel

import triglot

ITEMS = 30
RUNS = [
    ("SmolLM3-3B", "core", {}),
    (
        "SmolLM3-3B",
        "chat",
        {"instruction_lang": "en", "content_lang": ["en", "zh"], "layout": ["named", "implied"]},
    ),
    ("SmolLM2-360M-Instruct", "core", {}),
    ("SmolLM2-135M-Instruct", "core", {}),
]

if __name__ == "__main__":
    for model, config, filters in RUNS:
        name = f"{model.lower().removesuffix('-instruct')}-{config}"
        out = Path("build/runs", name)  # a stopped run goes on from here
        result = triglot.evaluate(
            LocalModel(f"HuggingFaceTB/{model}"),
            config=config,
            limit=ITEMS,
            out=out,
            model=model,
            batch_size=64,
            settings={"max_tokens": MAX_TOKENS, "temperature": 0},
            **filters,
        )
        shutil.copyfile(out / "responses.jsonl", Path(__file__).with_name(f"{name}.jsonl"))
        print(name, result)
