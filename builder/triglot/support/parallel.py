"""Many requests at once: bounded, retried, slowed by a rate limit, stopped if all would fail."""

import re
import sys
import threading
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from random import random
from typing import Generic, TypeVar

from tqdm import tqdm
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from triglot.support.errors import TriglotError
from triglot.support.pacing import Pace

Task = TypeVar("Task")
Result = TypeVar("Result")

ATTEMPTS = 6
FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 600
# So many failures with no success between them show that the server is at fault.
OUTAGES_IN_A_ROW = 8
REFUSALS_FROM_THE_START = 30

_HUB_DELAY = re.compile(r"\br=0;\s*t=(\d+)")
_DELAY_IN_WORDS = re.compile(
    r"(?:retry in|try again in|retry after|retryDelay)\W+(?:(\d+)m)?(\d+(?:\.\d+)?) ?s",
    re.IGNORECASE,
)


class ServiceError(TriglotError):
    """A fault that every request will meet, such as a bad key. It stops the work."""


class OutageError(ServiceError):
    """So many requests failed that the others are not tried."""


class RequestError(TriglotError):
    """One request failed, and the others go on."""


class TransientError(RequestError):
    """A failure that may pass, so that the request is worth repeating."""

    attempts = ATTEMPTS

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class UnreachableError(TransientError):
    """No connection. It may pass only if the server has answered before."""


class UnfinishedError(TransientError):
    """The reply did not end in time. A model that loops is paid each time, and loops again."""

    attempts = 2


class RateLimitError(TransientError):
    """Too many requests. It slows the work down, and uses up no attempt."""


def http_error(status: int, headers: Mapping[str, str], detail: str, key_fix: str) -> TriglotError:
    """What an HTTP status means for the work. `detail` must hold no key."""
    message = f"HTTP {status}: {' '.join(detail.split())[:300]}".rstrip(": ")
    if status in (401, 402, 403):
        return ServiceError(f"the server refused access ({message}); {key_fix}")
    if status in (404, 405) or status < 400:
        fix = "check both; --base-url ends in /v1 for a model, and at the port for a translator"
        return ServiceError(f"the server has no such address or model ({message}); {fix}")
    if status not in (408, 409, 429) and status < 500:
        return RequestError(message)
    seconds = _asked_pause(headers, detail)
    if seconds > LONGEST_WAIT_SECONDS:
        return ServiceError(f"the server asks for a pause of {seconds:.0f} s ({message})")
    return (RateLimitError if status == 429 else TransientError)(message, seconds)


def _asked_pause(headers: Mapping[str, str], detail: str) -> float:
    """The Hub has a header of its own, and Gemini states the seconds only in the body."""
    with suppress(InvalidHeader):
        return Retry().parse_retry_after(headers.get("Retry-After", "").partition(".")[0])
    if stated := _HUB_DELAY.search(headers.get("RateLimit", "")):
        return float(stated[1])
    if stated := _DELAY_IN_WORDS.search(detail):
        return 60 * int(stated[1] or 0) + float(stated[2])
    return 0


def retried(call: Callable[[], Result], unit: str) -> Result:
    """One call, with the retries and the patience of `in_parallel`. Raises its last failure."""
    [(_, result)] = in_parallel(lambda _: call(), [None], concurrency=1, unit=unit)
    if isinstance(result, RequestError):
        raise result
    return result


def in_parallel(
    work: Callable[[Task], Result], tasks: Sequence[Task], *, concurrency: int, unit: str
) -> Generator[tuple[Task, Result | RequestError], None, None]:
    """Yields each task with its result, or with why it failed, as they complete.

    A ServiceError is raised after the results that have arrived. Ctrl-C waits for no request.
    """
    if not tasks:
        return
    pool = _Pool(work, tasks, concurrency)
    running = min(concurrency, len(tasks))
    for _ in range(running):
        # Daemons, since an executor's threads would hold the exit until a stalled request ends.
        threading.Thread(target=pool.serve, daemon=True).start()
    try:
        with closing(_Progress(len(tasks), unit)) as progress:
            while running:
                progress.show(pool.pace)
                try:
                    outcome = pool.outcomes.get(timeout=FIRST_WAIT_SECONDS)
                except Empty:
                    continue
                if outcome is None:
                    running -= 1
                    continue
                yield outcome
                pool.free_slots.release()
                progress.bar.update()
    finally:
        pool.stop()
    if pool.fault:
        raise pool.fault


