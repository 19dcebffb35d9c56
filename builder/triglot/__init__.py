"""A multilingual LLM benchmark that separates the three roles of a language in a prompt."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from triglot.errors import TriglotError

if TYPE_CHECKING:
    from triglot.language import check_language
    from triglot.loading import load
    from triglot.scoring import Score, Scorer, score
    from triglot.translation_checks import check_translation

__all__ = [
    "Score",
    "Scorer",
    "TriglotError",
    "check_language",
    "check_translation",
    "load",
    "score",
]

# Resolved on first use, so that `import triglot` loads no heavy library.
_MODULES = {
    "Score": "scoring",
    "Scorer": "scoring",
    "check_language": "language",
    "check_translation": "translation_checks",
    "load": "loading",
    "score": "scoring",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'triglot' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"triglot.{_MODULES[name]}"), name)
    return globals()[name]
