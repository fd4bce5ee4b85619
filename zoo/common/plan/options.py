"""What a user can ask of an export. The command line's options have the same names."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Options:
    """None leaves the choice to the recipe, or to the planner. Lists may also be text with commas."""

    checkpoint: str | Path | None = None
    revision: str | None = None
    output: str | Path | None = None
    soc: str | Sequence[str] = "sm8650"
    batch_sizes: str | Sequence[int] | None = None
    context_length: int | None = None
    precision: str | None = None
    kv_bits: int | None = None
    chunks: int | None = None
    calibration_data: str | Path | None = None
    effort: str = "best"
    weight_sharing: bool = True
    max_host_memory: str | int | None = None
    device_ram: str | int | None = None
    jobs: int | None = None
    scheduler: str | None = None
    skip_compile: bool = False
    skip_validate: bool = False
    cache_dir: str | Path | None = None


def listed(value: str | Sequence[str] | Sequence[int]) -> list[str]:
    items = value.split(",") if isinstance(value, str) else map(str, value)
    return [item.strip() for item in items if item.strip()]
