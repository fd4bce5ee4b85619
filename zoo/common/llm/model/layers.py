"""The decoder. Every family is this one, with other `Dimensions`."""

from collections.abc import Callable
from typing import Any, cast

from zoo.common.graph.ops import Ops, T, encoding_name, uncapped_name
from zoo.common.llm.model.mixers.mixer import PLAIN, Held, LayerInputs
from zoo.common.llm.model.weights import (
    CAPPED_LOGITS,
    DEEPSTACK,
    EMBEDDING,
    FEED_FORWARD,
    FINAL_NORM,
    HADAMARD,
    HEAD,
    LAYER_EMBEDDING,
    MIXING,
    deepstack_layers,
    dims_at,
    layer_index,
    logits_name,
    mixer_of,
    sublayers,
)
from zoo.common.recipe import Dimensions, Graph


def embed(ops: Ops[T], ids: T) -> T:
    return ops.lookup(EMBEDDING, ids)


def head(ops: Ops[T], dims: Dimensions, hidden: T) -> T:
    logits = ops.linear(HEAD, ops.rms_norm(FINAL_NORM, hidden, dims.eps))
    return ops.soft_cap(CAPPED_LOGITS, logits, dims.logit_cap) if dims.logit_cap else logits


def layer(
    ops: Ops[T], dims: Dimensions, at: str, hidden: T, inputs: LayerInputs[T], form: Graph = PLAIN
) -> tuple[T, Held[T]]:
    """`at` is the layer's name, which starts the name of each of its tensors."""
    held: Held[T] = {}
    for sublayer in sublayers(dims_at(dims, at)):
        inside, new = inner(ops, dims, at, sublayer, hidden, inputs, form)
        hidden, held = write_back(ops, dims, at, sublayer, hidden, inside, inputs.deepstack), held | new
    return hidden, held


def read_stream(ops: Ops[T], dims: Dimensions, at: str, sublayer: str, hidden: T) -> T:
    """Returns what the first matrices of a sublayer take."""
    norm = sublayers(dims_at(dims, at))[sublayer].norm
    return ops.rms_norm(f"{at}.{norm}", hidden, dims.eps) if norm else hidden


def inner(
    ops: Ops[T], dims: Dimensions, at: str, sublayer: str, hidden: T, inputs: LayerInputs[T], form: Graph = PLAIN
) -> tuple[T, Held[T]]:
    """Returns the input of a sublayer's last matrix, and what it keeps for later calls."""
    dims, x = dims_at(dims, at), read_stream(ops, dims, at, sublayer, hidden)
    if sublayer == MIXING:
        return mixer_of(dims).apply(ops, dims, at, x, inputs, form)
    if sublayer == LAYER_EMBEDDING:
        assert inputs.embedding is not None
        gate = _activated(ops, dims, f"{at}.embedding", ops.linear(f"{at}.embedding_gate", x))
        return ops.mul(f"{at}.embedding.gated", gate, inputs.embedding), {}
    gate = _activated(ops, dims, at, ops.linear(f"{at}.gate_proj", x))
    return ops.rotate_blocks(f"{at}.{HADAMARD}", ops.mul(f"{at}.gated", gate, ops.linear(f"{at}.up_proj", x))), {}


def write_back(
    ops: Ops[T], dims: Dimensions, at: str, sublayer: str, hidden: T, inside: T, deepstack: T | None = None
) -> T:
    """Ends a sublayer: applies its last matrix, and adds the result to the residual stream."""
    own = sublayers(dims_at(dims, at))[sublayer]
    update = ops.linear(f"{at}.{own.writer}", inside)
    if own.post_norm:
        update = ops.rms_norm(f"{at}.{own.post_norm}", update, dims.eps)
    if deepstack is not None and sublayer == FEED_FORWARD:
        update = ops.add(f"{at}.with_deepstack", update, deepstack)
    stream = ops.residual(f"{at}.{own.result}", hidden, update)
    return ops.mul(f"{at}.output", stream, ops.vector(f"{at}.scalar.weight")) if own.result == "unscaled" else stream


def _activated(ops: Ops[T], dims: Dimensions, at: str, gate: T) -> T:
    if dims.activation == "gelu":
        return ops.gelu(f"{at}.gelu", gate)
    return ops.mul(f"{at}.silu", gate, ops.sigmoid(f"{at}.sigmoid", gate))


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
    """Names a block's activations that have an encoding of their own, by running the decoder on names alone.

    It serves only the models whose encodings can be given in a file.
    """
    if block in (EMBEDDING, HEAD):
        return {EMBEDDING} if block == EMBEDDING else {FINAL_NORM, HEAD, logits_name(dims)}
    ops = _Names()
    deepstack = [f"{block}.{DEEPSTACK}"] if layer_index(block) < deepstack_layers(dims) else []
    layer(cast(Ops[Any], ops), dims, block, None, LayerInputs(None, None, None, deepstack=deepstack or None))
    inside = [*deepstack, *(f"{block}.{projection}.product" for projection in dims.biases)]
    return ops.names.union(inside, [uncapped_name(f"{block}.scores")] if dims.attention_cap else [])
