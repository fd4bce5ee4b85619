"""Any module: a recipe's own `load` and `samples`, or a user's ONNX file and examples of its inputs."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

import numpy as np

from zoo.common.base.cache import Cache, is_sealed, seal
from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused
from zoo.common.base.keys import digest
from zoo.common.base.units import evenly
from zoo.common.checkpoint.source import Source
from zoo.common.module.manifest import USERS_SAMPLES, ArrayInput, ModuleManifest, Processing
from zoo.common.module.options import ModuleOptions
from zoo.common.module.run.arrays import Module
from zoo.common.module.samples.arrays import by_sample, read_arrays
from zoo.common.module.samples.choosing import MOST_SAMPLES, Samples, split
from zoo.common.module.tasks import measures, own_graph, own_module
from zoo.common.module.tasks.task import Opened, Outline, Pair, Task, Trial
from zoo.common.recipe import ModuleRecipe


def outline(recipe: ModuleRecipe, source: Source | None, options: ModuleOptions) -> Outline:
    return own_module.outline(recipe) if recipe.load else own_graph.outline(recipe, source, options)


def open_module(recipe: ModuleRecipe, source: Source, options: ModuleOptions, cache: Cache) -> Opened:
    """The float model's results on the judging samples go into the cache: a bundle holds no recipe, and no samples."""
    model = (
        own_module.open_module(recipe, source, options) if recipe.load else own_graph.open_graph(source, options, cache)
    )
    examples = evenly(model.samples, MOST_SAMPLES)
    by_shape: dict[object, list[Arrays]] = {}
    for example in examples:
        by_shape.setdefault(tuple(array.shape for array in example.values()), []).append(example)
    halves = [split(alike, f"{recipe.name}, at the shapes {shapes},") for shapes, alike in by_shape.items()]
    hashed = _hash(examples)
    with cache.folder("samples", digest(model.weights_sha256, hashed), recipe.name) as folder:
        judging = [example for _, held in halves for example in held]
        for at, example in enumerate(judging):
            np.savez(folder / f"{at}.npz", allow_pickle=False, **example, **model.expected(example))
        seal(folder, [f"{at}.npz" for at in range(len(judging))])
    samples = Samples(USERS_SAMPLES, [example for calibrating, _ in halves for example in calibrating], hashed)
    return Opened(model.weights_sha256, Processing(model.ports), samples, model.graph, reusable=not recipe.load)


def _hash(examples: Sequence[Arrays]) -> str:
    arrays = ((name, array) for example in examples for name, array in example.items())
    return digest(
        [(name, one.shape, one.dtype.name, hashlib.sha256(one.tobytes()).hexdigest()) for name, one in arrays]
    )


def _fitting(model: Module, examples: Sequence[Arrays]) -> list[Arrays]:
    """Those of the model's one size, joined into batches that are as full as they can be."""
    (graph,), axes = model.manifest.chunks[0].graphs, cast(ArrayInput, model.manifest.processing.input).batch_axes
    if not (fitting := [example for example in examples if model.fits(example)]):
        shapes = ", ".join(f"{port.name} {list(port.shape)}" for port in model.inputs())
        raise Refused(f"No sample fits the graph {graph.name}, which takes {shapes}. Give some of each size.")
    if not fitting[0].keys() <= axes.keys():
        return fitting
    first = next(iter(fitting[0]))
    count = graph.batch_size // max(example[first].shape[axes[first]] for example in fitting)
    groups = (fitting[at : at + count] for at in range(0, len(fitting), count))
    return [{name: np.concatenate([one[name] for one in group], axes[name]) for name in group[0]} for group in groups]


def _run(model: Module, example: Arrays) -> Arrays:
    names = cast(ArrayInput, model.manifest.processing.input).names
    results = model.run(**{names[port.name]: example[port.name] for port in model.inputs()})
    return {port: results[name] for port, name in names.items() if name in results}


def calibrate(model: Module, examples: Sequence[Arrays]) -> None:
    for example in _fitting(model, examples):
        _run(model, example)


def trial(manifest: ModuleManifest, source: Callable[[], Source], given: str | Path | None, cache: Cache) -> Trial:
    examples = _held_out(manifest, cache) if given is None else _users(manifest, source, given, cache)

    def compare(model: Module, most: int) -> list[Pair]:
        results = ((example, _run(model, example)) for example in evenly(_fitting(model, examples), most))
        return [({name: example[name] for name in found}, found) for example, found in results]

    return Trial(Samples(USERS_SAMPLES, examples, _hash(examples)), compare, measures.of_arrays)


def _held_out(manifest: ModuleManifest, cache: Cache) -> list[Arrays]:
    key = digest(manifest.source.weights_sha256, manifest.options["samples_sha256"])
    with cache.folder("samples", key, manifest.name) as folder:
        if not is_sealed(folder):
            raise Refused(
                "The cache no longer has the samples that judged this bundle. Give --samples, or export again."
            )
        return [read_arrays(file) for file in sorted(folder.glob("*.npz"))]


def _users(manifest: ModuleManifest, source: Callable[[], Source], given: str | Path, cache: Cache) -> list[Arrays]:
    """An ONNX file gives the outputs to expect. For a recipe's module, the samples' file must have them too."""
    if manifest.options["own_graph"]:
        model = own_graph.open_graph(found := source(), ModuleOptions(samples=given), cache)
        if model.weights_sha256 != manifest.source.weights_sha256:
            raise Refused(
                f"{found.path} is not the graph that this bundle was exported from. Give it with --checkpoint."
            )
        examples = evenly(model.samples, MOST_SAMPLES)
        judging = split(examples, given)[1] if _hash(examples) == manifest.options["samples_sha256"] else examples
        return [{**example, **model.expected(example)} for example in judging]
    arrays, ports = read_arrays(given), cast(ArrayInput, manifest.processing.input).names
    if lacking := ports.keys() - arrays.keys():
        raise Refused(f"{given} lacks {min(lacking)}. Save the float module's outputs in it too, beside its inputs.")
    return list(by_sample({name: arrays[name] for name in ports}, given))


def toy(recipe: ModuleRecipe, folder: Path) -> ModuleRecipe:
    import torch

    folder.mkdir(exist_ok=True)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        recipe.toy(folder)
    return recipe


MODULE = Task(
    thresholds={"sqnr_db": 25, "top1": 0.9},
    recognize=lambda source: False,
    outline=outline,
    open=open_module,
    calibrate=calibrate,
    trial=trial,
    toy=toy,
)
