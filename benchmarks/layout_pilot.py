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
EARLIER_TURNS = {
    "en": [
        ("Hello, have you got a minute?", "Of course. What can I do for you?"),
        ("I have some messages to sort out today.", "Happy to help. Send them one at a time."),
        ("Thanks, I will paste the first one now.", "Go ahead, I am ready."),
    ],
    "es": [
        ("Hola, ¿tienes un minuto?", "Claro. ¿En qué puedo ayudarte?"),
        ("Hoy tengo que revisar unos mensajes.", "Con gusto. Envíamelos de uno en uno."),
        ("Gracias, ahora pego el primero.", "Adelante, cuando quieras."),
    ],
    "zh": [
        ("你好，你现在有空吗？", "当然有。需要我做什么？"),
        ("我今天有几条消息要处理。", "很乐意帮忙，请一条一条发给我。"),
        ("谢谢，我这就把第一条贴过来。", "请发吧，我准备好了。"),
    ],
}


def earlier_turns(row, passages):
    """Three exchanges in the passage's language come before the question."""
    if row["content_lang"] == row["response_lang"]:
        return None
    system, user = row["messages"]
    turns = [
        {"role": role, "content": text}
        for exchange in EARLIER_TURNS[row["content_lang"]]
        for role, text in zip(("user", "assistant"), exchange, strict=True)
    ]
    return [system, *turns, user]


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
    for layout in (earlier_turns, mixed_thread):
        made = [(row, chat) for row in rows if (chat := layout(row, passages))]
        yield layout.__name__, random.Random(0).sample(made, min(len(made), MOST_ROWS))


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
