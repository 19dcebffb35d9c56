"""fastText, for the languages that wordfreq lacks. It judges a whole reply, not its words."""

import os
from functools import cache
from hashlib import file_digest
from pathlib import Path
from typing import Any

from xxhash import xxh3_64

from triglot.support.errors import TriglotError
from triglot.support.hub_names import announce, hub_name
from triglot.text.locales import base_language, macrolanguage

MODEL_VARIABLE = "TRIGLOT_FASTTEXT_MODEL"
_LEAST_CONFIDENCE = 0.5
# lid.176 labels languages as Wikipedia does, where these codes do not have their ISO meaning.
_WIKIPEDIA_CODES = {"als": "gsw", "bh": "bho"}


class Identifier:
    def __init__(self, file: Path) -> None:
        import fasttext

        try:
            self.model: Any = fasttext.load_model(str(file))
        except ValueError as error:
            raise TriglotError(f"{file} is not a fastText model; fix {MODEL_VARIABLE}") from error
        with file.open("rb") as model:  # some are gigabytes
            self.fingerprint = file_digest(model, xxh3_64).hexdigest()[:8]
        self.languages = {label: label_languages(label) for label in self.model.get_labels()}

    def knows(self, language: str) -> bool:
        return any(base_language(language) in tags for tags in self.languages.values())

    def other_language(self, text: str, target: str) -> str | None:
        """The language of the text, if the model is confident that it is not the target."""
        labels, probabilities = self.model.predict(" ".join(text.split()))
        if not labels or probabilities[0] < _LEAST_CONFIDENCE:
            return None
        tags = self.languages[labels[0]]
        return None if base_language(target) in tags else tags[0]


def identifier(language: str) -> Identifier:
    source = os.environ.get(MODEL_VARIABLE)
    if not source:
        raise TriglotError(
            f"cannot check the language of {language!r} responses, as wordfreq lacks it; set "
            f"{MODEL_VARIABLE} to a fastText model: a file, a folder, or a Hub repo such as "
            "cis-lmu/glotlid"
        )
    found = _load(source)
    if not found.knows(language):
        raise TriglotError(
            f"the fastText model {source} does not know {language!r}; "
            f"set {MODEL_VARIABLE} to one that does"
        )
    return found


@cache
def _load(source: str) -> Identifier:
    path = Path(source)
    if path.is_file():
        return Identifier(path)
    if not path.is_dir():
        return Identifier(_download(hub_name(source)))
    models = sorted([*path.glob("*.bin"), *path.glob("*.ftz")])
    if len(models) != 1:
        raise TriglotError(f"{path} holds {len(models)} models; set {MODEL_VARIABLE} to one file")
    return Identifier(models[0])


def _download(repo_id: str) -> Path:
    from huggingface_hub import hf_hub_download

    announce(repo_id)
    try:
        return Path(hf_hub_download(repo_id, "model.bin"))
    except Exception as error:  # the Hub's and the network's errors share no base class
        raise TriglotError(
            f"{repo_id} is not a file or folder, and the Hub gave no model.bin for it "
            f"({type(error).__name__}); fix {MODEL_VARIABLE}"
        ) from error


def label_languages(label: str) -> tuple[str, ...]:
    """The tags that a label counts for: `gl` for `__label__glg_Latn`, and for `__label__pbt_Arab`
    both `pbt` and its macrolanguage `ps`."""
    from babel.core import get_global

    code, _, script = label.removeprefix("__label__").partition("_")
    if not script:
        code = _WIKIPEDIA_CODES.get(code, code)
    tag = str(get_global("language_aliases").get(code, code)).partition("_")[0]
    return tuple(dict.fromkeys(filter(None, (tag, code, macrolanguage(code), macrolanguage(tag)))))
