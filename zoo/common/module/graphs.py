"""From a checkpoint to a bundle's graphs: trace, simplify, calibrate through the task's own host code, and quantize."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

import onnx_ir as ir

from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused
from zoo.common.base.host import return_freed_memory
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.module.graph.edit import shape_of
from zoo.common.module.graph.encodings import Encodings, Widths, choose_encodings
from zoo.common.module.graph.ranges import Seen, WatchedGraph
from zoo.common.module.graph.simplify import simplified
from zoo.common.module.graph.support import refuse_unsupported
from zoo.common.module.manifest import ModuleManifest
from zoo.common.module.plan import ACTIVATION_BITS, FLOAT, ModulePlan
from zoo.common.module.run.hosted import at_each_size
from zoo.common.module.run.table import hosted
from zoo.common.module.tasks.table import TASKS
from zoo.common.module.tasks.task import Opened, shape_at
from zoo.common.module.writing import chunk_of, write_part
from zoo.common.progress import QUANTIZING, Progress

Models = Mapping[str, Sequence[ir.Model]]  # by part, at each size


class _Calibrating:
    """A backend that runs the float graphs, and keeps each part's ranges and each graph's last inputs."""

    name, ran_on, slow, compiled = "float", "the float graphs", False, False

    def __init__(self, models: Models, folder: Path) -> None:
        self._models, self._folder = models, folder
        self._watched: dict[str, WatchedGraph] = {}
        self.size = 0
        self.seen = {part: Seen() for part in models}
        self.inputs: dict[str, Arrays] = {}

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        if graph.name not in self._watched:
            model, file = self._models[chunk.title][self.size], self._folder / f"{chunk.title}.onnx"
            self._watched[graph.name] = WatchedGraph(model, file, self.seen[chunk.title])
        self.inputs[graph.name] = inputs
        return self._watched[graph.name].run(inputs)

    def release(self) -> None:
        self._watched.clear()


def make_graphs(
    plan: ModulePlan, opened: Opened, draft: Bundle[ModuleManifest], scratch: Path, progress: Progress
) -> tuple[tuple[ChunkEntry, ...], dict[str, Arrays]]:
    """Writes them into the folder of `draft`, which has the host's files. Also returns a real input of each."""
    progress.begin(QUANTIZING, (2 * len(plan.outline.parts) + 1) * len(plan.sizes))
    models = {part: list(_float_graphs(plan, opened, part, scratch, progress)) for part in plan.outline.parts}
    opened.release()
    return_freed_memory()
    floats = replace(draft.manifest, chunks=tuple(chunk_of(part, models[part], plan.sizes, {}, 0) for part in models))
    backend = _Calibrating(models, scratch)
    for size, bundle in enumerate(at_each_size(replace(draft, manifest=floats))):
        backend.size = size
        with hosted(bundle, backend) as model:
            TASKS[plan.recipe.kind].calibrate(model, opened.samples.items)
        progress.advance(QUANTIZING)
    chosen = {} if plan.precision == FLOAT else _encodings(plan, opened, models, backend.seen)
    chunks = []
    for part, seen in backend.seen.items():
        floats_for = plan.toolchain if plan.aimet else None
        chunks.append(
            write_part(part, models[part], plan.sizes, chosen.get(part), seen.means, draft.folder, floats_for)
        )
        progress.advance(QUANTIZING, len(plan.sizes))
    return tuple(chunks), backend.inputs


def _float_graphs(plan: ModulePlan, opened: Opened, part: str, scratch: Path, progress: Progress) -> Iterator[ir.Model]:
    for name, size in zip(plan.graph_names(part), plan.sizes, strict=True):
        model = simplified(opened.graph(part, size), scratch / name)
        model.graph.name = name
        refuse_unsupported(f"the graph {name} of {plan.name}", model.graph)
        for value in (value for value in model.graph.outputs if value.name in plan.outline.shapes):
            if shape_of(value) != (stated := shape_at(plan.outline.shapes, str(value.name), size)):
                found = list(shape_of(value))
                raise Refused(
                    f"{value.name} has the shape {found}, and the recipe says {list(stated)}. Correct its shapes."
                )
        progress.advance(QUANTIZING)
        yield model


def _encodings(plan: ModulePlan, opened: Opened, models: Models, seen: Mapping[str, Seen]) -> dict[str, Encodings]:
    ranges = {part: one.ranges for part, one in seen.items()}
    names = [name for of_part in ranges.values() for name in of_part]
    for override in plan.recipe.overrides:
        if not any(fnmatchcase(name, override.pattern) for name in names):
            raise Refused(
                f"The override {override.pattern!r} matches no activation. They have names such as "
                f"{names[len(names) // 2]}, and --aimet writes them all."
            )
    older = not all(chip.wide_cache for chip in plan.chips)
    widths = Widths(ACTIVATION_BITS[plan.precision], plan.kv_bits, plan.recipe.overrides, opened.encodings, older)
    return choose_encodings({part: [one.graph for one in models[part]] for part in models}, ranges, widths)
