"""The compiler's estimate for a bundle whose graphs are small enough to compile whole."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from zoo.common.backends.binaries import chosen_chip
from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.base.keys import stage_key
from zoo.common.base.options import check_jobs, refuse_unused
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry, graphs_in
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.speed import PartSpeed, PartSpeeds, caveat_of
from zoo.common.pipeline.export import export
from zoo.common.pipeline.kind import AnyKind
from zoo.common.pipeline.options import CommonOptions
from zoo.common.progress import ESTIMATING, Progress
from zoo.common.recipe import AnyRecipe
from zoo.common.recipe.chips import Chip, simulated
from zoo.common.toolchains import local
from zoo.common.toolchains.job import CompileJob, Cost, GraphFile


@dataclass(frozen=True)
class PartsEstimate(PartSpeeds):
    """For the first chip that was asked for."""

    other_chips: tuple[PartSpeeds, ...]
    notes: tuple[str, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def estimate_bundle(bundle: Bundle[Any], options: CommonOptions, progress: Progress) -> PartsEstimate:
    refuse_unused(options, "a bundle, whose graphs are made", ["soc", "jobs", "max_host_memory", "cache_dir"])
    chips = [chosen_chip(bundle.manifest, name) for name in options.soc or bundle.manifest.options["soc"] or [None]]
    jobs = getattr(options, "jobs", None)  # a vocoder has no such option
    check_jobs(jobs)
    first, *others = estimate_parts(bundle, chips, Cache.at(options.cache_dir), progress, jobs or 1)
    return PartsEstimate(**vars(first), other_chips=tuple(others))


def estimate_recipe(kind: AnyKind, recipe: AnyRecipe, options: CommonOptions, progress: Progress) -> PartsEstimate:
    """Makes the graphs from the real weights, since that takes less time than compiling them."""
    with TemporaryDirectory(prefix="zoo-estimate-") as scratch:
        graphs_only = replace(options, output=scratch, skip_compile=True, skip_validate=True)
        manifest = export(kind, recipe, graphs_only, progress=progress).manifest
        return estimate_bundle(Bundle(Path(scratch), manifest), CommonOptions(cache_dir=options.cache_dir), progress)


def estimate_parts(
    bundle: Bundle[Any], chips: Sequence[Chip], cache: Cache, progress: Progress, jobs: int = 1
) -> tuple[PartSpeeds, ...]:
    if reason := local.why_unavailable():
        raise Refused(f"The estimate is the compiler's. {reason}")
    graphs = graphs_in(bundle.manifest.chunks)
    stand_ins = list(dict.fromkeys(map(simulated, chips)))
    progress.begin(ESTIMATING, len(graphs) * len(stand_ins))
    with ThreadPoolExecutor(jobs) as threads:
        costs = {
            chip: [threads.submit(_cost, bundle, *one, chip, cache, progress) for one in graphs] for chip in stand_ins
        }
    speeds = []
    for chip in chips:
        stand_in = simulated(chip)
        own = [cost.result() for cost in costs[stand_in]]
        calls = tuple(_speed(*one, cost) for one, cost in zip(graphs, own, strict=True))
        caveat = caveat_of(chip.name, stand_in.name, sum(cost.uncosted_operations for cost in own))
        speeds.append(PartSpeeds(chip.name, stand_in.name, calls, caveat))
    return tuple(speeds)


def _speed(chunk: ChunkEntry, graph: GraphEntry, cost: Cost) -> PartSpeed:
    figures = cost.microseconds, cost.read_bytes, cost.spill_bytes
    return PartSpeed(graph.batch_size, graph.context_length, *figures, chunk.title)


def _cost(
    bundle: Bundle[Any], chunk: ChunkEntry, graph: GraphEntry, chip: Chip, cache: Cache, progress: Progress
) -> Cost:
    manifest, names = bundle.manifest, (graph.file, chunk.weight_file)
    parameters = manifest.parameters_of(graph)
    key = stage_key(local.__name__, [manifest.files[name] for name in names], parameters, chip)

    def source() -> GraphFile:
        file, _ = map(bundle.file, names)
        return GraphFile(graph.name, file, parameters)

    cost = recalled_cost(key, source, chip, cache)
    progress.advance(ESTIMATING)
    return cost


def recalled_cost(key: str, source: Callable[[], GraphFile], chip: Chip, cache: Cache) -> Cost:
    """Compiles the graph, unless the cache has its cost. Only then is `source` asked for its files."""
    if (cost := cache.recall("speeds", key, Cost)) is None:
        graph = source()
        with TemporaryDirectory(prefix="zoo-estimate-") as scratch:
            cost = local.cost_of(CompileJob((graph,), chip, Path(scratch, f"{graph.name}.bin"), cache.log_file(key)))
        cache.remember("speeds", key, cost)
    return cost
