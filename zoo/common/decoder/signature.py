"""A chunk's inputs and outputs. Every shape derives from the dimensions, the context length and the batch size.

The names are the ones that Genie requires.
"""

from dataclasses import dataclass

from zoo.common.decoder.weights import EMBEDDING, HEAD, hidden_state_name, layer_name
from zoo.common.recipe import Dimensions

IDS, MASK, COS, SIN, LOGITS = "input_ids", "attention_mask", "position_ids_cos", "position_ids_sin", "logits"
ROPE = "rope"  # one encoding for cos and sin: Genie quantizes both with that of cos


@dataclass(frozen=True)
class Chunk:
    """Layers [first, end), and whether the embedding comes before them and the head after."""

    first: int
    end: int
    embedding: bool
    head: bool

    @property
    def layers(self) -> range:
        return range(self.first, self.end)

    @property
    def blocks(self) -> list[str]:
        return [EMBEDDING] * self.embedding + [layer_name(index) for index in self.layers] + [HEAD] * self.head

    def describe(self) -> str:
        layers = f"layer {self.first}" if len(self.layers) == 1 else f"layers {self.first}-{self.end - 1}"
        return " + ".join(["embedding"] * self.embedding + [layers] * bool(self.layers) + ["head"] * self.head)


@dataclass(frozen=True)
class Port:
    name: str
    shape: tuple[int, ...]
    dtype: str
    encoding: str | None  # the name of its encoding


def hidden_port_name(layers_done: int) -> str:
    return f"hidden_state_{layers_done}"


def cache_port_names(layer: int, side: str) -> tuple[str, str]:
    """`side` is "in" or "out"."""
    return f"past_key_{layer}_{side}", f"past_value_{layer}_{side}"


def size_name(batch_size: int, context_length: int) -> str:
    return f"{'token' if batch_size == 1 else 'prompt'}_ar{batch_size}_cl{context_length}"


def graph_name(batch_size: int, context_length: int, number: int, count: int) -> str:
    """Genie 2.47 and 2.49 put the parts in the order of their names, so 01_of_10 has its zero."""
    return f"{size_name(batch_size, context_length)}_{number:0{len(str(count))}}_of_{count}"


def signature(
    dims: Dimensions, chunk: Chunk, batch_size: int, context_length: int, kv_bits: int
) -> tuple[list[Port], list[Port]]:
    def hidden(layers_done: int) -> Port:
        shape = (1, batch_size, dims.hidden)
        return Port(hidden_port_name(layers_done), shape, "uint16", hidden_state_name(layers_done))

    def cache(layer: int, side: str, tokens: int) -> list[Port]:
        (keys, values), at, dtype = cache_port_names(layer, side), layer_name(layer), f"uint{kv_bits}"
        return [
            Port(keys, (dims.kv_heads, 1, dims.head_dim, tokens), dtype, f"{at}.key_cache"),
            Port(values, (dims.kv_heads, 1, tokens, dims.head_dim), dtype, f"{at}.value_cache"),
        ]

    inputs = [Port(IDS, (1, batch_size), "int32", None) if chunk.embedding else hidden(chunk.first)]
    outputs = [Port(LOGITS, (1, batch_size, dims.vocab), "uint16", HEAD) if chunk.head else hidden(chunk.end)]
    if chunk.layers:
        inputs.append(Port(MASK, (1, 1, batch_size, context_length), "uint16", MASK))
        inputs += [Port(name, (1, 1, batch_size, dims.head_dim // 2), "uint16", ROPE) for name in (COS, SIN)]
    for layer in chunk.layers:
        if batch_size < context_length:  # a graph that takes the whole context has no past
            inputs += cache(layer, "in", context_length - batch_size)
        outputs += cache(layer, "out", batch_size)
    return inputs, outputs
