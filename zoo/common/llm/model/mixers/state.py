"""What the mixers with a state share: their ports and a causal convolution.

A state is replaced by each call, so padding must not reach it. The ports have the names that Genie requires.
"""

import numpy as np

from zoo.common.graph.ops import Ops, Port, T
from zoo.common.llm.model.mixers.mixer import LayerInputs, layer_name
from zoo.common.recipe import Dimensions, State

TAPS = "conv.weight"  # of a depthwise convolution. They always have 8 bits
GATES = ("step_proj", "beta_proj")  # tiny matrices whose error stays in the state, and so keep 8 bits


def sizes(dims: Dimensions) -> State:
    assert dims.state, "a family with such layers states their sizes"
    return dims.state


def state_ports(
    dims: Dimensions, layer: int, convolved: str, channels: int, recurrent: tuple[int, ...]
) -> tuple[list[Port], list[Port]]:
    """`convolved` names the convolution's input, and `recurrent` is the other state's shape."""
    rows = (1, sizes(dims).kernel - 1, channels), "uint16", f"{layer_name(layer)}.{convolved}"

    def ports(side: str) -> list[Port]:
        return [
            Port(f"conv_state_{layer}_{side}", *rows, "conv_state", layer),
            Port(f"recurrent_state_{layer}_{side}", recurrent, "float16", None, "recurrent_state", layer),
        ]

    return ports("in"), ports("out")


def convolve(ops: Ops[T], at: str, name: str, x: T, inputs: LayerInputs[T]) -> tuple[T, T]:
    """Returns the convolution of x, which has that name; and its last real rows, for the next call."""
    past = inputs.past["conv_state"]
    tokens, kept, joined = ops.shape(x)[1], ops.shape(past)[1], ops.concat([past, x], axis=1)
    if inputs.real is None:
        return ops.depthwise(f"{at}.conv", joined), ops.part(joined, 1, tokens, tokens + kept)
    # A token's flag less the next one's is 1 at the last real token alone. Shifted copies of that pick the rows.
    ends = np.eye(tokens) - np.eye(tokens, k=-1)
    shifted = np.hstack([np.pad(ends, ((0, 0), (1 + row, kept - 1 - row))) for row in range(kept)])
    flags = ops.reshape(inputs.real, (1, 1, tokens))
    picks = ops.bounded(0, 1).matmul(f"{at}.picks", flags, ops.pattern(shifted, flags))
    last = ops.matmul(f"{at}.{name}/last", ops.reshape(picks, (1, kept, -1)), joined)
    return ops.depthwise(f"{at}.conv", joined), last