class _Progress:
    """A bar on a terminal. A log has no bar, so it gets one line about a rate limit."""

    def __init__(self, total: int, unit: str) -> None:
        self.bar = tqdm(total=total, unit=unit, disable=None, leave=total > 1)
        self._note = ""

    def show(self, pace: Pace) -> None:
        if not self.bar.disable:
            seconds = max(pace.seconds_to_wait, 0)
            note = f"rate limit, waiting {seconds:.0f} s" if pace.is_slowed else ""
            self.bar.set_postfix_str(note, refresh=note != self._note)
            self._note = note
        elif pace.is_slowed and not self._note:
            self._note = "The server has a rate limit; slowing down."
            print(self._note, file=sys.stderr)

    def close(self) -> None:
        self.bar.close()


class _StoppedError(Exception):
    """The work ended while this request waited for its turn."""


class _Pool(Generic[Task, Result]):
    def __init__(
        self, work: Callable[[Task], Result], tasks: Sequence[Task], concurrency: int
    ) -> None:
        self.work = work
        self.waiting: SimpleQueue[Task] = SimpleQueue()
        for task in tasks:
            self.waiting.put(task)
        self.outcomes: SimpleQueue[tuple[Task, Result | RequestError] | None] = SimpleQueue()
        # A slot is free once the caller has stored its result, which bounds what a kill loses.
        self.free_slots = threading.Semaphore(concurrency)
        self.concurrency = concurrency
        self.stopped = threading.Event()
        self.fault: Exception | None = None
        self.pace = Pace(FIRST_WAIT_SECONDS, self._sleep)
        self.has_connected = False
        self.successes = self.failures_in_a_row = 0

    def stop(self) -> None:
        self.stopped.set()
        self.free_slots.release(self.concurrency)

    def serve(self) -> None:
        try:
            while self.free_slots.acquire():
                self._complete(self.waiting.get_nowait())
        except (Empty, _StoppedError):
            pass
        except Exception as fault:
            self.fault = self.fault or fault
            self.stop()
        finally:
            self.outcomes.put(None)

    def _complete(self, task: Task) -> None:
        successes_before = self.successes
        try:
            result = self._with_retries(task)
        except RequestError as error:
            self.outcomes.put((task, error))
            if self.pace.is_hopeless:
                raise OutageError(f"the server's rate limit does not end ({error})") from None
            # Slow failures gather at the end of the work, though the server answered meanwhile.
            if self.successes == successes_before:
                self._count_failure(error)
        else:
            self.successes += 1
            self.failures_in_a_row = 0
            self.pace.speed_up()
            self.outcomes.put((task, result))

    def _with_retries(self, task: Task) -> Result:
        failures = 0
        while True:
            started = self.pace.wait_for_turn()
            try:
                return self.work(task)
            except TransientError as error:
                self._note_connection(error)
                self.pace.pause(error.retry_after)  # it speaks to the client, so to every thread
                if isinstance(error, RateLimitError):
                    self.pace.slow_down(started)
                    if self.pace.is_hopeless:
                        raise
                    continue
                failures += 1
                if failures >= error.attempts:
                    raise
                self._sleep(FIRST_WAIT_SECONDS * (2 ** (failures - 1) + random()))

    def _note_connection(self, error: TransientError) -> None:
        if not isinstance(error, UnreachableError):
            self.has_connected = True
        elif not (self.has_connected or self.successes):
            raise ServiceError(f"{error}; check the address and that the server runs") from None

    def _sleep(self, seconds: float) -> None:
        if self.stopped.wait(seconds):
            raise _StoppedError

    def _count_failure(self, error: RequestError) -> None:
        self.failures_in_a_row += 1
        is_outage = isinstance(error, TransientError) and self.failures_in_a_row >= OUTAGES_IN_A_ROW
        refuses_all = not self.successes and self.failures_in_a_row >= REFUSALS_FROM_THE_START
        if is_outage or refuses_all:
            raise OutageError(f"{self.failures_in_a_row} requests in a row failed: {error}")
