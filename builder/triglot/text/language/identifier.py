"""fastText, for the languages that wordfreq lacks. It judges a whole reply, not its words."""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import Any

from triglot.support.errors import TriglotError
from triglot.support.hub_names import announce, hub_name
from triglot.text.locales import base_language

MODEL_VARIABLE = "TRIGLOT_FASTTEXT_MODEL"
_LEAST_CONFIDENCE = 0.5


class Identifier:
    def __init__(self, file: Path) -> None:
        import fasttext

        try:
            self.model: Any = fasttext.load_model(str(file))
        except ValueError as error:
            raise TriglotError(f"{file} is no fastText model; mend {MODEL_VARIABLE}") from error
        with file.open("rb") as model:  # its start tells models apart, and some are gigabytes
            self.fingerprint = hashlib.sha256(model.read(2**24)).hexdigest()[:8]
        self.languages = {label: _language(label) for label in self.model.get_labels()}

    def other_language(self, text: str, target: str) -> str | None:
        """The language of the text, if the model is confident that it is not the target."""
        labels, probabilities = self.model.predict(" ".join(text.split()))
        found = self.languages[labels[0]] if labels else None
        is_other = found and found != base_language(target)
        return found if is_other and probabilities[0] >= _LEAST_CONFIDENCE else None


def identifier(language: str) -> Identifier:
    source = os.environ.get(MODEL_VARIABLE)
    if not source:
        raise TriglotError(
            f"cannot check the language of {language!r} responses, as wordfreq lacks it; set "
            f"{MODEL_VARIABLE} to a fastText model: a file, a folder, or a Hub repo such as "
            "cis-lmu/glotlid"
        )
    found = _load(source)
    if base_language(language) not in found.languages.values():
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
            f"{repo_id} is no file or folder, and the Hub gave no model.bin for it "
            f"({type(error).__name__}); mend {MODEL_VARIABLE}"
        ) from error


def _language(label: str) -> str:
    """`__label__gl` and `__label__glg_Latn` as `gl`."""
    from babel.core import get_global

    code = label.removeprefix("__label__").partition("_")[0]
    return str(get_global("language_aliases").get(code, code)).partition("_")[0]
