"""Mamba-2 (Dao and Gu, 2024), with one group: all heads share each token's key (B) and query (C)."""

import numpy as np

from zoo.common.graph.ops import Ops, Port, T
from zoo.common.llm.model.mixers.mixer import Held, LayerInputs, Mixer, Shapes, silu
from zoo.common.llm.model.mixers.recurrence import TURN, Tokens, left_after, one_token, time_steps
from zoo.common.llm.model.mixers.state import convolve, sizes, state_ports
from zoo.common.recipe import Dimensions, Graph
from zoo.common.recipe.schema import Size

PIECE_TOKENS = 64


def _widths(dims: Dimensions) -> tuple[int, int]:
    """Of all the heads' values; and of those with the key and the query."""
    own = sizes(dims)
    return own.heads * own.value_dim, own.heads * own.value_dim + 2 * own.key_dim


def _matrices(dims: Dimensions) -> dict[str, tuple[int, int]]:
    width, channels = _widths(dims)
    rows = {"z_proj": width, "mixed_proj": channels, "step_proj": sizes(dims).heads}
    return {name: (count, dims.hidden) for name, count in rows.items()} | {"o_proj": (dims.hidden, width)}


def _others(dims: Dimensions) -> Shapes:
    (width, channels), own = _widths(dims), sizes(dims)
    of_heads = {"step_proj.bias": (own.heads,), "decay.weight": (own.heads,), "skip.weight": (width,)}
    return {"conv.weight": (channels, own.kernel), "conv.bias": (channels,), "normed.weight": (width,), **of_heads}


def _ports(dims: Dimensions, layer: int, _size: Size, _bits: int) -> tuple[list[Port], list[Port]]:
    own = sizes(dims)
    return state_ports(dims, layer, "mixed_proj", _widths(dims)[1], (1, own.heads, own.value_dim, own.key_dim))


def _apply(ops: Ops[T], dims: Dimensions, at: str, x: T, inputs: LayerInputs[T], form: Graph) -> tuple[T, Held[T]]:
    (width, channels), tokens = _widths(dims), ops.shape(x)[1]
    mixed, last = convolve(ops, at, "mixed_proj", ops.linear(f"{at}.mixed_proj", x), inputs)
    mixed = silu(ops, f"{at}.mixed", ops.add(f"{at}.biased", mixed, ops.vector(f"{at}.conv.bias")))
    values, (keys, queries) = ops.part(mixed, 2, 0, width), ops.split(ops.part(mixed, 2, width, channels), 2, axis=2)
    given = Tokens(
        *(ops.reshape(one, (1, 1, tokens, -1)) for one in (queries, keys, values, *time_steps(ops, at, x, inputs)))
    )
    found, state = [], inputs.past["recurrent_state"]
    for piece in given.pieces(ops, PIECE_TOKENS):
        result, state = (_piece if tokens > 1 else _token)(ops, at, state, piece)
        found.append(ops.reshape(result, (1, -1, width)))
    both = ops.add(
        f"{at}.with_skip", ops.concat(found, 1), ops.mul(f"{at}.skip", values, ops.vector(f"{at}.skip.weight"))
    )
    gated = ops.mul(f"{at}.let_through", both, silu(ops, f"{at}.z", ops.linear(f"{at}.z_proj", x)))
    return ops.rms_norm(f"{at}.normed", gated, dims.eps), {"conv_state": last, "recurrent_state": state}


def _token(ops: Ops[T], at: str, state: T, given: Tokens[T]) -> tuple[T, T]:
    of_heads = (
        ops.reshape(x, (1, ops.shape(state)[1], 1, -1)) for x in (given.values, given.strengths, given.logarithms)
    )
    found, state = one_token(
        ops, f"{at}.recurrence", state, Tokens(given.queries, given.keys, *of_heads), corrects=False
    )
    return ops.integer(f"{at}.found", found), state


def _piece(ops: Ops[T], at: str, state: T, given: Tokens[T]) -> tuple[T, T]:
    """The heads come side by side. With tokens along the last axis, all their states meet a query in one product."""
    name, heads, count = f"{at}.recurrence", ops.shape(state)[1], ops.shape(given.keys)[2]
    values, strengths, logarithms = (
        ops.half(ops.reshape(ops.transpose(x, TURN), (1, heads, -1, count)))
        for x in (given.values, given.strengths, given.logarithms)
    )
    keys, queries = ops.half(given.keys), ops.half(ops.transpose(given.queries, TURN))
    written, so_far, later = ops.mul(name, values, strengths), np.tri(count).T, np.tri(count, k=-1)
    # What each token (column) finds left of the state, and of each earlier token (row).
    since = left_after(ops, name, logarithms, so_far)
    between = left_after(ops, name, ops.mul(name, logarithms, ops.pattern(later.T, state)), so_far)
    weights = ops.mul(name, between, ops.mul(name, ops.matmul(name, keys, queries), ops.pattern(so_far, state)))
    found = ops.add(name, ops.mul(name, ops.matmul(name, state, queries), since), ops.matmul(name, written, weights))
    added = ops.matmul(name, ops.mul(name, written, left_after(ops, name, logarithms, later)), keys)
    state = ops.add(name, ops.mul(name, state, ops.part(since, 3, count - 1, count)), added)
    return ops.transpose(ops.reshape(ops.integer(f"{at}.found", found), (1, 1, -1, count)), TURN), state


MAMBA = Mixer(_matrices, _others, _ports, _apply)
