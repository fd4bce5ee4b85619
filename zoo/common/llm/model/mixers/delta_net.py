"""Qwen3.5's gated delta net (Yang, Kautz and Hatamizadeh, 2024). A token corrects what its own key recalls."""

import numpy as np

from zoo.common.graph.ops import Ops, Port, T
from zoo.common.llm.model.mixers.mixer import Held, LayerInputs, Mixer, Shapes, silu
from zoo.common.llm.model.mixers.recurrence import TURN, Tokens, left_after, one_token, time_steps
from zoo.common.llm.model.mixers.state import convolve, sizes, state_ports
from zoo.common.recipe import Dimensions, Graph
from zoo.common.recipe.schema import Size

PIECE_TOKENS = 32
UNIT_EPS = 1e-6  # of the length of a query or a key


def _channels(dims: Dimensions) -> int:
    own = sizes(dims)
    return 2 * own.key_heads * own.key_dim + own.heads * own.value_dim


def _matrices(dims: Dimensions) -> dict[str, tuple[int, int]]:
    heads, width = sizes(dims).heads, sizes(dims).heads * sizes(dims).value_dim
    rows = {"mixed_proj": _channels(dims), "z_proj": width, "beta_proj": heads, "step_proj": heads}
    return {name: (count, dims.hidden) for name, count in rows.items()} | {"o_proj": (dims.hidden, width)}


def _others(dims: Dimensions) -> Shapes:
    own = sizes(dims)
    of_heads = {"step_proj.bias": (own.heads,), "decay.weight": (own.heads,)}
    return {"conv.weight": (_channels(dims), own.kernel), "normed.weight": (own.value_dim,), **of_heads}


def _ports(dims: Dimensions, layer: int, _size: Size, _bits: int) -> tuple[list[Port], list[Port]]:
    own = sizes(dims)
    return state_ports(dims, layer, "mixed_proj", _channels(dims), (1, own.heads, own.value_dim, own.key_dim))


def _apply(ops: Ops[T], dims: Dimensions, at: str, x: T, inputs: LayerInputs[T], form: Graph) -> tuple[T, Held[T]]:
    own, tokens = sizes(dims), ops.shape(x)[1]
    mixed, last = convolve(ops, at, "mixed_proj", ops.linear(f"{at}.mixed_proj", x), inputs)
    mixed, width = silu(ops, f"{at}.mixed", mixed), own.key_heads * own.key_dim

    def early(x: T) -> T:
        """A prompt is quickest converted whole, and a token as late as can be."""
        return ops.half(x) if tokens > 1 else x

    def unit_length(start: int) -> T:
        heads = _by_head(ops, ops.part(mixed, 2, start, start + width), own.key_heads)
        unit = ops.bounded(-1, 1).rms_norm(f"{at}.unit", heads, UNIT_EPS / own.key_dim, own.key_dim**-0.5)
        unit = early(unit)
        return ops.reshape(ops.concat([unit] * (own.heads // own.key_heads), axis=2), (1, own.heads, tokens, -1))

    beta = ops.sigmoid(f"{at}.beta.sigmoid", ops.linear(f"{at}.beta_proj", x))
    beta = beta if inputs.real is None else ops.bounded(0, 1).mul(f"{at}.beta", beta, inputs.real)
    values, logarithms = ops.part(mixed, 2, 2 * width, _channels(dims)), time_steps(ops, at, x, inputs)[1]
    given = Tokens(
        unit_length(0), unit_length(width), *(_by_head(ops, early(x), own.heads) for x in (values, beta, logarithms))
    )
    name, state = f"{at}.recurrence", inputs.past["recurrent_state"]
    found, state = _pieces(ops, name, state, given) if tokens > 1 else one_token(ops, name, state, given, corrects=True)
    # With four axes and heads of 32, the compiler's norm in fp16 is wrong at some batch sizes.
    by_head, found = ops.shape(found), ops.reshape(found, (1, -1, own.value_dim)) if own.value_dim < 64 else found
    # The queries were not divided by the root of their width, which only this norm's epsilon could notice.
    normed = ops.integer(f"{at}.normed", ops.rms_norm(f"{at}.normed", found, dims.eps * own.key_dim))
    normed = ops.reshape(
        ops.transpose(ops.reshape(normed, by_head), (0, 2, 1, 3)) if tokens > 1 else normed, (1, tokens, -1)
    )
    gated = ops.mul(f"{at}.let_through", normed, silu(ops, f"{at}.z", ops.linear(f"{at}.z_proj", x)))
    return gated, {"conv_state": last, "recurrent_state": state}


def _by_head(ops: Ops[T], x: T, heads: int) -> T:
    """[1, tokens, heads * width] as [1, heads, tokens, width]."""
    if (tokens := ops.shape(x)[1]) == 1:
        return ops.reshape(x, (1, heads, 1, -1))
    return ops.transpose(ops.reshape(x, (1, tokens, heads, -1)), (0, 2, 1, 3))


def _pieces(ops: Ops[T], name: str, state: T, given: Tokens[T]) -> tuple[T, T]:
    """Returns what the queries find, and the state after the last token."""
    found, state = [], ops.transpose(state, TURN)
    for piece in given.pieces(ops, PIECE_TOKENS):
        (_, heads, count, _), columns = ops.shape(piece.values), ops.transpose(piece.keys, TURN)
        logarithms, strengths = (ops.reshape(x, (1, heads, 1, count)) for x in (piece.logarithms, piece.strengths))
        # What each token (row) finds left of the state, and of what each earlier token (column) wrote.
        so_far = np.tri(count)
        since, visible = (
            ops.reshape(left_after(ops, name, logarithms, so_far.T), (1, heads, count, 1)),
            ops.pattern(so_far, state),
        )
        between = left_after(ops, name, ops.mul(name, logarithms, visible), np.tri(count, k=-1))
        between = ops.mul(name, between, strengths)
        asking = piece.keys, piece.queries
        for_keys, for_queries = (ops.mul(name, ops.matmul(name, x, state), since) for x in asking)
        of_keys, of_queries = (ops.mul(name, ops.matmul(name, x, columns), between) for x in asking)
        surprises = ops.matmul(name, _inverse(ops, name, of_keys), ops.sub(name, piece.values, for_keys))
        found.append(ops.add(name, for_queries, ops.matmul(name, ops.mul(name, of_queries, visible), surprises)))
        added = ops.matmul(name, ops.mul(name, columns, ops.part(between, 2, count - 1, count)), surprises)
        state = ops.add(name, ops.mul(name, state, ops.part(since, 2, count - 1, count)), added)
    return ops.concat(found, axis=2), ops.transpose(state, TURN)


def _inverse(ops: Ops[T], name: str, matrix: T) -> T:
    """Inverts 1 plus the part of a matrix under its diagonal, in blocks that double.

    Every entry on the way lies within -1 and 1. A series of powers takes as many products, and can grow without bound.
    """
    places = np.arange(ops.shape(matrix)[3])

    def joining(size: int) -> T:
        blocks = places // size
        return ops.mul(name, matrix, ops.pattern((blocks[:, None] == blocks + 1) & (blocks % 2 == 0), matrix))

    inverse = ops.sub(name, ops.pattern(np.eye(len(places)), matrix), joining(1))
    for size in (1 << level for level in range(1, (len(places) - 1).bit_length())):
        inverse = ops.sub(name, inverse, ops.matmul(name, ops.matmul(name, inverse, joining(size)), inverse))
    return inverse


DELTA_NET = Mixer(_matrices, _others, _ports, _apply)
