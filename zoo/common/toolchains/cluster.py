"""Compiling on a Dask cluster. A job carries its own files, so workers need share no folder with this host."""

import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.files import write_atomically
from zoo.common.base.keys import tool_versions
from zoo.common.toolchains.job import Compiled, CompileJob
from zoo.common.toolchains.pool import Pool, local_pool
from zoo.common.toolchains.sample_call import SampleCall

CONNECT_SECONDS, NO_WORKERS_SECONDS = 10, 60
CompileOne = Callable[[CompileJob], Compiled]


@contextmanager
def cluster_pool(compile_one: CompileOne, address: str, most_jobs: int | None) -> Iterator[Pool]:
    """Only as many jobs as the workers can run are in this host's memory."""
    try:
        from distributed import Client
    except ImportError as error:
        raise Refused('--scheduler needs Dask. In the zoo checkout, run `pip install ".[cluster]"`.') from error
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Refused(f"No Dask scheduler answers at {address} ({error}). Check the address.") from error
    warnings.filterwarnings("ignore", "Sending large graph")
    with client:
        _check_workers(client)
        jobs = most_jobs or sum(client.nthreads().values())
        with local_pool(partial(_send, client, compile_one), jobs, jobs) as pool:
            yield pool


def _send(client: Any, compile_one: CompileOne, job: CompileJob, stop: threading.Event) -> Compiled:
    """The files are part of the task, and not data on one worker, so the scheduler can give it to another."""
    from distributed import KilledWorker

    future, idle = client.submit(_on_a_worker, compile_one, job, _files_of(job), pure=False), 0.0
    while not future.done():
        if stop.wait(0.25):
            future.cancel()
            raise ZooError(f"Compiling {job.binary.name} was stopped.")
        if (idle := 0 if client.nthreads() else idle + 0.25) > NO_WORKERS_SECONDS:
            raise ZooError("The Dask cluster has lost all its workers. Start some, and run this again.")
    try:
        outcome, binary, log = future.result()
    except KilledWorker as error:
        raise ZooError(f"Every worker that compiled {job.binary.name} died. Give the workers more memory.") from error
    write_atomically(job.log, log)
    if isinstance(outcome, ZooError):
        raise outcome
    write_atomically(job.binary, binary)
    compiled: Compiled = outcome
    return compiled


def _files_of(job: CompileJob) -> dict[str, bytes]:
    import onnx

    files = {}
    for graph in job.graphs:
        files[graph.path.name] = graph.path.read_bytes()
        tensors = onnx.load_model_from_string(files[graph.path.name]).graph.initializer
        weights = {entry.value for tensor in tensors for entry in tensor.external_data if entry.key == "location"}
        files |= {name: graph.path.with_name(name).read_bytes() for name in weights - files.keys()}
        for file in graph.sample.folder.glob("*.npz") if graph.sample else ():
            files[f"{graph.name}/{file.name}"] = file.read_bytes()
    return files


def _on_a_worker(
    compile_one: CompileOne, job: CompileJob, files: dict[str, bytes]
) -> tuple[Compiled | ZooError, bytes, bytes]:
    """Returns the outcome, the binary and the log."""
    with TemporaryDirectory(prefix="zoo-job-") as scratch:
        folder, log = Path(scratch), b""
        for name, content in files.items():
            write_atomically(folder / name, content)
        graphs = (
            replace(one, path=folder / one.path.name, sample=one.sample and SampleCall(folder / one.name))
            for one in job.graphs
        )
        own = CompileJob(tuple(graphs), job.chip, folder / job.binary.name, folder / "log")
        try:
            return compile_one(own), own.binary.read_bytes(), own.log.read_bytes()
        except ZooError as error:
            error.args = (str(error).replace(str(own.log), str(job.log)), *error.args[1:])
            with suppress(OSError):
                log = own.log.read_bytes()
            return error, b"", log


def _check_workers(client: Any) -> None:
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
