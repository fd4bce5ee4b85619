"""The names of the activations that have an encoding of their own, learnt from the decoder itself."""

from collections.abc import Callable
from typing import Any, cast

from zoo.common.graph.ops import Ops, encoding_name
from zoo.common.llm.model import layers
from zoo.common.llm.model.attention import Positions
from zoo.common.llm.model.weights import EMBEDDING, FINAL_NORM, HEAD
from zoo.common.recipe import Dimensions


class _Names:
    """Stands in for `Ops`."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def split(self, x: None, parts: int, axis: int) -> list[None]:
        return [None] * parts

    def sigmoid(self, name: str, x: None) -> None:
        """Its encoding is fixed."""

    def __getattr__(self, operation: str) -> Callable[..., None]:
        def note(first: Any, *_: Any, **__: Any) -> None:
            if isinstance(first, str):
                self.names.add(encoding_name(first))

        return note


def activation_names(dims: Dimensions, block: str) -> set[str]:
    if block in (EMBEDDING, HEAD):
        return {EMBEDDING} if block == EMBEDDING else {FINAL_NORM, HEAD}
    ops = _Names()
    layers.layer(cast(Ops[None], ops), dims, block, None, Positions(None, None, None), past=None)
    return ops.names | {f"{block}.{projection}.product" for projection in dims.biases}
