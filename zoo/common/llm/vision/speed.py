"""The compiler's estimate of one call of a tower."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from zoo.common.base.cache import Cache
from zoo.common.base.files import sha256
from zoo.common.base.keys import stage_key
from zoo.common.bundle.manifest import ChunkEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.speed import PartSpeed, Speed
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.model.tower import VISION
from zoo.common.llm.plan.settings import Settings
from zoo.common.pipeline.estimate import recalled_cost
from zoo.common.recipe import Graph, Tower
from zoo.common.recipe.chips import find_chip
from zoo.common.toolchains import local
from zoo.common.toolchains.job import Cost, GraphFile


def with_vision(speeds: Sequence[Speed], bundle: Bundle[LlmManifest], cache: Cache) -> tuple[Speed, ...]:
    """Adds the time of a bundle's tower, if it has one."""
    tower, part = bundle.manifest.dimensions.tower, bundle.manifest.vision
    return _timed(speeds, tower, part.chunks, bundle.file, cache) if tower and part else tuple(speeds)


def _timed(
    speeds: Sequence[Speed], tower: Tower, chunks: Sequence[ChunkEntry], locate: Callable[[str], Path], cache: Cache
) -> tuple[Speed, ...]:
    def call(speed: Speed) -> PartSpeed:
        costs = [_cost(chunk, locate, speed.estimated_for, cache) for chunk in chunks]
        time, read, spilled = (sum(astuple(cost)[index] for cost in costs) for index in range(3))
        return PartSpeed(1, tower.rows, time, read, spilled, VISION)

    return tuple(replace(speed, vision=call(speed)) for speed in speeds)


def with_random_vision(speeds: Sequence[Speed], settings: Settings, cache: Cache) -> tuple[Speed, ...]:
    """The same before there are weights, from graphs that have random ones."""
    tower, key = settings.dims.tower, stage_key(__name__, settings.dims, settings.scheme.kv_bits, settings.chips)
    assert tower
    if (calls := cache.recall("speeds", key, list[PartSpeed | None])) is None:
        from zoo.common.llm.vision.graphs import make_chunks
        from zoo.common.llm.vision.toy import random_call, random_weights

        with TemporaryDirectory(prefix="zoo-estimate-") as scratch:
            folder, plain = Path(scratch), replace(settings, aimet=False)
            made = make_chunks(plain, random_weights(settings.dims), [random_call(tower)], folder, folder)
            calls = [one.vision for one in _timed(speeds, tower, [chunk for chunk, _ in made], folder.joinpath, cache)]
        cache.remember("speeds", key, calls)
    return tuple(replace(speed, vision=call) for speed, call in zip(speeds, calls, strict=True))


def _cost(chunk: ChunkEntry, locate: Callable[[str], Path], chip: str, cache: Cache) -> Cost:
    graph = chunk.graphs[0]
    key = stage_key(local.__name__, [sha256(locate(name)) for name in (graph.file, chunk.weight_file)], chip)
    return recalled_cost(key, lambda: GraphFile(graph.name, locate(graph.file), Graph(1)), find_chip(chip), cache)
