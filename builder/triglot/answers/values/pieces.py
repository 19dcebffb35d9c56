"""What the finder cuts a text into."""

from collections.abc import Sequence
from dataclasses import dataclass

from triglot.answers.values.clock import Clock
from triglot.seeds.items import Value


@dataclass(slots=True)
class Piece:
    """Texts share their pieces, so none is changed once the finder has read it."""

    tokens: Sequence[str]
    words: float
    values: tuple[Value, ...] = ()  # all that it can mean: "at 4" is 04:00, 16:00 and the number 4
    markers: frozenset[str] = frozenset()  # the pack's word lists that hold it
    is_exact: bool = True  # it stands without an affix
    period: str = ""
    guesses: tuple[Value, ...] = ()  # those of its values that only a kind reader would see
    clock: Clock | None = None
    hour: Clock | None = None  # the time that a number is, if a day period stands beside it

    def meaning(self, values: tuple[Value, ...], guesses: tuple[Value, ...] = ()) -> "Piece":
        """A copy with other values. `dataclasses.replace` takes five times as long."""
        return Piece(
            self.tokens,
            self.words,
            values,
            self.markers,
            self.is_exact,
            self.period,
            guesses,
            self.clock,
            self.hour,
        )

    @property
    def sure_values(self) -> set[Value]:
        return set(self.values).difference(self.guesses)
