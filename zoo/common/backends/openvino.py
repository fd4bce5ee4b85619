"""A bundle's OpenVINO IR. The device and the precision are always named.

Left to itself OpenVINO may compile for several devices, and on some processors it computes in bfloat16.
"""

from pathlib import Path
from typing import Any

import openvino as ov

from zoo.common.backends.backend import BackendOptions
from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused, ZooError
from zoo.common.bundle.manifest import IR_FILES, UNCOMPILED, ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.toolchains import logs


def convert(onnx_file: Path, folder: Path, precision: str) -> tuple[Path, Path]:
    ov.save_model(ov.Core().read_model(onnx_file), folder / "model.xml", compress_to_fp16=precision == "f16")
    return folder / "model.xml", folder / "model.bin"


def refuse_absent(device: str) -> None:
    if device != "CPU" and not any(name.startswith(device) for name in ov.Core().available_devices):
        found = ", ".join(ov.Core().available_devices)
        raise Refused(
            f"OpenVINO finds no {device} here, only {found}. Install its driver, or export with --openvino-device CPU."
        )


class OpenVinoBackend:
    name, compiled = UNCOMPILED, False
    slow = False

    def __init__(self, bundle: Bundle[Any], backend_options: BackendOptions) -> None:
        self._bundle, options = bundle, bundle.manifest.options
        self._device, self._precision = options["openvino_device"], options["precision"]
        refuse_absent(self._device)
        self.ran_on = f"this host's {self._device}, in OpenVINO at {self._precision}"
        self._request: Any = None

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        if self._request is None:
            core, config = ov.Core(), {"INFERENCE_PRECISION_HINT": self._precision, "PERFORMANCE_HINT": "LATENCY"}
            try:
                model = core.read_model(*map(self._bundle.file, IR_FILES))
                self._request = core.compile_model(model, self._device, config).create_infer_request()
            except RuntimeError as error:
                raise ZooError(f"Compiling for {self.ran_on} failed. {logs.explain_exit(1, str(error))}") from error
        results = self._request.infer(dict(inputs))
        return {tensor.name: results[tensor.name] for tensor in graph.outputs}

    def release(self) -> None:
        self._request = None
