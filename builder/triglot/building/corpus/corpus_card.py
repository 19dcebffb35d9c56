"""The card of a folder of corpora. It shows no corpus text."""

from collections.abc import Mapping

from triglot.building.write.card import as_text
from triglot.dataset.manifest import REPO_ID_PLACEHOLDER, Manifest

_CARD = """\
# Native, mixed and non-native prompts

Each config asks a model to label the texts of one corpus, in prompt variants that differ in the
language of the instruction and of the labels. The design follows Kmainasi et al. (2024),
[Native vs Non-Native Language Prompting](https://arxiv.org/abs/2409.07054). The texts and their
labels are the work of each corpus's authors: please cite them, and keep to their terms.

| config | rows | texts | licence |
|---|--:|--:|---|
{table}

{sources}

## Load and score

The one split is `test`. Send each row's `prompt` as one user message. `variant` and `shots` say
which prompt it is, `labels` holds the labels that it lists, and `answer` is the right response.

```sh
triglot run {source} --config '*' --model MODEL --base-url URL --out responses.jsonl
triglot score {source} responses.jsonl --config '*' --out scores.jsonl
triglot report scores.jsonl --out report
```
"""


def render_card(manifest: Manifest) -> str:
    configs = manifest.configs.items()
    return _CARD.format(
        table="\n".join(
            f"| `{name}` | {entry.rows:,} | {entry.items:,} | "
            f"{entry.license or 'none given, so not for publishing'} |"
            for name, entry in configs
        ),
        sources="\n".join(f"- `{name}`: {as_text(entry.description)}" for name, entry in configs),
        source=f"{REPO_ID_PLACEHOLDER}@{manifest.version}",
    )


def describe(data: Mapping[str, Mapping[str, str]], how: str) -> str:
    source = data["source"]
    return (
        f"{data['title']}. The task is defined on {source['corpus']}, {source['url']}. "
        f"Its terms: {source['terms']} {how} The instructions are {data['origin']}."
    )
