"""A probe: a block or two of a model at its true shape, with made-up numbers, for the compiler to estimate."""

import math
import threading
import zlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from zoo.common.base.cache import Cache
from zoo.common.base.encoding import ALIGNMENT, MASK_ENCODING, Encoding, StoredTensor, span
from zoo.common.base.errors import ZooError
from zoo.common.base.keys import stage_key
from zoo.common.graph.ops import first_rows_name, lora_names
from zoo.common.llm.model.mixers.state import TAPS
from zoo.common.llm.model.signature import MASK, ROPE, Chunk, signature
from zoo.common.llm.model.weights import EMBEDDING, HADAMARD, HEAD, block_shapes
from zoo.common.progress import Progress
from zoo.common.recipe.chips import Chip
from zoo.common.recipe.schema import FP16, Dimensions, Graph, Size
from zoo.common.toolchains import local
from zoo.common.toolchains.job import CompileFailed, CompileJob, Cost, GraphFile

Widths = tuple[tuple[int, int | None], ...]  # the bits and the LPBQ block of each of a block's matrices

_PIECE_BYTES = 1 << 24


@dataclass(frozen=True)
class Probe:
    dims: Dimensions
    chunk: Chunk
    widths: Widths  # of each of the chunk's blocks
    kv_bits: int
    context_length: int
    graph: Graph
    chip: Chip
    hadamard: int = 0  # its size, in each layer
    common_rows: int = 0


def write_probe(probe: Probe, folder: Path) -> Path:
    from zoo.common.llm.emit import GraphSpec, emit_quantized  # slow, and a remembered probe needs neither

    dims, chunk = probe.dims, probe.chunk
    with (folder / "probe.data").open("wb") as file:
        weights = _Noise(file)
        for block in chunk.blocks:
            shapes, widths = block_shapes(dims, block), iter(probe.widths)
            for name, shape in shapes.items():
                if len(shape) == 1 or block == EMBEDDING:
                    weights.codes(name, "uint16", shape, 16)
                elif name.endswith(TAPS):
                    weights.taps(name, shape)
                else:
                    weights.matrix(name, (shape[0] - probe.common_rows, shape[1]), *next(widths))
            if probe.common_rows:
                weights.matrix(f"{first_rows_name(HEAD)}.weight", (probe.common_rows, dims.hidden), 8, None)
            if probe.hadamard:
                weights.matrix(f"{block}.{HADAMARD}.weight", (probe.hadamard, probe.hadamard), 8, None)
    encodings = _Encodings(probe.kv_bits)
    ports = signature(dims, chunk, Size(probe.graph.batch_size, probe.context_length), probe.kv_bits)
    model = emit_quantized(GraphSpec("probe", dims, chunk, ports, encodings), probe.graph, weights.stored, "probe.data")
    (folder / "probe.onnx").write_bytes(model)
    return folder / "probe.onnx"


class _Encodings(dict[str, Encoding]):
    def __init__(self, kv_bits: int) -> None:
        self._kv_bits = kv_bits

    def __missing__(self, name: str) -> Encoding:
        return _encoding(name.replace(f"{EMBEDDING}.weight", EMBEDDING), self._kv_bits)


def _encoding(name: str, kv_bits: int) -> Encoding:
    """Like those that calibration finds, and no two equal: the compiler would drop the rescaling between them."""
    size = 1 + zlib.crc32(name.encode()) / 2**32
    if name in (MASK, ROPE):
        return MASK_ENCODING if name == MASK else span(-1, 1)
    if name.endswith(("_norm.weight", "normed.weight")):
        return span(0, size)
    if name.endswith(".mask"):
        return span(-80 * size, 0)
    if ".scores_" in name:
        return span(-30 * size, 10 * size)
    bits = kv_bits if name.endswith("_cache") else 8 if name.endswith(lora_names("")) else 16
    return Encoding(float(np.float32(size * 16 / 2**bits)), 2 ** (bits - 1), bits)


