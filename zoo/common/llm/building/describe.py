"""The small files of a bundle, and its manifest."""

from collections.abc import Sequence
from dataclasses import astuple, replace

from zoo.common.base.keys import tool_versions
from zoo.common.bundle.manifest import TOKENIZER_FOLDER, GraphEntry, Origin, SourceEntry, TargetEntry, TensorEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.workspace import Workspace
from zoo.common.llm.building.products import ChunkProducts
from zoo.common.llm.gather import Inputs
from zoo.common.llm.manifest import DecoderChunk, LlmManifest, PowerServeGraphs
from zoo.common.llm.model.rope import known_to_genie, local_rope
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.plan.sizes import Sizer
from zoo.common.llm.runtime import Folder
from zoo.common.llm.runtimes.powerserve.files import cache_size, float_signature
from zoo.common.llm.runtimes.table import folder_files
from zoo.common.pipeline.compile import target_entry
from zoo.common.pipeline.kind import ExportContext
from zoo.common.recipe.chips import Chip
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS, Thresholds
from zoo.common.text.tokenizer import Tokenizer


def describe_model(
    plan: Plan,
    products: Sequence[ChunkProducts],
    chunks: Sequence[DecoderChunk],
    inputs: Inputs,
    run: ExportContext,
    workspace: Workspace,
) -> LlmManifest:
    settings, options, adapter = plan.settings, run.options, inputs.source.adapter
    return LlmManifest(
        format_version=_format_version(settings),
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
            "effort": settings.scheme.effort,
            "batch_sizes": settings.batch_sizes,
            "context_length": settings.context_length,
            "weight_sharing": settings.weight_sharing,
            "calibration_data": "your own" if options.calibration_data else None,
            "max_kl": options.max_kl,
            "encodings_sha256": inputs.calibration.given.sha256,
            "runtimes": list(settings.runtimes),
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
        powerserve=_powerserve(plan, products, chunks, workspace) if settings.for_powerserve else None,
    )


def with_small_files(manifest: LlmManifest, tokenizer: Tokenizer, workspace: Workspace) -> LlmManifest:
    """Stages the tokenizer and the runtimes' files. The manifest is written later, with the verdict."""
    for name, content in tokenizer.files.items():
        workspace.write(f"{TOKENIZER_FOLDER}/{name}", content)
    for chip in manifest.chips:
        for name, made in folder_files(Folder(Bundle(workspace.staging, manifest), chip, tokenizer)).items():
            workspace.write(f"{chip}/{name}", made)
    return replace(manifest, files=workspace.files())


def _thresholds(plan: Plan, run: ExportContext) -> Thresholds:
    """The catalogue's hold for any fine-tune of the recipe's model, but not for a model of another size."""
    stated, found = plan.recipe.dimensions, plan.settings.dims
    same_model = (stated.layers, stated.hidden) == (found.layers, found.hidden)
    limits = run.thresholds if run.thresholds and same_model else DEFAULT_THRESHOLDS[plan.settings.precision]
    return limits if run.options.max_kl is None else limits.with_max_kl(run.options.max_kl)


def _format_version(settings: Settings) -> int:
    if settings.for_powerserve:
        return 4
    dims = settings.dims
    windowed = (dims.shortest_window or settings.context_length) < settings.context_length
    other_inputs = settings.table or windowed or local_rope(dims) or not known_to_genie(dims.rope)
    other_layers = dims.norms != "before" or dims.logit_cap or any(not layer.rope for layer in dims.pattern)
    if other_inputs or settings.checking_batch or len(settings.context_lengths) > 1 or other_layers:
        return 3
    return 1 if settings.scheme.basis == LlmManifest.basis else 2


def _powerserve(
    plan: Plan, products: Sequence[ChunkProducts], chunks: Sequence[DecoderChunk], workspace: Workspace
) -> PowerServeGraphs:
    settings, entries = plan.settings, []
    for made, chunk in zip(products, chunks, strict=True):
        graphs = []
        for graph, size in zip(made.float_graphs, settings.sizes, strict=False):
            sides = float_signature(settings.dims, made.chunk, size, cache_size(settings.sizes))
            inputs, outputs = (tuple(TensorEntry(*astuple(port)) for port in side) for side in sides)
            graphs.append(GraphEntry(graph.name, graph.file, size.batch, inputs, outputs, size.context))
        if graphs:
            entries.append(replace(chunk, graphs=tuple(graphs)))
    own = [replace(made, binaries=made.float_binaries) for made in products]
    return PowerServeGraphs(
        tuple(entries), tuple(_target(plan, chip, own, workspace) for chip in settings.compiled_for)
    )


def _target(plan: Plan, chip: Chip, products: Sequence[ChunkProducts], workspace: Workspace) -> TargetEntry:
    sizer, planned = Sizer(plan.settings), {}
    for chunk in products:
        for binary in (binary for binary in chunk.binaries if binary.chip == chip):
            size = sizer.binary(chunk.chunk, chip, [graph.parameters for graph in binary.graphs])
            planned[binary] = size.bytes, size.scratch_bytes, size.compile_memory
    return target_entry(planned, workspace, plan.settings.toolchain.name)
