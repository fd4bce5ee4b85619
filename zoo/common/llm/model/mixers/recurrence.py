"""What Mamba-2 and the gated delta net share. A head's state, [value_dim, key_dim], decays and is written to.

All of that is in fp16. Heads that remember a token and heads that remember thousands differ in size by powers of ten,
which one integer scale cannot hold, and the HTP's integer Exp is off by 4%.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Generic

import numpy as np
from numpy.typing import NDArray

from zoo.common.graph.ops import Ops, T
from zoo.common.llm.model.mixers.mixer import LayerInputs

TURN = 0, 1, 3, 2


@dataclass(frozen=True)
class Tokens(Generic[T]):
    """Each is [1, heads, tokens, width], where all heads may share one query and key."""

    queries: T
    keys: T
    values: T
    strengths: T  # with which a token is written. They are 0 for padding
    logarithms: T  # of the share of the state that outlasts it

    def pieces(self, ops: Ops[T], length: int) -> Iterator["Tokens[T]"]:
        """So many tokens are solved at once, and the state goes from piece to piece."""
        count, whole = ops.shape(self.keys)[2], [getattr(self, field.name) for field in fields(self)]
        for start in range(0, count, length):
            yield Tokens(*(ops.part(one, 2, start, min(start + length, count)) for one in whole))


def time_steps(ops: Ops[T], at: str, x: T, inputs: LayerInputs[T]) -> tuple[T, T]:
    """Returns each token's step for each head, and the logarithm of its decay. Both are 0 for padding."""
    steps = ops.softplus(f"{at}.step", ops.linear(f"{at}.step_proj", x))
    if inputs.real is not None:
        steps = ops.mul(f"{at}.step", steps, inputs.real)
    return steps, ops.mul(f"{at}.decay", steps, ops.vector(f"{at}.decay.weight"))


def left_after(ops: Ops[T], name: str, logarithms: T, summing: NDArray[np.float64]) -> T:
    """Returns what is left after those tokens that each column of `summing` names.

    Each sum is taken by itself. As a difference of running sums, a short one would be lost in rounding.
    """
    return ops.exp(name, ops.matmul(name, logarithms, ops.pattern(summing, logarithms)))


def one_token(ops: Ops[T], name: str, state: T, given: Tokens[T], corrects: bool) -> tuple[T, T]:
    """Returns what the query finds, and the new state. If it `corrects`, it writes what its key does not yet recall.

    The state is the first operand of its products. As the second, it would be laid out anew for each token.
    """
    rows = [ops.half(x) for x in (given.queries, given.keys, given.values)]
    queries, keys, values = (ops.reshape(x, (1, ops.shape(x)[1], -1, 1)) for x in rows)
    left = ops.exp(name, given.logarithms)
    if corrects:
        values = ops.sub(name, values, ops.mul(name, ops.matmul(name, state, keys), left))
    written = ops.mul(name, values, given.strengths)
    # The result does not wait for the new state, which is made while the next weights are read.
    recalled = ops.mul(name, ops.matmul(name, state, queries), left)
    found = ops.add(name, recalled, ops.mul(name, written, ops.matmul(name, rows[1], queries)))
    state = ops.add(name, ops.mul(name, state, left), ops.matmul(name, written, rows[1]))
    return ops.reshape(found, ops.shape(given.values)), state
