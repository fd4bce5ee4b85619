"""A tower's graphs, one chunk in memory at a time: trace, simplify, calibrate and quantize, as for any module."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from zoo.common.base.encoding import Arrays, Encoding, span
from zoo.common.base.host import return_freed_memory
from zoo.common.bundle.manifest import ChunkEntry
from zoo.common.llm.model.tower import TowerChunk, tower_chunks
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.run.tiles import MASK_DEPTH
from zoo.common.llm.vision.network import Read, TowerNetwork
from zoo.common.module.graph.encodings import Widths, choose_encodings
from zoo.common.module.graph.ranges import Seen, WatchedGraph
from zoo.common.module.graph.simplify import simplified
from zoo.common.module.graph.trace import trace
from zoo.common.module.writing import write_part
from zoo.common.quantize.rotation import BASES
from zoo.common.recipe.schema import Size

# The ranges of these inputs are known, whatever pictures calibrate.
_KNOWN = dict.fromkeys(("patch_mask", "window_mask"), span(-MASK_DEPTH, 0)) | {"position_weights": span(0, 1)}
_KNOWN |= dict.fromkeys(("patch_cos", "patch_sin"), span(-1, 1))


def make_chunks(
    settings: Settings, read: Read, calls: Sequence[dict[str, NDArray[Any]]], scratch: Path, folder: Path
) -> Iterator[tuple[ChunkEntry, Arrays]]:
    """Writes each chunk into a bundle's folder, and yields it with a real input. The calls gain the float outputs."""
    tower = settings.dims.tower
    assert tower
    ports = dict(_KNOWN)
    for chunk in tower_chunks(tower):
        example = {name: calls[0][name] for name in chunk.inputs}
        entry = _make_chunk(settings, chunk, read, calls, ports, scratch / chunk.name, folder)
        shutil.rmtree(scratch / chunk.name, ignore_errors=True)
        return_freed_memory()
        # An app can then copy one chunk's codes into the next.
        ports |= {port.name: port.encoding for port in entry.graphs[0].outputs if port.encoding}
        yield entry, example


def _make_chunk(
    settings: Settings,
    chunk: TowerChunk,
    read: Read,
    calls: Sequence[dict[str, NDArray[Any]]],
    ports: dict[str, Encoding],
    scratch: Path,
    folder: Path,
) -> ChunkEntry:
    tower, name, seen = settings.dims.tower, chunk.name, Seen()
    assert tower
    network = TowerNetwork(tower, chunk, read, BASES[settings.scheme.basis].rotate)
    model = simplified(trace(name, network, {port: calls[0][port] for port in chunk.inputs}, chunk.outputs), scratch)
    model.graph.name = name
    del network
    return_freed_memory()
    watched = WatchedGraph(model, scratch / "watched.onnx", seen)
    for values in calls:
        values |= watched.run({port: values[port] for port in chunk.inputs})
        del values[chunk.inputs[0]]
    del watched
    older = not all(chip.wide_cache for chip in settings.chips)
    widths = Widths(kv_bits=settings.scheme.kv_bits, ports=ports, older_chip=older)
    encodings = choose_encodings({name: [model.graph]}, {name: seen.ranges}, widths)[name]
    floats_for = settings.toolchain if settings.aimet else None
    return write_part(name, [model], [Size(1, 0)], encodings, seen.means, folder, floats_for)
