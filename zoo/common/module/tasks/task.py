"""What a task gives the export, which is handed one and never asks which it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zoo.common.base.cache import Cache
from zoo.common.base.encoding import Arrays, Encoding
from zoo.common.checkpoint.source import Source
from zoo.common.module.manifest import ArrayInput, ModuleManifest, Processing
from zoo.common.module.options import ModuleOptions
from zoo.common.module.samples.choosing import Samples
from zoo.common.recipe import ModuleRecipe
from zoo.common.recipe.schema import PortShapes, Size
from zoo.common.recipe.thresholds import Limits

if TYPE_CHECKING:
    import onnx_ir as ir

Pair = tuple[Any, Any]  # what the float model gave, and what the bundle did


@dataclass(frozen=True)
class Outline:
    """What is known before any weights are read."""

    shapes: PortShapes
    parts: tuple[str, ...]
    parameters: int  # 0 if only the weights can tell
    lengths: tuple[int, ...] = ()  # for a recipe that names none
    longest: int | None = None  # of a model that takes text
    files: tuple[str, ...] = ()  # the names of those that the host needs


@dataclass(frozen=True)
class Opened:
    """A checkpoint whose files have been checked."""

    weights_sha256: str
    processing: Processing
    samples: Samples  # to calibrate
    graph: Callable[[str, Size], "ir.Model"]  # of a part, in floats
    files: Mapping[str, bytes] = field(default_factory=dict)  # that the host needs
    encodings: Mapping[str, Encoding] = field(default_factory=dict)  # of ports, where a runtime dictates them
    release: Callable[[], None] = lambda: None  # frees the torch module, once every graph is traced
    reusable: bool = True  # no code but zoo's own makes the graphs, so the cache can tell when they would change


@dataclass(frozen=True)
class Trial:
    samples: Samples
    compare: Callable[[Any, int], list[Pair]]  # runs a loaded bundle on at most that many
    measure: Callable[[Sequence[Pair]], Limits]


@dataclass(frozen=True, kw_only=True)
class Task:
    thresholds: Limits
    recognize: Callable[[Source], bool]
    outline: Callable[[ModuleRecipe, Source | None, ModuleOptions], Outline]
    open: Callable[[ModuleRecipe, Source, ModuleOptions, Cache], Opened]
    calibrate: Callable[[Any, Sequence[Any]], None]  # runs a loaded bundle of the float graphs
    trial: Callable[[ModuleManifest, Callable[[], Source], str | Path | None, Cache], Trial]
    toy: Callable[[ModuleRecipe, Path], ModuleRecipe]  # writes its checkpoint into the folder


def shape_at(shapes: PortShapes, port: str, size: Size) -> tuple[int, ...]:
    stated = shapes.get(port) or next(shape for pattern, shape in shapes.items() if fnmatchcase(port, pattern))
    return tuple({"B": size.batch, "T": size.context}[one] if isinstance(one, str) else one for one in stated)


@dataclass(frozen=True)
class FloatModel:
    """A module or a graph that is the user's own. Arrays go by the names of the ports."""

    weights_sha256: str
    ports: ArrayInput
    samples: Sequence[Arrays]
    expected: Callable[[Arrays], Arrays]
    graph: Callable[[str, Size], "ir.Model"]
