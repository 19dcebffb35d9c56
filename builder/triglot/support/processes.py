"""One function over many inputs, on all cores, with the results in order."""

import gc
import os
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from multiprocessing import current_process
from threading import Thread
from typing import Any, TypeVar

import psutil

from triglot.support.errors import TriglotError

Job = TypeVar("Job")
Result = TypeVar("Result")

_JOBS_AHEAD = 3  # for each process
_work: Callable[[Any], Any]


def in_processes(
    work: Callable[[Job], Result], jobs: Iterable[Job], most: int
) -> Generator[Result, None, None]:
    """Each of at most `most` processes gets one copy of `work`, and keeps it between jobs."""
    if most < 2 or current_process().daemon:  # a daemon may start no process
        yield from map(work, jobs)
        return
    # Unlike multiprocessing, loky neither forks threads nor runs the user's script again.
    import loky

    if (count := min(most, loky.cpu_count())) < 2:
        yield from map(work, jobs)
        return
    pool = loky.ProcessPoolExecutor(
        count,
        initializer=_start,
        initargs=(work, os.getpid()),
        env={"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
    )
    running: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            running.append(pool.submit(_run, job))
            if len(running) >= _JOBS_AHEAD * count:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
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
