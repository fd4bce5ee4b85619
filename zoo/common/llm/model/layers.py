"""The decoder. Every family is this one, with other `Dimensions`."""

from collections.abc import Callable
from typing import Any, cast

from zoo.common.graph.ops import Ops, T, encoding_name, uncapped_name
from zoo.common.llm.model.attention import PLAIN, KeysValues, LayerInputs, attended, read_stream
from zoo.common.llm.model.weights import (
    CAPPED_LOGITS,
    DEEPSTACK,
    EMBEDDING,
    FINAL_NORM,
    HADAMARD,
    HEAD,
    POST_NORMS,
    SUBLAYERS,
    deepstack_layers,
    layer_index,
    logits_name,
)
from zoo.common.recipe import Dimensions, Graph

_SUMS = {"attention": "attention_sum", "feed_forward": "output"}


def embed(ops: Ops[T], ids: T) -> T:
    return ops.lookup(EMBEDDING, ids)


def head(ops: Ops[T], dims: Dimensions, hidden: T) -> T:
    logits = ops.linear(HEAD, ops.rms_norm(FINAL_NORM, hidden, dims.eps))
    return ops.soft_cap(CAPPED_LOGITS, logits, dims.logit_cap) if dims.logit_cap else logits


def layer(
    ops: Ops[T],
    dims: Dimensions,
    at: str,
    hidden: T,
    positions: LayerInputs[T],
    past: KeysValues[T] | None,
    form: Graph = PLAIN,
) -> tuple[T, KeysValues[T]]:
    """`at` is the layer's name, which starts the name of each of its tensors."""
    heads, new = attended(ops, dims, at, hidden, positions, past, form)
    hidden = write_back(ops, dims, at, "attention", hidden, heads)
    return write_back(ops, dims, at, "feed_forward", hidden, gated(ops, dims, at, hidden), positions.deepstack), new


def write_back(
    ops: Ops[T], dims: Dimensions, at: str, sublayer: str, hidden: T, inner: T, deepstack: T | None = None
) -> T:
    """Ends a sublayer: applies its last matrix, and adds the result to the residual stream."""
    update = ops.linear(f"{at}.{SUBLAYERS[sublayer][-1]}", inner)
    if dims.norms != "before":
        update = ops.rms_norm(f"{at}.{POST_NORMS[sublayer]}", update, dims.eps)
    if deepstack is not None and sublayer == "feed_forward":
        update = ops.add(f"{at}.with_deepstack", update, deepstack)
    return ops.residual(f"{at}.{_SUMS[sublayer]}", hidden, update)


def gated(ops: Ops[T], dims: Dimensions, at: str, hidden: T) -> T:
    """Returns the input of the down projection."""
    x = read_stream(ops, dims, at, "feed_forward", hidden)
    gate = ops.linear(f"{at}.gate_proj", x)
    if dims.activation == "gelu":
        activated = ops.gelu(f"{at}.gelu", gate)
    else:
        activated = ops.mul(f"{at}.silu", gate, ops.sigmoid(f"{at}.sigmoid", gate))
    return ops.rotate_blocks(f"{at}.{HADAMARD}", ops.mul(f"{at}.gated", activated, ops.linear(f"{at}.up_proj", x)))


class _Names:
    """Stands in for `Ops`."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def split(self, x: None, parts: int, axis: int) -> list[None]:
        return [None] * parts

    def sigmoid(self, name: str, x: None) -> None:
        """Notes nothing, since its encoding is fixed."""

    def __getattr__(self, operation: str) -> Callable[..., None]:
        def note(first: Any, *_: Any, **__: Any) -> None:
            if isinstance(first, str):
                self.names.add(encoding_name(first))

        return note


def activation_names(dims: Dimensions, block: str) -> set[str]:
    """Names a block's activations that have an encoding of their own, by running the decoder on names alone."""
    if block in (EMBEDDING, HEAD):
        return {EMBEDDING} if block == EMBEDDING else {FINAL_NORM, HEAD, logits_name(dims)}
    ops = _Names()
    deepstack = [f"{block}.{DEEPSTACK}"] if layer_index(block) < deepstack_layers(dims) else []
    layer(cast(Ops[Any], ops), dims, block, None, LayerInputs[Any](None, None, None, *deepstack), past=None)
    inner = [*deepstack, *(f"{block}.{projection}.product" for projection in dims.biases)]
    return ops.names.union(inner, [uncapped_name(f"{block}.scores")] if dims.attention_cap else [])
