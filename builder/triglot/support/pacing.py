"""Slowing down for a server's rate limit, and speeding up again when it has passed."""

import threading
import time
from collections.abc import Callable

_WIDEST_GAP = 120  # in first gaps; a minute
_SLOWDOWNS_IN_A_ROW = 12  # six minutes, which outlasts the Hub's five-minute window
_TICK_SECONDS = 0.5


class Pace:
    """The gap between requests, for all threads. A limit doubles it, and a success halves it."""

    def __init__(self, first_gap: float, sleep: Callable[[float], None]) -> None:
        self._first_gap, self._sleep = first_gap, sleep
        self._turn, self._changing = threading.Lock(), threading.Lock()
        self._gap = self._last_start = self._paused_until = self._slowed_at = 0.0
        self._slowdowns = 0

    @property
    def is_slowed(self) -> bool:
        return self._gap >= self._first_gap / 8

    @property
    def is_hopeless(self) -> bool:
        return self._slowdowns > _SLOWDOWNS_IN_A_ROW

    @property
    def seconds_to_wait(self) -> float:
        return max(self._paused_until, self._last_start + self._gap) - time.monotonic()

    def wait_for_turn(self) -> float:
        """Gives the time at which the request starts."""
        with self._turn:
            self._sleep(0)
            while (seconds := self.seconds_to_wait) > 0:
                self._sleep(min(seconds, _TICK_SECONDS))
            self._last_start = time.monotonic()
            return self._last_start

    def pause(self, seconds: float) -> None:
        with self._changing:
            self._paused_until = max(self._paused_until, time.monotonic() + seconds)

    def slow_down(self, started: float) -> None:
        """Requests that were under way together meet one limit, and count once."""
        with self._changing:
            if started >= self._slowed_at:
                wider = max(2 * self._gap, self._first_gap)
                self._gap = min(wider, _WIDEST_GAP * self._first_gap)
                self._slowed_at = time.monotonic()
                self._slowdowns += 1

    def speed_up(self) -> None:
        with self._changing:
            self._gap = self._gap / 2 if self.is_slowed else 0
            self._slowdowns = 0
