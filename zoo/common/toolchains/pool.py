"""Where compile jobs run, and running them side by side on this host."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Protocol

from zoo.common.toolchains.job import Compile, Compiled, CompileJob


class Pool(Protocol):
    def submit(self, job: CompileJob) -> Future[Compiled]: ...

    def quantizing_done(self) -> None:
        """The memory and the cores that quantizing held are free for more compilers."""


class _LocalPool:
    def __init__(self, compile_one: Compile, beside_quantizing: int, afterwards: int) -> None:
        self._compile = compile_one
        self._threads = ThreadPoolExecutor(afterwards)
        self._slots = threading.Semaphore(beside_quantizing)
        self._withheld = afterwards - beside_quantizing
        self._stop = threading.Event()

    def submit(self, job: CompileJob) -> Future[Compiled]:
        return self._threads.submit(self._run, job)

    def quantizing_done(self) -> None:
        if self._withheld:
            self._slots.release(self._withheld)
            self._withheld = 0

    def close(self) -> None:
        self._stop.set()
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.quantizing_done()
        self._threads.shutdown()

    def _run(self, job: CompileJob) -> Compiled:
        with self._slots:
            return self._compile(job, self._stop)


@contextmanager
def local_pool(compile_one: Compile, beside_quantizing: int, afterwards: int) -> Iterator[Pool]:
    """Leaving the block kills whatever is still compiling."""
    pool = _LocalPool(compile_one, beside_quantizing, afterwards)
    try:
        yield pool
    finally:
        pool.close()
