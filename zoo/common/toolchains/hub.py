"""Compiling on Qualcomm AI Hub: each graph to a DLC, and a chunk's DLCs linked into one binary."""

import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from zoo.common.aimet.check import check_folder
from zoo.common.files import write_atomically
from zoo.common.toolchains.hub_service import JobFailed, Service, explained, quiet
from zoo.common.toolchains.job import Compiled, CompileJob, GraphFile, deliver, failure
from zoo.common.toolchains.pool import Pool, local_pool

JOBS_AT_ONCE = 4


@contextmanager
def pool(service: Service, version: str | None) -> Iterator[Pool]:
    with quiet(), local_pool(partial(_compile_binary, service, version), JOBS_AT_ONCE, JOBS_AT_ONCE) as threads:
        yield threads


def version_option(version: str | None) -> str:
    return f"--qairt_version {'.'.join(version.split('.')[:2])}" if version else ""


def _compile_binary(service: Service, version: str | None, job: CompileJob, stop: threading.Event) -> Compiled:
    device, started, pinned = service.devices[job.chip], time.monotonic(), version_option(version)

    def compiled(graph: GraphFile) -> Any:
        assert graph.aimet and graph.entry
        check_folder(graph.aimet)
        model, outputs = service.upload(graph.aimet), ",".join(tensor.name for tensor in graph.entry.outputs)
        # w8a16 is only for tensors without an encoding, and there are none.
        options = f"--target_runtime qnn_dlc --output_names {outputs} --quantize_full_type w8a16 --quantize_io "
        options += f"--qnn_options context_enable_graphs={graph.name} {pinned}"
        submit = partial(service.client.submit_compile_job, model, device, graph.name, options=options, retry=False)
        return service.run(
            f"compiling {graph.name}", [model.model_id, device.name, options], submit, stop
        ).get_target_model()

    job.binary.parent.mkdir(parents=True, exist_ok=True)
    try:
        models = list(map(compiled, job.graphs))
        submit = partial(service.client.submit_link_job, models, device, job.binary.stem, pinned)
        linked = service.run(
            f"linking {job.binary.name}", [[m.model_id for m in models], device.name, pinned], submit, stop
        )
    except JobFailed as error:
        write_atomically(job.log, error.log)
        raise failure(job, "Compiling", str(error), error.log) from error
    with tempfile.TemporaryDirectory(prefix=".compiling-", dir=job.binary.parent) as scratch, explained():
        deliver(job, Path(linked.get_target_model().download(str(Path(scratch, "context.bin")))))
    return Compiled(
        {graph.name: graph.name for graph in job.graphs}, 0, round(time.monotonic() - started, 1), 0, version
    )
