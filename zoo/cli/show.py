"""Plans, verdicts and finished exports, laid out for a person."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from zoo.cli.terminal import shown_path
from zoo.common.base import display
from zoo.common.base.units import show_size
from zoo.common.bundle.manifest import REPORT, Manifest, Verdict
from zoo.common.bundle.speed import PartSpeeds, Speed
from zoo.common.bundle.workspace import STAGING
from zoo.common.commands.kinds import KINDS
from zoo.common.pipeline.export import Exported
from zoo.common.pipeline.kind import AnyPlan
from zoo.common.toolchains.table import TOOLCHAINS


def table(*headings: str) -> Table:
    return Table(*headings, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)


def plan(out: Console, planned: AnyPlan, with_tensors: bool = False) -> None:
    heading, *rest = planned.describe(with_tensors)
    out.print(heading, style="bold")
    parts(out, rest)
    notes(out, planned.notes)


def notes(out: Console, lines: Iterable[str]) -> None:
    for note in lines:
        out.print(f"Note: {note}", style="yellow")


def speeds(out: Console, estimates: Iterable[Speed | PartSpeeds]) -> None:
    for speed in estimates:
        out.print(speed.headline(), style="bold")
        parts(out, [speed.table(), *speed.remarks(), f"  {speed.caveat}"])


def verdict(out: Console, judged: Verdict, with_details: bool) -> None:
    outcome, colour = {
        "passed": ("Passed the quality gate", "green"),
        "failed": (f"FAILED the quality gate ({'; '.join(judged.failures)})", "red"),
        "unvalidated": ("No verdict: no fault showed, but the trial was too weak to pass the bundle,", "yellow"),
    }[judged.outcome]
    out.print(f"{outcome} on {judged.ran_on}.", style=f"bold {colour}")
    parts(out, [*(f"  {line}" for line in judged.figures()), *(judged.details() if with_details else ())])
    if judged.caveat:
        out.print(f"Note: {judged.caveat}", style="yellow")


def figures(out: Console, measured: dict[str, Any]) -> None:
    out.print(f"Measured on {measured['ran_on']}.", style="bold")
    for name, value in measured.items():
        if name not in ("backend", "ran_on"):
            shown = (
                show_size(value) if name.endswith("_bytes") else f"{value:.4g}" if isinstance(value, float) else value
            )
            out.print(f"  {name.removesuffix('_bytes').replace('_', ' '):<29} {shown}")


def exported(out: Console, result: Exported[Any, Any]) -> None:
    manifest: Manifest = result.manifest
    folder = shown_path(result.folder)
    for judged in manifest.validations:
        verdict(out, judged, with_details=not judged.passed)
    if manifest.status == "unvalidated":
        out.print(
            f"Not validated: nothing shows yet that it answers well. Run `zoo validate {folder}`.", style="yellow"
        )
    if manifest.binary_checks:
        out.print("Checks of the compiled binaries:", style="bold")
        parts(out, (f"  {line}" for line in manifest.binary_checks))
    parts(out, result.advice)
    if manifest.status == "failed":
        kept = " The earlier bundle was left as it was." if result.folder.name == STAGING else ""
        out.print(f"The bundle in {folder} is marked as failed. Do not deploy it.{kept}")
        return
    if "compile" in manifest.skipped:
        out.print(f"No binaries were made ({manifest.skipped['compile']}). The ONNX graphs are in {folder}.")
    speeds(out, manifest.estimates)
    for deployed, target in manifest.folders.items():
        runtime = f"; it needs QAIRT {target.qairt} or later" if target.qairt else ""
        origin = f"compiled {TOOLCHAINS[target.toolchain].where}{runtime}; not yet run on a device"
        out.print(f"Deploy {shown_path(result.folder / deployed)} ({origin}):")
        sizes: Counter[str] = Counter()
        for name, entry in manifest.files.items():
            child, inside, _ = name.removeprefix(f"{deployed}/").partition("/")
            if name.startswith(f"{deployed}/") and f"{deployed}/{child}" not in manifest.folders:
                sizes[child + inside] += entry.bytes
        parts(out, (f"  {show_size(size):>10}  {child}" for child, size in sizes.items()))
    out.print(f"Report: {shown_path(result.folder / REPORT)}")
    out.print(f"Next: zoo run {folder} {KINDS[manifest.kind].example}")


def export_json(result: Exported[Any, Any]) -> dict[str, Any]:
    manifest = result.manifest
    return {
        "bundle": str(result.folder),
        "status": manifest.status,
        "skipped": manifest.skipped,
        "validation": result.verdict,
        "binary_checks": manifest.binary_checks,
        "advice": result.advice,
        "targets": manifest.targets,
        "estimates": manifest.estimates,
        "seconds": result.seconds,
        "plan": result.plan.as_json(),
    }


def parts(out: Console, shown: Iterable[str | display.Table | display.Curve]) -> None:
    """Curves are for the report."""
    for part in shown:
        if isinstance(part, str):
            out.print(part)
        elif isinstance(part, display.Table) and part.rows:
            laid_out = table(*part.headings)
            for row in part.rows:
                laid_out.add_row(*row)
            out.print(*([f"{part.title}:"] if part.title else []), laid_out, soft_wrap=False)
