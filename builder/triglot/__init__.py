"""A multilingual LLM benchmark that separates the three roles of a language in a prompt."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from triglot.support.errors import TriglotError

if TYPE_CHECKING:
    from triglot.authoring.translation_checks import check_translation
    from triglot.dataset.loading import load
    from triglot.evaluation.scoring import Score, Scorer, score
    from triglot.evaluation.scoring.leaks import check_language
    from triglot.harness.evaluating import evaluate

__all__ = [
    "Score",
    "Scorer",
    "TriglotError",
    "check_language",
    "check_translation",
    "evaluate",
    "load",
    "score",
]

# Resolved on first use, so that `import triglot` loads no heavy library.
_MODULES = {
    "Score": "evaluation.scoring",
    "Scorer": "evaluation.scoring",
    "check_language": "evaluation.scoring.leaks",
    "check_translation": "authoring.translation_checks",
    "evaluate": "harness.evaluating",
    "load": "dataset.loading",
    "score": "evaluation.scoring",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'triglot' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"triglot.{_MODULES[name]}"), name)
    return globals()[name]
