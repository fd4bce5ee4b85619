"""A language model's plan, as data and for a person."""

import math
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from zoo.common.base.display import Table
from zoo.common.base.encoding import ImportedEncodings
from zoo.common.base.units import show_duration, show_size
from zoo.common.bundle.manifest import MAIN
from zoo.common.llm.model.signature import signature
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.costs import table_bytes
from zoo.common.llm.plan.forms import TUNING_LINES, verifying_as_tokens
from zoo.common.llm.plan.request import PlanRequest
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.plan.sizes import ChunkSize
from zoo.common.llm.plan.tower import picture_json, picture_lines
from zoo.common.llm.scheme import token_microseconds
from zoo.common.recipe.chips import CHUNK_LIMIT_BYTES
from zoo.common.recipe.schema import WEIGHT_BITS, Graph, Recipe, Size


@dataclass(frozen=True)
class Plan:
    request: PlanRequest
    settings: Settings
    chunks: tuple[ChunkSize, ...]
    usable_chunk_bytes: int
    device_bytes: int
    host_budget_bytes: int
    host_peak_bytes: int
    host_least_bytes: int  # what the finest cut would need
    compilers_beside_quantizing: int
    compilers: int
    cache_bytes: int
    bundle_bytes: int
    stage_seconds: dict[str, float]
    notes: tuple[str, ...]
    memory_notes: tuple[str, ...] = ()  # why the peak is over POLITE_MEMORY, where no budget allowed that
    given: ImportedEncodings = field(default_factory=ImportedEncodings)  # by --encodings
    parts: tuple["Plan", ...] = ()  # the bundle's other models, whose memory, disk and time are counted in this one's
    remarks: tuple[str, ...] = ()  # about them, for a person

    @property
    def recipe(self) -> Recipe:
        return self.request.recipe

    @property
    def options(self) -> LlmOptions:
        return self.request.options

    @property
    def role(self) -> str:
        return self.request.role

    @property
    def prefix(self) -> str:
        """Starts the names of its graphs and files."""
        return "" if self.role == MAIN else f"{self.role}_"

    @property
    def name(self) -> str:
        return self.recipe.name

    @property
    def seconds(self) -> float:
        return sum(self.stage_seconds.values())

    @property
    def decode_tokens_per_second(self) -> float:
        """Estimates a reply's speed at the longest context from its bytes, for an SA8775P and without speculation."""
        settings = self.settings
        time = token_microseconds(settings.dims, settings.scheme, settings.context_length, settings.budget.bytes)
        return math.floor(1e7 / time) / 10

    def cost(self) -> str:
        speed = self.decode_tokens_per_second
        return f"takes {show_size(self.device_bytes)} on the device, for an estimated {speed:g} tokens a second"

    def as_json(self) -> dict[str, Any]:
        settings = self.settings
        return {
            "name": self.name,
            "precision": settings.precision,
            "kv_bits": settings.scheme.kv_bits,
            "lpbq_block_size": settings.scheme.block_size,
            "embedding_bits": settings.scheme.embedding_bits,
            "size_budget_bytes": settings.budget.bytes,
            "toolchain": settings.toolchain.name,
            "context_length": settings.context_length,
            "context_lengths": settings.context_lengths,
            "embedding": settings.embedding,
            "table_bytes": table_bytes(settings),
            "batch_sizes": settings.batch_sizes,
            "graphs": [asdict(graph) for graph in settings.graphs],
            "runtimes": [runtime.name for runtime in settings.runtimes],
            "tuning": settings.tuning,
            "socs": [
                {"name": c.name, "soc_model": c.soc_model, "arch": c.arch, "weight_sharing": settings.shares_weights(c)}
                for c in settings.chips
            ],
            "chunks": [size.as_json() for size in self.chunks],
            "picture": picture_json(settings),
            "draft": None,
            **{part.role: part.as_json() for part in self.parts},
            "chunk_limit_bytes": CHUNK_LIMIT_BYTES,
            "usable_chunk_bytes": self.usable_chunk_bytes,
            "device_bytes": self.device_bytes,
            "decode_tokens_per_second": self.decode_tokens_per_second,
            "host_budget_bytes": self.host_budget_bytes,
            "host_peak_bytes": self.host_peak_bytes,
            "memory_notes": list(self.memory_notes),
            "compilers": self.compilers,
            "disk_bytes": self.cache_bytes + self.bundle_bytes,
            "estimated_seconds": round(self.seconds),
            "notes": list(self.notes),
        }

    def with_graphs(self, tuned: tuple[Graph, ...]) -> "Plan":
        """The sizes of a plan that searches allow for any form."""
        settings, by_size = self.settings, {graph.size(self.settings.context_length): graph for graph in tuned}
        graphs = verifying_as_tokens(list(map(by_size.get, settings.sizes, settings.graphs)), settings.verify_batch)
        return replace(self, settings=replace(settings, graphs=graphs, tuning="held"))

    def describe(self, with_tensors: bool) -> list[str | Table]:
        settings, scheme = self.settings, self.settings.scheme
        lpbq = f" with LPBQ (blocks of {scheme.block_size})" if scheme.block_size else ""
        parts: list[str | Table] = [
            f"Plan for {self.name}: {WEIGHT_BITS[settings.precision]}-bit weights ({settings.precision}){lpbq}, "
            f"{scheme.kv_bits}-bit KV cache, "
            f"context {', '.join(map(str, settings.context_lengths))}, "
            f"batch sizes {', '.join(map(str, settings.batch_sizes))}"
        ]
        for chip in settings.chips:
            binaries = (
                "one binary per chunk"
                if settings.shares_weights(chip) or len(settings.graphs) == 1
                else "one binary per graph"
            )
            parts.append(f"  {chip.name}: {chip.title}, Hexagon {chip.arch}, {binaries}")
        if self.options.runtime is not None or not settings.runtimes:
            parts.append(f"  Runtimes: {', '.join(runtime.name for runtime in settings.runtimes) or 'none'}")
        parts.append(f"  {TUNING_LINES[settings.tuning]}")
        if settings.table:
            parts.append(f"  The embedding is a table of {show_size(table_bytes(settings))}, which the CPU reads.")
        parts += [*picture_lines(settings), *(f"  {remark}" for remark in self.remarks)]
        if settings.budget.bytes:
            spent = show_size(settings.budget.bytes)
            parts.append(f"  Up to {spent} goes to more bits for the weights that rounding harms most.")
        parts += [f"  {note}" for note in settings.toolchain.notes(settings.graphs)]
        rows = []
        others = [(f"{part.role}: ", size) for part in self.parts for size in part.chunks]
        for whose, size in [*(("", size) for size in self.chunks), *others]:
            sizes = (size.weight_bytes, size.kv_bytes, size.input_bytes + size.output_bytes, size.scratch_bytes)
            share = f"{size.estimated_bytes / self.usable_chunk_bytes:.0%}"
            rows.append([whose + size.chunk.describe(), *map(show_size, (*sizes, size.estimated_bytes)), share])
        reply = f"  Going by the bytes read, a reply has about {self.decode_tokens_per_second:,.0f} tokens a second."
        return [
            *parts,
            Table(["Chunk", "Weights", "KV cache", "In + out", "Scratch", "Total", "Of limit"], rows),
            *([self._tensors()] if with_tensors else []),
            f"These sizes are estimates. Every chunk fits: one may have {show_size(self.usable_chunk_bytes)}.",
            f"  The device needs {show_size(self.device_bytes)} of memory, with everything loaded.",
            *(() if self.settings.dims.headless else [reply]),
            f"  This machine needs {show_size(self.host_peak_bytes)} of memory at the peak, "
            f"{show_size(self.cache_bytes + self.bundle_bytes)} of disk, and about {show_duration(self.seconds)}.",
            *(f"  {note}" for note in self.memory_notes),
        ]

    def _tensors(self) -> Table:
        settings = self.settings
        shapes: dict[tuple[str, str], dict[int, str]] = {}
        for size in (Size(batch, settings.context_length) for batch in settings.batch_sizes):
            for sized in self.chunks:
                ports = signature(settings.dims, sized.chunk, size, settings.scheme.kv_bits)
                for port in ports[0] + ports[1]:
                    name = "_".join("<n>" if word.isdecimal() else word for word in port.name.split("_"))
                    shapes.setdefault((name, port.dtype), {})[size.batch] = str(list(port.shape))
        rows = [
            [*described, *(by_batch.get(size, "none") for size in settings.batch_sizes)]
            for described, by_batch in shapes.items()
        ]
        title = f"At context {settings.context_length}" if len(settings.context_lengths) > 1 else ""
        return Table(["Input or output", "Type", *(f"Batch {size}" for size in settings.batch_sizes)], rows, title)
