"""Where compile jobs run: side by side on this host, or on a Dask cluster."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, Protocol

from zoo.common.base.errors import Refused
from zoo.common.base.keys import tool_versions
from zoo.common.toolchains.job import Compile, Compiled, CompileJob

CONNECT_SECONDS = 10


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


class _ClusterPool:
    def __init__(self, compile_one: Callable[[CompileJob], Compiled], client: Any) -> None:
        self._compile, self._executor = compile_one, client.get_executor(pure=False)

    def submit(self, job: CompileJob) -> Future[Compiled]:
        future: Future[Compiled] = self._executor.submit(self._compile, job)
        return future

    def quantizing_done(self) -> None:
        pass


@contextmanager
def cluster_pool(
    compile_one: Callable[[CompileJob], Compiled], address: str, shared_folders: Sequence[Path]
) -> Iterator[Pool]:
    try:
        from distributed import Client
    except ImportError as error:
        raise Refused('--scheduler needs Dask. In the zoo checkout, run `pip install ".[cluster]"`.') from error
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Refused(f"No Dask scheduler answers at {address} ({error}). Check the address.") from error
    with client:
        _check_workers(client, shared_folders)
        yield _ClusterPool(compile_one, client)


def _check_workers(client: Any, shared_folders: Sequence[Path]) -> None:
    wanted = {name: tool_versions().get(name) for name in ("zoo", "onnxruntime", "onnxruntime-qnn")}
    try:
        found = client.run(tool_versions)
    except ImportError as error:
        raise Refused(f"The cluster cannot import zoo ({error}). Install it on the scheduler and workers.") from error
    if not found:
        raise Refused("The Dask cluster has no workers. Start some with `dask worker ADDRESS --nthreads 1`.")
    for worker, versions in found.items():
        theirs = {name: versions.get(name) for name in wanted}
        if theirs != wanted:
            raise Refused(f"The worker {worker} has {theirs}, and this host {wanted}. Install the same versions.")
    for folder in shared_folders:
        folder.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=folder) as marker:
            blind = [worker for worker, sees in client.run(Path(marker.name).exists).items() if not sees]
        if blind:
            raise Refused(
                f"The worker {blind[0]} cannot see {folder}. "
                "Put --output and --cache-dir on a folder that every worker has at the same path."
            )
