"""Qualcomm's compiler and HTP backend. They crash, and keep their memory, so it runs as a script of its own.

qnn_child.py compile REQUEST_FILE     compiles graphs into one context binary, and runs them if they have inputs
qnn_child.py serve                    runs graphs for the parent, over pickles on the standard streams
"""

import ctypes
import json
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime as ort
import onnxruntime_qnn
import psutil

PR_SET_PDEATHSIG = 1


def open_session(model: str, provider: str, provider_options: dict[str, str], config: dict[str, str]) -> Any:
    if not any(device.ep_name == provider for device in ort.get_ep_devices()):
        ort.register_execution_provider_library(provider, onnxruntime_qnn.get_library_path())
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    for key, value in {"session.disable_cpu_ep_fallback": "1", **config}.items():
        options.add_session_config_entry(key, value)
    options.add_provider_for_devices(
        [device for device in ort.get_ep_devices() if device.ep_name == provider],
        {"backend_path": onnxruntime_qnn.get_qnn_htp_path(), "offload_graph_io_quantization": "0", **provider_options},
    )
    return ort.InferenceSession(model, options, enable_fallback=False)


def compile_graphs(request_file: Path) -> None:
    graphs, sessions = json.loads(request_file.read_bytes()), {}
    emulating = all(graph["inputs"] for graph in graphs)
    for graph in graphs:
        wrapper = request_file.with_name(f"{graph['name']}_ctx.onnx")
        config = {"ep.context_enable": "1", "ep.context_embed_mode": "0", "ep.context_file_path": str(wrapper)}
        if len(graphs) > 1:
            config["ep.share_ep_contexts"] = "1"
            config["ep.stop_share_ep_contexts"] = "1" if graph is graphs[-1] else "0"
        options = {"enable_htp_spill_fill_buffer": "1", **graph["options"]}
        if not emulating:
            options["enable_htp_prepare_only"] = "1"  # the binary is the same either way
        # A graph is named after the name under which the provider was registered, and Genie reads that name.
        sessions[graph["name"]] = open_session(graph["path"], graph["name"], options, config)
        if not emulating:
            sessions.clear()
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)  # else the next graph's memory comes on top of this one's
    # The emulator cannot load a file with shared weights, but the graphs run here, once the last is made.
    if emulating:
        _keep_to_one_core(int(os.environ["ZOO_EMULATOR_CORE"]))
    for graph in graphs if emulating else ():
        with np.load(graph["inputs"]) as inputs:
            outputs = _run(sessions[graph["name"]], dict(inputs))
        np.savez(request_file.with_name(f"{graph['name']}.npz"), **outputs)
    request_file.with_name("peak").write_text(str(_peak_memory()))


def _keep_to_one_core(number: int) -> None:
    """The emulator's threads only take turns, and waiting for each other across cores makes a run 1.7 times as long."""
    if sys.platform == "linux":
        cores = sorted(os.sched_getaffinity(0))
        for thread in psutil.Process().threads():
            with suppress(ProcessLookupError):
                os.sched_setaffinity(thread.id, {cores[number % len(cores)]})


def _run(session: Any, inputs: dict[str, Any]) -> dict[str, Any]:
    names = [output.name for output in session.get_outputs()]
    return dict(zip(names, session.run(names, inputs), strict=True))


def _peak_memory() -> int:
    if sys.platform == "linux":
        # getrusage would report the parent's peak, which a child inherits.
        status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
        return int(status["VmHWM"].split()[0]) * 1024
    return int(psutil.Process().memory_info().peak_wset)


def serve() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # the libraries print to standard output too
    sessions: dict[str, Any] = {}
    requests = os.fdopen(0, "rb")
    while requests.peek(1):
        wrapper, shared, inputs = pickle.load(requests)
        if wrapper not in sessions:
            config = {"ep.share_ep_contexts": "1"} if shared else {}  # one binary's graphs then load its weights once
            sessions[wrapper] = open_session(wrapper, onnxruntime_qnn.get_ep_name(), {}, config)
        pickle.dump(_run(sessions[wrapper], inputs), replies)
        replies.flush()


def main() -> int:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)  # a killed export leaves no compiler running
    try:
        if sys.argv[1] == "compile":
            compile_graphs(Path(sys.argv[2]))
        else:
            serve()
    except Exception:
        traceback.print_exc()
        return 1
    return 0


if __name__ == "__main__":
    status = main()
    sys.stderr.flush()
    os._exit(status)  # the libraries' own teardown can abort, which would hide the true status
