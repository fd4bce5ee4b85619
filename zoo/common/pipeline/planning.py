"""What the plans of every kind of model share."""

from dataclasses import fields, is_dataclass
from typing import Any

from zoo.common.pipeline.options import CommonOptions
from zoo.common.toolchains.toolchain import Toolchain


def skipped_stages(options: CommonOptions, notes: list[str], toolchain: Toolchain | None) -> dict[str, str]:
    """Says which stages will not run, and why. With no toolchain, there is nothing to compile."""
    skipped = {}
    if options.skip_compile:
        skipped["compile"] = "--skip-compile"
    elif toolchain and (reason := toolchain.why_unavailable()):
        skipped["compile"] = "onnxruntime-qnn is not installed"
        notes.append(f"No binaries will be made. {reason}")
    if options.skip_validate:
        skipped["validate"] = "--skip-validate"
    return skipped


def differences(stated: Any, found: Any, prefix: str = "") -> list[str]:
    """Between two dataclasses of dimensions. The first may leave out longrope's tables and what a plan adds."""
    lines = []
    for field in fields(stated):
        old, new = getattr(stated, field.name), getattr(found, field.name)
        if is_dataclass(old) and is_dataclass(new):
            lines += differences(old, new, f"{field.name} ")
        elif old != new and (old or not field.name.endswith(("_factors", "pattern", "tower", "lora"))):
            lines.append(f"{prefix}{field.name} {new}, not {old}")
    return lines


def checkpoint_notes(stated: Any, found: Any) -> list[str]:
    changed = "; ".join(differences(stated, found))
    return [f"The checkpoint differs from the recipe, and wins: {changed}."] if changed else []
