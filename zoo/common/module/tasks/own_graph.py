"""A user's own ONNX file. Its samples fix whatever sizes it leaves open."""

from pathlib import Path
from typing import Any

from zoo.common.base.cache import Cache
from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import fingerprint
from zoo.common.module.graph.edit import shape_of
from zoo.common.module.graph.load import port_names, read_graph, weight_files, with_shapes
from zoo.common.module.graph.session import RUNTIME_ERRORS, open_session
from zoo.common.module.manifest import ArrayInput
from zoo.common.module.options import ModuleOptions
from zoo.common.module.run.arrays import checked
from zoo.common.module.samples.arrays import by_sample, read_arrays
from zoo.common.module.tasks.own_module import WHOLE
from zoo.common.module.tasks.task import FloatModel, Outline
from zoo.common.recipe import ModuleRecipe


def outline(recipe: ModuleRecipe, source: Source | None, options: ModuleOptions) -> Outline:
    if source is None or options.samples is None:
        raise Refused(
            f"The recipe {recipe.name} needs `load`, which gives its torch module. CONTRIBUTING.md shows one."
        )
    model = read_graph(source.path)
    shapes = {name: array.shape for name, array in _samples(source.path, model, options.samples)[0].items()}
    tensors = (value.const_value for value in model.graph.initializers.values())
    return Outline(shapes, (WHOLE,), sum(tensor.size for tensor in tensors if tensor))


def open_graph(source: Source, options: ModuleOptions, cache: Cache) -> FloatModel:
    assert options.samples
    file, model = source.path, read_graph(source.path)
    samples, names = _samples(file, model, options.samples), port_names(model)
    outputs, session = list(names)[len(model.graph.inputs) :], open_session(file)

    def expected(example: Arrays) -> Arrays:
        try:
            return dict(zip(outputs, session.run(None, {names[port]: example[port] for port in example}), strict=True))
        except RUNTIME_ERRORS as error:
            raise Refused(f"{file} does not run on {options.samples}: {error!s:.300}. Correct the samples.") from error

    shapes = {name: array.shape for name, array in samples[0].items()}
    hashed = fingerprint([file, *(file.parent / name for name in weight_files(model))], cache)
    return FloatModel(hashed, ArrayInput(names), samples, expected, lambda *_: with_shapes(file, shapes))


def _samples(file: Path, model: Any, given: str | Path) -> list[Arrays]:
    arrays, inputs = read_arrays(given), {}
    for port, value in zip(port_names(model), model.graph.inputs, strict=False):
        if value.name not in arrays:
            raise Refused(
                f"{given} has {', '.join(arrays) or 'no arrays'}, and {file.name} takes {value.name}. "
                "Name each array after its input: numpy.savez(file, **{name: array})."
            )
        stated, found = shape_of(value), arrays[value.name].shape
        fitting = len(found) == len(stated) + 1 and all(a in (None, b) for a, b in zip(stated, found[1:], strict=True))
        if value.shape is not None and not fitting:
            wanted = ", ".join(["samples", *map(str, value.shape)])
            raise Refused(f"{value.name} in {given} has the shape {list(found)}. It must be [{wanted}].")
        inputs[port] = checked(value.name, arrays[value.name], value.dtype.numpy().name)
    if not (samples := by_sample(inputs, given)):
        raise Refused(f"{given} holds no samples. Give at least 2, and best a few dozen.")
    return list(samples)