class _Noise:
    """Random tensors in the layout of `QuantizedBlock`. Equal ones would be stored, and read, only once."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._random = file, np.random.default_rng(0)
        self.stored: dict[str, StoredTensor] = {}

    def matrix(self, name: str, shape: tuple[int, ...], bits: int, block_size: int | None) -> None:
        (outputs, inputs), random = shape, self._random
        if bits == FP16:
            self._array(name, (random.random((inputs, outputs), np.float32) / inputs).astype(np.float16))
            return
        self.codes(name, f"int{bits}", (inputs, outputs), bits)
        self._array(f"{name}.scale", random.uniform(1e-4, 2e-4, outputs).astype(np.float32))
        scales = (inputs // block_size, outputs) if block_size else (outputs,)
        if block_size:
            self._array(f"{name}.block_scale", random.integers(1, 17, scales, np.uint8))
            self._array(f"{name}.block_scale.zero_point", np.zeros(outputs, np.uint8))
        self._put(f"{name}.zero_point", f"int{bits}", scales, [bytes(math.ceil(math.prod(scales) * bits / 8))])

    def taps(self, name: str, shape: tuple[int, ...]) -> None:
        self.codes(name, "int8", (shape[0], 1, 1, shape[1]), 8)
        self._array(f"{name}.scale", self._random.uniform(1e-3, 2e-3, shape[0]).astype(np.float32))
        self._array(f"{name}.zero_point", np.zeros(shape[0], np.int8))

    def codes(self, name: str, dtype: str, shape: tuple[int, ...], bits: int) -> None:
        size = math.ceil(math.prod(shape) * bits / 8)
        lengths = (min(_PIECE_BYTES, size - start) for start in range(0, size, _PIECE_BYTES))
        self._put(name, dtype, shape, map(self._random.bytes, lengths))

    def _array(self, name: str, array: NDArray[Any]) -> None:
        self._put(name, array.dtype.name, array.shape, [array.tobytes()])

    def _put(self, name: str, dtype: str, shape: tuple[int, ...], pieces: Iterable[bytes]) -> None:
        offset = self._file.tell()
        self._file.writelines(pieces)
        self.stored[name] = StoredTensor(dtype, shape, offset, self._file.tell() - offset)
        self._file.write(bytes(-self._file.tell() % ALIGNMENT))


@dataclass(frozen=True)
class Prober:
    """Compiles probes side by side, each of them once."""

    cache: Cache
    progress: Progress
    workers: int
    _known: dict[Probe, Cost | ZooError] = field(default_factory=dict)

    def cost(self, probe: Probe) -> Cost:
        """Raises what the compiler said, if it refused."""
        self.prepare([probe])
        if isinstance(found := self._known[probe], ZooError):
            raise found
        return found

    def is_refused(self, probe: Probe) -> bool:
        self.prepare([probe])
        return isinstance(self._known[probe], CompileFailed)

    def prepare(self, probes: Iterable[Probe], stage: str | None = None) -> None:
        """Compiles those that are not known yet, with a bar if `stage` names one."""
        missing = []
        for probe in dict.fromkeys(probes):
            if known := self._known.get(probe) or self.cache.recall("speeds", stage_key(__name__, probe), Cost):
                self._known[probe] = known
            else:
                missing.append(probe)
        if stage and missing:
            self.progress.begin(stage, len(missing))
        stop, threads = threading.Event(), ThreadPoolExecutor(self.workers)
        try:
            for probe, found in zip(missing, threads.map(lambda p: self._compile(p, stop), missing), strict=True):
                self._known[probe] = found
                if stage:
                    self.progress.advance(stage)
        finally:
            stop.set()
            threads.shutdown(cancel_futures=True)

    def _compile(self, probe: Probe, stop: threading.Event) -> Cost | ZooError:
        key = stage_key(__name__, probe)
        with TemporaryDirectory(prefix="zoo-probe-") as scratch:
            graph = GraphFile("probe", write_probe(probe, Path(scratch)), probe.graph)
            job = CompileJob((graph,), probe.chip, Path(scratch, "probe.bin"), self.cache.log_file(key))
            try:
                cost = local.cost_of(job, stop)
            except ZooError as error:
                return error
        self.cache.remember("speeds", key, cost)
        return cost
