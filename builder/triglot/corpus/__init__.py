"""A user's classification corpus to rows of the prompt variants."""

from triglot.corpus.building import Built, Options, build_corpus
from triglot.corpus.reading import Columns

__all__ = ["Built", "Columns", "Options", "build_corpus"]
