"""What a mixer says of itself. It is always given the dimensions of its own layer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, Protocol

from zoo.common.graph.ops import Ops, Port, Role, T
from zoo.common.recipe import Dimensions, Graph
from zoo.common.recipe.schema import Size

Shapes = dict[str, tuple[int, ...]]
Held = dict[Role, T]  # what a layer keeps from call to call
# Calibration runs this form. It has an encoding for each head's scores, and every other form's follow from those.
PLAIN = Graph(batch_size=1)


@dataclass(frozen=True)
class LayerInputs(Generic[T]):
    """What a layer reads beside the residual stream."""

    mask: T  # [1, 1, batch, past + batch]
    cos: T  # [1, 1, batch, head_dim / 2]. A layer with no RoPE reads neither
    sin: T
    past: Mapping[Role, T] = field(default_factory=dict)  # for a layer that shares a cache, it has the new tokens too
    real: T | None = None  # [1, batch, 1]: 0 in the rows that are padding. None if there can be none
    deepstack: T | None = None  # [1, batch, hidden]: a picture's features, which join the stream after this layer
    embedding: T | None = None  # [1, batch, width]: the layer's own


class Apply(Protocol):
    def __call__(
        self, ops: Ops[T], dims: Dimensions, at: str, x: T, inputs: LayerInputs[T], form: Graph
    ) -> tuple[T, Held[T]]:
        """Returns the input of its last matrix; and the new keys and values, or else the whole new state."""


@dataclass(frozen=True)
class Mixer:
    matrices: Callable[[Dimensions], dict[str, tuple[int, int]]]  # as (outputs, inputs). The last is o_proj
    others: Callable[[Dimensions], Shapes]  # its gains, biases and convolutions
    ports: Callable[[Dimensions, int, Size, int], tuple[list[Port], list[Port]]]  # given its index and the cache's bits
    apply: Apply


def layer_name(index: int) -> str:
    return f"layers.{index}"


def silu(ops: Ops[T], name: str, x: T) -> T:
    return ops.mul(name, x, ops.sigmoid(f"{name}/sigmoid", x))
