"""Many requests at once: bounded, retried with backoff, and stopped when all would fail."""

import threading
import time
from collections.abc import Callable, Generator, Mapping, Sequence
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

from tenacity import Retrying, retry_if_exception, stop_after_attempt, wait_exponential, wait_random
from tqdm import tqdm
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from triglot.support.errors import TriglotError

Task = TypeVar("Task")
Result = TypeVar("Result")

ATTEMPTS = 6
FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 300
# So many failures with no success between them show that the server is at fault.
OUTAGES_IN_A_ROW = 8
REFUSALS_FROM_THE_START = 30


class ServiceError(TriglotError):
    """A fault that every request will meet, such as a bad key. It stops the work."""


class RequestError(TriglotError):
    """One request failed, and the others go on."""


class TransientError(RequestError):
    """A failure that may pass, so that the request is worth repeating."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class UnreachableError(TransientError):
    """No connection. It may pass only if the server has answered before."""


def http_error(status: int, headers: Mapping[str, str], detail: str, key_cure: str) -> TriglotError:
    """What an HTTP status means for the work. `detail` must hold no key."""
    message = f"HTTP {status}: {' '.join(detail.split())[:300]}".rstrip(": ")
    if status in (401, 402, 403):
        return ServiceError(f"the server refused access ({message}); {key_cure}")
    if status in (404, 405) or status < 400:
        cure = "check both; --base-url ends in /v1 for a model, and at the port for a translator"
        return ServiceError(f"the server has no such address or model ({message}); {cure}")
    if status not in (408, 409, 429) and status < 500:
        return RequestError(message)
    try:
        seconds = Retry().parse_retry_after(headers.get("Retry-After", "0").partition(".")[0])
    except InvalidHeader:
        seconds = 0
    if seconds > LONGEST_WAIT_SECONDS:
        return ServiceError(f"the server asks for a pause of {seconds:.0f} s ({message})")
    return TransientError(message, seconds)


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
        with tqdm(total=len(tasks), unit=unit, disable=None) as progress:
            while running:
                outcome = pool.outcomes.get()
                if outcome is None:
                    running -= 1
                    continue
                yield outcome
                pool.free_slots.release()
                progress.update()
    finally:
        pool.stop()
    if pool.fault:
        raise pool.fault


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
        self.paused_until = 0.0
        self.has_connected = self.has_succeeded = False
        self.failures_in_a_row = 0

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
        retrying = Retrying(
            retry=retry_if_exception(lambda error: isinstance(error, TransientError)),
            wait=wait_exponential(FIRST_WAIT_SECONDS) + wait_random(0, FIRST_WAIT_SECONDS),
            stop=stop_after_attempt(ATTEMPTS),
            sleep=self._sleep,
            reraise=True,
        )
        try:
            result = retrying(self._attempt, task)
        except RequestError as error:
            self.outcomes.put((task, error))
            self._count_failure(error)
        else:
            self.has_succeeded, self.failures_in_a_row = True, 0
            self.outcomes.put((task, result))

    def _attempt(self, task: Task) -> Result:
        self._sleep(self.paused_until - time.monotonic())
        try:
            return self.work(task)
        except UnreachableError as error:
            if self.has_connected or self.has_succeeded:
                raise
            raise ServiceError(f"{error}; check the address and that the server runs") from None
        except TransientError as error:
            # Retry-After speaks to the client, so every worker pauses.
            self.paused_until = max(self.paused_until, time.monotonic() + error.retry_after)
            self.has_connected = True
            raise

    def _sleep(self, seconds: float) -> None:
        if self.stopped.wait(max(seconds, 0)):
            raise _StoppedError

    def _count_failure(self, error: RequestError) -> None:
        self.failures_in_a_row += 1
        is_outage = isinstance(error, TransientError) and self.failures_in_a_row >= OUTAGES_IN_A_ROW
        is_refusal = not self.has_succeeded and self.failures_in_a_row >= REFUSALS_FROM_THE_START
        if is_outage or is_refusal:
            raise ServiceError(f"{self.failures_in_a_row} requests in a row failed: {error}")
