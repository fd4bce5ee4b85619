"""The small files of a bundle, and its manifest."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from zoo.common.bundle.genie import genie_files
from zoo.common.bundle.manifest import (
    FORMAT_VERSION,
    TOKENIZER_FOLDER,
    BinaryEntry,
    Manifest,
    SourceEntry,
    TargetEntry,
)
from zoo.common.bundle.workspace import Workspace
from zoo.common.cache import tool_versions
from zoo.common.export.attempt import Built
from zoo.common.export.inputs import Inputs
from zoo.common.export.products import ChunkProducts
from zoo.common.plan.options import Options
from zoo.common.plan.planner import Plan
from zoo.common.plan.sizes import Sizer
from zoo.common.recipe.chips import Chip
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.toolchains.htp import Compiled


def describe_bundle(
    built: Built,
    options: Options,
    inputs: Inputs,
    thresholds: Thresholds,
    workspace: Workspace,
) -> Manifest:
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
    return Manifest(
        format_version=FORMAT_VERSION,
        kind="llm",
        name=plan.name,
        source=SourceEntry(inputs.source.name, inputs.source.revision, inputs.weights_sha256),
        options={
            "soc": [chip.name for chip in settings.chips],
            "precision": settings.precision,
            "kv_bits": settings.scheme.kv_bits,
            "lpbq_block_size": settings.scheme.block_size,
            "weight_bits": settings.scheme.bits,
            "effort": settings.scheme.effort,
            "batch_sizes": settings.batch_sizes,
            "context_length": settings.context_length,
            "weight_sharing": settings.weight_sharing,
            "calibration_data": Path(options.calibration_data).name if options.calibration_data else None,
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
    sizer, entries = Sizer(plan.settings), []
    for chunk in products:
        for binary in (binary for binary in chunk.binaries if binary.chip == chip):
            receipt = workspace.receipts[binary.file]
            compiled = Compiled(**receipt.facts)
            planned = sizer.binary(chunk.chunk, chip, [graph.parameters.batch_size for graph in binary.graphs])
            entries.append(
                BinaryEntry(
                    file=binary.file,
                    graphs=compiled.graphs,
                    bytes=receipt.file.bytes,
                    planned_bytes=planned.bytes,
                    scratch_bytes=compiled.scratch_bytes,
                    planned_scratch_bytes=planned.scratch_bytes,
                    compile_seconds=compiled.seconds,
                    compile_peak_bytes=compiled.peak_bytes,
                    planned_compile_peak_bytes=planned.compile_memory,
                )
            )
    shared = plan.settings.shares_weights(chip)
    return TargetEntry(chip.name, chip.soc_model, chip.arch, chip.vtcm_mb, shared, tuple(entries))
