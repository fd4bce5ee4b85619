"""A Llama-style decoder in the form that the NPU runs fast.

Attention is split by head, keys are cached transposed, and only new keys and values come out. The scale of the scores,
1 / sqrt(head_dim), is not here: `quantize.fold` puts it into the query's weights.
"""

from dataclasses import dataclass
from typing import Generic

from zoo.common.decoder.ops import Ops, T
from zoo.common.decoder.weights import EMBEDDING, FINAL_NORM, HALVES, HEAD
from zoo.common.recipe import Dimensions

_SUMS = {"attention": "attention_sum", "feed_forward": "output"}


@dataclass(frozen=True)
class Positions(Generic[T]):
    mask: T  # [1, 1, batch, past + batch]
    cos: T  # [1, 1, batch, head_dim / 2]
    sin: T


@dataclass(frozen=True)
class KeysValues(Generic[T]):
    keys: T  # [kv_heads, 1, head_dim, tokens]
    values: T  # [kv_heads, 1, tokens, head_dim]


def embed(ops: Ops[T], ids: T) -> T:
    return ops.lookup(EMBEDDING, ids)


def head(ops: Ops[T], dims: Dimensions, hidden: T) -> T:
    return ops.linear(HEAD, ops.rms_norm(FINAL_NORM, hidden, dims.eps))


def layer(
    ops: Ops[T], dims: Dimensions, at: str, hidden: T, positions: Positions[T], past: KeysValues[T] | None
) -> tuple[T, KeysValues[T]]:
    """`at` is the layer's name, which starts the name of each of its tensors."""
    hidden, new = attention_half(ops, dims, at, hidden, positions, past)
    return feed_forward_half(ops, dims, at, hidden), new


def attention_half(
    ops: Ops[T], dims: Dimensions, at: str, hidden: T, positions: Positions[T], past: KeysValues[T] | None
) -> tuple[T, KeysValues[T]]:
    heads, new = attended(ops, dims, at, hidden, positions, past)
    return write_back(ops, at, "attention", hidden, heads), new


def feed_forward_half(ops: Ops[T], dims: Dimensions, at: str, hidden: T) -> T:
    return write_back(ops, at, "feed_forward", hidden, gated(ops, dims, at, hidden))


def write_back(ops: Ops[T], at: str, half: str, hidden: T, inner: T) -> T:
    """The end of a half: its last matrix, added to the residual stream."""
    return ops.residual(f"{at}.{_SUMS[half]}", hidden, ops.linear(f"{at}.{HALVES[half][-1]}", inner))


def gated(ops: Ops[T], dims: Dimensions, at: str, hidden: T) -> T:
    """The input of the down projection."""
    x = ops.rms_norm(f"{at}.ffn_norm", hidden, dims.eps)
    gate = ops.linear(f"{at}.gate_proj", x)
    activated = ops.mul(f"{at}.silu", gate, ops.sigmoid(f"{at}.sigmoid", gate))
    return ops.mul(f"{at}.gated", activated, ops.linear(f"{at}.up_proj", x))


def project_heads(ops: Ops[T], dims: Dimensions, at: str, role: str, x: T) -> T:
    """Queries, keys or values (`role` is q, k or v) before RoPE, as [heads, 1, batch, head_dim]."""
    heads = dims.heads if role == "q" else dims.kv_heads
    projected = ops.reshape(ops.linear(f"{at}.{role}_proj", x), (1, -1, heads, dims.head_dim))
    if dims.qk_norm and role != "v":
        projected = ops.rms_norm(f"{at}.{role}_norm", projected, dims.eps)
    return ops.transpose(projected, (2, 0, 1, 3))


def _rope(ops: Ops[T], name: str, x: T, positions: Positions[T]) -> T:
    first, second = ops.split(x, 2, axis=3)
    first_cos = ops.mul(f"{name}/first_cos", first, positions.cos)
    first_sin = ops.mul(f"{name}/first_sin", first, positions.sin)
    second_cos = ops.mul(f"{name}/second_cos", second, positions.cos)
    second_sin = ops.mul(f"{name}/second_sin", second, positions.sin)
    halves = ops.sub(f"{name}/first", first_cos, second_sin), ops.add(f"{name}/second", second_cos, first_sin)
    return ops.concat(halves, axis=3)


def attended(
    ops: Ops[T], dims: Dimensions, at: str, hidden: T, positions: Positions[T], past: KeysValues[T] | None
) -> tuple[T, KeysValues[T]]:
    """The input of the output projection."""
    x = ops.rms_norm(f"{at}.attention_norm", hidden, dims.eps)
    queries = _rope(ops, f"{at}.queries", project_heads(ops, dims, at, "q", x), positions)
    rotated = _rope(ops, f"{at}.keys", project_heads(ops, dims, at, "k", x), positions)
    new = KeysValues(
        keys=ops.transpose(ops.to_cache(f"{at}.key_cache", rotated), (0, 1, 3, 2)),
        values=ops.to_cache(f"{at}.value_cache", project_heads(ops, dims, at, "v", x)),
    )
    keys, values = (ops.split(part, dims.kv_heads, axis=0) for part in (new.keys, new.values))
    if past is not None:
        keys = [ops.concat(pair, 3) for pair in zip(ops.split(past.keys, dims.kv_heads, 0), keys, strict=True)]
        values = [ops.concat(pair, 2) for pair in zip(ops.split(past.values, dims.kv_heads, 0), values, strict=True)]

    mask = ops.deepen_mask(f"{at}.mask", positions.mask)
    group = dims.heads // dims.kv_heads
    heads = []
    for h, query in enumerate(ops.split(queries, dims.heads, axis=0)):
        weights = ops.attention_weights(f"{at}.scores_{h}", query, keys[h // group], mask)
        heads.append(ops.matmul(f"{at}.attended/{h}", weights, values[h // group]))
    return ops.reshape(ops.concat(heads, axis=3), (1, -1, dims.heads * dims.head_dim)), new
