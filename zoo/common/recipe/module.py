"""The recipe of any model that is a few static graphs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from zoo.common.recipe.schema import Override, PortShapes

if TYPE_CHECKING:
    import torch

    from zoo.common.base.encoding import Arrays
    from zoo.common.checkpoint.source import Source

ModuleKind = Literal["module", "embedder", "reranker", "classifier", "transcriber"]


@dataclass(frozen=True)
class ModulePart:
    """A submodule that becomes a graph of its own. An input may be an earlier part's output."""

    name: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]


@dataclass(frozen=True)
class ModuleRecipe:
    """Any torch module, given `load` and `samples`. The other kinds have their own of both, and take `config`.

    The module gets its inputs as keywords, and returns its outputs by name or in the order of `shapes`.
    """

    name: str
    source: str
    load: "Callable[[Source], torch.nn.Module] | None" = None
    shapes: PortShapes = field(default_factory=dict)  # B is the batch size, and T the length
    samples: "Callable[[Source], Iterable[Arrays]] | None" = None  # a quarter judge, and the others calibrate
    precision: str = "w8a16"
    kind: ModuleKind = "module"
    batch_sizes: tuple[int, ...] = (1,)
    lengths: tuple[int, ...] = ()
    kv_bits: int = 8  # of the second operand of a product of activations, such as attention's keys and values
    overrides: tuple[Override, ...] = ()  # 8 or 16 bits for the activations whose names match
    parts: tuple[ModulePart, ...] = ()  # without them, the whole module is one graph
    config: Mapping[str, Any] = field(default_factory=dict)  # enough of config.json to plan, and to make a toy
    toy: Callable[[Path], object] = lambda folder: None  # writes a small random checkpoint that `load` can read
    revision: str | None = None

    @property
    def summary(self) -> str:
        lengths = f", up to {' or '.join(map(str, self.lengths))} tokens" if self.lengths else ""
        return self.precision + lengths
