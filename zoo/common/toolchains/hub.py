"""Compiling on Qualcomm AI Hub. Its client is an extra, and is imported only when the work starts."""

from collections.abc import Sequence

from zoo.common.base.cache import Cache
from zoo.common.base.keys import stage_key
from zoo.common.progress import Progress
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import Chip
from zoo.common.toolchains.options import ToolchainOptions
from zoo.common.toolchains.toolchain import Compiler, Toolchain

JOBS = 4  # binaries that it works on at once


def _open(options: ToolchainOptions, chips: Sequence[Chip], cache: Cache, progress: Progress) -> Compiler:
    from zoo.common.toolchains.hub_jobs import pool
    from zoo.common.toolchains.hub_service import Service

    service = Service(cache, progress, chips)
    version = service.named_version(options.qairt_version)
    return Compiler(stage_key(__name__, version), lambda *_: pool(service, version, JOBS))


def _notes(graphs: Sequence[Graph]) -> list[str]:
    levels = {graph.optimization for graph in graphs}
    lowered = ["There, the graphs of a binary all get the lowest of their levels, and at least 1."]
    return ["The model's weights will be uploaded to Qualcomm AI Hub.", *lowered * (len(levels) > 1 or 0 in levels)]


TOOLCHAIN = Toolchain("hub", "on AI Hub", _open, ("qairt_version",), float_inputs=True, uploads=JOBS, notes=_notes)
