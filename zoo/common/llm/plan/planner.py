"""The plan: chunks that fit the chip and the host, from dimensions alone."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.units import GIB, show_size
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.plan import costs
from zoo.common.llm.plan.costs import stage_seconds
from zoo.common.llm.plan.cuts import Weigh, best_layout, chunks_of, finest
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.request import PlanRequest
from zoo.common.llm.plan.settings import Settings, settle
from zoo.common.llm.plan.sizes import ChunkSize, Sizer, probe_memory
from zoo.common.llm.plan.tower import tower_costs
from zoo.common.progress import TOWER
from zoo.common.recipe.chips import CHUNK_LIMIT_BYTES, SYSTEM_SHARE

MARGIN = 0.1  # of the chunk limit, for what the runtime adds and the estimates miss
# With no budget given, chunks and parallel work aim for this, so that an export leaves a laptop usable.
POLITE_MEMORY = 4 * GIB


class _DoesNotFit(Refused):
    pass


def make_plan(request: PlanRequest) -> Plan:
    """Plans within every limit, or refuses with the options that would fit."""
    try:
        return _with_embedding_placed(request)
    except _DoesNotFit as problem:
        remedies = list(_remedies(request))
        advice = f"It would fit with {', or with '.join(remedies)}." if remedies else "Choose a smaller model."
        raise Refused(f"{problem} {advice}") from None


def _with_embedding_placed(request: PlanRequest) -> Plan:
    """Makes the embedding a table if only that fits, unless the user has said where it goes."""
    try:
        return _plan(request)
    except _DoesNotFit as problem:
        if request.options.embedding is not None or request.recipe.embedding == "table":
            raise
        try:
            tabled = _plan(replace(request, options=replace(request.options, embedding="table")))
        except Refused:
            raise problem from None
        note = f"The embedding becomes a table, since the model does not fit with it on the NPU. {problem}"
        return replace(tabled, notes=(*tabled.notes, note))


def _plan(request: PlanRequest) -> Plan:
    dims, options, host, limits = request.dims, request.options, request.host, request.limits
    settings, ceiling = settle(request), limits.chunk_bytes
    if limits.graphs:
        tuning = "held" if settings.tuning == "search" else settings.tuning
        settings = replace(settings, graphs=limits.graphs, tuning=tuning, notes=(*settings.notes, *limits.notes))
    if options.chunks is not None and not 1 <= options.chunks <= dims.layers:
        raise Refused(f"--chunks is {options.chunks}. It must be from 1 to the number of layers, {dims.layers}.")
    budget = options.max_host_memory or host.free_memory
    usable = int(CHUNK_LIMIT_BYTES * (1 - MARGIN))
    compiles_here = "compile" not in settings.skipped and not options.scheduler and not settings.toolchain.uploads
    if compiles_here and not settings.ported:  # whose runtime needs the head's graphs in one binary
        settings = _with_compilable_head(settings, budget)
    sizer, notes = Sizer(settings), list(settings.notes)
    size_of = cache(sizer.chunk)
    quantizing, tower = costs.quantize_memory(settings), tower_costs(settings)
    may_diagnose = not (options.skip_validate or options.skip_diagnosis)
    measuring = costs.measure_memory(settings) if settings.budget.bytes or may_diagnose else 0
    probes = settings.tuning == "search" or not {"compile", "estimate"} & settings.skipped.keys()
    probe = probe_memory(dims, settings.scheme, settings.context_length, max(settings.batch_sizes))
    probing = costs.IDLE_MEMORY + probe if probes else 0

    def alone_memory(size: ChunkSize) -> int:
        """The host's peak with nothing running side by side."""
        compiling = costs.IDLE_MEMORY + size.compile_memory if compiles_here else 0
        validating = 0 if options.skip_validate else costs.validate_memory(settings, size)
        return max(measuring, probing, quantizing, compiling, validating, tower.host_bytes)

    @cache
    def complaint(chunk: Chunk) -> str | None:
        size = size_of(chunk)
        if size.estimated_bytes > usable:
            return f"{size.describe()}, over the {show_size(usable)} that a chunk may have (2 GiB less a margin)."
        # One block cannot be cut, so only the compiler can say that it is too large.
        if ceiling is not None and size.estimated_bytes > ceiling and len(chunk.blocks) > 1:
            return f"{size.describe()}, over the {show_size(ceiling)} that the compiler's figures allow."
        if alone_memory(size) > budget:
            whose = "that this host has free" if options.max_host_memory is None else "of --max-host-memory"
            needed = show_size(alone_memory(size))
            return f"With {chunk.describe()} in a chunk the host needs {needed}, over the {show_size(budget)} {whose}."
        return None

    least = max(alone_memory(size_of(chunk)) for chunk in finest(dims.layers, settings.table))
    aim = budget if options.max_host_memory else min(budget, max(POLITE_MEMORY, least))

    @cache
    def weigh(chunk: Chunk, memory: int) -> float:
        if settings.ported and chunk.layers and (chunk.embedding or chunk.head):
            return math.inf
        return math.inf if complaint(chunk) or alone_memory(size_of(chunk)) > memory else size_of(chunk).estimated_bytes

    cutting = partial(weigh, memory=aim if options.chunks is None else budget)
    chunks = tuple(map(size_of, _cut(settings, options.chunks, size_of, complaint, cutting, notes)))
    peak = max(map(alone_memory, chunks))
    device_bytes = max(sizer.device_bytes(chunks, chip) for chip in settings.chips) + costs.table_bytes(settings)
    device_bytes += tower.device_bytes
    if options.draft is None:  # or else the two models are checked together
        check_device(device_bytes, options.device_ram)

    compiler = max(size.compile_memory for size in chunks)
    binaries = sum(len(size.all_binaries) for size in chunks)
    room = budget if options.max_host_memory or options.jobs else max(aim, peak)
    compilers = max(1, min(options.jobs or host.cores, binaries, (room - costs.IDLE_MEMORY) // compiler))
    beside = max(0, min(compilers, max(1, host.cores - 1), (room - quantizing) // compiler)) if len(chunks) > 1 else 0
    if compiles_here:
        largest = sorted((size.compile_memory for size in chunks for _ in settings.chips), reverse=True)
        largest = largest if len(largest) >= compilers else [compiler] * compilers
        peak = max(peak, quantizing + sum(largest[:beside]), costs.IDLE_MEMORY + sum(largest[:compilers]))
    if not options.skip_validate and (answering := costs.answers_memory(settings)) <= budget:
        peak = max(peak, answering)
    cache_bytes, bundle_bytes = costs.disk(settings, chunks)
    return Plan(
        request=request,
        settings=settings,
        chunks=chunks,
        usable_chunk_bytes=usable,
        device_bytes=device_bytes,
        host_budget_bytes=budget,
        host_peak_bytes=peak,
        host_least_bytes=least,
        compilers_beside_quantizing=beside,
        compilers=compilers,
        cache_bytes=cache_bytes,
        bundle_bytes=bundle_bytes + tower.disk_bytes,
        stage_seconds=stage_seconds(settings, chunks, host, beside, compilers)
        | ({TOWER: tower.host_seconds} if dims.tower else {}),
        notes=tuple(notes),
    )


def _with_compilable_head(settings: Settings, budget: int) -> Settings:
    """The head cannot be cut, and the compiler holds several copies of it for each graph of a binary."""
    head, count = finest(settings.dims.layers)[-1], len(settings.graphs)
    sizes = {most: Sizer(replace(settings, head_graphs=most)).chunk(head) for most in range(1, count + 1)}
    most = max((most for most, size in sizes.items() if costs.IDLE_MEMORY + size.compile_memory <= budget), default=1)
    if len(sizes[most].all_binaries) == len(sizes[count].all_binaries):
        return settings
    note = (
        f"Compiling the head's graphs together needs {show_size(costs.IDLE_MEMORY + sizes[count].compile_memory)} of "
        f"the host, so they get {math.ceil(count / most)} binaries. "
        f"Each takes {show_size(sizes[most].weight_bytes)} on the device."
    )
    return replace(settings, head_graphs=most, notes=(*settings.notes, note))


def _cut(
    settings: Settings,
    layer_chunks: int | None,
    size_of: Callable[[Chunk], ChunkSize],
    complaint: Callable[[Chunk], str | None],
    weigh: Weigh,
    notes: list[str],
) -> list[Chunk]:
    def first_complaint(chunks: list[Chunk]) -> str | None:
        largest_first = sorted(chunks, key=lambda chunk: -size_of(chunk).estimated_bytes)
        return next(filter(None, map(complaint, largest_first)), None)

    layers, table = settings.dims.layers, settings.table
    if problem := first_complaint(finest(layers, table)):
        raise _DoesNotFit(f"No cut is fine enough. {problem}")
    if settings.layout and layer_chunks in (None, len(settings.layout.layers)):
        if not (problem := first_complaint(stated := chunks_of(settings.layout, table))):
            return stated
        notes.append(f"The recipe's layout does not fit, so the model is cut anew. {problem}")
    layout = best_layout(layers, weigh, layer_chunks, table)
    if layout is None:
        even = best_layout(layers, lambda chunk: size_of(chunk).estimated_bytes, layer_chunks, table)
        raise _DoesNotFit(f"--chunks {layer_chunks} is too few. {even and first_complaint(chunks_of(even, table))}")
    return chunks_of(layout, table)


def check_device(needed: int, ram: int | None) -> None:
    if ram is not None and needed > ram * (1 - SYSTEM_SHARE):
        raise _DoesNotFit(
            f"With everything loaded the model takes {show_size(needed)}, and of --device-ram {show_size(ram)} "
            f"it may have {show_size(ram * (1 - SYSTEM_SHARE))}; the system keeps the rest."
        )


def enough_device_ram(needed: int) -> str:
    return f"--device-ram {math.ceil(needed / (1 - SYSTEM_SHARE) / GIB)}G"


def _remedies(request: PlanRequest) -> Iterator[str]:
    """Changes to the options, each of which has been planned and does fit."""
    settings, options = settle(request), request.options

    def attempt(**changes: Any) -> Plan | None:
        with suppress(Refused):
            return _with_embedding_placed(replace(request, options=replace(options, **changes)))
        return None

    if options.chunks and (free := attempt(chunks=None)):
        enough = next(n for n in range(options.chunks, settings.dims.layers + 1) if attempt(chunks=n))
        yield f"--chunks {min(enough, sum(bool(size.chunk.layers) for size in free.chunks))} or more"
        return
    recut = " and no --chunks" if options.chunks else ""
    options = replace(options, chunks=None)
    if not settings.table and attempt(embedding="table"):
        yield f"--embedding table{recut}"
    if len(settings.context_lengths) > 1 and attempt(context_length=settings.context_length):
        yield f"only --context-length {settings.context_length}{recut}"
    if max(settings.batch_sizes) > 128 and attempt(batch_sizes=(128, 1)):
        yield f"--batch-sizes 128,1{recut}"
    for context in (settings.context_length >> shift for shift in range(1, settings.context_length.bit_length() - 8)):
        too_long = max(settings.batch_sizes) >= context
        if attempt(context_length=context, batch_sizes=(128, 1) if too_long else options.batch_sizes):
            yield f"--context-length {context}{' --batch-sizes 128,1' if too_long else ''}{recut}"
            break
    if settings.precision != "w4a16" and attempt(precision="w4a16"):
        yield f"--precision w4a16{recut}"
    if not options.weight_sharing and attempt(weight_sharing=True):
        yield f"weight sharing{recut}"
    if options.weight_sharing and attempt(weight_sharing=False):
        yield f"--no-weight-sharing{recut}"
    if options.device_ram is not None and (roomy := attempt(device_ram=None)):
        yield enough_device_ram(roomy.device_bytes) + recut
    if attempt(max_host_memory=1024 * GIB):
        least = next(gib for gib in (*range(1, 16), 16, 24, 32, 64, 128, 1024) if attempt(max_host_memory=gib * GIB))
        yield f"--max-host-memory {least}G, on a host with that much free{recut}"
