"""How large a chunk will be, and what compiling it costs. docs/planning.md says how close that comes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from functools import cache, partial
from typing import Any

import numpy as np

from zoo.common.base.units import MIB, show_size
from zoo.common.graph.ops import WEIGHT_COLUMNS, Port
from zoo.common.llm.manifest import HELD
from zoo.common.llm.model.mixers.mixer import layer_name
from zoo.common.llm.model.signature import Chunk, held_bytes, signature
from zoo.common.llm.model.weights import EMBEDDING, HEAD, all_shapes, block_shapes, parameter_count
from zoo.common.llm.plan.prices import Weights, terms, total
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.scheme import Scheme, matrix_bytes
from zoo.common.recipe.chips import Chip
from zoo.common.recipe.schema import Dimensions, Graph, Size

CODE_MARGIN = 1.05


@dataclass(frozen=True)
class BinarySize:
    bytes: int
    scratch_bytes: int
    compile_memory: int
    compile_seconds: float


@dataclass(frozen=True)
class ChunkSize:
    """On the device, with the chunk's largest graph running."""

    chunk: Chunk
    weights: Weights
    binary_bytes: int
    kv_bytes: int
    input_bytes: int
    output_bytes: int
    scratch_bytes: int
    compile_memory: int
    all_binaries: tuple[BinarySize, ...]  # for every chip

    @property
    def weight_bytes(self) -> int:
        return self.weights.bytes

    @property
    def buffer_bytes(self) -> int:
        return self.kv_bytes + self.input_bytes + self.output_bytes + self.scratch_bytes

    @property
    def estimated_bytes(self) -> int:
        return self.binary_bytes + self.buffer_bytes

    def describe(self) -> str:
        return (
            f"A chunk of {self.chunk.describe()} needs {show_size(self.estimated_bytes)} (binary "
            f"{show_size(self.binary_bytes)}, KV cache {show_size(self.kv_bytes)}, inputs and outputs "
            f"{show_size(self.input_bytes + self.output_bytes)}, scratch {show_size(self.scratch_bytes)})"
        )

    def as_json(self) -> dict[str, Any]:
        sizes = ("weight", "binary", "kv", "input", "output", "scratch", "estimated")
        chunk = self.chunk
        extent = {"layers": [chunk.first, chunk.end], "embedding": chunk.embedding, "head": chunk.head}
        return extent | {f"{size}_bytes": getattr(self, f"{size}_bytes") for size in sizes}


def probe_memory(dims: Dimensions, scheme: Scheme, context: int, batch_size: int) -> int:
    """The most that the compiler takes to estimate a model: for two of its layers, or for its head."""

    def memory(block: str, copies: int, layers: int) -> float:
        matrices = {name: shape for name, shape in block_shapes(dims, block).items() if name in scheme.bits}
        size = sum(matrix_bytes(scheme, name, shape) for name, shape in matrices.items())
        weights = Weights(0, copies * size, copies * parameter_count(dims, [block]))
        return total(terms(dims, weights, layers, not layers, [Size(batch_size, context)]), "memory")

    return int(max(memory(HEAD, 1, 0), *(memory(layer_name(index), 2, 2) for index in range(dims.layers))))


