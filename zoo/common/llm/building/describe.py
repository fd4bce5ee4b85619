"""The manifest of a model whose files are made."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, fields, replace
from typing import Any

from zoo.common.base.keys import tool_versions
from zoo.common.bundle.manifest import GraphEntry, Origin, Part, SourceEntry, TargetEntry, TensorEntry
from zoo.common.bundle.workspace import Workspace
from zoo.common.llm.building.products import ChunkProducts
from zoo.common.llm.gather import Inputs
from zoo.common.llm.manifest import DecoderChunk, DecoderPart, LlmManifest
from zoo.common.llm.model.tower import VISION
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.sizes import Sizer
from zoo.common.llm.scheme import RECORDED
from zoo.common.llm.vision.build import GRAPH_PARAMETERS, BuiltTower
from zoo.common.module.samples.choosing import PICTURES
from zoo.common.pipeline.compile import target_entry
from zoo.common.pipeline.kind import ExportContext
from zoo.common.recipe.chips import Chip
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS, Thresholds


def describe_model(
    plan: Plan,
    products: Sequence[ChunkProducts],
    chunks: Sequence[DecoderChunk],
    inputs: Inputs,
    run: ExportContext,
    workspace: Workspace,
) -> LlmManifest:
    settings, options, adapter = plan.settings, plan.options, inputs.source.adapter
    main = LlmManifest(
        name=plan.name,
        source=SourceEntry(
            inputs.source.name,
            inputs.source.revision,
            inputs.weights_sha256,
            Origin(adapter.name, adapter.revision) if adapter else None,
        ),
        options={
            "soc": [chip.name for chip in settings.chips],
            "precision": settings.precision,
            "kv_bits": settings.scheme.kv_bits,
            "lpbq_block_size": settings.scheme.block_size,
            "own_block_sizes": settings.scheme.own_blocks,
            "weight_bits": settings.scheme.bits,
            **{name: getattr(settings.scheme, name) for name in RECORDED},
            "effort": settings.scheme.effort,
            "batch_sizes": settings.batch_sizes,
            "context_length": settings.context_length,
            "weight_sharing": settings.weight_sharing,
            "calibration_data": "your own" if options.calibration_data else None,
            "max_kl": options.max_kl,
            "encodings_sha256": inputs.calibration.given.sha256,
            "runtimes": [runtime.name for runtime in settings.runtimes],
        },
        tools=tool_versions(),
        dimensions=settings.dims,
        context_length=settings.context_length,
        graph_parameters=settings.graphs,
        calibration_sha256=inputs.calibration_sha256,
        thresholds=_thresholds(plan, run),
        notes=settings.notes,
        chunks=tuple(chunks),
        targets=tuple(_target(plan, chip, products, workspace) for chip in settings.usual_binaries_for),
        files=workspace.files(),
        skipped=settings.skipped,
        basis=settings.scheme.basis,
    )
    return replace(main, parts=tuple(_ported_part(plan, name, products, main, workspace) for name in settings.ported))


def _thresholds(plan: Plan, run: ExportContext) -> Thresholds:
    """The catalogue's hold for any fine-tune of the recipe's model, but not for a model of another size."""
    stated, found = plan.recipe.dimensions, plan.settings.dims
    same_model = (stated.layers, stated.hidden) == (found.layers, found.hidden)
    limits = run.thresholds if run.thresholds and same_model else DEFAULT_THRESHOLDS[plan.settings.precision]
    return limits if plan.options.max_kl is None else limits.with_max_kl(plan.options.max_kl)


def _ported_part(
    plan: Plan, runtime: str, products: Sequence[ChunkProducts], main: LlmManifest, workspace: Workspace
) -> DecoderPart:
    settings, chunks = plan.settings, []
    own = {chunk: made.ported[runtime] for chunk, made in zip(main.chunks, products, strict=True) if made.ported}
    for chunk, made in own.items():
        graphs = []
        for graph, size in zip(made.graphs, settings.sizes, strict=True):
            sides = settings.ported[runtime].signature(settings.dims, made.chunk, size, settings.sizes)
            inputs, outputs = (tuple(TensorEntry(*astuple(port)) for port in side) for side in sides)
            graphs.append(GraphEntry(graph.name, graph.file, size.batch, inputs, outputs, size.context))
        chunks.append(replace(chunk, graphs=tuple(graphs)))
    targets = tuple(_target(plan, chip, own.values(), workspace) for chip in settings.compiled_for)
    return _as_part(main, runtime=runtime, chunks=tuple(chunks), targets=targets)


def with_model(main: LlmManifest, role: str, other: LlmManifest) -> LlmManifest:
    """Makes another model a part of the bundle. Its binaries join the main part's, in the same folders."""
    return replace(_joined(main, other.targets), parts=(*main.parts, _as_part(other, role=role, targets=())))


def with_tower_part(main: LlmManifest, tower: BuiltTower, options: LlmOptions) -> LlmManifest:
    about = {"precision": "w8a16", "kv_bits": main.options["kv_bits"]}
    part = Part(
        role=VISION,
        name=main.name,
        source=main.source,
        options=about,
        graph_parameters=GRAPH_PARAMETERS,
        chunks=tower.chunks,
        targets=(),
    )
    samples = {"samples_sha256": PICTURES.to_calibrate(options.samples).sha256}
    return replace(_joined(main, tower.targets), vision=part, options=main.options | samples)


def _joined(main: LlmManifest, others: Sequence[TargetEntry]) -> LlmManifest:
    pairs = zip(main.targets, others, strict=True)
    return replace(main, targets=tuple(replace(own, binaries=own.binaries + more.binaries) for own, more in pairs))


def _as_part(manifest: LlmManifest, **changes: Any) -> DecoderPart:
    return DecoderPart(**{field.name: getattr(manifest, field.name) for field in fields(DecoderPart)} | changes)


def _target(plan: Plan, chip: Chip, products: Iterable[ChunkProducts], workspace: Workspace) -> TargetEntry:
    sizer, planned = Sizer(plan.settings), {}
    for chunk in products:
        for binary in (binary for binary in chunk.binaries if binary.chip == chip):
            size = sizer.binary(chunk.chunk, chip, [graph.parameters for graph in binary.graphs])
            planned[binary] = size.bytes, size.scratch_bytes, size.compile_memory
    return target_entry(planned, workspace, plan.settings.toolchain.name)
