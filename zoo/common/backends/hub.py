"""A device hosted by Qualcomm AI Hub. Each call of a graph is a job, and takes minutes."""

import hashlib
import threading
from functools import partial
from typing import Any

import numpy as np

from zoo.common.backends.backend import BackendOptions
from zoo.common.backends.binaries import chosen_chip
from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused, ZooError
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry, Manifest
from zoo.common.bundle.reading import Bundle
from zoo.common.toolchains.hub_jobs import version_option
from zoo.common.toolchains.hub_service import Service, explained, quiet
from zoo.common.toolchains.net_run import binary_of


class HubBackend:
    name, compiled = "hub", True
    slow = True

    def __init__(self, bundle: Bundle[Any], backend_options: BackendOptions) -> None:
        manifest: Manifest = bundle.manifest
        if not manifest.targets:
            raise Refused("The bundle has no binaries to send to AI Hub. Export it again without --skip-compile.")
        chip = chosen_chip(manifest, backend_options.soc)
        self._bundle, self._target = bundle, next(target for target in manifest.targets if target.name == chip.name)
        self._service = Service(backend_options.cache, backend_options.progress, [chip])
        self._device = self._service.devices[chip]
        self._version = self._service.version_that_loads(self._target.qairt)
        self._models: dict[str, Any] = {}
        self.ran_on = f"the device {self._device.name}, hosted by Qualcomm AI Hub"

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        # Real numbers go both ways. They lie on the encoding's grid, so nothing is lost.
        given = {tensor.name: [tensor.real(inputs[tensor.name])] for tensor in graph.inputs}
        with quiet(), explained():
            results = self._job(graph, given).download_output_data() or {}
        outputs = {}
        for index, tensor in enumerate(graph.outputs):
            (array, *_) = results.get(tensor.name) or results.get(f"output_{index}") or [np.empty(0)]
            if array.size != np.prod(tensor.shape):
                raise ZooError(
                    f"AI Hub gave {array.size} values for {tensor.name} of {graph.name}, not {list(tensor.shape)}."
                )
            codes = tensor.encoding.quantize(array) if tensor.encoding and array.dtype.kind == "f" else array
            outputs[tensor.name] = codes.reshape(tensor.shape)
        return outputs

    def profile(self, graph: GraphEntry) -> tuple[float, int]:
        with quiet(), explained():
            summary = self._job(graph, None).download_profile().get("execution_summary")
        if not summary:
            raise ZooError(f"AI Hub gave no profile of {graph.name}. Run `zoo cache --clear`, and try again.")
        return summary["estimated_inference_time"] / 1e6, summary["estimated_inference_peak_memory"] or 0

    def release(self) -> None:
        pass

    def _job(self, graph: GraphEntry, inputs: dict[str, list[Any]] | None) -> Any:
        binary, service = binary_of(self._target, graph), self._service
        if binary.file not in self._models:
            self._models[binary.file] = service.upload(self._bundle.file(binary.file))
        model = self._models[binary.file]
        options = f"--qnn_options context_enable_graphs={binary.graphs[graph.name]} {version_option(self._version)}"
        content = inputs and [hashlib.sha256(arrays[0].tobytes()).hexdigest() for arrays in inputs.values()]
        arguments = model, self._device, inputs, graph.name, options
        submit = partial(service.client.submit_inference_job, *arguments, retry=False, profile=not inputs)
        key = [model.model_id, self._device.name, options, content]
        return service.run(f"running {graph.name}", key, submit, threading.Event())
