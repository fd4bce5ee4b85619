"""Attention, in each of the forms that a `Graph` can ask for. They compute the same, at different speeds on the NPU.

Keys are cached transposed, and only new keys and values come out. The scale of the scores, 1 / sqrt(head_dim), is not
here: `quantize.fold` puts it into the query's weights.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from zoo.common.graph.ops import WEIGHT_COLUMNS, Ops, Port, Role, T
from zoo.common.llm.model.mixers.mixer import PLAIN, Held, LayerInputs, Mixer, Shapes, layer_name
from zoo.common.recipe import Dimensions, Graph
from zoo.common.recipe.schema import Size

# The batch size and head width at which the compiler cannot transpose one head's 8-bit keys after RoPE (error 1002).
UNTRANSPOSABLE = 64, 32


def _matrices(dims: Dimensions) -> dict[str, tuple[int, int]]:
    queries, keys = dims.heads * dims.head_dim, dims.kv_heads * dims.head_dim
    rows = {"q_proj": queries, **dict.fromkeys(_own_roles(dims, "k_proj", "v_proj"), keys)}
    rows |= {"z_proj": queries} if dims.gated_attention else {}
    return {name: (count, dims.hidden) for name, count in rows.items()} | {"o_proj": (dims.hidden, queries)}


def _own_roles(dims: Dimensions, *roles: str) -> tuple[str, ...]:
    return roles if dims.layer(0).shares is None else ()


def _gains(dims: Dimensions) -> Shapes:
    roles, matrices = ("q", *_own_roles(dims, "k")) if dims.qk_norm else (), _matrices(dims)
    return {
        f"{role}_norm.weight": matrices[f"{role}_proj"][:1] if dims.qk_norm_across_heads else (dims.head_dim,)
        for role in roles
    }


def _ports(dims: Dimensions, layer: int, size: Size, bits: int) -> tuple[list[Port], list[Port]]:
    if dims.layer(0).shares is not None:
        return [], []
    # A graph that takes the whole context has no past.
    past = cache_ports(dims, layer, size.context - size.batch, bits, "in") if size.batch < size.context else []
    return past, cache_ports(dims, layer, size.batch, bits, "out")


def cache_ports(dims: Dimensions, layer: int, tokens: int, bits: int, side: str | None) -> list[Port]:
    """With no side, they hold the past and the new tokens joined, for a later chunk that shares them."""
    at, dtype = layer_name(layer), f"uint{bits}"
    keys = (dims.kv_heads, 1, dims.head_dim, tokens), dtype, f"{at}.key_cache"
    values = (dims.kv_heads, 1, tokens, dims.head_dim), dtype, f"{at}.value_cache"
    if side is None:
        return [
            Port(f"joined_k_{layer}", *keys, "joined_keys", layer),
            Port(f"joined_v_{layer}", *values, "joined_values", layer),
        ]
    return [
        Port(f"past_key_{layer}_{side}", *keys, "keys", layer),
        Port(f"past_value_{layer}_{side}", *values, "values", layer),
    ]


def cache_width(dims: Dimensions) -> int:
    """Genie takes one width of head for all caches. A wider head goes through its ports as several."""
    return math.gcd(*(dims.of_layer(index).head_dim for index in range(len(dims.pattern) or 1)))


def with_width(port: Port, width: int) -> Port:
    if not port.role.endswith(("keys", "values")):
        return port
    axis, shape = 2 if port.role.endswith("keys") else 3, list(port.shape)
    shape[0], shape[axis] = shape[0] * shape[axis] // width, width
    return replace(port, shape=tuple(shape))


def regrouped(ops: Ops[T], role: Role, x: T, width: int) -> T:
    """Keys or values, in heads of that width."""
    heads, _, rows, columns = ops.shape(x)
    if role == "keys":
        return x if rows == width else ops.reshape(x, (-1, 1, width, columns))
    if columns == width:
        return x
    pieces = [piece for head in ops.split(x, heads, 0) for piece in ops.split(head, max(1, columns // width), 3)]
    each = max(1, width // columns)
    return ops.concat([ops.concat(pieces[first : first + each], 3) for first in range(0, len(pieces), each)], 0)


def stack_sizes(dims: Dimensions) -> list[int]:
    """What `heads_per_softmax` can be: an even share of the queries of one key head, or all those of several."""
    groups = {dims.heads // (layer.kv_heads or dims.kv_heads) for layer in dims.pattern or [dims.layer(0)]}
    sizes = (n for n in range(1, dims.heads + 1) if dims.heads % n == 0)
    return [n for n in sizes if all(group % n == 0 or n % group == 0 for group in groups)]


def stacks(dims: Dimensions, form: Graph) -> list[range]:
    """The query heads of each softmax."""
    return [range(first, first + form.heads_per_softmax) for first in range(0, dims.heads, form.heads_per_softmax)]


def scores_name(at: str, heads: range) -> str:
    return f"{at}.scores_{heads[0]}" + (f"_to_{heads[-1]}" if len(heads) > 1 else "")


def attended(
    ops: Ops[T], dims: Dimensions, at: str, x: T, inputs: LayerInputs[T], form: Graph = PLAIN
) -> tuple[T, Held[T]]:
    queries, past, shares = _heads(ops, dims, at, "q", x, inputs, form), inputs.past, dims.layer(0).shares is not None
    if shares:
        new_keys, new_values = [past["keys"]], [past["values"]]
    else:
        rotated = _heads(ops, dims, at, "k", x, inputs, form)
        new_keys = [_transposed(ops, dims, ops.to_cache(f"{at}.key_cache", part), form) for part in rotated]
        new_values = [ops.to_cache(f"{at}.value_cache", part) for part in _heads(ops, dims, at, "v", x, inputs, form)]

    stacked, group = form.heads_per_softmax, dims.heads // dims.kv_heads
    key_heads = max(1, stacked // group)  # of one softmax
    of_keys, of_values = (key_heads * dims.head_dim, -1), (-1, dims.head_dim)
    keys = _stack(ops, new_keys, dims.kv_heads, key_heads, of_keys)
    values = _stack(ops, new_values, dims.kv_heads, 1, of_values)
    if past and not shares:
        earlier = _stack(ops, [past["keys"]], dims.kv_heads, key_heads, of_keys)
        keys = [ops.concat(pair, 3) for pair in zip(earlier, keys, strict=True)]
        values = [ops.concat(pair, 2) for pair in zip(ops.split(past["values"], dims.kv_heads, 0), values, strict=True)]

    mask = inputs.mask if form.masked_softmax else ops.deepen_mask(f"{at}.mask", inputs.mask)
    if form.batch_size > 1:  # one row is broadcast
        mask = ops.concat([mask] * stacked, axis=2)
    weigh = ops.masked_weights if form.masked_softmax else ops.attention_weights
    results: list[T] = []
    for heads, query in zip(stacks(dims, form), _stack(ops, queries, dims.heads, stacked, of_values), strict=True):
        first = heads[0] // group
        # One MatMul serves several key heads: each query has zeros against the channels of the others.
        spread = ops.block_diagonal(query, key_heads)
        weights = weigh(scores_name(at, heads), spread, keys[first // key_heads], mask, dims.attention_cap)
        for rows, value in zip(ops.split(weights, key_heads, axis=2), values[first:], strict=False):
            results += ops.split(ops.matmul(f"{at}.attended/{len(results)}", rows, value), stacked // key_heads, axis=2)
    new: Held[T] = {} if shares else {"keys": ops.concat(new_keys, axis=0), "values": ops.concat(new_values, axis=0)}
    found = ops.reshape(ops.concat(results, axis=3), (1, -1, dims.heads * dims.head_dim))
    if dims.gated_attention:
        found = ops.mul(f"{at}.let_through", found, ops.sigmoid(f"{at}.z.sigmoid", ops.linear(f"{at}.z_proj", x)))
    return found, new


def project_heads(ops: Ops[T], dims: Dimensions, at: str, role: str, x: T) -> T:
    """Queries, keys or values (`role` is q, k or v) before RoPE, as [heads, 1, batch, head_dim]."""
    return _heads_first(ops, _project(ops, dims, at, role, x, apart=False)[0])


def _heads(
    ops: Ops[T], dims: Dimensions, at: str, role: str, x: T, positions: LayerInputs[T], form: Graph
) -> Sequence[T]:
    """Returns the heads after RoPE: one tensor [heads, 1, batch, head_dim], or one for each head."""
    turns = role != "v" and dims.layer(0).rope is not None

    def rope(part: T, angles: LayerInputs[T]) -> T:
        return _rope(ops, f"{at}.{'queries' if role == 'q' else 'keys'}", part, angles) if turns else part

    parts = _project(ops, dims, at, role, x, apart=form.rope == "by_head")
    if form.rope == "by_head":
        return [rope(part, positions) for part in parts]
    if form.rope == "by_row" and turns:
        cos, sin = (ops.reshape(table, (1, -1, 1, dims.head_dim // 2)) for table in (positions.cos, positions.sin))
        return [_heads_first(ops, rope(parts[0], replace(positions, cos=cos, sin=sin)))]
    return [rope(_heads_first(ops, parts[0]), positions)]


def _project(ops: Ops[T], dims: Dimensions, at: str, role: str, x: T, apart: bool) -> Sequence[T]:
    """One tensor [1, batch, heads, head_dim]; or `apart`, one [1, 1, batch, head_dim] for each head."""
    heads, projected = dims.heads if role == "q" else dims.kv_heads, ops.linear(f"{at}.{role}_proj", x)
    normed, gain = (dims.value_norm, 1.0) if role == "v" else (dims.qk_norm, None)
    if normed and dims.qk_norm_across_heads:
        projected, normed = ops.rms_norm(f"{at}.{role}_norm", projected, dims.eps), False
    if apart:
        # Pieces of other widths would get weights of their own, which the other graphs of a binary cannot share.
        piece = dims.head_dim if normed or role == "v" else dims.head_dim // 2
        projected = ops.barrier(projected) if piece % WEIGHT_COLUMNS else projected
        parts = ops.split(ops.reshape(projected, (1, 1, -1, heads * dims.head_dim)), heads, axis=3)
    else:
        parts = [ops.reshape(projected, (1, -1, heads, dims.head_dim))]
    return [ops.rms_norm(f"{at}.{role}_norm", part, dims.eps, gain) for part in parts] if normed else parts


def _transposed(ops: Ops[T], dims: Dimensions, keys: T, form: Graph) -> T:
    """Transposes keys for the cache: in two halves, where the compiler cannot do it whole."""
    halved = form.rope == "by_head" and (form.batch_size, dims.head_dim) == UNTRANSPOSABLE
    return ops.concat([ops.transpose(part, (0, 1, 3, 2)) for part in ops.split(keys, 2 if halved else 1, 3)], 2)


def _heads_first(ops: Ops[T], x: T) -> T:
    return ops.transpose(x, (2, 0, 1, 3))


def _stack(ops: Ops[T], parts: Sequence[T], heads: int, each: int, shape: tuple[int, int]) -> Sequence[T]:
    """The heads, whole or apart, as matrices of that shape with `each` heads below one another."""
    if len(parts) > 1:
        return [ops.concat(parts[first : first + each], axis=2) for first in range(0, heads, each)]
    whole = ops.reshape(parts[0], (heads // each, 1, *shape)) if each > 1 else parts[0]
    return ops.split(whole, heads // each, axis=0)


def _rope(ops: Ops[T], name: str, x: T, positions: LayerInputs[T]) -> T:
    first, second = ops.split(x, 2, axis=3)
    first_cos = ops.mul(f"{name}/first_cos", first, positions.cos)
    first_sin = ops.mul(f"{name}/first_sin", first, positions.sin)
    second_cos = ops.mul(f"{name}/second_cos", second, positions.cos)
    second_sin = ops.mul(f"{name}/second_sin", second, positions.sin)
    halves = ops.sub(f"{name}/first", first_cos, second_sin), ops.add(f"{name}/second", second_cos, first_sin)
    return ops.concat(halves, axis=3)


ATTENTION = Mixer(_matrices, _gains, _ports, attended)
