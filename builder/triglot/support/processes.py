"""One function over many inputs, on all cores."""

import gc
import os
import pickle
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing, contextmanager
from functools import cache, partial
from multiprocessing import current_process
from multiprocessing.queues import SimpleQueue
from operator import call
from threading import Thread
from typing import Any, Protocol, TypeVar

import psutil

from triglot.support.errors import TriglotError

Job = TypeVar("Job")
Result = TypeVar("Result")

_JOBS_AHEAD = 3  # for each process
_work: Callable[[Any], Any]


class _SentWhole:
    """Arrives as the object itself, but is read before its modules are imported.

    Otherwise each new process would keep the next one waiting for that long.
    """

    def __init__(self, sent: object) -> None:
        self._pickled = pickle.dumps(sent)

    def __reduce__(self) -> tuple[Any, ...]:
        return pickle.loads, (self._pickled,)


def in_processes(
    work: Callable[[Job], Result], jobs: Iterable[Job], most: int
) -> Generator[Result, None, None]:
    """In order. Each of at most `most` processes keeps one copy of `work` between jobs."""
    if (count := _usable(most)) < 2:
        yield from map(work, jobs)
        return
    running: deque[Future[Result]] = deque()
    with _pool(count, _SentWhole(work)) as pool:
        pool.submit(int)  # the processes start while the first job is made
        for job in jobs:
            running.append(pool.submit(_run, job))
            if len(running) >= _JOBS_AHEAD * count:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def shared_out(jobs: Sequence[Callable[[], Result]], most: int) -> list[Result]:
    """For a few seconds of work: this process begins while the others start.

    Each process takes the next job when it is free, so put the longest first.
    """
    if (count := _usable(min(most, len(jobs)))) < 2:
        return [job() for job in jobs]
    from loky.backend import get_context

    pickled = pickle.dumps(jobs)  # now, as this process's share may change their data
    turns = get_context().SimpleQueue()
    for turn in (*range(len(jobs)), *[None] * count):
        turns.put(turn)
    with closing(turns), _pool(count - 1, partial(_take_pickled, turns)) as pool:
        others = [pool.submit(_run, pickled) for _ in range(count - 1)]
        results = _take(turns, jobs)
        for share in others:
            results |= share.result()
    return [results[turn] for turn in range(len(jobs))]


def _take(turns: "SimpleQueue[int | None]", jobs: Sequence[Callable[[], Any]]) -> dict[int, Any]:
    results = {}
    with _without_collections():
        while (turn := turns.get()) is not None:
            results[turn] = jobs[turn]()
    return results


def _take_pickled(turns: "SimpleQueue[int | None]", jobs: bytes) -> dict[int, Any]:
    return _take(turns, pickle.loads(jobs))


@contextmanager
def _without_collections() -> Iterator[None]:
    """Short work leaves little garbage, and looking for it takes a twentieth of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # with `unfreeze`, this makes all objects old without a scan
        gc.unfreeze()
        if was_enabled:
            gc.enable()


class Later(Protocol):
    """Hands over a call, and gives the function that waits for its result."""

    def __call__(self, work: Callable[..., Result], /, *args: Any) -> Callable[[], Result]: ...


@contextmanager
def second_process(is_wanted: bool) -> Iterator[Later]:
    """Calls run there in turn. Without it, each runs here when its result is asked for."""
    if _usable(2 if is_wanted else 1) < 2:
        yield lambda work, *args: cache(partial(work, *args))
        return
    with _pool(1, call) as pool:
        yield lambda work, *args: pool.submit(_run, partial(work, *args)).result


def _usable(most: int) -> int:
    if most < 2 or current_process().daemon:  # a daemon may start no process
        return 1
    import loky

    return int(min(most, loky.cpu_count()))


@contextmanager
def _pool(count: int, work: Callable[[Any], Any] | _SentWhole) -> Iterator[Executor]:
    # Unlike multiprocessing, loky neither forks threads nor runs the user's script again.
    import loky

    pool = loky.ProcessPoolExecutor(
        count,
        initializer=_start,
        initargs=(work, os.getpid()),
        env={"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
    )
    try:
        yield pool
    except loky.BrokenProcessPool as error:
        raise TriglotError(
            "a worker process was stopped, perhaps for lack of memory; "
            "set LOKY_MAX_CPU_COUNT to use fewer"
        ) from error
    finally:
        pool.shutdown(kill_workers=True)


def _start(work: Callable[[Any], Any], parent: int) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C, the parent ends its workers
    Thread(target=_end_with, args=(parent,), daemon=True).start()
    gc.set_threshold(100_000)  # word tables live to the end, and collections only rescan them


def _end_with(parent: int) -> None:
    """A killed parent cannot end its workers, and they would wait for it for ever."""
    while psutil.pid_exists(parent):
        time.sleep(1)
    os._exit(1)


def _run(job: object) -> Any:
    return _work(job)
