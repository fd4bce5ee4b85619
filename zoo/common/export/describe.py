"""The small files of a bundle, and its manifest."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from zoo.common.bundle.genie import genie_files
from zoo.common.bundle.llm import LlmManifest
from zoo.common.bundle.manifest import TOKENIZER_FOLDER, SourceEntry, TargetEntry
from zoo.common.bundle.workspace import Workspace
from zoo.common.cache import tool_versions
from zoo.common.export.attempt import Built
from zoo.common.export.compiling import target_entry
from zoo.common.export.inputs import Inputs
from zoo.common.export.products import ChunkProducts
from zoo.common.plan.options import Options
from zoo.common.plan.planner import Plan
from zoo.common.plan.sizes import Sizer
from zoo.common.recipe.chips import Chip
from zoo.common.recipe.thresholds import Thresholds


def describe_bundle(
    built: Built,
    options: Options,
    inputs: Inputs,
    thresholds: Thresholds,
    workspace: Workspace,
) -> LlmManifest:
    """Stages the tokenizer and Genie's files; the manifest is returned, to be written with the verdict."""
    plan, settings = built.plan, built.plan.settings
    for name, content in inputs.tokenizer.files.items():
        workspace.write(f"{TOKENIZER_FOLDER}/{name}", content)
    targets = []
    for chip in () if "compile" in settings.skipped else settings.chips:
        targets.append(target := _target(plan, chip, built.products, workspace))
        binaries = [PurePosixPath(binary.file).name for binary in target.binaries]
        shared = target.weight_sharing
        files = genie_files(settings.dims, settings.context_length, inputs.tokenizer, chip, binaries, shared)
        for name, content in files.items():
            workspace.write(f"{chip.name}/{name}", content)
    return LlmManifest(
        name=plan.name,
        source=SourceEntry(inputs.source.name, inputs.source.revision, inputs.weights_sha256),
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
            "calibration_data": Path(options.calibration_data).name if options.calibration_data else None,
            "encodings_sha256": inputs.calibration.given.sha256,
        },
        tools=tool_versions(),
        dimensions=settings.dims,
        context_length=settings.context_length,
        graph_parameters=settings.graphs,
        calibration_sha256=inputs.calibration_sha256,
        thresholds=thresholds,
        notes=settings.notes,
        chunks=tuple(built.chunks),
        targets=tuple(targets),
        files=workspace.files(),
        skipped=settings.skipped,
    )


def _target(plan: Plan, chip: Chip, products: Sequence[ChunkProducts], workspace: Workspace) -> TargetEntry:
    sizer, planned = Sizer(plan.settings), {}
    for chunk in products:
        for binary in (binary for binary in chunk.binaries if binary.chip == chip):
            size = sizer.binary(chunk.chunk, chip, [graph.parameters.batch_size for graph in binary.graphs])
            planned[binary] = size.bytes, size.scratch_bytes, size.compile_memory
    return target_entry(planned, workspace, plan.settings.toolchain)
