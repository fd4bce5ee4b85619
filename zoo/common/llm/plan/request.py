"""All that a plan is made from. To plan again is to change one field of this."""

from dataclasses import dataclass, field

from zoo.common.base.host import Host
from zoo.common.bundle.manifest import MAIN
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.runtime import Runtime
from zoo.common.recipe import Dimensions, Graph, Recipe


@dataclass(frozen=True)
class CompilerLimits:
    """What the compiler's refusals have shown."""

    chunk_bytes: int | None = None  # a limit on a chunk's estimate that is lower than the chip's
    graphs: tuple[Graph, ...] | None = None  # the forms to use, in place of the recipe's
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class PlanRequest:
    recipe: Recipe  # with what --encodings or mixed precision chose
    dims: Dimensions
    options: LlmOptions
    host: Host
    runtimes: tuple[Runtime, ...] = ()  # those that the options name, or else the default
    role: str = MAIN
    limits: CompilerLimits = field(default_factory=CompilerLimits)
