"""A recipe's own torch module."""

import hashlib
from itertools import islice
from typing import Any

import numpy as np

from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused
from zoo.common.base.keys import digest
from zoo.common.checkpoint.source import Source
from zoo.common.module.manifest import ArrayInput
from zoo.common.module.options import ModuleOptions
from zoo.common.module.run.arrays import checked
from zoo.common.module.samples.arrays import by_sample, read_arrays
from zoo.common.module.tasks.task import FloatModel, Outline, shape_at
from zoo.common.recipe import ModulePart, ModuleRecipe
from zoo.common.recipe.schema import Size

WHOLE = "model"  # the part's name, where there is only one
MOST_DRAWN = 1000  # of a recipe's samples, which may never end


def outline(recipe: ModuleRecipe) -> Outline:
    unknown = {one for shape in recipe.shapes.values() for one in shape if isinstance(one, str)} - {"B", "T"}
    unstated = {port for part in recipe.parts for port in (*part.inputs, *part.outputs)} - recipe.shapes.keys()
    if unknown or unstated or len(recipe.shapes) < 2:
        raise Refused(
            f"The shapes of {recipe.name} must have every input and output, in numbers, B for the batch size and T for "
            f"the length. Correct {min(unknown or unstated or ['them'])}."
        )
    return Outline(recipe.shapes, tuple(part.name for part in recipe.parts) or (WHOLE,), 0)


def open_module(recipe: ModuleRecipe, source: Source, options: ModuleOptions) -> FloatModel:
    from zoo.common.module.graph.trace import call, trace

    assert recipe.load
    samples, module = _samples(recipe, source, options), recipe.load(source).eval().float()
    inputs = tuple(samples[0])
    parts = recipe.parts or (ModulePart(WHOLE, inputs, tuple(name for name in recipe.shapes if name not in inputs)),)
    modules = {part.name: module.get_submodule(part.name) if recipe.parts else module for part in parts}
    read = {name for part in parts for name in part.inputs}

    def everything(example: Arrays) -> dict[str, Any]:
        values = dict(example)
        for part in parts:
            try:
                values |= call(modules[part.name], {name: values[name] for name in part.inputs}, part.outputs)
            except (TypeError, KeyError, ValueError, IndexError, RuntimeError) as error:
                raise Refused(
                    f"The {part.name} of {recipe.name} does not take {', '.join(part.inputs)} and give "
                    f"{', '.join(part.outputs)}: {error!r:.300}. Correct the recipe or the samples."
                ) from error
        return values

    first = everything(samples[0])

    def graph(name: str, size: Size) -> Any:
        part = next(part for part in parts if part.name == name)
        given = {port: np.resize(first[port], shape_at(recipe.shapes, port, size)) for port in part.inputs}
        return trace(recipe.name, modules[name], given, part.outputs)

    outer = [name for name in first if name in inputs or name not in read]
    axes = {name: recipe.shapes[name].index("B") for name in outer if "B" in recipe.shapes[name]}
    state = [(name, hashlib.sha256(one.numpy().tobytes()).hexdigest()) for name, one in module.state_dict().items()]
    return FloatModel(
        digest(state),
        ArrayInput({name: name for name in outer}, axes),
        samples,
        lambda example: {name: array for name, array in everything(example).items() if name not in read},
        graph,
    )


def _samples(recipe: ModuleRecipe, source: Source, options: ModuleOptions) -> list[Arrays]:
    drawn: list[Any] = []
    if options.samples:
        drawn = by_sample(read_arrays(options.samples), options.samples)
    elif recipe.samples:
        drawn = list(islice(recipe.samples(source), MOST_DRAWN))
    if not drawn or not drawn[0].keys() < recipe.shapes.keys() or any(one.keys() != drawn[0].keys() for one in drawn):
        raise Refused(
            f"The samples of {recipe.name} must each have an array for every input, and none for an output, of "
            f"{', '.join(recipe.shapes)}. Correct the recipe's samples, or give --samples FILE.npz."
        )
    types = {name: np.asarray(given).dtype for name, given in drawn[0].items()}
    wanted = {name: "float32" if dtype.kind == "f" else dtype.name for name, dtype in types.items()}
    return [{name: checked(name, one[name], dtype) for name, dtype in wanted.items()} for one in drawn]
