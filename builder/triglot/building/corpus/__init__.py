"""A user's classification corpus to rows of the prompt variants."""

from triglot.building.corpus.build_corpus import Built, Options, build_corpus
from triglot.building.corpus.corpus_files import Columns

__all__ = ["Built", "Columns", "Options", "build_corpus"]
