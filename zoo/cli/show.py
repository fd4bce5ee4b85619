"""Plans, verdicts and finished exports, laid out for a person."""

from pathlib import PurePosixPath
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from zoo.cli.terminal import shown_path
from zoo.common.bundle.manifest import Verdict
from zoo.common.bundle.workspace import STAGING
from zoo.common.decoder.signature import signature
from zoo.common.pipeline import Exported
from zoo.common.plan.planner import Plan
from zoo.common.units import show_duration, show_size


def table(*headings: str) -> Table:
    return Table(*headings, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)


def plan(out: Console, planned: Plan, with_tensors: bool = False) -> None:
    settings, scheme = planned.settings, planned.settings.scheme
    lpbq = f" with LPBQ (blocks of {scheme.block_size})" if scheme.block_size else ""
    out.print(
        f"Plan for {planned.name}: {settings.precision}{lpbq}, {scheme.kv_bits}-bit KV cache, "
        f"context {settings.context_length}, batch sizes {', '.join(map(str, settings.batch_sizes))}",
        style="bold",
    )
    for chip in settings.chips:
        binaries = "one binary per chunk" if len(settings.binaries(chip)) == 1 else "one binary per graph"
        out.print(f"  {chip.name}: {chip.title}, Hexagon {chip.arch}, {binaries}")
    sizes = table("Chunk", "Weights", "KV cache", "In + out", "Scratch", "Total", "Of limit")
    for size in planned.chunks:
        parts = (size.weight_bytes, size.kv_bytes, size.input_bytes + size.output_bytes, size.scratch_bytes)
        share = f"{size.estimated_bytes / planned.usable_chunk_bytes:.0%}"
        sizes.add_row(size.chunk.describe(), *map(show_size, (*parts, size.estimated_bytes)), share)
    out.print(sizes, soft_wrap=False)
    if with_tensors:
        _tensors(out, planned)
    out.print(f"Estimates. A chunk may have {show_size(planned.usable_chunk_bytes)}: 2 GiB less a margin.")
    out.print(f"  Device: {show_size(planned.device_bytes)} with everything loaded")
    out.print(
        f"  Host: {show_size(planned.host_peak_bytes)} of memory at the peak, "
        f"{show_size(planned.cache_bytes + planned.bundle_bytes)} of disk, roughly {show_duration(planned.seconds)}"
    )
    for note in planned.notes:
        out.print(f"Note: {note}", style="yellow")


def _tensors(out: Console, planned: Plan) -> None:
    settings = planned.settings
    shapes: dict[tuple[str, str], dict[int, str]] = {}
    for batch_size in settings.batch_sizes:
        for size in planned.chunks:
            ports = signature(settings.dims, size.chunk, batch_size, settings.context_length, settings.scheme.kv_bits)
            for port in ports[0] + ports[1]:
                name = "_".join("<n>" if word.isdecimal() else word for word in port.name.split("_"))
                shapes.setdefault((name, port.dtype), {})[batch_size] = str(list(port.shape))
    tensors = table("Input or output", "Type", *(f"Batch {size}" for size in settings.batch_sizes))
    for described, by_batch in shapes.items():
        tensors.add_row(*described, *(by_batch.get(size, "none") for size in settings.batch_sizes))
    out.print(tensors, soft_wrap=False)


def verdict(out: Console, judged: Verdict) -> None:
    outcome = "Passed the quality gate" if judged.passed else f"FAILED the quality gate ({'; '.join(judged.failures)})"
    out.print(f"{outcome} on {judged.ran_on}.", style="bold green" if judged.passed else "bold red")
    out.print(
        f"  KL {judged.kl:.4f}, top-1 agreement {judged.top1:.1%}, perplexity {judged.perplexity:.2f} against "
        f"{judged.float_perplexity:.2f} in float, over {judged.tokens} tokens of {judged.text}"
    )
    out.print(f"  SQNR after each chunk, in dB: {', '.join(f'{chunk.sqnr_db:.1f}' for chunk in judged.chunks)}")
    if judged.caveat:
        out.print(f"Note: {judged.caveat}", style="yellow")


def exported(out: Console, result: Exported) -> None:
    manifest, folder = result.manifest, shown_path(result.folder)
    if result.verdict:
        verdict(out, result.verdict)
    else:
        out.print(
            f"Not validated: nothing shows yet that it answers well. Run `zoo validate {folder}`.", style="yellow"
        )
    if manifest.status == "failed":
        kept = " The earlier bundle was left as it was." if result.folder.name == STAGING else ""
        out.print(f"The bundle in {folder} is marked as failed. Do not deploy it.{kept}")
        options = manifest.options
        remedies = {
            "--precision w8a16": options["precision"] != "w8a16",
            "--effort best": options["effort"] != "best",
            "--kv-bits 16": options["kv_bits"] != 16 and all(chip.wide_cache for chip in result.plan.settings.chips),
            "--calibration-data with plenty of varied text": True,
        }
        out.print(f"Try {', or '.join(remedy for remedy, applies in remedies.items() if applies)}.")
        return
    if "compile" in manifest.skipped:
        out.print(f"No binaries were made ({manifest.skipped['compile']}). The ONNX graphs are in {folder}.")
    for target in manifest.targets:
        out.print(f"Deploy {shown_path(result.folder / target.name)} (compiled on this host; not yet run on a device):")
        for name, entry in manifest.files.items():
            if name.startswith(f"{target.name}/"):
                out.print(f"  {show_size(entry.bytes):>10}  {PurePosixPath(name).name}")
    out.print(f'Next: zoo run {folder} --prompt "What is the capital of France?"')


def export_json(result: Exported) -> dict[str, Any]:
    manifest = result.manifest
    return {
        "bundle": str(result.folder),
        "status": manifest.status,
        "skipped": manifest.skipped,
        "validation": result.verdict,
        "targets": manifest.targets,
        "seconds": result.seconds,
        "plan": result.plan.as_json(),
    }
