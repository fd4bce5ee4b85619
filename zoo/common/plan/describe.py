"""A language model's plan, for a person."""

from typing import TYPE_CHECKING

from zoo.common.decoder.signature import signature
from zoo.common.display import Table
from zoo.common.plan.forms import TUNING_LINES
from zoo.common.units import show_duration, show_size

if TYPE_CHECKING:
    from zoo.common.plan.planner import Plan


def describe_plan(plan: "Plan", with_tensors: bool) -> list[str | Table]:
    settings, scheme = plan.settings, plan.settings.scheme
    lpbq = f" with LPBQ (blocks of {scheme.block_size})" if scheme.block_size else ""
    parts: list[str | Table] = [
        f"Plan for {plan.name}: {settings.precision}{lpbq}, {scheme.kv_bits}-bit KV cache, "
        f"context {settings.context_length}, batch sizes {', '.join(map(str, settings.batch_sizes))}"
    ]
    for chip in settings.chips:
        binaries = "one binary per chunk" if len(settings.binaries(chip)) == 1 else "one binary per graph"
        parts.append(f"  {chip.name}: {chip.title}, Hexagon {chip.arch}, {binaries}")
    parts.append(f"  {TUNING_LINES[settings.tuning]}")
    if settings.budget.bytes:
        parts.append(
            f"  Up to {show_size(settings.budget.bytes)} goes to widen the tensors that are measured to do most harm."
        )
    if settings.toolchain == "sdk":
        parts.append("  A 4-bit weight counts as a byte here, as it may for the SDK's compiler.")
    if settings.toolchain == "hub":
        parts.append("  The model's weights will be uploaded to Qualcomm AI Hub.")
        if len(levels := {graph.optimization for graph in settings.graphs}) > 1 or 0 in levels:
            parts.append("  There, the graphs of a binary all get the lowest of their levels, and at least 1.")
    rows = []
    for size in plan.chunks:
        sizes = (size.weight_bytes, size.kv_bytes, size.input_bytes + size.output_bytes, size.scratch_bytes)
        share = f"{size.estimated_bytes / plan.usable_chunk_bytes:.0%}"
        rows.append([size.chunk.describe(), *map(show_size, (*sizes, size.estimated_bytes)), share])
    return [
        *parts,
        Table(["Chunk", "Weights", "KV cache", "In + out", "Scratch", "Total", "Of limit"], rows),
        *([_tensors(plan)] if with_tensors else []),
        f"Estimates. A chunk may have {show_size(plan.usable_chunk_bytes)}: 2 GiB less a margin.",
        f"  Device: {show_size(plan.device_bytes)} with everything loaded",
        f"  Host: {show_size(plan.host_peak_bytes)} of memory at the peak, "
        f"{show_size(plan.cache_bytes + plan.bundle_bytes)} of disk, roughly {show_duration(plan.seconds)}",
        *(f"  {note}" for note in plan.memory_notes),
    ]


def _tensors(plan: "Plan") -> Table:
    settings = plan.settings
    shapes: dict[tuple[str, str], dict[int, str]] = {}
    for batch_size in settings.batch_sizes:
        for size in plan.chunks:
            ports = signature(settings.dims, size.chunk, batch_size, settings.context_length, settings.scheme.kv_bits)
            for port in ports[0] + ports[1]:
                name = "_".join("<n>" if word.isdecimal() else word for word in port.name.split("_"))
                shapes.setdefault((name, port.dtype), {})[batch_size] = str(list(port.shape))
    rows = [
        [*described, *(by_batch.get(size, "none") for size in settings.batch_sizes)]
        for described, by_batch in shapes.items()
    ]
    return Table(["Input or output", "Type", *(f"Batch {size}" for size in settings.batch_sizes)], rows)
