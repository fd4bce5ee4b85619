"""What a user can ask of an export. The command line's options have the same names."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.files import user_path
from zoo.common.base.host import Host
from zoo.common.base.units import parse_size
from zoo.common.recipe import Recipe
from zoo.common.text.sampling import SamplingSettings
from zoo.common.toolchains.toolchain import Toolchain, ToolchainOptions

_ALWAYS_USED = ("checkpoint", "revision", "output", "overwrite", "cache_dir", "skip_compile", "skip_validate")


@dataclass(frozen=True, kw_only=True)
class Options(ToolchainOptions):
    """None leaves the choice to the recipe, or to the planner. Lists may also be text with commas."""

    checkpoint: str | Path | None = None
    revision: str | None = None
    output: str | Path | None = None
    soc: str | Sequence[str] | None = None  # a language model then gets sm8650, and a vocoder no HTP binary
    batch_sizes: str | Sequence[int] | None = None
    context_length: int | str | Sequence[int] | None = None
    precision: str | None = None
    block_size: str | int | None = None  # of LPBQ, or "channel"
    kv_bits: int | None = None
    chunks: int | None = None
    calibration_data: str | Path | None = None
    effort: str = "best"
    tune: bool | None = None
    size_budget: str | int | None = None
    device: str = "cpu"
    encodings: str | Path | None = None
    aimet: bool = False
    weight_sharing: bool = True
    max_host_memory: str | int | None = None
    device_ram: str | int | None = None
    jobs: int | None = None
    toolchain: str = "local"
    window: int | None = None
    openvino_device: str | None = None
    skip_compile: bool = False
    skip_validate: bool = False
    skip_diagnosis: bool = False
    skip_estimate: bool = False
    cache_dir: str | Path | None = None
    embedding: str | None = None
    draft: str | Path | Recipe | None = None  # `zoo.api` turns a name or a checkpoint into its recipe
    draft_length: int | None = None
    adapter: str | Path | None = None
    runtime: str | Sequence[str] | None = None
    overwrite: bool = False
    max_kl: float | None = None
    temperature: float | None = None
    top_k: int | None = None
    top_p: float | None = None
    repetition_penalty: float | None = None

    def __post_init__(self) -> None:
        if self.max_kl is not None and not (isinstance(self.max_kl, int | float) and 0 < self.max_kl < math.inf):
            raise Refused(f"--max-kl is {self.max_kl!r}. Give a number over 0, such as 0.1.")
        SamplingSettings().overridden(**{field.name: getattr(self, field.name) for field in fields(SamplingSettings)})

    def host_budget(self, host: Host) -> int:
        given = self.max_host_memory
        return host.free_memory if given is None else parse_size(given, "--max-host-memory")

    def output_folder(self, name: str) -> Path:
        return user_path(self.output or Path("build", name))


def refuse_unused(given: Any, model: str, used: Collection[str], always: Collection[str] = _ALWAYS_USED) -> None:
    """An option that would be ignored is a mistake. `given` is a dataclass of options."""
    for field in fields(given):
        if field.name not in (*used, *always) and getattr(given, field.name) not in (field.default, []):
            flag = {"weight_sharing": "no-weight-sharing", "prompts": "prompt"}.get(field.name, field.name)
            raise Refused(f"--{flag.replace('_', '-')} does not apply to {model}. Leave it out.")


def listed(value: int | str | Iterable[str] | Iterable[int]) -> list[str]:
    items = map(str, value) if isinstance(value, Iterable) and not isinstance(value, str) else str(value).split(",")
    return [item.strip() for item in items if item.strip()]


def skipped_stages(options: Options, notes: list[str], toolchain: Toolchain | None) -> dict[str, str]:
    """With no toolchain, there is nothing to compile."""
    skipped = {}
    if options.skip_compile:
        skipped["compile"] = "--skip-compile"
    elif toolchain and (reason := toolchain.why_unavailable()):
        skipped["compile"] = "onnxruntime-qnn is not installed"
        notes.append(f"No binaries will be made. {reason}")
    if options.skip_validate:
        skipped["validate"] = "--skip-validate"
    if options.skip_estimate:
        skipped["estimate"] = "--skip-estimate"
    return skipped


def differences(stated: Any, found: Any, prefix: str = "") -> list[str]:
    """Between two dataclasses of dimensions. The first may leave out longrope's tables, and the pattern of layers."""
    lines = []
    for field in fields(stated):
        old, new = getattr(stated, field.name), getattr(found, field.name)
        if is_dataclass(old):
            lines += differences(old, new, f"{field.name} ")
        elif old != new and (old or not field.name.endswith(("_factors", "pattern"))):
            lines.append(f"{prefix}{field.name} {new}, not {old}")
    return lines


def checkpoint_notes(stated: Any, found: Any) -> list[str]:
    changed = "; ".join(differences(stated, found))
    return [f"The checkpoint differs from the recipe, and wins: {changed}."] if changed else []
