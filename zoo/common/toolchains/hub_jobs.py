"""AI Hub's jobs: each graph to a DLC, and a chunk's DLCs linked into one binary."""

import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from zoo.common.base.encoding import Encoding
from zoo.common.base.files import write_atomically
from zoo.common.bundle.manifest import TensorEntry
from zoo.common.graph.aimet import check_folder
from zoo.common.toolchains.hub_service import JobFailed, Service, explained, quiet
from zoo.common.toolchains.job import Compiled, CompileJob, GraphFile, checked_graphs, deliver, failure
from zoo.common.toolchains.pool import Pool, local_pool


@contextmanager
def pool(service: Service, version: str, jobs: int) -> Iterator[Pool]:
    with quiet(), local_pool(partial(_compile_binary, service, version), jobs, jobs) as threads:
        yield threads


def version_option(version: str) -> str:
    return f"--qairt_version {'.'.join(version.split('.')[:2])}"


def _compile_binary(service: Service, version: str, job: CompileJob, stop: threading.Event) -> Compiled:
    device, started, pinned = service.devices[job.chip], time.monotonic(), version_option(version)

    # A link job takes one level for all its graphs, and has none under 1.
    level, vtcm_mb = max(1, min(g.parameters.optimization for g in job.graphs)), job.graphs[0].vtcm_mb(job.chip)
    linking = f"{pinned} --qnn_options default_graph_htp_optimizations=O={level};default_graph_htp_vtcm_size={vtcm_mb}"

    def compiled(graph: GraphFile) -> Any:
        assert graph.aimet and graph.entry
        check_folder(graph.aimet)
        model, outputs = service.upload(graph.aimet), ",".join(tensor.name for tensor in graph.entry.outputs)
        # w8a16 is only for tensors without an encoding, and there are none.
        options = f"--target_runtime qnn_dlc --output_names {outputs} --quantize_full_type w8a16 --quantize_io "
        options += f"--qnn_options context_enable_graphs={graph.name} {pinned}"
        submit = partial(service.client.submit_compile_job, model, device, graph.name, options=options, retry=False)
        key = [model.model_id, device.name, options]
        return service.run(f"compiling {graph.name}", key, submit, stop).get_target_model()

    job.binary.parent.mkdir(parents=True, exist_ok=True)
    try:
        models = list(map(compiled, job.graphs))
        submit = partial(service.client.submit_link_job, models, device, job.binary.stem, linking)
        key = [[model.model_id for model in models], device.name, linking]
        linked = service.run(f"linking {job.binary.name}", key, submit, stop)
    except JobFailed as error:
        write_atomically(job.log, error.log)
        raise failure(job, "Compiling", str(error), error.log) from error
    with tempfile.TemporaryDirectory(prefix=".compiling-", dir=job.binary.parent) as scratch, explained():
        model = linked.get_target_model()
        names = checked_graphs(job, _described(model, job), "AI Hub")
        deliver(job, Path(model.download(str(Path(scratch, "context.bin")))))
    return Compiled(names, 0, round(time.monotonic() - started, 1), 0, version)


def _described(model: Any, job: CompileJob) -> dict[str, list[TensorEntry]]:
    """What the service read from the binary. It names no graph where there is only one."""

    def entry(spec: Any) -> TensorEntry:
        # Its zero point may have either sign, as QNN's offset is the negative of ONNX's.
        encoding = spec.scale and Encoding(spec.scale, abs(int(spec.zero_point or 0)), 8 if "8" in spec.dtype else 16)
        return TensorEntry(spec.name, spec.shape or (), spec.dtype, encoding or None)

    return {
        name or job.graphs[0].name: list(map(entry, [*inputs, *model.output_spec.get(name, ())]))
        for name, inputs in model.input_spec.items()
    }
