"""LFM2's short convolution, between two gates."""

from zoo.common.graph.ops import Ops, Port, T
from zoo.common.llm.model.mixers.mixer import Held, LayerInputs, Mixer
from zoo.common.llm.model.mixers.state import convolve, sizes, state_ports
from zoo.common.recipe import Dimensions, Graph
from zoo.common.recipe.schema import Size

_ENTERING = "entering"


def _ports(dims: Dimensions, layer: int, _size: Size, _bits: int) -> tuple[list[Port], list[Port]]:
    """Genie carries a layer's state only if it has both sorts, so this has a recurrent one that stays zero."""
    return state_ports(dims, layer, _ENTERING, dims.hidden, (1, 1, 1, 32))


def _apply(ops: Ops[T], dims: Dimensions, at: str, x: T, inputs: LayerInputs[T], form: Graph) -> tuple[T, Held[T]]:
    entering = ops.mul(f"{at}.{_ENTERING}", ops.linear(f"{at}.b_proj", x), ops.linear(f"{at}.x_proj", x))
    mixed, last = convolve(ops, at, _ENTERING, entering, inputs)
    zeros = inputs.past["recurrent_state"]
    held: Held[T] = {"conv_state": last, "recurrent_state": ops.add(f"{at}.{_ENTERING}/zeros", zeros, zeros)}
    return ops.mul(f"{at}.let_through", ops.linear(f"{at}.c_proj", x), mixed), held


CONVOLUTION = Mixer(
    lambda dims: dict.fromkeys(("b_proj", "c_proj", "x_proj", "o_proj"), (dims.hidden, dims.hidden)),
    lambda dims: {"conv.weight": (dims.hidden, sizes(dims).kernel)},
    _ports,
    _apply,
)
