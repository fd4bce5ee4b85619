"""The decoder's weights: names and shapes, grouped in blocks that are read, quantized and cached one at a time."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from zoo.common.llm.model.mixers.mixer import Mixer, Shapes, layer_name
from zoo.common.llm.model.mixers.table import MIXERS
from zoo.common.recipe import Dimensions, Layer

EMBEDDING, FINAL_NORM, HEAD = "embedding", "final_norm", "lm_head"

SLICE_WEIGHTS = 1 << 23

LAYER_EMBEDDING = "layer_embedding"  # the table that has a row for each token and layer
MIXING, FEED_FORWARD = "attention", "feed_forward"  # the names of two sublayers, whatever the mixer is
CAPPED_LOGITS, DEEPSTACK = "capped_logits", "deepstack"
HADAMARD = "hadamard"  # a matrix that the graph applies before a down projection, and no weight of the checkpoint


@dataclass(frozen=True)
class Sublayer:
    matrices: dict[str, tuple[int, int]]  # as (outputs, inputs). The last writes to the stream, and the others read it
    norm: str | None  # before it
    post_norm: str | None
    result: str  # the name of the stream after it

    @property
    def readers(self) -> list[str]:
        return list(self.matrices)[:-1]

    @property
    def writer(self) -> str:
        return list(self.matrices)[-1]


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


def dims_at(dims: Dimensions, name: str) -> Dimensions:
    """Of the layer that a name starts with."""
    return dims.of_layer(layer_index(name))


def mixer_of(dims: Dimensions) -> Mixer:
    """Given a layer's own dimensions, as the next two are."""
    return MIXERS[dims.layer(0).mixer]


def sublayers(dims: Dimensions) -> dict[str, Sublayer]:
    def norms(short: str) -> tuple[str | None, str | None]:
        return (
            f"{short}_norm" if dims.norms != "after" else None,
            f"{short}_post_norm" if dims.norms != "before" else None,
        )

    wide, last = (dims.ffn, dims.hidden), "unscaled" if dims.layer_scalars else "output"
    feed_forward = {"gate_proj": wide, "up_proj": wide, "down_proj": wide[::-1]}
    found = {
        MIXING: Sublayer(mixer_of(dims).matrices(dims), *norms("attention"), "attention_sum"),
        FEED_FORWARD: Sublayer(feed_forward, *norms("ffn"), "ffn_sum" if dims.layer_embedding else last),
    }
    narrow = dims.layer_embedding, dims.hidden
    own = Sublayer({"embedding_gate": narrow, "embedding_proj": narrow[::-1]}, None, "embedding_post_norm", last)
    return found | {LAYER_EMBEDDING: own} if dims.layer_embedding else found


def projection_shapes(dims: Dimensions) -> dict[str, tuple[int, int]]:
    return {name: shape for sublayer in sublayers(dims).values() for name, shape in sublayer.matrices.items()}


def lora_places(dims: Dimensions, layer: int) -> dict[str, tuple[int, int]]:
    """The matrices of that layer which an adapter can change, by their whole names."""
    shapes = projection_shapes(dims.of_layer(layer)) if dims.lora else {}
    return {f"{layer_name(layer)}.{name}": shapes[name] for name in shapes if dims.lora and name in dims.lora.places}


def distinct_layers(dims: Dimensions) -> list[Dimensions]:
    return list(dict.fromkeys(map(dims.of_layer, range(len(dims.pattern) or 1))))


def block_shapes(dims: Dimensions, block: str) -> Shapes:
    if block == EMBEDDING:
        return {f"{EMBEDDING}.weight": (dims.vocab, dims.hidden)}
    if block == HEAD:
        return {f"{FINAL_NORM}.weight": (dims.hidden,), f"{HEAD}.weight": (dims.head_rows, dims.hidden)}
    return {f"{block}.{name}": shape for name, shape in _layer_shapes(dims_at(dims, block)).items()}


@cache  # the planner asks for every cut that it weighs
def _layer_shapes(dims: Dimensions) -> Shapes:
    projections, own = projection_shapes(dims), sublayers(dims).values()
    shapes: Shapes = {f"{name}.weight": shape for name, shape in projections.items()}
    attends = dims.layer(0).mixer == "attention"
    biased = (name for name in dims.biases if name in projections and (attends or name != "o_proj"))
    shapes |= {f"{name}.bias": projections[name][:1] for name in biased}
    norms = [*(one.norm for one in own), *(one.post_norm for one in own)]
    shapes |= {f"{norm}.weight": (dims.hidden,) for norm in norms if norm}
    return shapes | mixer_of(dims).others(dims) | ({"scalar.weight": (1,)} if dims.layer_scalars else {})


def layer_table_bits(dims: Dimensions) -> int:
    """Genie reads no table of 4 GiB or more."""
    return 16 if 2 * dims.vocab * dims.layers * dims.layer_embedding < 2**32 else 8


def layer_table_bytes(dims: Dimensions) -> int:
    return dims.vocab * dims.layers * dims.layer_embedding * layer_table_bits(dims) // 8


def all_shapes(dims: Dimensions) -> Shapes:
    return {name: shape for block in block_names(dims) for name, shape in block_shapes(dims, block).items()}


def vocabulary_slices(dims: Dimensions, width: int = 0) -> list[slice]:
    """The embedding and the head can be gigabytes as floats, so they are read some rows at a time."""
    rows = max(1, SLICE_WEIGHTS // (width or dims.hidden))
    return [slice(start, min(start + rows, dims.vocab)) for start in range(0, dims.vocab, rows)]


def parameter_count(dims: Dimensions, blocks: Iterable[str] | None = None) -> int:
    """Of some blocks, or of all. The embedding and the head count apart even when tied, as a bundle keeps them."""
    chosen = block_names(dims) if blocks is None else blocks
    return sum(math.prod(shape) for block in chosen for shape in block_shapes(dims, block).values())


def stored_parameter_count(dims: Dimensions) -> int:
    """As a checkpoint holds them, and as a model's size is stated: a tied matrix counts once."""
    return parameter_count(dims) - (dims.vocab * dims.hidden if dims.tied else 0)
