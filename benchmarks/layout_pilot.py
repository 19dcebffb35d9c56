"""Pilots two chat layouts on a real model, each against `named` on the same rows.

    python benchmarks/layout_pilot.py build/dataset HuggingFaceTB/SmolLM3-3B

A layout earns a place in the `chat` config only if it clearly costs the model something.
"""

import random
import sys
from pathlib import Path

import numpy as np

import triglot

EXAMPLES = Path(__file__).parents[1] / "examples"
MOST_ROWS = 60
LANGUAGES = ("en", "es", "zh")
NAMED_ROWS = {"layout": "named", "instruction_lang": "en", "content_lang": ["en", "zh"]}


def mixed_thread(row, passages):
    """The passage's lines take the three languages in turn."""
    lines = [passages[row["item_id"], language].split("\n") for language in LANGUAGES]
    if len(lines[0]) < 2 or len(set(map(len, lines))) > 1:
        return None
    first = LANGUAGES.index(row["content_lang"])
    mixed = "\n".join(lines[(first + n) % len(lines)][n] for n in range(len(lines[0])))
    system, user = row["messages"]
    return [system, user | {"content": user["content"].replace(row["content"], mixed)}]


def pilot_chats(source, items):
    """For each layout, the `named` rows that it can be made from, each with its new chat."""
    rows = list(triglot.load(source, "chat", item_id=items, **NAMED_ROWS))
    texts = triglot.load(source, "core", item_id=items)
    passages = {(row["item_id"], row["content_lang"]): row["content"] for row in texts}
    histories = triglot.load(source, "chat", item_id=items, **NAMED_ROWS | {"layout": "history"})
    layouts = {
        # Only where the earlier turns are in another language than the response.
        "history": [
            (row, other["messages"])
            for row, other in zip(rows, histories, strict=True)
            if row["content_lang"] != row["response_lang"]
        ],
        "mixed_thread": [(row, chat) for row in rows if (chat := mixed_thread(row, passages))],
    }
    for name, made in layouts.items():
        yield name, random.Random(0).sample(made, min(len(made), MOST_ROWS))


def main(source, name):
    sys.path.append(str(EXAMPLES))
    from local_model import LocalModel

    generate, scorer = LocalModel(name), triglot.Scorer(source, "chat")
    named = triglot.evaluate(generate, source, "chat", limit=30, **NAMED_ROWS).scores.set_index(
        "id"
    )
    for layout, made in pilot_chats(source, sorted(set(named.item_id))):
        rows, chats = zip(*made, strict=True)
        replies = [reply for n in range(0, len(chats), 64) for reply in generate(chats[n : n + 64])]
        before = named.loc[[row["id"] for row in rows]]
        for check in ("joint", "language"):
            passed = [
                reply["finish_reason"] == "stop"
                and getattr(scorer.score(row, reply["response"]), check)
                for row, reply in zip(rows, replies, strict=True)
            ]
            cost = (before[check].astype(float) - np.array(passed)).groupby(before.item_id).mean()
            print(
                f"{layout}, {len(rows)} rows of {len(cost)} items: {check} {np.mean(passed):.0%}, "
                f"cost {100 * cost.mean():.0f} points, standard error {100 * cost.sem():.0f}"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
