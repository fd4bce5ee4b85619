"""What a user can ask of the export of a model that is a few static graphs."""

from dataclasses import dataclass
from pathlib import Path

from zoo.common.base.options import Numbers
from zoo.common.pipeline.options import CommonOptions
from zoo.common.toolchains.options import ToolchainOptions


@dataclass(frozen=True, kw_only=True)
class ModuleOptions(ToolchainOptions, CommonOptions):
    samples: str | Path | None = None
    batch_sizes: Numbers = None
    context_length: Numbers = None
    kv_bits: int | None = None
    weight_sharing: bool = True
    aimet: bool = False
    toolchain: str = "local"
    jobs: int | None = None
    skip_estimate: bool = False
