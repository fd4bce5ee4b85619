"""Context binaries on Qualcomm's HTP backend, in a child process: the emulator on x86, the NPU on a Snapdragon.

The emulator crashes on a binary with shared weights, so such a bundle runs from its graphs, each compiled alone.
"""

import pickle
import platform
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import numpy as np
import onnx

from zoo.common.bundle.manifest import ChunkEntry, GraphEntry, TensorEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.cache import Cache, work_key
from zoo.common.errors import Refused, ZooError
from zoo.common.files import appearing, write_atomically
from zoo.common.progress import Progress
from zoo.common.recipe.chips import find_chip
from zoo.common.runtime.backend import Arrays
from zoo.common.toolchains import htp, logs


class HtpBackend:
    name = "htp"

    def __init__(self, bundle: Bundle, cache: Cache, progress: Progress) -> None:
        if reason := htp.why_unavailable():
            raise Refused(f"The htp backend cannot run. {reason} Or use --backend cpu.")
        self._bundle, self._cache, self._progress = bundle, cache, progress
        self._chip = find_chip(bundle.manifest.options["soc"][0])
        self.slow = platform.machine().lower() in ("x86_64", "amd64")
        where = "Qualcomm's HTP emulator on x86 (not a device)" if self.slow else "this host's HTP"
        binaries = [binary for target in bundle.manifest.targets[:1] for binary in target.binaries]
        self._shipped = {name: binary for binary in binaries for name in binary.graphs if len(binary.graphs) == 1}
        which = "the bundle's own binaries" if self._shipped else "the bundle's graphs compiled unshared"
        self.ran_on = f"{where}, {which} for {self._chip.name}"
        self._wrappers: dict[str, Path] = {}
        self._child: subprocess.Popen[bytes] | None = None
        self._scratch = tempfile.TemporaryDirectory(prefix="zoo-htp-")
        self._log = Path(self._scratch.name) / "log"
        self._told = False

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        if graph.name not in self._wrappers:
            self._wrappers[graph.name] = self._wrapper(chunk, graph)
        if self._child is None:
            with self._log.open("wb") as log:
                pipe = subprocess.PIPE
                self._child = subprocess.Popen([*htp.CHILD_COMMAND, "serve"], stdin=pipe, stdout=pipe, stderr=log)
        assert self._child.stdin and self._child.stdout
        try:
            pickle.dump((str(self._wrappers[graph.name]), dict(inputs)), self._child.stdin)
            self._child.stdin.flush()
            outputs: Arrays = pickle.load(self._child.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError) as error:
            cause = logs.explain_exit(self._child.wait(), self._log.read_text(encoding="utf-8", errors="replace"))
            self.release()
            raise ZooError(f"Running {graph.name} on {self.ran_on} failed. {cause}") from error
        return outputs

    def release(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            with suppress(BrokenPipeError), child:
                child.kill()

    def _wrapper(self, chunk: ChunkEntry, graph: GraphEntry) -> Path:
        """A one-node model that points ONNX Runtime at a binary. It only loads one from its own folder."""
        files, manifest = self._bundle.manifest.files, self._bundle.manifest
        parameters = next(p for p in manifest.graph_parameters if p.batch_size == graph.batch_size)
        shipped = self._shipped.get(graph.name)
        sources = [shipped.file] if shipped else [graph.file, chunk.weight_file]
        paths = [self._bundle.file(name) for name in sources]
        key = work_key([files[name] for name in sources], self._chip, parameters)
        with self._cache.folder("unshared", key, f"{manifest.name}, {graph.name}") as folder:
            binary, wrapper = folder / "graph.bin", folder / "graph.onnx"
            if not (wrapper.exists() and binary.exists()):
                if shipped:
                    with appearing(binary) as partial:
                        shutil.copyfile(paths[0], partial)
                    names = shipped.graphs
                else:
                    self._tell()
                    source = htp.GraphFile(graph.name, paths[0], parameters)
                    names = htp.compile_binary(htp.CompileJob((source,), self._chip, binary, folder / "log")).graphs
                write_atomically(wrapper, _wrap(graph, names[graph.name], binary.name))
        return wrapper

    def _tell(self) -> None:
        if not self._told:
            self._progress.note("This backend runs a binary per graph, which the bundle lacks: compiling them, once.")
        self._told = True


def _wrap(graph: GraphEntry, name_in_binary: str, binary: str) -> bytes:
    def declared(tensors: tuple[TensorEntry, ...]) -> list[onnx.ValueInfoProto]:
        element_type = onnx.helper.np_dtype_to_tensor_dtype
        return [onnx.helper.make_tensor_value_info(t.name, element_type(np.dtype(t.dtype)), t.shape) for t in tensors]

    node = onnx.helper.make_node(
        "EPContext",
        [tensor.name for tensor in graph.inputs],
        [tensor.name for tensor in graph.outputs],
        name=name_in_binary,
        domain="com.microsoft",
        embed_mode=0,
        ep_cache_context=binary,
        main_context=1,
        partition_name=name_in_binary,
        source="QNNExecutionProvider",
    )
    model = onnx.helper.make_model(
        onnx.helper.make_graph([node], graph.name, declared(graph.inputs), declared(graph.outputs)),
        opset_imports=[onnx.helper.make_opsetid("", 23), onnx.helper.make_opsetid("com.microsoft", 1)],
        ir_version=11,
    )
    return bytes(model.SerializeToString())
