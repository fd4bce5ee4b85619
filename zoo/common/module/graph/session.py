"""A float graph in ONNX Runtime, on the CPU."""

from pathlib import Path
from typing import Any

import onnxruntime as ort
from onnxruntime.capi import onnxruntime_pybind11_state as state

from zoo.common.base.errors import Refused

RUNTIME_ERRORS = (state.Fail, state.InvalidArgument, state.InvalidGraph, state.NotImplemented, state.RuntimeException)


def options_for(level: Any = ort.GraphOptimizationLevel.ORT_DISABLE_ALL) -> Any:
    options = ort.SessionOptions()
    options.log_severity_level, options.graph_optimization_level = 4, level
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return options


def open_session(file: Path, options: Any = None, **settings: Any) -> Any:
    try:
        return ort.InferenceSession(
            str(file),
            options or options_for(ort.GraphOptimizationLevel.ORT_ENABLE_ALL),
            ["CPUExecutionProvider"],
            **settings,
        )
    except RUNTIME_ERRORS as error:
        raise Refused(f"ONNX Runtime cannot load the graph: {error!s:.400}. Export it to ONNX again.") from error
