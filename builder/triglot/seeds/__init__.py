"""A seeds folder as objects: reading it, and saving changes to it."""

from triglot.seeds.folder import Seeds
from triglot.seeds.reading import load_seeds, read_seeds
from triglot.seeds.settings import Config, Settings, Triplet

__all__ = ["Config", "Seeds", "Settings", "Triplet", "load_seeds", "read_seeds"]
