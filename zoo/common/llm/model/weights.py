"""The decoder's weights: names and shapes, grouped in blocks that are read, quantized and cached one at a time."""

import math
from collections.abc import Iterable

from zoo.common.recipe import Dimensions, Layer

EMBEDDING, FINAL_NORM, HEAD = "embedding", "final_norm", "lm_head"

SLICE_WEIGHTS = 1 << 23

# A layer's sublayers, each with its matrices. The last one writes to the residual stream, and the others read it.
SUBLAYERS = {
    "attention": ("q_proj", "k_proj", "v_proj", "o_proj"),
    "feed_forward": ("gate_proj", "up_proj", "down_proj"),
}

NORMS = {"attention": "attention_norm", "feed_forward": "ffn_norm"}  # before each sublayer
POST_NORMS = {"attention": "attention_post_norm", "feed_forward": "ffn_post_norm"}
CAPPED_LOGITS, DEEPSTACK = "capped_logits", "deepstack"
HADAMARD = "hadamard"  # a matrix that the graph applies before a down projection, and no weight of the checkpoint

Shapes = dict[str, tuple[int, ...]]


def layer_name(index: int) -> str:
    return f"layers.{index}"


def layer_index(name: str) -> int:
    """Of the layer that a name starts with."""
    return int(name.split(".")[1])


def layer_at(dims: Dimensions, name: str) -> Layer:
    return dims.layer(layer_index(name))


def deepstack_layers(dims: Dimensions) -> int:
    """Counts the first layers, after each of which more of a picture's features join the stream."""
    return len(dims.tower.deepstack) if dims.tower else 0


def logits_name(dims: Dimensions) -> str:
    return CAPPED_LOGITS if dims.logit_cap else HEAD


def block_names(dims: Dimensions) -> list[str]:
    return [EMBEDDING, *map(layer_name, range(dims.layers)), HEAD]


def hidden_state_name(layers_done: int) -> str:
    """The name, and so the encoding, of the residual stream after that many layers."""
    return f"{layer_name(layers_done - 1)}.output" if layers_done else EMBEDDING


def projection_shapes(dims: Dimensions) -> dict[str, tuple[int, int]]:
    """One layer's matrices, as (outputs, inputs)."""
    queries, keys = dims.heads * dims.head_dim, dims.kv_heads * dims.head_dim
    return {
        "q_proj": (queries, dims.hidden),
        "k_proj": (keys, dims.hidden),
        "v_proj": (keys, dims.hidden),
        "o_proj": (dims.hidden, queries),
        "gate_proj": (dims.ffn, dims.hidden),
        "up_proj": (dims.ffn, dims.hidden),
        "down_proj": (dims.hidden, dims.ffn),
    }


def block_shapes(dims: Dimensions, block: str) -> Shapes:
    if block == EMBEDDING:
        return {f"{EMBEDDING}.weight": (dims.vocab, dims.hidden)}
    if block == HEAD:
        return {f"{FINAL_NORM}.weight": (dims.hidden,), f"{HEAD}.weight": (dims.head_rows, dims.hidden)}
    projections = projection_shapes(dims)
    shapes: Shapes = {f"{name}.weight": shape for name, shape in projections.items()}
    shapes |= {f"{name}.bias": projections[name][:1] for name in dims.biases}
    before, after = list(NORMS.values()), list(POST_NORMS.values())
    norms = {"before": before, "around": before + after, "after": after}[dims.norms]
    shapes |= {f"{norm}.weight": (dims.hidden,) for norm in norms}
    for role in "qk" if dims.qk_norm else "":
        shapes[f"{role}_norm.weight"] = (
            projections[f"{role}_proj"][:1] if dims.qk_norm_across_heads else (dims.head_dim,)
        )
    return {f"{block}.{name}": shape for name, shape in shapes.items()}


def all_shapes(dims: Dimensions) -> Shapes:
    return {name: shape for block in block_names(dims) for name, shape in block_shapes(dims, block).items()}


def vocabulary_slices(dims: Dimensions) -> list[slice]:
    """The embedding and the head can be gigabytes as floats, so they are read some rows at a time."""
    rows = max(1, SLICE_WEIGHTS // dims.hidden)
    return [slice(start, min(start + rows, dims.vocab)) for start in range(0, dims.vocab, rows)]


def parameter_count(dims: Dimensions, blocks: Iterable[str] | None = None) -> int:
    """Of some blocks, or of all. The embedding and the head count apart even when tied, as a bundle keeps them."""
    chosen = block_names(dims) if blocks is None else blocks
    return sum(math.prod(shape) for block in chosen for shape in block_shapes(dims, block).values())


def stored_parameter_count(dims: Dimensions) -> int:
    """As a checkpoint holds them, and as a model's size is stated: a tied matrix counts once."""
    return parameter_count(dims) - (dims.vocab * dims.hidden if dims.tied else 0)
