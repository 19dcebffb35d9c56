"""Which triplets an item appears in, as positions in the config's list of languages."""

from dataclasses import dataclass

import numpy as np

from triglot.building.expand.arrays import Indices

Roles = tuple[Indices, Indices, Indices]  # instruction, content, response


@dataclass(frozen=True)
class Full:
    """Every triplet."""

    languages: int

    @property
    def rows_per_item(self) -> int:
        return self.languages**3

    def roles(self, item: Indices, row: Indices) -> Roles:
        instruction, content, response = np.unravel_index(row, (self.languages,) * 3)
        return instruction, content, response


@dataclass(frozen=True)
class Balanced:
    """For each response language, one row of each class of mismatch but `full`, which has four.

    An item takes the same offsets from every response language, so within each item and class
    every language fills every role equally often. The next item takes the next offsets.
    """

    languages: int

    @property
    def _full_rows(self) -> int:
        return min(4, (self.languages - 1) * (self.languages - 2))  # three languages have two

    @property
    def rows_per_item(self) -> int:
        return self.languages * (4 + self._full_rows)

    def roles(self, item: Indices, row: Indices) -> Roles:
        response, slot = np.divmod(row, 4 + self._full_rows)
        others = self.languages - 1
        # Slots 0 to 3 put one partner in neither role, the instruction, the content, and both.
        partner = 1 + item % others
        # The later slots count through the ordered pairs of two different partners.
        lap, first = np.divmod(item * self._full_rows + slot - 4, others)
        second = (first + 1 + lap % (others - 1)) % others
        instruction = np.where(slot < 4, partner * (slot % 2), 1 + first)
        content = np.where(slot < 4, partner * (slot // 2), 1 + second)
        return (
            (response + instruction) % self.languages,
            (response + content) % self.languages,
            response,
        )


DESIGNS: dict[str, type[Full | Balanced]] = {"full": Full, "balanced": Balanced}
