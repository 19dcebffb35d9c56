"""The designs of a config: which rows an item has, and how much each counts.

Other code asks a design for its properties, and never compares its name.
"""

from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING, ClassVar, TypeAlias

if TYPE_CHECKING:  # `validate` reads the designs, and would start later with numpy
    import numpy as np
    from numpy.typing import NDArray

Indices: TypeAlias = "NDArray[np.intp]"
Roles = tuple[Indices, Indices, Indices]  # instruction, content, response


@dataclass(frozen=True)
class Cross:
    """The triplets of an item, as positions in the config's list of languages: all of them."""

    languages: int
    fewest_languages: ClassVar[int] = 1

    @property
    def rows_per_item(self) -> int:
        return self.languages**3

    def roles(self, item: Indices, row: Indices) -> Roles:
        """For each row, by its item's position and its own among that item's rows."""
        pair, response = divmod(row, self.languages)
        instruction, content = divmod(pair, self.languages)
        return instruction, content, response

    def stands_for(self, mismatch: str) -> float:
        """How many rows of the full cross a row of this class represents."""
        return 1


class BalancedCross(Cross):
    """For each response language, one row of each class of mismatch but `full`, which has four.

    An item takes the same offsets from every response language, so within each item and class
    every language fills every role equally often. The next item takes the next offsets.
    """

    fewest_languages = 3

    @property
    def _partner_pairs(self) -> int:
        return (self.languages - 1) * (self.languages - 2)

    @property
    def _full_rows(self) -> int:
        return min(4, self._partner_pairs)  # three languages have two

    @property
    def rows_per_item(self) -> int:
        return self.languages * (4 + self._full_rows)

    def roles(self, item: Indices, row: Indices) -> Roles:
        response, slot = divmod(row, 4 + self._full_rows)
        others = self.languages - 1
        # Slots 0 to 3 put one partner in neither role, the instruction, the content, and both.
        partner = 1 + item % others
        # The later slots count through the ordered pairs of two different partners.
        lap, first = divmod(item * self._full_rows + slot - 4, others)
        second = (first + 1 + lap % (others - 1)) % others
        instruction, content = partner * (slot % 2), partner * (slot // 2)
        is_full = slot >= 4
        instruction[is_full], content[is_full] = 1 + first[is_full], 1 + second[is_full]
        return (
            (response + instruction) % self.languages,
            (response + content) % self.languages,
            response,
        )

    def stands_for(self, mismatch: str) -> float:
        if mismatch == "full":
            return self._partner_pairs / self._full_rows
        return 1 if mismatch == "none" else self.languages - 1


@dataclass(frozen=True)
class Design:
    name: str
    summary: str  # completes "The core items, in ..."
    cross: type[Cross] | None = None
    has_prompts: bool = True
    has_variants: bool = False  # rows have `variant`, `shots` and `labels`
    is_corpus: bool = False  # rows come from a user's corpus, not from the seeds' items

    @property
    def is_crossed(self) -> bool:
        """Every language fills every role, so the roles can be compared."""
        return self.cross is not None

    @property
    def is_weighted(self) -> bool:
        """Its rows are a sample of the full cross, so their plain mean misleads."""
        return self.cross not in (None, Cross)

    @property
    def fewest_languages(self) -> int:
        return self.cross.fewest_languages if self.cross else 1

    def weight(self, mismatch: str, languages: int) -> float:
        """Makes each class of mismatch count as in the full cross. An item's mean is 1."""
        if self.cross is None:
            return 1.0
        cross = self.cross(languages)
        return cross.stands_for(mismatch) * cross.rows_per_item / languages**3

    def languages_for(self, rows_per_item: int) -> int:
        """How many languages a config has. Scored lines of 0.1.0 have only its rows and items."""
        if self.cross is None:
            return 1
        sizes = count(self.fewest_languages)
        return next(n for n in sizes if self.cross(n).rows_per_item >= rows_per_item)


FULL = Design("full", "every triplet", Cross)
BALANCED = Design("balanced", "a balanced choice of triplets", BalancedCross)
VARIANTS = Design("variants", "the prompt variants", has_variants=True)
ITEMS = Design("items", "parallel texts", has_prompts=False)
CORPUS = Design("corpus", "the prompt variants", has_variants=True, is_corpus=True)
DESIGNS = {design.name: design for design in (FULL, BALANCED, VARIANTS, ITEMS, CORPUS)}
