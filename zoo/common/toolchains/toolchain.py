"""What an export and its plan need of a toolchain."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from zoo.common.base.cache import Cache
from zoo.common.progress import Progress
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import Chip
from zoo.common.toolchains.job import CompileJob
from zoo.common.toolchains.options import ToolchainOptions
from zoo.common.toolchains.pool import Pool


@dataclass(frozen=True)
class Compiler:
    """A toolchain that has been found and tried."""

    identity: str  # binaries made by another are not reused
    # From how many may compile beside quantizing and after it, and the staging folder.
    pool: Callable[[int, int, Path], AbstractContextManager[Pool]]
    wants_samples: bool = False  # it cannot compile without a real call of each graph
    emulates: bool = False  # given such a call, it repeats it on the emulator


@dataclass(frozen=True)
class Toolchain:
    name: str
    where: str  # follows "compiled"
    open: Callable[[ToolchainOptions, Sequence[Chip], Cache, Progress], Compiler]
    options: tuple[str, ...] = ()  # those of `ToolchainOptions` that it reads
    why_unavailable: Callable[[], str | None] = lambda: None
    float_inputs: bool = False  # it converts the .aimet folder, and so takes only the plain form
    older_opset: bool = False
    packs_four_bits: bool = True
    float_copies: int = 0  # of a chunk's weights, that it holds in this host's memory
    uploads: int = 0  # binaries at once, if they are made elsewhere
    notes: Callable[[Sequence[Graph]], list[str]] = lambda graphs: []  # for the plan
    commands: Callable[[ToolchainOptions, Sequence[CompileJob]], list[str]] = lambda options, jobs: []  # --dry-run's