class Sizer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._block = cache(self._weigh_block)
        shapes = all_shapes(settings.dims)
        self._widenable = sum(math.prod(shapes[name]) for name in settings.budget.matrices)
        self._buffers, self._sized = cache(self._buffer_bytes), cache(self._size)

    def weights(self, chunk: Chunk) -> Weights:
        return Weights(*map(sum, zip(*map(self._block, chunk.blocks), strict=True)))

    def chunk(self, chunk: Chunk) -> ChunkSize:
        # Where layers are alike, sizes hardly depend on which they are, only on how many and on their weights.
        dims = self._settings.dims
        like = chunk if dims.state or dims.layer_scalars else replace(chunk, first=0, end=len(chunk.layers))
        return replace(self._sized(like, self.weights(chunk)), chunk=chunk)

    def _size(self, chunk: Chunk, weights: Weights) -> ChunkSize:
        settings = self._settings
        binaries = tuple(
            self._binary(chunk, weights, chip, graphs)
            for chip in settings.chips
            for graphs in settings.binaries(chip, chunk)
        )
        floats = bool(settings.ported)  # at those ports. The cache is also there as codes, within a call
        held = partial(held_bytes, settings.dims, chunk.layers, settings.context_length)
        input_bytes, output_bytes = self._buffers(replace(chunk, table=False))
        return ChunkSize(
            chunk=chunk,
            weights=weights,
            binary_bytes=max(binary.bytes for binary in binaries),
            kv_bytes=held(settings.scheme.kv_bits) + (held(16) if floats else 0),
            input_bytes=input_bytes * (1 + floats),
            output_bytes=output_bytes * (1 + floats),
            scratch_bytes=max(binary.scratch_bytes for binary in binaries),
            compile_memory=max(binary.compile_memory for binary in binaries),
            all_binaries=binaries * (1 if chunk.embedding else len(settings.ported) + (not settings.only_ported)),
        )

    def binary(self, chunk: Chunk, chip: Chip, graphs: Sequence[Graph]) -> BinarySize:
        return self._binary(chunk, self.weights(chunk), chip, graphs)

    def device_bytes(self, chunks: Sequence[ChunkSize], chip: Chip) -> int:
        binaries = (
            (size.chunk, chip, graphs) for size in chunks for graphs in self._settings.binaries(chip, size.chunk)
        )
        return sum(size.buffer_bytes for size in chunks) + sum(self.binary(*binary).bytes for binary in binaries)

    def _binary(self, chunk: Chunk, weights: Weights, chip: Chip, graphs: Sequence[Graph]) -> BinarySize:
        dims, layers = self._settings.dims, len(chunk.layers)
        sizes = [graph.size(self._settings.context_length) for graph in graphs]
        largest, context = max(sizes).batch, max(sizes).context
        vtcm_bytes = min(self._settings.graphs[0].vtcm_mb or chip.vtcm_mb, chip.vtcm_mb) * MIB
        priced = terms(dims, weights, layers, chunk.head, sizes)
        code = total(priced, "code")

        # What does not fit the chip's own memory spills, a layer at a time.
        live = 2 * largest * (1.2 * dims.heads * context + 3.5 * dims.ffn) if layers else 0
        if 2 * largest * dims.hidden > vtcm_bytes / 2:
            # The hidden state itself crowds that memory: more spills, the logits too, and it takes code to move them.
            code += 0.002 * layers * live + 0.065 * chunk.head * dims.head_rows * largest
            live = max(1.5 * live, chunk.head * 2 * largest * (dims.head_rows + 2 * dims.hidden))
        size = 1.003 * weights.bytes + CODE_MARGIN * code + len(graphs) * weights.ragged_bytes
        scratch = max(0, live - vtcm_bytes)

        embedded = weights.table_bytes * 8 // self._settings.scheme.embedding_bits
        floats = self._settings.toolchain.float_copies * 4 * (weights.parameters + embedded)
        return BinarySize(int(size), int(scratch), int(max(total(priced, "memory"), floats)), total(priced, "seconds"))

    def _weigh_block(self, block: str) -> tuple[int, ...]:
        scheme, budget, parts = self._settings.scheme, self._settings.budget, []
        for name, shape in block_shapes(self._settings.dims, block).items():
            count = math.prod(shape)
            if name not in scheme.bits:
                parts.append(Weights(table_bytes=count * (scheme.embedding_bits // 8 if block == EMBEDDING else 2)))
                continue
            bits, lpbq_block = scheme.bits[name], scheme.block_for(name, shape[1])
            size = matrix_bytes(scheme, name, shape)
            # Until sensitivity is measured, the budget is taken to be spread evenly.
            size += min(size, budget.bytes * count // self._widenable) if name in budget.matrices else 0
            if bits == 4 and not self._settings.toolchain.packs_four_bits:
                size += count // 2
            ragged = bits == 4 and any(side % WEIGHT_COLUMNS for side in shape)
            parts.append(Weights(0, size, count, count * bool(lpbq_block), shape[0], size * ragged))
        if block not in (EMBEDDING, HEAD) and (side := scheme.hadamard_for(self._settings.dims, block)):
            parts.append(Weights(0, side**2, side**2, 0, self._settings.dims.ffn))
        return tuple(map(sum, zip(*map(astuple, parts), strict=True)))

    def _buffer_bytes(self, chunk: Chunk) -> tuple[int, int]:
        """Returns the bytes of the largest graph's inputs and outputs. The cache that it reads is counted apart."""

        def size(ports: Iterable[Port]) -> int:
            return sum(math.prod(port.shape) * np.dtype(port.dtype).itemsize for port in ports)

        settings = self._settings
        inputs, outputs = signature(settings.dims, chunk, max(settings.sizes), settings.scheme.kv_bits)
        return size(port for port in inputs if port.role not in HELD), size(outputs)
